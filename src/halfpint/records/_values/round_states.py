"""A round state is written with what follows from it, as a view is."""

from __future__ import annotations

from typing import Any

from attrs import asdict, frozen

from halfpint import Card, Placement, RoundState, Rules
from halfpint.records._converter import Excerpt, Shape, attributes, structure, unstructure
from halfpint.records._values.plays import SavedPlay, write_legal_actions, write_trick_play


@frozen
class _Streak(Shape):
    seat: int
    tricks: int


@frozen
class _RoundState(Excerpt):
    table: tuple[Card, ...]
    hands: tuple[tuple[Card, ...], ...]
    leader: int | None
    trick: tuple[SavedPlay, ...]
    tricks_won: tuple[int, ...]
    streak: _Streak | None
    sticker_points: tuple[int, ...]
    predictions: tuple[int, ...] | None
    bets: tuple[int | None, ...]
    stickers: tuple[Placement, ...]
    rules: Rules


def write_round_state(state: RoundState) -> dict[str, Any]:
    return {
        "notation": str(state),
        **attributes(state, "table", "hands", "leader", "to_play"),
        "legal_actions": write_legal_actions(state),
        "trick": [write_trick_play(play) for play in state.trick],
        **attributes(state, "winning_seat", "tricks_won"),
        "streak": state.streak and unstructure(_Streak(*state.streak)),
        **attributes(state, "brawler", "sticker_points", "predictions", "bets", "scores"),
        **attributes(state, "stickers", "rules"),
    }


def rebuild_round_state(data: object) -> RoundState:
    saved = structure(data, _RoundState)
    arguments: dict[str, Any] = asdict(saved, recurse=False) | {
        "trick": [play.action(saved.rules) for play in saved.trick],
        "streak": saved.streak and (saved.streak.seat, saved.streak.tricks),
    }
    return RoundState(**arguments)
