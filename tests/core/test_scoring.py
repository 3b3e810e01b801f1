import itertools

import attrs
import pytest

import halfpint as hp
from halfpint import Score


def totals(*arguments, **options):
    return [score.total for score in hp.score_round(*arguments, **options)]


@pytest.mark.rule("T5")
def test_the_strongest_combination_wins_the_trick():
    trick = [hp.Combination(cards) for cards in ("13K", "2R 2G", "3R 3G", "1R", "2B 2K")]
    assert hp.trick_winner(trick) == 2
    assert hp.trick_winner(trick[3:4]) == 0
    assert hp.trick_winner(map(hp.Combination, hp.DECK[::10])) == 6


@pytest.mark.rule("T6")
def test_of_equals_the_first_wins_or_else_the_last():
    trick = [hp.Combination(cards) for cards in ("1R", "7K", "7R", "7G", "2R")]
    assert hp.trick_winner(trick) == 1
    assert hp.trick_winner(trick, rules=hp.Rules(last_wins_ties=True)) == 3


@pytest.mark.rule("S1", "S2", "S4")
def test_a_round_is_itemised():
    assert hp.score_round([2, 0, 1], [2, 0, 1], [2, 0, 2]) == (
        Score(tricks=20, prediction=40, bet=20, brawl=0, stickers=0, hit=True, mark=True),
        Score(tricks=0, prediction=10, bet=0, brawl=0, stickers=0, hit=True, mark=True),
        Score(tricks=20, prediction=0, bet=0, brawl=0, stickers=0, hit=False, mark=False),
    )


@pytest.mark.rule("S3")
def test_the_points_for_a_hit():
    rules = hp.Rules(brawl_tricks=8)
    points = [hp.score_round([n, 0], None, [n, 1], rules=rules)[0].prediction for n in range(7)]
    assert points == [10, 20, 40, 60, 80, 100, 120]


@pytest.mark.rule("S1", "S3", "S4", "S5")
def test_all_points_are_options():
    rules = hp.Rules(trick_points=1, prediction_points=[0, 0, 50, 0, 0, 0, 0], bet_points=700)
    assert totals([2, 0], [1, 0], [2, 1], rules=rules) == [752, 1]
    rules = attrs.evolve(rules, brawl_points=9000)
    assert totals(None, None, [3, 1], brawler=0, rules=rules) == [9003, 0]


@pytest.mark.rule("P3", "S4")
def test_several_bets_on_one_player_all_win_and_a_bet_may_be_missing():
    scores = hp.score_round([0, 0, 0, 0], [3, 3, None, 0], [0, 0, 0, 1])
    assert [score.bet for score in scores] == [20, 20, 0, 0]


@pytest.mark.rule("S5", "S6")
@pytest.mark.parametrize(
    ("predictions", "bets"), [([4, 0, 0], [2, 2, 0]), (None, None), ([None, 0, None], [1, None, 0])]
)
def test_a_brawl_voids_everything_else(predictions, bets):
    nothing = Score(0, 0, 0, 0, 0, hit=False, mark=False)
    assert hp.score_round(predictions, bets, [4, 0, 1], brawler=0) == (
        Score(tricks=40, prediction=0, bet=0, brawl=30, stickers=0, hit=False, mark=True),
        nothing,
        nothing,
    )


@pytest.mark.rule("T9")
@pytest.mark.parametrize("run", [1, 2, 3, 8])
def test_exactly_the_counts_that_a_round_can_produce_are_accepted(run):
    possible = set()
    for length in range(1, 8):
        for winners in itertools.product("01", repeat=length):
            order = "".join(winners)
            if all(seat * run not in order[:-1] for seat in "01"):
                brawler = int(order[-1]) if order.endswith(order[-1] * run) else None
                possible.add((order.count("0"), order.count("1"), brawler))

    accepted = set()
    for *counts, brawler in itertools.product(range(9), range(9), [None, 0, 1]):
        try:
            hp.score_round([0, 0], None, counts, brawler=brawler, rules=hp.Rules(brawl_tricks=run))
        except hp.InvalidRoundError:
            continue
        accepted.add((*counts, brawler))
    assert accepted == possible
