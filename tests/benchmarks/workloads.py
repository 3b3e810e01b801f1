"""What is timed: this library through its public API, and its peers. Inputs are always fresh."""

import importlib
import os
import random
import warnings
from contextlib import redirect_stdout
from io import StringIO
from itertools import repeat
from pathlib import Path

import halfpint as hp

BATCH = 200
rng = random.Random()


def resident_megabytes():
    """On Linux."""
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def games(rules=None, hp=hp):
    rules = rules or hp.Rules()

    def play():
        game, decisions = hp.new_game(4, seed=rng.getrandbits(64), rules=rules), 0
        while game.result is None:
            game = hp.apply(game, rng.choice(hp.legal_actions(game, game.to_act[0])))
            decisions += 1
        return decisions

    for _ in range(300):  # These fill the caches.
        play()
    return repeat(play)


def games_with_views():
    def play():
        game, decisions = hp.new_game(4, seed=rng.getrandbits(64)), 0
        while game.result is None:
            game = hp.apply(game, rng.choice(hp.view_for(game, game.to_act[0]).legal_actions))
            decisions += 1
        return decisions

    return repeat(play)


def calls(function, make_arguments, size=BATCH):
    while True:
        arguments = [make_arguments() for _ in range(size)]

        def call_all(arguments=arguments):
            for each in arguments:
                function(*each)
            return size

        yield call_all


def classify():
    return calls(hp.classify, lambda: (rng.sample(hp.DECK, 5),))


def legal_plays(function=hp.legal_plays):
    def hand_and_table():
        cards, table_size = rng.sample(hp.DECK, 8), rng.randint(1, 5)
        return cards[table_size:], cards[:table_size]

    return calls(function, hand_and_table)


def read_plays(hand, table):
    return [
        (play.cards, play.table_cards, play.combination) for play in hp.legal_plays(hand, table)
    ]


def random_view(round):
    """One of the views at which a seat decides in that round of a random game."""
    views = []
    while not views:
        game = hp.new_game(4, seed=rng.getrandbits(64))
        while game.result is None and game.round <= round:
            if game.round == round:
                views.append(hp.view_for(game, game.to_act[0]))
            game = hp.apply(game, rng.choice(hp.legal_actions(game, game.to_act[0])))
    return rng.choice(views)


def samples(round):
    views = [random_view(round) for _ in range(500)]
    return calls(
        lambda view, seed: hp.sample_game(view, seed=seed),
        lambda: (rng.choice(views), rng.getrandbits(64)),
        size=50,
    )


def moves_in_round(round):
    """Random play through one round of a 1,000-round game."""
    start = hp.new_game(4, seed=1, rules=hp.Rules(rounds=1000, gunfight_run=None))
    while start.round < round:
        start = hp.apply(start, rng.choice(hp.legal_actions(start, start.to_act[0])))
    view = hp.view_for(start, None)
    while True:

        def play(game=hp.sample_game(view, seed=rng.getrandbits(64))):  # noqa: B008
            decisions = 0
            while game.round == round:
                game = hp.apply(game, rng.choice(hp.legal_actions(game, game.to_act[0])))
                decisions += 1
            return decisions

        yield play


def batch(size, *, observed=False):
    """One move in every game; a game that ends starts again at once, so that no place idles."""
    import numpy as np

    from halfpint.batch import Batch

    generator = np.random.default_rng()
    games = Batch(4, [rng.getrandbits(64) for _ in range(size)])
    observations, masks = (games.observations(), games.action_masks()) if observed else (None, None)

    def step():
        if observed:
            games.observations(out=observations)
            games.action_masks(out=masks)
        games.step(games.random_actions(generator))
        over = (games.to_act < 0).nonzero()[0]
        games.reset(over, [rng.getrandbits(64) for _ in over])
        return size

    # Games that are still in step with each other would flatter the processor's predictions.
    for _ in range(1000):
        step()
    return repeat(step)


def episodes(**options):
    """Random episodes of the PettingZoo environment, observed at each step."""
    table = importlib.import_module("halfpint.env").env(**options)

    def play():
        table.reset(seed=rng.getrandbits(64))
        decisions = 0
        with redirect_stdout(StringIO()):
            for _ in table.agent_iter():
                seen, _, over, _, _ = table.last()
                table.step(None if over else rng.choice(seen["action_mask"].nonzero()[0]))
                decisions += not over
        return decisions

    return repeat(play)


def printed_episodes(rounds):
    return episodes(rules=hp.Rules(rounds=rounds, gunfight_run=None), render_mode="human")


def oh_hell():
    """The quickest way that we know from Python: in place, with two calls for each move.

    Its chance nodes are uniform, so they too can be drawn from ``legal_actions()``.
    """
    import pyspiel

    game = pyspiel.load_game("oh_hell", {"players": 4})

    def play():
        state = game.new_initial_state()
        tricks = rng.choice(state.legal_actions())
        state.apply_action(tricks)
        while legal := state.legal_actions():
            state.apply_action(rng.choice(legal))
        state.returns()
        return 4 * (1 + tricks)  # Each player bids, and plays to each trick.

    return repeat(play)


def treys(count):
    from treys import Deck, Evaluator

    deck = Deck.GetFullDeck()

    def hand_and_board():
        cards = rng.sample(deck, count)
        return cards[:2], cards[2:]

    return calls(Evaluator().evaluate, hand_and_board)


def rlcard(name):
    import rlcard

    env = rlcard.make(name)

    def play():
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return repeat(play)


def pokerkit():
    from pokerkit import Automation, FixedLimitTexasHoldem

    warnings.filterwarnings("ignore", module="pokerkit")
    game = FixedLimitTexasHoldem(tuple(Automation), True, 0, (1, 2), 2, 4)

    def play():
        state, decisions = game(200, 4), 0
        while state.status:
            moves = [state.check_or_call]
            if state.can_fold():
                moves.append(state.fold)
            if state.can_complete_bet_or_raise_to():
                moves.append(state.complete_bet_or_raise_to)
            rng.choice(moves)()
            decisions += 1
        return decisions

    return repeat(play)


def python_chess():
    import chess

    def play():
        board = chess.Board()
        while board.ply() < 200 and (moves := list(board.legal_moves)):
            board.push(rng.choice(moves))
        return board.ply()

    return repeat(play)
