"""The network's choice of a move, compiled. ``_search.network`` runs the same layers in Python."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, cast

import numpy as np
from numba import types
from numba.extending import intrinsic

from halfpint import MAX_PLAYERS, MAX_PREDICTION
from halfpint._search.features import moves, seats, standings
from halfpint._search.features.inputs import CASES, MOST_PLAYS, Position, Standings, Table
from halfpint._search.network.layers import SHAPES, WEIGHT_ONE, WEIGHTS_FILE
from halfpint.batch import _ids
from halfpint.batch._bits import signed, unsigned
from halfpint.batch._compiling import Kernel, compiled, compiled_apart
from halfpint.batch._positions import put_position, put_standings, put_table
from halfpint.batch._state import BETTING, OVER, PREDICTING, Config, Numbers, State

#: A field for each layer, as in the file.
WEIGHTS = np.dtype([(name, "f4", (rows + 1, columns)) for name, (rows, columns) in SHAPES.items()])
_WIDEST = max(map(max, SHAPES.values()))
_CASES = len(CASES)


class Round:
    """What is worked out once for each deal."""

    #: ``State.deals`` of that deal.
    deal: int
    standings: Standings
    table: Table


class Workspace:
    """The position, rows of features and sums of one decision."""

    position: Position
    standing_row: Annotated[Numbers, "f4", standings.STANDING_FEATURES]
    position_row: Annotated[Numbers, "f4", seats.POSITION_FEATURES]
    seat_rows: Annotated[Numbers, "f4", MAX_PLAYERS, seats.SEAT_FEATURES]
    #: The legal moves, in the order of ``legal_actions``.
    moves: int
    ids: Annotated[Numbers, "i8", MOST_PLAYS]
    move_rows: Annotated[Numbers, "f4", MOST_PLAYS, moves.MOVE_FEATURES]
    logits: Annotated[Numbers, "f4", MOST_PLAYS]
    #: The outputs of layers, and the inputs that are not 0.
    sums: Annotated[Numbers, "f4", 4, _WIDEST]
    active: Annotated[Numbers, "u4", _WIDEST]


@cache
def load_weights() -> Numbers:
    """An array of one record."""
    numbers: Numbers = np.frombuffer(WEIGHTS_FILE.read_bytes(), "<i2") / np.float32(WEIGHT_ONE)
    return numbers.view(WEIGHTS)


def _put(_: Any, row: Any, column: Any, features: Any) -> Any:
    """``row[column:] = features``, which Numba has only for tuples of one type."""

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        start = builder.gep(context.make_array(row)(context, builder, given[0]).data, [given[1]])
        for index, kind in enumerate(features):
            number = context.cast(builder, builder.extract_value(given[2], index), kind, row.dtype)
            builder.store(number, builder.gep(start, [context.get_constant(types.intp, index)]))

    return types.none(row, types.intp, features), emit


put = cast(Callable[[Numbers, int, standings.Features], None], intrinsic(_put))


@compiled
def _add_layer(layer: Numbers, inputs: Numbers, active: Numbers, sums: Numbers) -> None:
    """Most inputs are 0, so only the others' rows are added, four at a time."""
    rows, columns = layer.shape[0] - 1, layer.shape[1]
    count = 0
    for row in range(rows):
        active[unsigned(count)] = row
        count += inputs[row] != 0
    for column in range(columns):
        sums[column] += layer[rows, column]
    for done in range(0, count - 3, 4):
        a, b, c, d = active[done], active[done + 1], active[done + 2], active[done + 3]
        w, x, y, z = inputs[a], inputs[b], inputs[c], inputs[d]
        for column in range(columns):
            half = w * layer[a, column] + x * layer[b, column]
            sums[column] += half + (y * layer[c, column] + z * layer[d, column])
    for done in range(count - count % 4, count):
        a, w = active[done], inputs[active[done]]
        for column in range(columns):
            sums[column] += w * layer[a, column]


@compiled
def _layer(layer: Numbers, inputs: Numbers, active: Numbers, sums: Numbers) -> None:
    for column in range(layer.shape[1]):
        sums[column] = 0
    _add_layer(layer, inputs, active, sums)


@compiled
def _relu(layer: Numbers, sums: Numbers) -> None:
    for column in range(layer.shape[1]):
        sums[column] = max(sums[column], np.float32(0))


