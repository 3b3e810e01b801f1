"""A view without the past rounds and the rules: what a screen draws now.

It is written after every move, so it never goes through the game's history.
"""

from __future__ import annotations

from typing import Any

from halfpint import Bet, Kind, PlaceSticker, Predict, Trick, TrickPlay, View
from halfpint.records._converter import unstructure, write_cards
from halfpint.records._values.plays import judged_plays
from halfpint.records._values.views import write_faces, write_sheets


def write_light_view(view: View) -> dict[str, Any]:
    pad = view.pad
    played = (card for play in view.plays for card in play.cards)
    in_sight = {card.index for card in (*view.table, *view.hand, *played)}
    return {
        "seat": view.seat,
        "players": view.players,
        "phase": unstructure(view.phase),
        "round": view.round,
        "rounds": view.rules.rounds,
        "turn": view.turn,
        "to_act": list(view.to_act),
        "dealer": view.dealer,
        "turned_up": unstructure(view.turned_up),
        "table": write_cards(view.table),
        "hand": write_cards(view.hand),
        "hand_sizes": list(view.hand_sizes),
        "predictions": list(view.predictions),
        "bets": list(view.bets),
        "sealed": None if view.seat is None else unstructure(view.sealed[view.seat]),
        "choices": _choices(view),
        "trick": [_play(play) for play in view.trick],
        "winning_seat": view.winning_seat,
        "tricks": [_trick(trick) for trick in view.tricks],
        "tricks_won": list(view.tricks_won),
        **write_sheets(view),
        "faces": write_faces(placed for placed in view.stickers if placed.card.index in in_sight),
        "totals": list(pad.totals),
        "standings": unstructure(pad.standings),
        "near_gunfight": list(pad.near_gunfight),
        "result": unstructure(view.result),
    }


def _choices(view: View) -> dict[str, Any]:
    """The legal actions, without what they have in common: a hand can have over 100 plays."""
    actions = view.legal_actions
    stickers = (action.sticker for action in actions if isinstance(action, PlaceSticker))
    alike: dict[tuple[Kind, bool], list[str]] = {}
    for play, winning in judged_plays(view):
        combination = play.combination
        group = alike.setdefault((combination.kind, winning), [])
        group.append(" ".join(write_cards(combination.cards)))
    return {
        "predictions": [action.tricks for action in actions if isinstance(action, Predict)],
        "stickers": list(dict.fromkeys(stickers)),
        "bets": [action.against for action in actions if isinstance(action, Bet)],
        "plays": [
            {"kind": unstructure(kind), "winning": winning, "combinations": combinations}
            for (kind, winning), combinations in alike.items()
        ],
        "declare_table_cards": view.rules.declare_table_cards,
    }


def _play(play: TrickPlay) -> dict[str, Any]:
    return {
        "seat": play.seat,
        "cards": write_cards(play.cards),
        "table_cards": write_cards(play.table_cards),
        "kind": unstructure(play.combination.kind),
    }


def _trick(trick: Trick) -> dict[str, Any]:
    return {
        "plays": [_play(play) for play in trick.plays],
        "winner": trick.winner,
        "sticker_points": trick.sticker_points,
    }
