"""Writing a view: all that a client draws, spelt out so that it needs no game logic.

Only the view is read, so nothing secret can get in. Stickers appear by id, since the sheet is
among the rules.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from halfpint import (
    Card,
    FinishedRound,
    Placement,
    Trick,
    View,
    card_face,
)
from halfpint.records._converter import attributes, unstructure
from halfpint.records._values.pads import write_scoring
from halfpint.records._values.plays import write_legal_actions, write_trick_play


def write_view(view: View) -> dict[str, Any]:
    return {
        **attributes(view, "seat", "players", "phase", "round", "turn", "to_act"),
        **attributes(view, "first_dealer", "dealer", "turned_up", "table", "hand", "hand_sizes"),
        **attributes(view, "predictions", "bets", "sealed"),
        "legal_actions": write_legal_actions(view),
        "trick": [write_trick_play(play) for play in view.trick],
        "winning_seat": view.winning_seat,
        "tricks": [_trick(trick) for trick in view.tricks],
        **attributes(view, "tricks_won"),
        **write_sheets(view),
        "stickers": _placements(view.stickers),
        "faces": write_faces(view.stickers),
        "history": list(map(_finished, view.history, view.dealt_hands)),
        "pad": write_scoring(view.pad),
        **attributes(view, "result", "rules"),
    }


def write_sheets(view: View) -> dict[str, Any]:
    return {
        "chosen_stickers": [sticker.id if sticker else None for sticker in view.chosen_stickers],
        "placements": _placements(view.placements),
        "unused_stickers": [[sticker.id for sticker in sheet] for sheet in view.unused_stickers],
    }


def write_faces(stickers: Iterable[Placement]) -> list[dict[str, Any]]:
    by_card: dict[Card, list[Placement]] = {}
    for placed in stickers:
        by_card.setdefault(placed.card, []).append(placed)
    return [
        {"card": str(card), **unstructure(card_face(card, stickers=by_card[card]))}
        for card in sorted(by_card)
    ]


def _trick(trick: Trick) -> dict[str, Any]:
    plays = [write_trick_play(play) for play in trick.plays]
    return {"plays": plays} | attributes(trick, "winner", "sticker_points")


def _placements(placements: Iterable[Placement | None]) -> list[dict[str, str] | None]:
    return [
        {"card": str(placed.card), "sticker": placed.sticker.id} if placed else None
        for placed in placements
    ]


def _finished(past: FinishedRound, hand: tuple[Card, ...]) -> dict[str, Any]:
    return {
        "round": past.round,
        **attributes(past, "dealer", "turned_up", "table"),
        "dealt_hand": unstructure(hand),
        **attributes(past, "predictions", "bets"),
        "placements": _placements(past.placements),
        "tricks": [_trick(trick) for trick in past.tricks],
        **attributes(past, "brawler"),
    }
