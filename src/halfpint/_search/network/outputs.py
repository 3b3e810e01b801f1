"""The network's pass over a position, and what its outputs mean."""

from collections.abc import Sequence
from math import exp, fsum
from typing import NamedTuple

from halfpint import MAX_PREDICTION, MAX_TRICKS
from halfpint._search.features import moves
from halfpint._search.features.inputs import UNKNOWN, Position
from halfpint._search.features.seats import position_features, seat_features
from halfpint._search.features.standings import Features
from halfpint._search.network.layers import fixed, layers


class MoveValue(NamedTuple):
    """What to expect of a move, if the seat then plays on well."""

    logit: float
    #: The chance of a hit.
    hit: float
    #: The round's points, without those for the run.
    points: float
    #: The chance of winning before the round, plus what the move gains over the policy's choice.
    win: float


class SeatValue(NamedTuple):
    """What to expect of a seat, if everyone plays on as they have."""

    hit: float
    brawl: float
    points: float
    #: The chances that it ends the round with 0 to 7 tricks.
    tricks: tuple[float, ...]
    #: By value, from 1 up: how much likelier it is to hold one unseen card than another.
    holds: tuple[float, ...]


class _Trunk(NamedTuple):
    """The layers that moves and seats share."""

    position: list[int]
    seats: list[list[int]]


def policy(position: Position) -> list[float]:
    """A logit for each of the viewer's moves, in the order of ``legal_actions``."""
    return [outputs[0] for outputs in _move_outputs(position, _trunk(position))]


def move_values(position: Position) -> list[MoveValue]:
    """For each of the viewer's moves, in the order of ``legal_actions``."""
    trunk, standings, viewer = _trunk(position), position.standings, position.viewer
    outputs, chance = _move_outputs(position, trunk), standings.chances[viewer]
    if len(outputs) == 1:  # Forced moves are left out of training.
        now = _seat_values(position, trunk)[viewer]
        return [MoveValue(0.0, now.hit, now.points, chance)]
    shares = _softmax([logit for logit, *_ in outputs])
    usual = fsum([share * gain for share, (*_, gain) in zip(shares, outputs, strict=True)])
    scale, unit = standings.scales[viewer], standings.unit
    return [
        MoveValue(logit, _sigmoid(hit), points * unit, _shifted(chance, (gain - usual) * scale))
        for logit, hit, points, gain in outputs
    ]


def seat_values(position: Position) -> list[SeatValue]:
    """By seat. No chance is exactly 0 or 1, but for tricks that a seat has too few cards for."""
    return _seat_values(position, _trunk(position))


def _trunk(position: Position) -> _Trunk:
    layer = layers()
    seats = [
        layer["seat"].relu(fixed(seat_features(position, seat)))
        for seat in range(position.standings.players)
    ]
    pooled = layer["seats"].sums(map(sum, zip(*seats, strict=True)))
    hidden = layer["position"].relu(fixed(position_features(position)), pooled)
    return _Trunk(layer["trunk"].relu(hidden), seats)


def move_features(position: Position) -> tuple[int, list[Features]]:
    """The column at which the features of the viewer's moves begin, and those of each."""
    if position.predicting:
        predictions = range(MAX_PREDICTION + 1)
        return moves.PREDICTION_COLUMN, [
            moves.prediction_features(position, n) for n in predictions
        ]
    if position.to_play == UNKNOWN:
        others = [seat for seat in range(position.standings.players) if seat != position.viewer]
        return moves.BET_COLUMN, [moves.bet_features(position, seat) for seat in others]
    return moves.PLAY_COLUMN, [moves.play_features(position, n) for n in range(position.plays)]


def _move_outputs(position: Position, trunk: _Trunk) -> list[list[float]]:
    layer, (column, rows) = layers(), move_features(position)
    shared = layer["trunk_to_move"].sums(trunk.position)
    hidden = [layer["move"].relu(fixed(row), shared, column) for row in rows]
    return [layer["move_values"].outputs(layer["move_hidden"].relu(row)) for row in hidden]


def _seat_values(position: Position, trunk: _Trunk) -> list[SeatValue]:
    layer, unit, values = layers(), position.standings.unit, []
    shared = layer["trunk_to_seat"].sums(trunk.position)
    for seat, inputs in enumerate(trunk.seats):
        hidden = layer["seat_hidden"].relu(inputs, shared)
        hit, brawl, points, *logits = layer["seat_values"].outputs(hidden)
        won = position.tricks_won[seat]
        possible = position.hand_sizes[seat] + (position.winning == seat)
        further = _softmax(logits[: possible + 1])
        tricks = (*[0.0] * won, *further, *[0.0] * (MAX_TRICKS - won - possible))
        holds = tuple(_softmax(logits[MAX_TRICKS + 1 :]))
        values.append(SeatValue(_sigmoid(hit), _sigmoid(brawl), points * unit, tricks, holds))
    return values


def _softmax(logits: Sequence[float]) -> list[float]:
    top = max(logits)
    weights = [exp(max(logit - top, -20.0)) for logit in logits]
    total = fsum(weights)
    return [weight / total for weight in weights]


def _sigmoid(logit: float) -> float:
    return _softmax([logit, 0.0])[0]


def _shifted(chance: float, change: float) -> float:
    """``chance + change``, but easing toward 0 and 1 once it has come most of the way."""
    room = chance if change < 0 else 1 - chance
    share = abs(change) / room
    if share > 0.8:
        share = 1 - 0.04 / (share - 0.6)
    return chance + (-share if change < 0 else share) * room
