"""The parts of an observation, and where each lies."""

from __future__ import annotations

from functools import cache
from math import prod

from attrs import frozen

from halfpint import (
    DECK,
    DEFAULT_RULES,
    MAX_PREDICTION,
    MAX_TRICKS,
    MAX_VALUE,
    VISIBLE_CARDS,
    Colour,
    Kind,
    Phase,
    Rules,
)
from halfpint._checks import check_players, check_type

# K3 compares five values at most, and a face has three effects.
_COMPARED_VALUES, _EFFECTS = 5, 3


@frozen
class Feature:
    """One named part of an observation. The constructor is not API."""

    #: What it holds.
    name: str
    #: Its first position in the vector.
    start: int
    #: One past its last position.
    stop: int
    #: Its dimensions, of which the last varies fastest.
    shape: tuple[int, ...]


@cache  # There are only so many numbers of players and sizes of sheet.
def features(players: int, sheet: int) -> dict[str, Feature]:
    cards, colours = len(DECK), len(Colour)
    shapes: dict[str, tuple[int, ...]] = {
        "phase": (len(Phase),),
        "to_act": (players,),
        "dealer": (players,),
        "rounds_left": (1,),
        "slot_values": (VISIBLE_CARDS, MAX_VALUE),
        "slot_colours": (VISIBLE_CARDS, colours),
        "slot_places": (VISIBLE_CARDS, 2),
        "hand": (cards,),
        "table": (cards,),
        "played": (players, cards),
        "hand_sizes": (players,),
        "predictions": (players, MAX_PREDICTION + 1),
        "bets": (players, players),
        "tricks_won": (players, MAX_TRICKS + 1),
        "trick_winners": (MAX_TRICKS, players),
        "trick_leader": (players,),
        "trick_best": (players,),
        "trick_kinds": (players, len(Kind)),
        "trick_values": (players, _COMPARED_VALUES),
        "totals": (players,),
        "runs": (players, 4),
    }
    if sheet:
        shapes |= {
            "unused_stickers": (players, sheet),
            "chosen_stickers": (players, sheet),
            "slot_effects": (VISIBLE_CARDS, _EFFECTS),
            "deck_values": (cards,),
            "deck_colours": (cards, colours),
            "deck_effects": (cards, _EFFECTS),
            "trick_wins_ties": (players,),
            "trick_points": (1,),
            "sticker_points": (players,),
        }
    layout, start = {}, 0
    for name, shape in shapes.items():
        layout[name] = Feature(name, start, start + prod(shape), shape)
        start = layout[name].stop
    return layout


def is_by_seat(name: str) -> bool:
    """Whether a feature has a row for each seat, and so one more for a further player."""
    return features(3, 1)[name].shape[0] > features(2, 1)[name].shape[0]


def observation_layout(players: int, *, rules: Rules = DEFAULT_RULES) -> tuple[Feature, ...]:
    """Where each :ref:`part of an observation <observation-features>` lies.

    :param players: The number of seats, 2 to 7.
    :param rules: The rules, of which only the number of stickers matters.
    :returns: The parts in order. The last one's ``stop`` is the vector's length.
    :raises InvalidPlayersError: ``players`` is not 2 to 7.
    :raises InvalidArgumentError: ``rules`` is no ``Rules``.

    >>> from halfpint import encoding
    >>> layout = encoding.observation_layout(4)
    >>> layout[0], layout[-1].stop
    (Feature(name='phase', start=0, stop=6, shape=(6,)), 765)
    """
    sheet = check_type(rules, Rules, "rules").stickers
    return tuple(features(check_players(players), len(sheet)).values())
