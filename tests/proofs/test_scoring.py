"""Section S."""

import pytest

from halfpint import Score
from halfpint._core.scoring import points
from halfpint._core.scoring.points import Outcome, score_of, scores_of
from tests.proofs.proving import PLAYERS, AnyRules, Fault, by_index, law
from tests.proofs.solver import all_of


class MayBeMissing:
    """By seat, a number or ``None``. Only an entry that is read splits the path."""

    def __init__(self, given, name, high):
        self.given, self.name, self.high = given, name, high

    def __getitem__(self, seat):
        name = f"{self.name}[{seat}]"
        return None if self.given.flag(f"no {name}") else self.given.number(name, 0, self.high)


def only_the_chosen_seat(given, seat, outcome, rules):
    """Each seat is the chosen one on some path."""
    return score_of(seat, outcome, rules) if seat == given.number("seat") else None


@pytest.mark.rule("S1", "S2", "S3", "S4", "S5", "S6")
@law(
    Fault(score_of, "won * rules.trick_points", "won * (rules.trick_points or 10)"),
    Fault(score_of, "predictions[seat] == won", "predictions[seat] == won != 6"),
    Fault(score_of, "rules.prediction_points[won]", "rules.prediction_points[won] % 999_999"),
    Fault(score_of, "against is not None and", "against and"),
    Fault(score_of, "if brawler is not None:", "if brawler:"),
    Fault(score_of, "0, False, True)", "0, False, rules.brawl_points != 777_777)"),
    stand_ins=[(points, "score_of", only_the_chosen_seat)],
)
def test_a_score_is_what_the_rules_say(given):
    players, rules = given.choice("players", PLAYERS), AnyRules(given)
    seat = given.choice("seat", range(players))
    won = by_index(given, "tricks_won", players, 0, 7)
    stickers = by_index(given, "sticker_points", players, -2_450_000_000, 2_450_000_000)
    bets = MayBeMissing(given, "bets", players - 1)
    if given.flag("brawl"):
        brawler = given.number("brawler", 0, players - 1)
        predictions = MayBeMissing(given, "predictions", 6)
    else:
        brawler, predictions = None, by_index(given, "predictions", players, 0, 6)

    score = scores_of(Outcome(predictions, bets, won, brawler, stickers), rules)[seat]

    def hits(seat):
        return brawler is None and predictions[seat] == won[seat]

    ordinary, is_brawler, against = brawler is None, seat == brawler, bets[seat]
    bet_won = ordinary and against is not None and not hits(against)
    assert isinstance(score, Score)
    assert all_of(
        score.tricks == (rules.trick_points * won[seat] if ordinary or is_brawler else 0),
        score.prediction == (rules.prediction_points[predictions[seat]] if hits(seat) else 0),
        score.bet == (rules.bet_points if bet_won else 0),
        score.brawl == (rules.brawl_points if is_brawler else 0),
        score.stickers == (stickers[seat] if ordinary else 0),
        score.hit == hits(seat),
        score.mark == (hits(seat) or is_brawler),
        score.total == score.tricks + score.prediction + score.bet + score.brawl + score.stickers,
    )
