"""Combinations and plays, as they appear in events, views and round states."""

from __future__ import annotations

from itertools import zip_longest
from typing import Any

from attrs import frozen

from halfpint import (
    Card,
    Combination,
    LegalPlay,
    Placement,
    Play,
    RoundState,
    Rules,
    TrickPlay,
    View,
    trick_winner,
)
from halfpint.records._converter import Excerpt, attributes, structure, unstructure, write_cards


@frozen
class _Combination(Excerpt):
    cards: tuple[Card, ...]
    stickers: tuple[Placement, ...]


@frozen
class SavedPlay(Excerpt):
    seat: int
    cards: tuple[Card, ...]
    table_cards: tuple[Card, ...]

    def action(self, rules: Rules) -> Play:
        return Play(self.seat, self.cards, self.table_cards if rules.declare_table_cards else ())


def write_combination(combination: Combination) -> dict[str, Any]:
    return _ranking(combination) | attributes(combination, "stickers")


def rebuild_combination(data: object) -> Combination:
    saved = structure(data, _Combination)
    return Combination(saved.cards, stickers=saved.stickers)


def write_trick_play(play: TrickPlay) -> dict[str, Any]:
    return {"seat": play.seat} | _play(play)


def write_legal_actions(position: View | RoundState) -> list[dict[str, Any]]:
    plays = [_play(play) | {"winning": winning} for play, winning in judged_plays(position)]
    return [
        {"action": unstructure(action), "play": play}
        for action, play in zip_longest(position.legal_actions, plays)
    ]


def judged_plays(position: View | RoundState) -> list[tuple[LegalPlay, bool]]:
    """Each legal play, and whether it would be the best of the trick so far."""
    rules = position.rules
    best = [play.combination for play in position.trick if play.seat == position.winning_seat]
    return [
        (play, not best or trick_winner([*best, play.combination], rules=rules) == len(best))
        for play in position.legal_plays
    ]


def _play(play: LegalPlay | TrickPlay) -> dict[str, Any]:
    return {
        "cards": write_cards(play.cards),
        "table_cards": write_cards(play.table_cards),
        "combination": _ranking(play.combination),
    }


def _ranking(combination: Combination) -> dict[str, Any]:
    return attributes(combination, "kind", "cards", "strength", "wins_ties")
