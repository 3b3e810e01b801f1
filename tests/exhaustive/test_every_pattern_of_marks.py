"""All 59,049 ten-round patterns of hit, miss and brawl for one seat."""

import pytest

import halfpint as hp
from tests import model
from tests.lockstep.pair import compare_pads
from tests.lockstep.translation import plain_rules

ROUNDS = 10
BETS = (1, 0)
#: Predictions, tricks won and the brawler. Seat 1 never hits, so it cannot end the game early.
HIT, MISS, BRAWL = ((1, 0), (1, 2), None), ((0, 0), (1, 2), None), ((0, 0), (3, 0), 0)


def patterns_checked(pad, rounds, rules):
    """Check every continuation. One that ends early stands for all the patterns that it begins."""
    compare_pads(pad, rounds, rules)
    if pad.result:
        with pytest.raises(hp.GameOverError):
            pad.with_round(HIT[0], BETS, HIT[1])
        return 3 ** (ROUNDS - len(rounds))
    return sum(
        patterns_checked(
            pad.with_round(predictions, BETS, tricks_won, brawler=brawler),
            [*rounds, model.score_round(predictions, BETS, tricks_won, brawler, rules)],
            rules,
        )
        for predictions, tricks_won, brawler in (HIT, MISS, BRAWL)
    )


@pytest.mark.rule("S6", "G1", "G2", "G3", "G4", "G5", "G6")
@pytest.mark.parametrize("brawls_count", [False, True])
@pytest.mark.parametrize("gunfight_run", [5, 6, None])
def test_every_pattern_scores_and_ends_as_in_the_model(gunfight_run, brawls_count):
    rules = hp.Rules(gunfight_run=gunfight_run, brawls_count_for_gunfight=brawls_count)
    assert patterns_checked(hp.ScorePad(2, rules=rules), [], plain_rules(rules)) == 59_049
