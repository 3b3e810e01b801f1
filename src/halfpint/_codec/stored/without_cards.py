"""The rounds of a game or a view of which only the numbers are known."""

from __future__ import annotations

from attrs import frozen

import halfpint as hp
from halfpint._codec.objects import Key, With, define
from halfpint._codec.plain import at
from halfpint._codec.stored.basics import ROUND, listed
from halfpint._codec.stored.pads import ENTRY_KEYS
from halfpint._codec.stored.rules import PLACEMENTS, SavedPlacement, placement_of


@frozen
class RoundWithoutCards:
    round: int
    predictions: tuple[int | None, ...]
    bets: tuple[int | None, ...]
    tricks_won: tuple[int, ...]
    brawler: int | None
    sticker_points: tuple[int, ...]
    placements: tuple[SavedPlacement | None, ...]


def _rounds_of(game: hp.Game | hp.View) -> tuple[With, ...]:
    with_cards = {past.round for past in game.history}
    return tuple(
        With(line, round=round, placements=game.placements_by_round[round - 1])
        for round, line in enumerate(game.pad.rounds, 1)
        if round not in with_cards
    )


def entered(game: hp.Game | hp.View) -> int:
    return len(game.pad.rounds) - len(game.history)


def is_next(game: hp.Game | hp.View, rounds: tuple[RoundWithoutCards, ...]) -> bool:
    position = entered(game)
    return position < len(rounds) and rounds[position].round == len(game.pad.rounds) + 1


def enter(game: hp.Game, rounds: tuple[RoundWithoutCards, ...]) -> hp.Game:
    """The game after those of the rounds that come next."""
    while game.phase is hp.Phase.DEALING and is_next(game, rounds):
        saved = rounds[entered(game)]
        with at("rounds_without_cards", entered(game)):
            placements = [placement_of(placed, game.rules) for placed in saved.placements]
            numbers = {name: getattr(saved, name) for name in ENTRY_KEYS}
            game = hp.apply_round(game, **numbers, placements=placements)
    return game


_ROUND = define(
    "round_without_cards", RoundWithoutCards, round=ROUND, **ENTRY_KEYS, placements=PLACEMENTS
)
ROUNDS_WITHOUT_CARDS = Key(
    listed(_ROUND, 0, hp.MAX_ROUNDS),
    "The rounds that were entered by their numbers alone.",
    get=_rounds_of,
    since=3,
    before=(),
)