@compiled_apart
def read_round(game: State, config: Config, weights: Any, work: Workspace, out: Round) -> None:
    hidden, rating = work.sums[0], work.sums[1]
    put_table(game, out.table)
    put_standings(game, config, out.standings)
    for seat in range(config.players):
        for case in range(_CASES):
            put(work.standing_row, 0, standings.standing_features(out.standings, seat, case))
            _layer(weights.standing, work.standing_row, work.active, hidden)
            _relu(weights.standing, hidden)
            _layer(weights.rating, hidden, work.active, rating)
            standings.set_rating(out.standings, seat, case, rating[0], rating[1], rating[2])
    standings.find_chances(out.standings)
    standings.find_stakes(out.standings)
    out.deal = game.deals


@compiled_apart
def put_position_rows(
    game: State, config: Config, round: Round, viewer: int, spectator: bool, work: Workspace
) -> None:
    position = work.position
    position.standings, position.table = round.standings, round.table
    put_position(game, config, viewer, spectator, position, work.ids)
    put(work.position_row, 0, seats.position_features(position))
    for seat in range(config.players):
        put(work.seat_rows[seat], 0, seats.seat_features(position, seat))


@compiled_apart
def put_move_rows(game: State, config: Config, work: Workspace) -> None:
    """The position must be that of the seat to act."""
    position, players, phase = work.position, config.players, game.phase
    sealed_moves = MAX_PREDICTION + 1 if phase == PREDICTING else players - 1
    work.moves = sealed_moves if phase in (PREDICTING, BETTING) else position.plays
    for move in range(work.moves):
        row = work.move_rows[move]
        for column in range(len(row)):
            row[column] = 0
        if phase == PREDICTING:
            work.ids[move] = _ids.FIRST_PREDICTION + move
            put(row, moves.PREDICTION_COLUMN, moves.prediction_features(position, move))
        elif phase == BETTING:
            against = move + (move >= position.viewer)
            work.ids[move] = _ids.FIRST_BET + (against - position.viewer - 1) % players
            put(row, moves.BET_COLUMN, moves.bet_features(position, against))
        else:
            put(row, moves.PLAY_COLUMN, moves.play_features(position, move))


@compiled_apart
def put_logits(weights: Any, players: int, work: Workspace) -> None:
    pooled, trunk, first, second = work.sums[0], work.sums[1], work.sums[2], work.sums[3]
    active = work.active
    for column in range(len(pooled)):
        pooled[column] = 0
    for seat in range(players):
        _layer(weights.seat, work.seat_rows[seat], active, first)
        for column in range(weights.seat.shape[1]):
            pooled[column] += max(first[column], np.float32(0))
    _layer(weights.seats, pooled, active, first)
    _add_layer(weights.position, work.position_row, active, first)
    _relu(weights.position, first)
    _layer(weights.trunk, first, active, second)
    _relu(weights.trunk, second)
    _layer(weights.trunk_to_move, second, active, trunk)
    for move in range(work.moves):
        for column in range(weights.move.shape[1]):
            first[column] = trunk[column]
        _add_layer(weights.move, work.move_rows[move], active, first)
        _relu(weights.move, first)
        _layer(weights.move_hidden, first, active, second)
        logit = np.float32(0)
        for row in range(weights.move_hidden.shape[1]):
            logit += max(second[row], np.float32(0)) * weights.move_values[row, 0]
        work.logits[move] = logit


@Kernel
def fill_bot_actions(
    games: Numbers,
    configs: Numbers,
    weights: Numbers,
    rounds: Numbers,
    works: Numbers,
    out: Numbers,
) -> None:
    """``rounds`` has a record for each game. ``configs``, ``weights`` and ``works`` have one."""
    config, work = configs[0], works[0]
    for index in range(len(games)):
        game, round = games[index], rounds[index]
        if game.phase == OVER:
            out[index] = 0
        elif _ids.count(game.legal[game.to_act]) == 1:
            out[index] = _ids.pick(game.legal[game.to_act], 0.0)
        else:
            if round.deal != game.deals:
                read_round(game, config, weights[0], work, round)
            put_position_rows(game, config, round, signed(game.to_act), False, work)
            put_move_rows(game, config, work)
            put_logits(weights[0], config.players, work)
            best = 0
            for move in range(work.moves):
                best = move if work.logits[move] > work.logits[best] else best
            out[index] = work.ids[best]
