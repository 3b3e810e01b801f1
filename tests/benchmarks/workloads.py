"""What is timed: this library through its public API, and its peers. Inputs are always fresh."""

import random
import warnings
from itertools import repeat

import halfpint as hp

BATCH = 200
rng = random.Random()


def games(rules=None):
    rules = rules or hp.Rules()

    def play():
        game, decisions = hp.new_game(4, seed=rng.getrandbits(64), rules=rules), 0
        while game.result is None:
            game = hp.apply(game, rng.choice(hp.legal_actions(game, game.to_act[0])))
            decisions += 1
        return decisions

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


def oh_hell(*, quick_deal=False):
    """Chance nodes are sampled from ``chance_outcomes()``, as usual, and applied in place.

    They happen to be uniform, so ``quick_deal`` picks from the cheaper ``legal_actions()``.
    """
    import pyspiel

    game = pyspiel.load_game("oh_hell", {"players": 4})

    def play():
        state, decisions = game.new_initial_state(), 0
        while state.is_chance_node():
            if quick_deal:
                state.apply_action(rng.choice(state.legal_actions()))
            else:
                state.apply_action(rng.choice(state.chance_outcomes())[0])
        while not state.is_terminal():
            state = state.child(rng.choice(state.legal_actions()))
            decisions += 1
        state.returns()
        return decisions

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
