"""The loops over all games. They trust their arguments, which ``Batch`` has checked.

``settings`` and ``work`` are arrays of one record each.
"""

import numpy as np

from halfpint.batch import _ids
from halfpint.batch._compiling import Kernel
from halfpint.batch._dealing import deal, enter, keep_seed, shuffle
from halfpint.batch._match import move, open_game, open_round
from halfpint.batch._observing import observe
from halfpint.batch._plays import put_strengths
from halfpint.batch._sha512 import LANES
from halfpint.batch._state import DEALING, NOBODY, OVER, Numbers


@Kernel
def start(games: Numbers, indices: Numbers, seed_texts: Numbers) -> None:
    """Leave these games waiting for their first deal."""
    for position in range(len(indices)):
        keep_seed(games[indices[position]], seed_texts[position])
        open_game(games[indices[position]])


@Kernel
def deal_to(games: Numbers, settings: Numbers, work: Numbers, indices: Numbers) -> None:
    for done in range(0, len(indices), LANES):
        lanes = min(LANES, len(indices) - done)
        for lane in range(lanes):
            enter(games[indices[done + lane]], work[0], lane)
        shuffle(work[0], lanes + 3 & ~3, settings[0].players)
        for lane in range(lanes):
            deal(games[indices[done + lane]], settings[0], work[0], lane)
            open_round(games[indices[done + lane]], settings[0])


@Kernel
def first_refused(games: Numbers, ids: Numbers) -> int:
    """The first game whose id is not legal, or -1."""
    for index in range(len(games)):
        game = games[index]
        if game.phase != OVER and not _ids.contains(game.legal[game.to_act], ids[index]):
            return index
    return -1


@Kernel
def move_all(games: Numbers, settings: Numbers, ids: Numbers, moves: Numbers) -> Numbers:
    """Make legal moves, and give the games that then wait for a deal."""
    undealt, count = np.empty(len(games), np.int64), 0
    for index in range(len(games)):
        game = games[index]
        if game.phase != OVER:
            moves[index, game.moves] = ids[index] % _ids.FIRST_PREDICTION
            game.moves += 1
            move(game, settings[0], ids[index])
            undealt[count] = index
            count += game.phase == DEALING
    return undealt[:count]


@Kernel
def fill_to_act(games: Numbers, out: Numbers) -> None:
    for index in range(len(games)):
        out[index] = NOBODY if games[index].phase == OVER else games[index].to_act


@Kernel
def fill_actions(games: Numbers, fractions: Numbers, out: Numbers) -> None:
    for index in range(len(games)):
        game = games[index]
        over = game.phase == OVER
        out[index] = 0 if over else _ids.pick(game.legal[game.to_act], fractions[index])


@Kernel
def fill_masks(games: Numbers, out: Numbers) -> None:
    for index in range(len(games)):
        game = games[index]
        if game.phase == OVER:
            out[index] = 0
        else:
            _ids.put_mask(game.legal[game.to_act], out[index])


@Kernel
def fill_observations(games: Numbers, settings: Numbers, out: Numbers, records: Numbers) -> None:
    """``records`` is ``out`` with its features named."""
    for index in range(len(games)):
        out[index] = 0
        if games[index].phase != OVER:
            observe(games[index], settings[0], records[index, 0])


@Kernel
def fill_strengths(games: Numbers, settings: Numbers, out: Numbers) -> None:
    for index in range(len(games)):
        out[index] = 0
        if games[index].phase != OVER:
            put_strengths(games[index], settings[0], games[index].to_act, out[index])
