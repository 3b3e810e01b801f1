"""A state machine plays the library and the naive model together, with legal and illegal moves.

Each test steers it toward some part of the game, and fails if it does not get there.
"""

import sys
from functools import partial
from random import Random

import pytest
from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

import halfpint as hp
from halfpint import testing
from tests import model
from tests.lockstep import questions, steering
from tests.lockstep.pair import Pair, plain_deal
from tests.lockstep.translation import EFFECT_NAMES, plain_rules

SEEDS = st.integers(0, 2**256 - 1)
SEEDS_OR_MANUAL = st.none() | SEEDS
MAX_BATCHES = 20
RANDOMS = st.randoms(use_true_random=False)


class Lockstep(RuleBasedStateMachine):
    def __init__(self, player_counts, rules, seeds, reached):
        super().__init__()
        self.setups = st.tuples(player_counts, rules, seeds)
        self.reached = reached
        self.pair = None

    @initialize(data=st.data())
    def start(self, data):
        players, rules, deal_seed = data.draw(self.setups)
        first_dealer = data.draw(st.integers(0, players - 1))
        self.pair = Pair(players, rules, deal_seed, first_dealer)
        self.match = self.pair.match
        # Hypothesis repeats its numbers often, so the whole setup goes into this seed.
        self.rng = Random(repr((players, rules, deal_seed, first_dealer, data.draw(SEEDS))))
        self.askings = Random(self.rng.random())

    @precondition(lambda self: self.match.to_act)
    @rule(data=st.data())
    def legal_move(self, data):
        seat = data.draw(st.sampled_from(self.match.to_act))
        self.pair.move(data.draw(st.sampled_from(self.pair.legal[seat])), self.match.turn)

    @rule(rng=RANDOMS)
    def wild_move(self, rng):
        self.pair.move(*steering.wild_move(self.match, rng))

    @rule(data=st.data())
    def deal(self, data):
        players = st.just(self.match.players) | st.integers(2, 7)
        self.pair.deal(*plain_deal(data.draw(testing.deals(players=players))))

    @rule()
    def round_without_cards(self):
        rounds = len(self.match.pad)
        self.pair.enter_round(*steering.round_without_cards(self.match, self.rng))
        if len(self.match.pad) > rounds:
            self.reached.add(f"{self.match.phase} after a round without cards")
            self.ask(self.askings.randrange(7))

    @rule(moves=st.integers(1, 60))
    def play_on(self, moves):
        for _ in range(moves):
            self.step()

    def step(self):
        """Try something that is probably illegal, then make progress."""
        pair, match, rng = self.pair, self.match, self.rng
        if match.phase == "dealing" and not rng.randrange(5):
            self.round_without_cards()
        elif match.phase == "dealing":
            pair.deal(*steering.spoilt_deal(match, rng))
            pair.deal(*steering.stacked_deal(match, rng))
        elif match.phase != "predicting" or not rng.randrange(4):
            pair.move(*steering.wild_move(match, rng))
        if match.to_act:
            move = steering.eager_move(pair.legal[rng.choice(match.to_act)], rng)
            if match.phase == "playing" and match.stickers:
                self.reached.update(steering.sticker_meetings(match, move))
            pair.move(move)
            if not self.askings.randrange(8):
                self.ask(self.askings.choice([move[1], self.askings.choice(match.seats)]))

    @rule(seat=st.integers(0, 6))
    def ask(self, seat):
        """All that can be asked of a game without changing it."""
        game, match, seat = self.pair.game, self.match, seat % self.match.players
        questions.compare_knowledge(game, match, self.askings.choice([seat, None]))
        self.reached.add(questions.compare_take_backs(game, match, seat))
        if match.phase == "playing":
            questions.compare_round_states(game, match, self.askings)

    def teardown(self):
        """Play every game to its end, unless a step has failed already."""
        if self.pair and not sys.exception():
            while self.match.phase != "over":
                self.step()
            self.step()
            self.reached.update(steering.milestones(self.match), self.pair.refusals)


