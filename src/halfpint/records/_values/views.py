"""Writing a view: all that a client draws, spelt out so that it needs no game logic.

Only the view is read, so nothing secret can get in. Stickers appear by id, since the sheet is
among the rules.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from halfpint import (
    Card,
    FinishedRound,
    LegalPlay,
    Phase,
    Placement,
    RoundDealt,
    Trick,
    TrickPlay,
    View,
    card_face,
    legal_plays,
    trick_winner,
)
from halfpint._kernel import events_of
from halfpint.records._converter import attributes, unstructure
from halfpint.records._values.events import write_ranking
from halfpint.records._values.pads import write_scoring


def write_view(view: View) -> dict[str, Any]:
    hands = {event.round: event.hand for event in events_of(view) if isinstance(event, RoundDealt)}
    return {
        **attributes(view, "seat", "players", "phase", "round", "turn", "to_act"),
        **attributes(view, "first_dealer", "dealer", "turned_up", "table", "hand", "hand_sizes"),
        **attributes(view, "predictions", "bets", "sealed"),
        "legal_actions": _legal_actions(view),
        "trick": [_trick_play(play) for play in view.trick],
        "winning_seat": winning_seat(view),
        "tricks": [_trick(trick) for trick in view.tricks],
        **attributes(view, "tricks_won"),
        **write_sheets(view),
        "stickers": _placements(view.stickers),
        "faces": write_faces(view.stickers),
        "history": [_finished(past, hands[past.round]) for past in view.history],
        "pad": write_scoring(view.pad),
        **attributes(view, "result", "rules"),
    }


def write_sheets(view: View) -> dict[str, Any]:
    return {
        "chosen_stickers": [sticker.id if sticker else None for sticker in view.chosen_stickers],
        "placements": _placements(view.placements),
        "unused_stickers": [[sticker.id for sticker in sheet] for sheet in view.unused_stickers],
    }


def write_faces(stickers: Sequence[Placement]) -> list[dict[str, Any]]:
    return [
        {"card": str(card), **unstructure(card_face(card, stickers=stickers))}
        for card in sorted({placed.card for placed in stickers})
    ]


def winning_seat(view: View) -> int | None:
    if not view.trick:
        return None
    return view.trick[trick_winner([p.combination for p in view.trick], rules=view.rules)].seat


def judged_plays(view: View) -> list[tuple[LegalPlay, bool]]:
    """Each legal play, and whether it would be the best of the trick so far."""
    if not view.legal_actions or view.phase is not Phase.PLAYING:
        return []
    found = legal_plays(view.hand, view.table, rules=view.rules, stickers=view.stickers)
    before = [play.combination for play in view.trick]
    return [
        (play, trick_winner([*before, play.combination], rules=view.rules) == len(before))
        for play in found
    ]


def _legal_actions(view: View) -> list[dict[str, Any]]:
    plays = [_play(play) | {"winning": winning} for play, winning in judged_plays(view)]
    return [
        {"action": unstructure(action), "play": play}
        for action, play in zip_longest(view.legal_actions, plays)
    ]


def _play(play: LegalPlay | TrickPlay) -> dict[str, Any]:
    return attributes(play, "cards", "table_cards") | {
        "combination": write_ranking(play.combination)
    }


def _trick_play(play: TrickPlay) -> dict[str, Any]:
    return {"seat": play.seat} | _play(play)


def _trick(trick: Trick) -> dict[str, Any]:
    plays = [_trick_play(play) for play in trick.plays]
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
