"""The loops over all games. They trust their arguments, which ``Batch`` has checked."""

import numpy as np

from halfpint.batch import _ids, _sha512
from halfpint.batch._bits import WORD, lowest
from halfpint.batch._compiling import Kernel
from halfpint.batch._dealing import keep_seed
from halfpint.batch._match import move, open_game
from halfpint.batch._observing import observe
from halfpint.batch._plays import put_strengths
from halfpint.batch._state import ID_WORDS, NOBODY, OVER, Numbers


@Kernel
def start(games: Numbers, settings: Numbers, indices: Numbers, seed_texts: Numbers) -> None:
    space = np.empty(_sha512.SPACE, np.int64)
    for position in range(len(indices)):
        game = games[indices[position]]
        keep_seed(game, seed_texts[position])
        open_game(game, settings[0], space)


@Kernel
def step(games: Numbers, settings: Numbers, ids: Numbers, moves: Numbers) -> int:
    """Give the first game whose id is not legal; or if there is none, move in all and give -1."""
    for index in range(len(games)):
        game = games[index]
        if game.phase != OVER and not _ids.contains(game.legal[game.to_act], ids[index]):
            return index
    space = np.empty(_sha512.SPACE, np.int64)
    for index in range(len(games)):
        game = games[index]
        if game.phase != OVER:
            moves[index, game.moves] = ids[index] % _ids.FIRST_PREDICTION
            game.moves += 1
            move(game, settings[0], ids[index], space)
    return NOBODY


@Kernel
def pick_actions(games: Numbers, fractions: Numbers, out: Numbers) -> None:
    for index in range(len(games)):
        game = games[index]
        over = game.phase == OVER
        out[index] = 0 if over else _ids.pick(game.legal[game.to_act], fractions[index])


@Kernel
def fill_masks(games: Numbers, out: Numbers) -> None:
    for index in range(len(games)):
        game, row = games[index], out[index]
        row[:] = False
        if game.phase != OVER:
            for word in range(ID_WORDS):
                ids = game.legal[game.to_act, word]
                while ids:
                    row[word * WORD + lowest(ids)] = True
                    ids &= ids - 1


@Kernel
def fill_observations(games: Numbers, settings: Numbers, starts: Numbers, out: Numbers) -> None:
    for index in range(len(games)):
        game, row = games[index], out[index]
        row[:] = 0
        if game.phase != OVER:
            observe(game, settings[0], starts[0], row)


@Kernel
def fill_strengths(games: Numbers, settings: Numbers, out: Numbers) -> None:
    for index in range(len(games)):
        game, row = games[index], out[index]
        row[:] = 0
        if game.phase != OVER:
            put_strengths(game, settings[0], game.to_act, row)
