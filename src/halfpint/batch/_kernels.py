"""The loops over all games. They trust their arguments, which ``Batch`` has checked.

``configs`` and ``work`` are arrays of one record each.
"""

import numpy as np

from halfpint.batch import _ids
from halfpint.batch._compiling import Kernel, compiled
from halfpint.batch._dealing import Shuffling, deal, enter, keep_seed, shuffle
from halfpint.batch._match import move, open_game, open_round
from halfpint.batch._observing import observe
from halfpint.batch._plays import put_strengths
from halfpint.batch._prefetching import game_at, prefetch
from halfpint.batch._sha512 import LANES
from halfpint.batch._state import DEALING, NOBODY, OVER, Config, Numbers


@Kernel
def change(
    games: Numbers,
    configs: Numbers,
    work: Numbers,
    moves: Numbers,
    ids: Numbers,
    fresh: Numbers,
    seed_texts: Numbers,
    dealers: Numbers,
) -> int:
    """Either make a move in every game, or start the ``fresh`` ones; then deal where needed.

    This is one kernel because an interrupt between two would leave games without their cards.
    It gives -1, or else the first game whose id is not legal, and then nothing has changed.
    """
    for index in range(len(ids)):
        game = game_at(games, index)
        if game.phase != OVER and not _ids.contains(game.legal[game.to_act], ids[index]):
            return index
    for position in range(len(fresh)):
        keep_seed(games[fresh[position]], seed_texts[position])
        open_game(games[fresh[position]], dealers[position])
    undealt = fresh if len(fresh) else _move_all(games, configs[0], ids, moves)
    for done in range(0, len(undealt), LANES):
        deal_to(games, configs[0], work[0], undealt[done : done + LANES])
    return -1


@compiled
def _move_all(games: Numbers, config: Config, ids: Numbers, moves: Numbers) -> Numbers:
    """Make legal moves, and give the games that then wait for a deal."""
    undealt, count = np.empty(len(ids), np.int64), 0
    for index in range(len(ids)):
        game = game_at(games, index)
        if game.phase != OVER:
            moves[index, game.moves] = ids[index] % _ids.FIRST_PREDICTION
            game.moves += 1
            move(game, config, ids[index])
            undealt[count] = index
            count += game.phase == DEALING
    return undealt[:count]


@compiled
def deal_to(games: Numbers, config: Config, work: Shuffling, by_lane: Numbers) -> None:
    for lane in range(len(by_lane)):
        enter(games[by_lane[lane]], work, lane)
    # A vector holds four lanes, and a part of one takes longer than the whole.
    shuffle(work, (len(by_lane) + 3) // 4 * 4, config.players)
    for lane in range(len(by_lane)):
        deal(games[by_lane[lane]], config, work, lane)
        open_round(games[by_lane[lane]], config)


@Kernel
def fill_to_act(games: Numbers, out: Numbers) -> None:
    for index in range(len(games)):
        out[index] = NOBODY if games[index].phase == OVER else games[index].to_act


@Kernel
def fill_actions(games: Numbers, fractions: Numbers, out: Numbers) -> None:
    for index in range(len(games)):
        game = game_at(games, index)
        over = game.phase == OVER
        out[index] = 0 if over else _ids.pick(game.legal[game.to_act], fractions[index])


@Kernel
def fill_masks(games: Numbers, out: Numbers) -> None:
    for index in range(len(games)):
        game = game_at(games, index)
        if game.phase == OVER:
            out[index] = 0
        else:
            _ids.put_mask(game.legal[game.to_act], out[index])


@Kernel
def fill_observations(games: Numbers, configs: Numbers, out: Numbers, records: Numbers) -> None:
    """``records`` is ``out`` with its features named."""
    for index in range(len(games)):
        game = game_at(games, index)
        prefetch(out, index + 2, out.strides[0])
        out[index] = 0
        if game.phase != OVER:
            observe(game, configs[0], records[index, 0])


@Kernel
def fill_strengths(games: Numbers, configs: Numbers, out: Numbers) -> None:
    for index in range(len(games)):
        game = game_at(games, index)
        out[index] = 0
        if game.phase != OVER:
            put_strengths(game, configs[0], game.to_act, out[index])
