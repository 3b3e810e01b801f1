"""The chances of each number of tricks, and of a hit."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import analysis, bots, simulation, testing
from tests.bots.obvious_moves import TABLE, opened, two_players, view_after


@settings(max_examples=20)
@given(game=testing.games(), data=st.data())
def test_chances_are_distributions_over_what_can_still_happen(game, data):
    assume(game.phase is not hp.Phase.DEALING)
    view = hp.view_for(game, data.draw(st.sampled_from([None, *range(game.players)])))
    by_seat = analysis.trick_chances(view)
    assert len(by_seat) == game.players
    for seat, chances in enumerate(by_seat):
        won = game.tricks_won[seat]
        most = won + game.hand_sizes[seat] + any(play.seat == seat for play in game.trick)
        assert len(chances) == 8
        assert sum(chances) == pytest.approx(1)
        assert sum(chances[won : most + 1]) == pytest.approx(1)


def test_a_stronger_last_card_is_likelier_to_take_the_trick():
    views = [
        view_after(two_players(), TABLE, ["1R 1G 4G", f"3Y 3B {last}"], [1, 2], "3Y 3B,1R 1G")
        for last in ("4R", "6R", "12R")
    ]
    single, low_pair, high_pair = (analysis.trick_chances(view)[1][2] for view in views)
    assert single < low_pair < high_pair


def test_a_sealed_sticker_counts_for_its_owner():
    game = two_players(stickers=[hp.Sticker("up", 0, hp.SetValue(12))])
    game = hp.apply_deal(game, hp.Deal(TABLE, ["1R 3G 4B", "5R 5G 7B"]))
    game = hp.apply(hp.apply(game, hp.Predict(0, 1)), hp.Predict(1, 1))
    plain, stickered = (
        analysis.trick_chances(hp.view_for(hp.apply(game, move), 0))[0][0]
        for move in (hp.SkipSticker(0), hp.PlaceSticker(0, "up", "1R"))
    )
    assert stickered < plain / 2


def test_after_the_game_the_counts_are_sure():
    game = simulation.play_game([bots.RandomBot()] * 3, seed=1)
    by_seat = analysis.trick_chances(hp.view_for(game, None))
    assert tuple(chances.index(1) for chances in by_seat) == game.tricks_won
    hits = tuple(score.hit for score in game.pad.rounds[-1].scores)
    assert analysis.hit_chances(hp.view_for(game, 1)) == hits


@settings(max_examples=20)
@given(game=testing.games(phase=hp.Phase.PLAYING), rng=st.randoms(use_true_random=True))
def test_what_happens_was_never_called_impossible(game, rng):
    views, round = [], game.round
    while game.phase is hp.Phase.PLAYING:
        views.append(hp.view_for(game, rng.choice([None, *range(game.players)])))
        game = hp.apply(game, rng.choice(hp.legal_actions(game, game.to_act[0])))
    line, view = game.pad.rounds[round - 1], rng.choice(views[-4:])
    hits, tricks = analysis.hit_chances(view), analysis.trick_chances(view)
    for seat, score in enumerate(line.scores):
        assert hits[seat] != (not score.hit)
        assert tricks[seat][line.tricks_won[seat]] > 0


def test_a_last_round_without_cards_is_told_from_the_pad():
    game = hp.apply_round(two_players(rounds=1), [2, 1], None, [2, 3])
    view = hp.view_for(game, 0)
    assert analysis.hit_chances(view) == (1, 0)
    assert [chances.index(1) for chances in analysis.trick_chances(view)] == [2, 3]


def test_a_brawl_is_no_hit():
    # The pair of twelves takes the first trick, and with it a brawl.
    game = opened(two_players(brawl_tricks=1), hp.Deal(TABLE, ["1R 3G 4B", "12R 12G 7B"]), [0, 1])
    view = hp.view_for(game, 1)
    assert analysis.trick_chances(view)[1][1] > 0.8
    assert max(analysis.hit_chances(view)) < 0.1


def test_a_prediction_out_of_reach_has_no_chance():
    game = opened(two_players(), hp.Deal(TABLE, ["1R 3G 4B", "12R 12G 7B"]), [4, 1])
    hopeless, hopeful = analysis.hit_chances(hp.view_for(game, None))
    assert hopeless == 0 < hopeful < 1


def test_a_seat_that_always_misses_is_given_less_chance():
    def chances(predictions):
        game = hp.new_manual_game(3, rules=hp.Rules(gunfight_run=None))
        for _ in range(6):
            game = hp.apply_round(game, predictions, None, [1, 1, 1])
        return analysis.hit_chances(hp.view_for(game.with_seed(1), None))

    careful, careless = chances([1, 1, 1]), chances([0, 1, 1])
    assert careless[0] < careful[0] - 0.1
    assert careless[1] == pytest.approx(careful[1], abs=0.07)
