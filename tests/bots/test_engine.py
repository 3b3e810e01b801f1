"""The bots' own bookkeeping agrees with the library, and their guesses are sound."""

from itertools import product
from math import prod
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import bots, testing
from halfpint._core.cards import cards_in, mask_of
from halfpint.bots._chances import _HIT_RATES, gunfights, win_chance
from halfpint.bots._guessing import Guess
from halfpint.bots._hands import Hand
from halfpint.bots._heuristic import table_of
from halfpint.bots._montecarlo import Rollouts
from tests.bots.obvious_moves import TABLE, opened


@settings(max_examples=120)
@given(game=testing.games(phase=hp.Phase.PLAYING), data=st.data())
def test_a_rollout_of_the_true_deal_is_the_round_that_the_library_plays(game, data):
    view = hp.view_for(game, game.to_act[0])
    action, table = data.draw(st.sampled_from(view.legal_actions)), table_of(view)
    deal = [
        Guess(Hand(held, table, game.stickers), held, tricks)
        for held, tricks in zip(map(mask_of, game.hands), game.predictions, strict=True)
    ]
    outcome = Rollouts(view).outcome(deal, action)

    game = hp.apply(game, action)
    while game.phase is hp.Phase.PLAYING:
        move = bots.HeuristicBot().choose(hp.view_for(game, game.to_act[0]), Random())
        game = hp.apply(game, move)
    assert outcome._asdict() == {
        name: getattr(game.pad.rounds[-1], name) for name in outcome._fields
    }


@given(game=testing.games(phase=hp.Phase.PLAYING), data=st.data())
def test_guessed_hands_fit_the_view(game, data):
    view = hp.view_for(game, data.draw(st.sampled_from([None, *range(game.players)])))
    hands = [cards_in(guess.held) for guess in Rollouts(view).deal(Random(1))]
    stickers = [
        hp.PlaceSticker(seat, sticker.id, hands[seat][0])
        for seat, sticker in enumerate(view.chosen_stickers)
        if sticker and not view.placements[seat]
    ]
    assert hp.view_for(hp.game_from_view(view, hands, moves=stickers), view.seat) == view


def test_a_bold_prediction_suggests_a_strong_hand():
    deal = hp.Deal(TABLE, ["1R 3G 4B", "5R 5G 7B", "8R 8G 10B"])
    rollouts, rng = (
        Rollouts(hp.view_for(opened(hp.new_manual_game(3), deal, [0, 0, 2]), 0)),
        Random(1),
    )
    deals = [rollouts.deal(rng) for _ in range(60)]
    timid, bold = (
        sum(guesses[seat].hand.options[-1].power for guesses in deals) / 60 for seat in (1, 2)
    )
    assert bold > timid + 0.15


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


@given(game=testing.games())
def test_the_chances_of_winning_add_up_to_one(game):
    chances = [win_chance(game.pad, seat) for seat in range(game.players)]
    assert sum(chances) == pytest.approx(1)
    assert min(chances) >= 0
