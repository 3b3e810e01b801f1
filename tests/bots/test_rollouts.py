"""Rollouts agree with the library, and the guesses and estimates behind them are sound."""

from itertools import islice, product
from math import prod
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import bots, simulation, testing
from halfpint._kernel import cards_in, mask_of
from halfpint.bots._chances import _HIT_RATES, gunfights, win_chance
from halfpint.bots._evidence import likely_styles
from halfpint.bots._hands import Hand, table_of
from halfpint.bots._heuristic import rate_actions
from halfpint.bots._network import RESOLUTION, UNITS, Network, output
from halfpint.bots._playout import Player
from halfpint.bots._policy import best_of
from halfpint.bots._rollouts import Rollouts
from halfpint.bots._stakes import prospects_on
from halfpint.bots._styles import EAGER, ERRATIC, EXPERT, FLAWLESS, STYLES
from tests.bots.obvious_moves import TABLE, opened
from tests.bots.simple_bots import HighCards


@settings(max_examples=25)
@given(game=testing.games(phase=hp.Phase.PLAYING), data=st.data())
def test_a_rollout_of_the_true_deal_is_the_round_that_the_library_plays(game, data):
    view = hp.view_for(game, game.to_act[0])
    action, table = data.draw(st.sampled_from(view.legal_actions)), table_of(view)
    deal = [
        Player(
            Hand(seat, held, table, game.stickers), held, game.predictions[seat], FLAWLESS, [0] * 8
        )
        for seat, held in enumerate(map(mask_of, game.hands))
    ]
    outcome = Rollouts(view, FLAWLESS).outcome(deal, action)

    game = hp.apply(game, action)
    while game.phase is hp.Phase.PLAYING:
        view = hp.view_for(game, game.to_act[0])
        game = hp.apply(game, view.legal_actions[best_of(rate_actions(view))])
    assert outcome._asdict() == {
        name: getattr(game.pad.rounds[-1], name) for name in outcome._fields
    }


@settings(max_examples=20)
@given(game=testing.games(phase=hp.Phase.PLAYING), data=st.data())
def test_guessed_hands_fit_the_view(game, data):
    view = hp.view_for(game, data.draw(st.sampled_from([None, *range(game.players)])))
    hands = [cards_in(guess.held) for guess in next(Rollouts(view, None).guesser.deals(Random(1)))]
    stickers = [
        hp.PlaceSticker(seat, sticker.id, hands[seat][0])
        for seat, sticker in enumerate(view.chosen_stickers)
        if sticker and not view.placements[seat]
    ]
    assert hp.view_for(hp.game_from_view(view, hands, moves=stickers), view.seat) == view


def test_a_bold_prediction_suggests_a_strong_hand():
    deal = hp.Deal(TABLE, ["1R 3G 4B", "5R 5G 7B", "8R 8G 10B"])
    view = hp.view_for(opened(hp.new_manual_game(3), deal, [0, 0, 2]), 0)
    deals = list(islice(Rollouts(view, None).guesser.deals(Random(1)), 60))
    timid, bold = (
        sum(guesses[seat].hand.candidates[-1].power for guesses in deals) / 60 for seat in (1, 2)
    )
    assert bold > timid + 0.15


def test_each_seat_s_style_is_read_from_its_past_rounds():
    lineup = [bots.HeuristicBot(), HighCards(), bots.RandomBot()]
    game = simulation.play_game(lineup, seed=2, rules=hp.Rules(rounds=5))
    styles = likely_styles(hp.view_for(game, None))
    assert [list(STYLES)[best_of(chances)] for chances in styles] == [EXPERT, EAGER, ERRATIC]


@settings(max_examples=10)
@given(st.randoms(use_true_random=True))
def test_the_packed_network_agrees_with_plain_sums(rng):
    def weights():
        return [rng.randint(-300, 300) for _ in range(UNITS)]

    inputs, outputs = {("feature", n): weights() for n in range(9)}, [weights(), weights()]
    hidden = [max(sum(unit), 0) for unit in zip(*inputs.values(), strict=True)]
    expected = sum(unit * (a - 3 * b) / 4 for unit, a, b in zip(hidden, *outputs, strict=True))
    network = Network(inputs, outputs)
    found = output(network.sense([*inputs, ("unknown",)]), network.blend([0.25, -0.75]))
    assert found == expected / RESOLUTION**2


def test_a_brawl_that_only_pauses_runs_is_no_way_to_stop_a_gunfighter():
    def stakes(seat, **options):
        pad = hp.ScorePad(3, rules=hp.Rules(**options))
        for _ in range(4):
            pad = pad.with_round([1, 0, 0], None, [1, 1, 1])
        return prospects_on(pad).stakes(seat, [1, 1, 1], [None] * 3)

    # Seat 1 gains less by a brawl of its own, and the gunfighter loses less by it.
    for seat in (0, 1):
        assert stakes(seat, brawl_ends_runs=False).brawls[1] < stakes(seat).brawls[1] - 20


def test_the_chance_of_no_gunfight_agrees_with_counting_every_pattern():
    rate = _HIT_RATES[2]

    def no_run(count):
        return sum(
            prod(rate if mark == "x" else 1 - rate for mark in marks)
            for marks in product("x.", repeat=6)
            if "xxx" not in "x" * count + "".join(marks)
        )

    (behind, ahead), nobody = gunfights((0, 2), 3, 6)
    assert nobody == pytest.approx(no_run(0) * no_run(2))
    assert 0 < behind < rate < ahead


def test_rounding_upsets_no_race_in_which_a_gunfight_is_far_off():
    firsts, nobody = gunfights((0, 0, 2, 2), 5, 4, (1.6, -1.6, -0.7, -1.9))
    assert sum(firsts) + nobody == pytest.approx(1)
    assert firsts[:2] == pytest.approx([0, 0])


@given(game=testing.games())
def test_the_chances_of_winning_add_up_to_one(game):
    chances = [win_chance(game.pad, seat) for seat in range(game.players)]
    assert sum(chances) == pytest.approx(1)
    assert min(chances) >= 0
