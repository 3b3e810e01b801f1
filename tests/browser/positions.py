"""Games to put before the visitor, who has seat 0."""

import json
from pathlib import Path
from random import Random

import halfpint as hp

HAPPY_HOUR = hp.Rules(stickers=hp.HOUSE_STICKERS)


def released_storage(name):
    """What the page of release 1.0.0 left in a browser's local storage."""
    return json.loads((Path(__file__).parent / "saves_1_0_0" / f"{name}.json").read_text("utf-8"))


def first_play():
    """Seat 0 ends the first trick. It holds 2K 4B 4K 5R 5Y 8B 11G, and the table is 3G."""
    game = hp.new_game(4, seed=7)
    while not to_play(game):
        game = hp.apply(game, hp.legal_actions(game, game.to_act[0])[0])
    return game


def to_play(game):
    return game.phase is hp.Phase.PLAYING and game.to_act == (0,)


def first_where(wanted, players=4, rules=hp.DEFAULT_RULES):
    """The first such position in random games."""
    for seed in range(5_000):
        game, rng = hp.new_game(players, seed=seed, rules=rules), Random(seed)
        while game.to_act:
            game = hp.apply(game, rng.choice(hp.legal_actions(game, game.to_act[0])))
            if wanted(game):
                return game
    raise AssertionError("no game came to such a position")


def in_round_two():
    return first_where(lambda game: game.round == 2 and to_play(game) and len(game.hands[0]) > 3)
