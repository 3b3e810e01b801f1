"""The options of the game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, cast

from attrs import Attribute, field, fields, frozen
from attrs.converters import optional

from halfpint._core.basics.cards import DECK, Card, Colour, read_card
from halfpint._core.basics.predicting import MAX_PREDICTION
from halfpint._core.basics.stickers import Sticker, check_sheet
from halfpint._core.checks import MAX_POINTS, check_length, check_number, quoted
from halfpint._core.errors import InvalidCardError, InvalidRulesError, NotationError
from halfpint._core.fields import to_int

MAX_ROUNDS = 1_000
MAX_TABLE = 5
#: D3: the table and one hand together.
VISIBLE_CARDS = 8
MAX_TRICKS = VISIBLE_CARDS - 1

_COUNTS = 1, MAX_ROUNDS
_POINTS = 0, MAX_POINTS
_TABLE_SIZES = 1, MAX_TABLE


@frozen
class Option:
    """What a field of :class:`Rules` declares about itself. It is also that field's validator."""

    #: The rule of the specification that it changes.
    rule: str
    #: The least and the most that its number, or each of its numbers, may be.
    limits: tuple[int, int] | None = None
    #: Whether it may be ``None``.
    optional: bool = False
    #: The first format of records that has it. Older ones stand for its default.
    since: int = 1

    def __call__(self, rules: Rules, option: Attribute[Any], value: Any) -> None:
        if isinstance(option.default, bool) and not isinstance(value, bool):
            raise InvalidRulesError("flag", name=option.name, value=quoted(value))
        if self.limits is not None and not (self.optional and value is None):
            many = isinstance(option.default, tuple)
            for number in value if many else (value,):
                check_number(number, option.name, *self.limits, InvalidRulesError)


def _prediction_points(points: Iterable[int]) -> tuple[int, ...]:
    entries = check_length(points, "prediction_points", MAX_PREDICTION + 1, InvalidRulesError)
    return tuple(map(to_int, entries))


def _table_sizes(sizes: Iterable[int] | Mapping[Any, int | Iterable[int]]) -> tuple[int, ...]:
    name = "table_sizes"
    if not isinstance(sizes, Mapping):
        return tuple(map(to_int, check_length(sizes, name, len(DECK), InvalidRulesError)))
    found: dict[Card, int] = {}
    for key, entry in sizes.items():
        for card, size in _sizes_under(key, entry, name):
            if card in found:
                raise InvalidRulesError("repeated_card", name=name, card=card)
            found[card] = check_number(size, f"{name}.{card}", *_TABLE_SIZES, InvalidRulesError)
    for card in DECK:
        if card not in found:
            raise InvalidRulesError("missing_card", name=name, card=card)
    return tuple(found[card] for card in DECK)


def _sizes_under(key: Any, entry: Any, name: str) -> Iterable[tuple[Card, object]]:
    """A colour has a row of sizes for its values 1 to 13, and a card has one size."""
    spelling = key.strip().upper() if isinstance(key, str) else None
    for colour in Colour:
        if key is colour or spelling in (colour.name, colour.letter):
            cards = [card for card in DECK if card.colour is colour]
            row = f"{name}.{colour.name.lower()}"
            sizes = iter(check_length(entry, row, len(cards), InvalidRulesError))
            return [(card, next(sizes)) for card in cards]
    try:
        return [(read_card(key), entry)]
    except (InvalidCardError, NotationError):
        raise InvalidRulesError("key", name=name, value=quoted(key)) from None


@frozen(kw_only=True, repr=False)
class Rules:
    """The options of a game. Points range from 0 to 1,000,000, and counts from 1 to 1,000.

    :raises InvalidRulesError: if an option has an impossible value.
    :raises InvalidSheetError: if ``stickers`` is no sheet.

    >>> hp.Rules(rounds=5, gunfight_run=6)
    Rules(rounds=5, gunfight_run=6)
    """

    #: The length of a game (G1).
    rounds: int = field(default=10, converter=to_int, validator=Option("G1", _COUNTS))
    #: The table size, 1 to 5, that each card shows (D4), by card index. The default is our own.
    #: To set it, best give a mapping that covers each card once: from a colour (``"red"``, ``"R"``
    #: or a :class:`Colour`) to the 13 sizes of its values, or from a card (``"7R"``) to its size.
    table_sizes: tuple[int, ...] = field(
        default=tuple(1 + (card.value + card.colour) % MAX_TABLE for card in DECK),
        converter=_table_sizes,
        validator=Option("D4", _TABLE_SIZES),
    )
    #: Whether the dealer leads the first trick, and not the player to the dealer's left (T1).
    dealer_leads: bool = field(default=False, validator=Option("T1", since=3))
    #: Whether a play names its table cards (T4).
    declare_table_cards: bool = field(default=False, validator=Option("T4"))
    #: Whether the last of equal combinations wins (T6). The default is our own.
    last_wins_ties: bool = field(default=False, validator=Option("T6"))
    #: The tricks in a row that make a brawl (T9). With 8 or more there are no brawls.
    brawl_tricks: int = field(default=3, converter=to_int, validator=Option("T9", _COUNTS))
    #: The points for each trick (S1).
    trick_points: int = field(default=10, converter=to_int, validator=Option("S1", _POINTS))
    #: The points for a hit on 0 to 6 (S3). The default is our own.
    prediction_points: tuple[int, ...] = field(
        default=(10, 20, 40, 60, 80, 100, 120),
        converter=_prediction_points,
        validator=Option("S3", _POINTS),
    )
    #: The points for a bet against a player who did not hit (S4).
    bet_points: int = field(default=20, converter=to_int, validator=Option("S4", _POINTS))
    #: The brawler's bonus (S5).
    brawl_points: int = field(default=30, converter=to_int, validator=Option("S5", _POINTS))
    #: The hits in a row that win at once (G2), or ``None`` for no gunfights.
    gunfight_run: int | None = field(
        default=5, converter=optional(to_int), validator=Option("G2", _COUNTS, optional=True)
    )
    #: Whether a brawler's mark counts toward a gunfight (G3). The default is our own.
    brawls_count_for_gunfight: bool = field(default=False, validator=Option("G3"))
    #: Whether a brawl ends the other players' runs, or only pauses them and every count toward a
    #: gunfight (S6). The default is our own.
    brawl_ends_runs: bool = field(default=True, validator=Option("S6", since=2))
    #: The points for each mark of the longest run (G4).
    run_points: int = field(default=10, converter=to_int, validator=Option("G4", _POINTS))
    #: The sheet of up to 50 stickers that each player starts with (H1). With none, Happy Hour is
    #: off. The keyword ``stickers`` of functions is another thing: the stickers stuck on cards.
    stickers: tuple[Sticker, ...] = field(default=(), converter=check_sheet, validator=Option("H1"))

    def __repr__(self) -> str:
        changed = (
            f"{option.name}={getattr(self, option.name)!r}"
            for option in fields(Rules)
            if getattr(self, option.name) != option.default
        )
        return f"Rules({', '.join(changed)})"


DEFAULT_RULES = Rules()
#: What each option declares, by name and in the order of the fields, which records keep.
OPTIONS = {option.name: cast(Option, option.validator) for option in fields(Rules)}
