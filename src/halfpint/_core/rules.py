"""The options of the game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import field, fields, frozen

from halfpint._core.cards import DECK, Card, Colour, read_card
from halfpint._core.checks import MAX_POINTS, check_length, check_number, quoted
from halfpint._core.errors import InvalidCardError, InvalidRulesError, NotationError
from halfpint._core.fields import checked, or_none
from halfpint._core.predicting import MAX_PREDICTION
from halfpint._core.stickers import Sticker, check_sheet

MAX_ROUNDS = 1_000
MAX_TABLE = 5
#: D3: table plus hand.
VISIBLE_CARDS = 8
MAX_TRICKS = VISIBLE_CARDS - 1


def _count(value: object, name: str) -> int:
    return check_number(value, name, 1, MAX_ROUNDS, InvalidRulesError)


def _points(value: object, name: str) -> int:
    return check_number(value, name, 0, MAX_POINTS, InvalidRulesError)


def _flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise InvalidRulesError("flag", name=name, value=quoted(value))
    return value


def _prediction_points(points: Iterable[int]) -> tuple[int, ...]:
    name = "prediction_points"
    entries = check_length(points, name, MAX_PREDICTION + 1, InvalidRulesError)
    return tuple(_points(entry, name) for entry in entries)


def _table_sizes(sizes: Iterable[int] | Mapping[Any, int | Iterable[int]]) -> tuple[int, ...]:
    name = "table_sizes"
    if isinstance(sizes, Mapping):
        return _sizes_by_key(sizes, name)
    entries = check_length(sizes, name, len(DECK), InvalidRulesError)
    return tuple(_table_size(entry, name) for entry in entries)


def _table_size(size: object, name: str) -> int:
    return check_number(size, name, 1, MAX_TABLE, InvalidRulesError)


def _sizes_by_key(sizes: Mapping[Any, Any], name: str) -> tuple[int, ...]:
    found: dict[Card, int] = {}
    for key, entry in sizes.items():
        for card, size in _sizes_under(key, entry, name):
            if card in found:
                raise InvalidRulesError("repeated_card", name=name, card=card)
            found[card] = _table_size(size, f"{name}.{card}")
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
    rounds: int = checked(_count, default=10)
    #: The table size, 1 to 5, that each card shows (D4), by card index. The default is our own.
    #: To set it, best give a mapping that covers each card once: from a colour (``"red"``, ``"R"``
    #: or a :class:`Colour`) to the 13 sizes of its values, or from a card (``"7R"``) to its size.
    table_sizes: tuple[int, ...] = field(
        default=tuple(1 + (card.value + card.colour) % MAX_TABLE for card in DECK),
        converter=_table_sizes,
    )
    #: Whether a play names its table cards (T4).
    declare_table_cards: bool = checked(_flag, default=False)
    #: Whether the last of equal combinations wins (T6). The default is our own.
    last_wins_ties: bool = checked(_flag, default=False)
    #: The tricks in a row that make a brawl (T9). With 8 or more there are no brawls.
    brawl_tricks: int = checked(_count, default=3)
    #: The points for each trick (S1).
    trick_points: int = checked(_points, default=10)
    #: The points for a hit on 0 to 6 (S3). The default is our own.
    prediction_points: tuple[int, ...] = field(
        default=(10, 20, 40, 60, 80, 100, 120), converter=_prediction_points
    )
    #: The points for a bet against a player who did not hit (S4).
    bet_points: int = checked(_points, default=20)
    #: The brawler's bonus (S5).
    brawl_points: int = checked(_points, default=30)
    #: Whether a brawl ends the other players' runs, or only pauses them and every count toward a
    #: gunfight (S6). The default is our own.
    brawl_ends_runs: bool = checked(_flag, default=True)
    #: The hits in a row that win at once (G2), or ``None`` for no gunfights.
    gunfight_run: int | None = checked(or_none(_count), default=5)
    #: Whether a brawler's mark counts toward a gunfight (G3). The default is our own.
    brawls_count_for_gunfight: bool = checked(_flag, default=False)
    #: The points for each mark of the longest run (G4).
    run_points: int = checked(_points, default=10)
    #: The sheet of up to 50 stickers that each player starts with (H1). With none, Happy Hour is
    #: off. The keyword ``stickers`` of functions is another thing: the stickers stuck on cards.
    stickers: tuple[Sticker, ...] = field(default=(), converter=check_sheet)

    def __repr__(self) -> str:
        changed = (
            f"{option.name}={getattr(self, option.name)!r}"
            for option in fields(Rules)
            if getattr(self, option.name) != option.default
        )
        return f"Rules({', '.join(changed)})"


DEFAULT_RULES = Rules()
