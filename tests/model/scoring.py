"""Sections S and G. A pad is a list of rounds, and a round is a list of scores by seat."""

from itertools import permutations
from typing import NamedTuple


class Score(NamedTuple):
    tricks: int = 0
    prediction: int = 0
    bet: int = 0
    brawl: int = 0
    stickers: int = 0
    hit: bool = False
    brawler: bool = False

    @property
    def total(self):
        return self.tricks + self.prediction + self.bet + self.brawl + self.stickers

    @property
    def mark(self):
        return self.hit or self.brawler  # S2, S6


def brawler_of(winners, rules):
    """T9: the seat whose brawl the last of these tricks completes, or None."""
    last = list(winners[-rules.brawl_tricks :])
    return last[0] if last and last == [last[0]] * rules.brawl_tricks else None


def has_no_early_brawl(winners, rules):
    """T9: a brawl would have ended the round."""
    return all(brawler_of(winners[:end], rules) is None for end in range(len(winners)))


def is_possible_round(tricks_won, brawler, rules):
    """Whether some order of winners has these counts and ends with this brawler, or with none."""
    winners = [seat for seat, count in enumerate(tricks_won) for _ in range(count)]
    return 1 <= len(winners) <= 7 and any(
        brawler_of(order, rules) == brawler and has_no_early_brawl(order, rules)
        for order in permutations(winners)
    )


def score_round(predictions, bets, tricks_won, brawler, rules, sticker_points=None):
    """S1 to S6, H10. ``bets[seat]`` is the seat bet against, or None."""
    seats = range(len(tricks_won))
    if brawler is not None:
        won = Score(
            tricks_won[brawler] * rules.trick_points, brawl=rules.brawl_points, brawler=True
        )
        return [won if seat == brawler else Score() for seat in seats]
    hit = [predictions[seat] == tricks_won[seat] for seat in seats]
    return [
        Score(
            tricks=tricks_won[seat] * rules.trick_points,
            prediction=rules.prediction_points[predictions[seat]] if hit[seat] else 0,
            bet=rules.bet_points if bets[seat] is not None and not hit[bets[seat]] else 0,
            stickers=sticker_points[seat] if sticker_points else 0,
            hit=hit[seat],
        )
        for seat in seats
    ]


def runs(flags):
    """The lengths of the runs of true flags. The last is the run still going, perhaps 0."""
    return [len(run) for run in "".join("x" if flag else "-" for flag in flags).split("-")]


def column(pad, seat, rules, counts):
    """S6: whether each round counts for a run. A brawl that ends no run is as if not played."""
    return [
        counts(scores[seat])
        for scores in pad
        if rules.brawl_ends_runs or counts(scores[seat]) or not any(s.brawler for s in scores)
    ]


def marks(pad, seat, rules):
    return column(pad, seat, rules, lambda score: score.mark)


def run(pad, seat, rules):
    return runs(marks(pad, seat, rules))[-1]


def longest_run(pad, seat, rules):
    """G4."""
    return max(runs(marks(pad, seat, rules)))


def gunfight_count(pad, seat, rules):
    """G2, G3."""

    def counts(score):
        return score.mark if rules.brawls_count_for_gunfight else score.hit

    return runs(column(pad, seat, rules, counts))[-1]


def brawls(pad, seat):
    return sum(scores[seat].brawler for scores in pad)


def totals(pad, players, rules):
    """G4."""
    return [
        sum(scores[seat].total for scores in pad) + rules.run_points * longest_run(pad, seat, rules)
        for seat in range(players)
    ]


def gunfighters(pad, players, rules):
    """G2: who completes a gunfight in the pad's last round."""
    return [s for s in range(players) if gunfight_count(pad, s, rules) == rules.gunfight_run]


def result(pad, players, rules):
    """G1, G2, G5, G6: ``(winners, totals, reason)`` if the last round ends the game, or None."""
    shooting = gunfighters(pad, players, rules)
    if not shooting and len(pad) < rules.rounds:
        return None
    points = totals(pad, players, rules)
    ranks = {seat: (points[seat], brawls(pad, seat)) for seat in shooting or range(players)}
    winners = [seat for seat, rank in ranks.items() if rank == max(ranks.values())]
    return winners, points, "gunfight" if shooting else "points"


def counted_rounds(pad, players, rules):
    """The rounds up to the end of the game, which a correction may have brought forward."""
    ends = [end for end in range(len(pad)) if result(pad[:end], players, rules)]
    return pad[: min(ends, default=len(pad))]