def run_until(goals, rules, *, games, players=range(2, 8), seeds=SEEDS_OR_MANUAL):
    """Run the machine in batches of ``games`` until it has reached every goal, or fail.

    One or two batches do, but what Hypothesis draws differs between its releases.
    """
    reached = set()
    batch_size = max(games, settings().max_examples // 5)  # more under the thorough profile
    for batch in range(MAX_BATCHES):
        machine = partial(Lockstep, st.sampled_from(players), rules, seeds, reached)
        run_state_machine_as_test(
            seed(batch)(machine) if batch else machine,
            settings=settings(max_examples=batch_size, stateful_step_count=10),
        )
        if goals <= reached:
            return
    pytest.fail(f"never reached: {sorted(goals - reached)}")


def test_the_defaults_are_the_same():
    assert plain_rules(hp.Rules()) == model.Rules()


@pytest.mark.rule("G1", "T7", "T8", "T9", "S1", "S2", "S3", "S4", "S5", "S6", "G4")
@pytest.mark.slow
def test_whole_games_by_the_default_rules():
    goals = {"brawl", "last round decided by total"}
    run_until(goals, st.just(hp.Rules()), games=8)


@pytest.mark.rule("D1", "D2", "D3", "D4", "D5", "D6", "D7", "P1", "P2", "P3", "T1", "T2", "T6")
@pytest.mark.rule("D8", "V1", "V2", "V3", "V4", "V5")
def test_all_player_counts_options_and_refusals():
    goals = {
        *(f"{players} players" for players in range(2, 8)),
        *(f"other {option}" for option in model.Rules._fields),
        *(f"tied trick, last wins: {last}" for last in (False, True)),
        "seeded",
        "manual",
        "brawl",
        "already_acted",
        "bad_table_cards",
        "card_not_held",
        "duplicate_card",
        "game_over",
        "invalid_deal",
        "invalid_prediction",
        "invalid_seat",
        "no_combination",
        "self_bet",
        "stale_turn",
        "wrong_phase",
        "wrong_seat",
        "took back: predict",
        "took back: bet",
        "took back: play",
        "cannot_take_back",
        "dealing after a round without cards",
        "over after a round without cards",
        "invalid_round",
    }
    run_until(goals, testing.rules(rounds=st.integers(1, 3)), games=60)


@pytest.mark.rule("K1", "T3", "T4", "T5")
@pytest.mark.slow
def test_all_eleven_kinds():
    rules = testing.rules(rounds=10, gunfight_run=None, brawl_tricks=3, stickers=())
    goals = set(model.KINDS)
    run_until(goals, rules, players=[2], seeds=st.none(), games=15)


@pytest.mark.rule("H1", "H2", "H3", "H4", "H5", "H6", "H7", "H8", "H9", "H10", "H11", "H12")
@pytest.mark.slow
def test_happy_hour_with_random_sheets():
    sheets = testing.sheets(min_size=4) | st.just(hp.HOUSE_STICKERS)
    rules = testing.rules(rounds=st.integers(3, 6), gunfight_run=None, stickers=sheets)
    goals = {
        *EFFECT_NAMES.values(),
        "sticker points",
        "two stickers on a card",
        "sticker_locked",
        "sticker_used",
        "unknown_sticker",
        "took back: sticker",
    }
    run_until(goals, rules, games=25)


@pytest.mark.rule("H7", "H8", "H9", "H11")
@pytest.mark.parametrize(
    ("effects", "goals"),
    [
        ([hp.SetValue(7), hp.SetValue(7), hp.WinTies()], {"table card chosen to win ties"}),
        ([hp.RaiseKind()], {"raised to the top"}),
        (
            [hp.SetValue(7), hp.AnyColour(), hp.SetColour(hp.Colour.RED)],
            {"equal values of one colour: flush", "equal values of one colour: five_of_a_kind"},
        ),
    ],
    ids=["ties", "kinds", "faces"],
)
@pytest.mark.slow
def test_stickers_that_meet(effects, goals):
    sheet = [hp.Sticker(f"s{n}", 0, effect) for n, effect in enumerate(effects * 8)]
    rules = testing.rules(
        rounds=20, gunfight_run=None, declare_table_cards=False, stickers=st.permutations(sheet)
    )
    run_until(goals, rules, players=[2], seeds=st.none(), games=5)


@pytest.mark.rule("G2", "G3", "G6")
@pytest.mark.slow
def test_gunfights():
    rules = testing.rules(rounds=6, gunfight_run=st.integers(1, 3), brawl_tricks=3, stickers=())
    goals = {
        "single gunfight",
        "joint gunfight decided by total",
        "gunfight beats a higher total",
    }
    run_until(goals, rules, players=[5, 6, 7], games=30)


@pytest.mark.rule("G5", "G6")
@pytest.mark.parametrize(("contest", "gunfight_run"), [("last round", None), ("joint gunfight", 1)])
@pytest.mark.slow
def test_equal_totals(contest, gunfight_run):
    nothing = dict.fromkeys(["trick_points", "bet_points", "brawl_points", "run_points"], 0)
    rules = testing.rules(
        **nothing,
        prediction_points=[0] * 7,
        rounds=3 if gunfight_run else 2,
        brawl_tricks=2,
        gunfight_run=gunfight_run,
        brawls_count_for_gunfight=False,
        stickers=(),
    )
    goals = {
        f"{contest} decided by brawls",
        f"{contest} shared",
    }
    run_until(goals, rules, players=[6, 7] if gunfight_run else [3, 4], games=40)
