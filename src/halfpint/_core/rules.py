"""The options of the game."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import field, fields, frozen

from halfpint._core.cards import DECK
from halfpint._core.checks import MAX_POINTS, check_length, check_number, quoted
from halfpint._core.errors import InvalidRulesError
from halfpint._core.predicting import MAX_PREDICTION
from halfpint._core.stickers import Sticker, check_sheet

MAX_ROUNDS = 1_000
MAX_TABLE = 5
#: D3: table plus hand.
VISIBLE_CARDS = 8
MAX_TRICKS = VISIBLE_CARDS - 1

_TABLE_SIZES = tuple(1 + (card.value + card.colour) % MAX_TABLE for card in DECK)
_NUMBERS = {
    "rounds": (1, MAX_ROUNDS),
    "brawl_tricks": (1, MAX_ROUNDS),
    "gunfight_run": (1, MAX_ROUNDS),
    "trick_points": (0, MAX_POINTS),
    "bet_points": (0, MAX_POINTS),
    "brawl_points": (0, MAX_POINTS),
    "run_points": (0, MAX_POINTS),
}
_FLAGS = ("declare_table_cards", "last_wins_ties", "brawl_ends_runs", "brawls_count_for_gunfight")


def _numbers(values: Iterable[int], name: str, count: int, low: int, high: int) -> tuple[int, ...]:
    entries = check_length(values, name, count, InvalidRulesError)
    return tuple(check_number(entry, name, low, high, InvalidRulesError) for entry in entries)


def _table_sizes(sizes: Iterable[int]) -> tuple[int, ...]:
    return _numbers(sizes, "table_sizes", len(DECK), 1, MAX_TABLE)


def _prediction_points(points: Iterable[int]) -> tuple[int, ...]:
    return _numbers(points, "prediction_points", MAX_PREDICTION + 1, 0, MAX_POINTS)


@frozen(kw_only=True, repr=False)
class Rules:
    """The options of a game. Points range from 0 to 1,000,000, and counts from 1 to 1,000.

    >>> hp.Rules(rounds=5, gunfight_run=6)
    Rules(rounds=5, gunfight_run=6)
    """

    #: G1: the length of a game.
    rounds: int = 10
    #: D4: the table size, 1 to 5, that each card shows, by card index. The default is our own.
    table_sizes: tuple[int, ...] = field(default=_TABLE_SIZES, converter=_table_sizes)
    #: T4: whether a play names its table cards.
    declare_table_cards: bool = False
    #: T6: whether the last of equal combinations wins. The default is our own.
    last_wins_ties: bool = False
    #: T9: the tricks in a row that make a brawl. With 8 or more there are no brawls.
    brawl_tricks: int = 3
    #: S1: the points for each trick.
    trick_points: int = 10
    #: S3: the points for a hit on 0 to 6. The default is our own.
    prediction_points: tuple[int, ...] = field(
        default=(10, 20, 40, 60, 80, 100, 120), converter=_prediction_points
    )
    #: S4: the points for a bet against a player who did not hit.
    bet_points: int = 20
    #: S5: the brawler's bonus.
    brawl_points: int = 30
    #: S6: whether a brawl ends the other players' runs, or pauses them. The default is our own.
    brawl_ends_runs: bool = True
    #: G2: the hits in a row that win at once, or ``None`` for no gunfights.
    gunfight_run: int | None = 5
    #: G3: whether a brawler's mark counts toward a gunfight.
    brawls_count_for_gunfight: bool = False
    #: G4: the points for each mark of the longest run.
    run_points: int = 10
    #: H1: each player's sheet, of up to 50 stickers. With none, Happy Hour is off.
    stickers: tuple[Sticker, ...] = field(default=(), converter=check_sheet)

    def __attrs_post_init__(self) -> None:
        for name, (low, high) in _NUMBERS.items():
            value = getattr(self, name)
            if value is not None or name != "gunfight_run":
                number = check_number(value, name, low, high, InvalidRulesError)
                object.__setattr__(self, name, number)
        for name in _FLAGS:
            if not isinstance(getattr(self, name), bool):
                raise InvalidRulesError("flag", name=name, value=quoted(getattr(self, name)))

    def __repr__(self) -> str:
        changed = (
            f"{option.name}={getattr(self, option.name)!r}"
            for option in fields(Rules)
            if getattr(self, option.name) != option.default
        )
        return f"Rules({', '.join(changed)})"


DEFAULT_RULES = Rules()
