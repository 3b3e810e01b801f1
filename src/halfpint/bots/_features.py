"""How the networks see a choice: as features that tell a few classes of each thing apart."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from halfpint import Rules
from halfpint._kernel import Mask
from halfpint.bots._hands import Candidate, Hand, Table
from halfpint.bots._network import Feature
from halfpint.bots._policy import Turn
from halfpint.bots._stakes import Stakes

#: Limits between classes: of a play's power, of a chance, and of the shares of what is at stake.
_POWERS = (0.12, 0.25, 0.38, 0.5, 0.6, 0.68, 0.75, 0.82, 0.88, 0.93, 0.965, 0.985)
_CHANCES = (0.001, 0.15, 0.3, 0.5, 0.7, 0.85, 0.999)
_STAKES = (0.08, 0.2, 0.4)
_REGRETS = (0.0001, 0.005, 0.015, 0.035, 0.07, 0.15, 0.3)

#: Where an opponent sits.
_LEFT, _ACROSS, _RIGHT, _ONLY = range(4)
#: An opponent's part in the trick.
_TO_COME, _WINNING, _DONE = range(3)


def _side(other: int, seat: int, players: int) -> int:
    distance = (other - seat) % players
    if players == 2:
        return _ONLY
    return _LEFT if distance == 1 else _RIGHT if distance == players - 1 else _ACROSS


def need_class(need: int, cards: int) -> int:
    """The tricks still needed, up to 3, or -1 if the hit is out of reach."""
    return min(need, 3) if 0 <= need <= cards else -1


def at_stake(stakes: Stakes, seat: int, for_hit: float, rules: Rules) -> tuple[float, list[float]]:
    """All the points at stake, and the share of each of the networks' outputs in them.

    These are the tricks, the seat's hit, its brawl, and the hits on each side of it.
    """
    players = len(stakes.hits)
    parts = [rules.trick_points, for_hit, stakes.brawls[seat] / 2, 0.0, 0.0, 0.0, 0.0]
    for other, cost in enumerate(stakes.hits):
        if other != seat:
            parts[3 + _side(other, seat, players)] += cost
    whole = fsum(map(abs, parts)) or 1.0
    return whole, [part / whole for part in parts]


class Shape(NamedTuple):
    """Some cards by the classes of their powers, strongest first."""

    #: Played as the strongest plays that they make: each one's class and size.
    plays: tuple[tuple[int, int], ...]
    #: Played one at a time.
    singles: tuple[int, ...]


def shape_of(hand: Hand, held: Mask) -> Shape:
    left, plays, singles = held, [], []
    for own, size, power, _, _ in reversed(hand.playable(held)):
        if own & left == own:
            left ^= own
            plays.append((bisect(_POWERS, power), size))
        if size == 1:
            singles.append(bisect(_POWERS, power))
    return Shape(tuple(plays), tuple(singles[: held.bit_count()]))


def of_cards(shape: Shape, need: int) -> list[Feature]:
    plays, singles = shape
    need = need_class(need, len(singles) + 1)
    return [
        ("plays", need, len(singles), len(plays)),
        *[("set", need, power, min(size, 3)) for power, size in plays if size > 1],
        *[("card", need, power) for power in singles],
        *[("top", need, place, power) for place, (power, _) in enumerate(plays[:2])],
        *[("low", need, power) for power in singles[-1:]],
    ]


def of_prediction(
    shape: Shape, table: Table, position: int, tricks: int, regret: float
) -> list[Feature]:
    """``position`` is the number of seats that play before this one in the first trick."""
    return [
        *of_cards(shape, tricks),
        ("table", tricks, table.type),
        ("position", tricks, table.players, position),
        of_regret(regret),
    ]


class Scene:
    """The public side of a turn, and of each play that may be made in it."""

    def __init__(self, turn: Turn, whole: float, predictions: Sequence[int]) -> None:
        progress, seat = turn.progress, turn.seat
        sizes, players = progress.hand_sizes, len(progress.hand_sizes)
        cards = sizes[seat]
        need = self.need = need_class(turn.need, cards)
        to_brawl = self._to_brawl = min(turn.to_brawl, 3)
        self._longest = min(turn.longest, 4)
        self._later = min(len(turn.later), 3)
        self._leads = int(turn.winner is None)
        features: list[Feature] = [
            ("own", need, to_brawl, min(cards, 5)),
            ("order", players, self._later, self._leads),
            ("stake", need, bisect(_STAKES, turn.stakes.hits[seat] / whole)),
        ]
        wants = {}
        demand = max(need, 0)
        for other, size in enumerate(sizes):
            if other == seat:
                continue
            winning = other == turn.winner
            part = _TO_COME if other in turn.later else _WINNING if winning else _DONE
            wanted = need_class(predictions[other] - progress.tricks_won[other], size + winning)
            demand += max(wanted, 0)
            wanted = min(wanted, 2)
            stake = bisect(_STAKES, turn.stakes.hits[other] / whole)
            wants[other] = wanted, stake // 2
            features += [
                ("rival", _side(other, seat, players), part, wanted, min(size, 4)),
                ("threat", part, wanted, stake, min(max(size - cards, -2), 1)),
            ]
            if other == progress.streak.seat:
                features.append(("run", part, min(turn.to_brawl_of(other), 3), min(size, 3)))
        features.append(("demand", min(demand, 5), min(max(turn.longest + 1, cards), 6)))
        self.features = features
        nobody = -2, 0
        self._winner = nobody if turn.winner is None else wants[turn.winner]
        self._next = wants[turn.later[0]] if turn.later else nobody
        self._last = wants[turn.later[-1]] if turn.later else nobody

    def of_play(
        self, candidate: Candidate, left: int, wins: float, to_beat: float
    ) -> list[Feature]:
        """``left`` cards stay in the hand; ``to_beat`` is the power that then holds the trick."""
        need, chance = self.need, bisect(_CHANCES, wins)
        height = bisect(_POWERS, to_beat)
        return [
            ("wins", need, self._to_brawl, chance),
            ("left", need, min(left, 5), self._longest, chance // 4),
            ("height", self._leads, self._later, height, int(wins > 0)),
            ("size", need, min(candidate.size, 3), chance // 3),
            ("winner", *self._winner, chance // 2, int(wins > 0)),
            ("next", *self._next, height // 2),
            ("last", *self._last, height // 2),
        ]


def of_regret(regret: float) -> Feature:
    """How far the plain rating is behind the best, as a share of all that is at stake."""
    return "regret", bisect(_REGRETS, regret)
