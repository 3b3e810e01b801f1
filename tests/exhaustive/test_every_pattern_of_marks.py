"""All ten-round patterns of hit, miss and brawl for one seat, and shorter ones with lost brawls."""

import pytest

import halfpint as hp
from tests import model
from tests.lockstep.pair import compare_pads
from tests.lockstep.translation import plain_rules

BETS = (1, 0)
#: Predictions, tricks won and the brawler. Seat 1 never hits, so it seldom ends the game early.
HIT, MISS = ((1, 0), (1, 2), None), ((0, 0), (1, 2), None)
BRAWL, LOST_BRAWL = ((0, 0), (3, 0), 0), ((0, 0), (0, 3), 1)


def patterns_checked(pad, rounds, rules, outcomes):
    """Check every continuation. One that ends early stands for all the patterns that it begins."""
    compare_pads(pad, rounds, rules)
    if pad.result:
        with pytest.raises(hp.GameOverError):
            pad.with_round(HIT[0], BETS, HIT[1])
        return len(outcomes) ** (rules.rounds - len(rounds))
    return sum(
        patterns_checked(
            pad.with_round(predictions, BETS, tricks_won, brawler=brawler),
            [*rounds, model.score_round(predictions, BETS, tricks_won, brawler, rules)],
            rules,
            outcomes,
        )
        for predictions, tricks_won, brawler in outcomes
    )


def all_patterns(outcomes, **options):
    rules = hp.Rules(**options)
    return patterns_checked(hp.ScorePad(2, rules=rules), [], plain_rules(rules), outcomes)


@pytest.mark.rule("S6", "G1", "G2", "G3", "G4", "G5", "G6")
@pytest.mark.parametrize("brawls_count", [False, True])
@pytest.mark.parametrize("gunfight_run", [5, 6, None])
def test_every_pattern_scores_and_ends_as_in_the_model(gunfight_run, brawls_count):
    options = {"gunfight_run": gunfight_run, "brawls_count_for_gunfight": brawls_count}
    assert all_patterns([HIT, MISS, BRAWL], **options) == 59_049


@pytest.mark.rule("S6", "G3", "G4")
@pytest.mark.parametrize("brawls_count", [False, True])
@pytest.mark.parametrize("brawl_ends_runs", [False, True])
def test_a_brawl_ends_or_pauses_runs_as_in_the_model(brawl_ends_runs, brawls_count):
    options = {"brawl_ends_runs": brawl_ends_runs, "brawls_count_for_gunfight": brawls_count}
    assert all_patterns([HIT, MISS, BRAWL, LOST_BRAWL], rounds=8, **options) == 65_536
