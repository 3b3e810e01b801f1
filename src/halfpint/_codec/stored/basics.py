"""Numbers, cards, words and names. A range that is not checked here is checked by the rules."""

from __future__ import annotations

import re
from enum import Enum
from functools import partial

from attrs import evolve

import halfpint as hp
from halfpint._checks import SEED_LIMIT, check_players, check_seed, read_card
from halfpint._codec import codecs
from halfpint._codec.codecs import FORMAT, OBJECT, Codec, converted, named, nullable, scalar
from halfpint._codec.plain import read_number, read_text
from halfpint._files import DataError

MAX_NAME_LENGTH = 1_000

whole = partial(codecs.number, checked=False)
listed = partial(codecs.list_of, checked=False)


def by_seat(codec: Codec) -> Codec:
    return listed(codec, hp.MIN_PLAYERS, hp.MAX_PLAYERS)


SEAT = named("seat", whole(0, hp.MAX_PLAYERS - 1))
ROUND = named("round", whole(1, hp.MAX_ROUNDS))
PREDICTION = named("prediction", whole(0, hp.MAX_PREDICTION))
PLAYERS = whole(hp.MIN_PLAYERS, hp.MAX_PLAYERS)
TRICKS, COUNT, POINTS = whole(0, hp.MAX_TRICKS), whole(0), whole()
SEATS, TOTALS = listed(SEAT), by_seat(POINTS)
PREDICTIONS, BETS = by_seat(nullable(PREDICTION)), by_seat(nullable(SEAT))


def names_of(kind: type[Enum]) -> dict[str, Enum]:
    return {member.name.lower(): member for member in kind}


COLOUR = named("colour", codecs.choice(names_of(hp.Colour)))
KIND = named("kind", codecs.choice(names_of(hp.Kind)))
PHASE = named("phase", codecs.choice(names_of(hp.Phase)))
ENDING = named("ending", codecs.choice(names_of(hp.Ending)))

_CARDS = {str(card): card for card in hp.DECK}
_NOTATION = tuple(_CARDS)
_PADDING, _VALUE, _LETTER = r"[\s,;\u001c-\u001f\u0085\ufeff]*", "([1-9]|1[0-3])", "[RYGBKrygbk]"
_SPELLINGS = f"^{_PADDING}({_VALUE}{_LETTER}|{_LETTER}{_VALUE}){_PADDING}$"


def _read_card(data: object, format: int = FORMAT) -> hp.Card:
    if isinstance(data, str):
        try:
            return _CARDS.get(data) or read_card(data)
        except hp.HalfPintError:
            pass  # The rules' own error would quote the text, which may be a whole hand.
    raise DataError("not_card")


CARD = named(
    "card",
    Codec(
        lambda _: {"type": "string", "pattern": _SPELLINGS, "maxLength": 10_000},
        _read_card,
        lambda card, format=FORMAT: _NOTATION[card.index],
    ),
    'Written as "7R". Loading takes any spelling of the notation.',
)
CARDS = evolve(
    named("cards", codecs.stating(listed(CARD), uniqueItems=True)),
    # Most of what is written is cards.
    write=lambda cards, format=FORMAT: [_NOTATION[card.index] for card in cards],
)

_DECIMAL = f"^[0-9]{{1,{len(str(SEED_LIMIT))}}}$"


def _read_decimal(data: object) -> int:
    if not isinstance(data, str) or not re.fullmatch(_DECIMAL, data) or int(data) >= SEED_LIMIT:
        raise DataError("seed")
    return int(data)


def _read_any_seed(data: object) -> int:
    if isinstance(data, str) and re.fullmatch(_DECIMAL, data):
        return check_seed(int(data))
    return check_seed(read_number(data) if isinstance(data, float) else data)


_DIGITS = {"type": "string", "pattern": _DECIMAL}
#: As text, which JavaScript cannot round.
DECIMAL_SEED = converted(scalar(_DIGITS, _read_decimal), write=str)
SEED = scalar({"anyOf": [_DIGITS, {"type": "integer", "minimum": 0}]}, _read_any_seed)


def _read_name(data: object) -> str:
    name = read_text(data)
    if len(name) > MAX_NAME_LENGTH:
        raise DataError("too_long", limit=MAX_NAME_LENGTH)
    return str.__str__(name)  # `str` would spell out an enum's member as `Class.NAME`.


def _for_a_table(names: tuple[str, ...]) -> tuple[str, ...]:
    check_players(len(names))
    return names


NAME = scalar({"type": "string", "maxLength": MAX_NAME_LENGTH}, _read_name)
NAMES = named("names", converted(by_seat(NAME), read=_for_a_table))
METADATA = named("metadata", OBJECT)
