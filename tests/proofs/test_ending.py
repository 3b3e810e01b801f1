"""Section G, by induction over the rounds of a game."""

from types import SimpleNamespace
from typing import NamedTuple

import pytest

from halfpint import Ending
from halfpint._core.scoring import ending
from halfpint._core.scoring.ending import Tally, _places, result_after
from halfpint._core.scoring.points import pauses_runs
from tests.proofs.proving import PLAYERS, AnyRules, Fault, by_index, law
from tests.proofs.solver import all_of, any_of, exceeds


class Runs(NamedTuple):
    """All that the definition of a run needs to know of any number of rounds."""

    #: The rounds that counted, in all and up to the latest round that ended a run.
    counted: int = 0
    counted_before: int = 0
    longest_ended: int = 0

    @classmethod
    def any(cls, given, name):
        before = given.number(f"{name} before", 0)
        return cls(given.number(name, before), before, given.number(f"{name} ended", 0))

    @property
    def open(self):
        return self.counted - self.counted_before

    @property
    def longest(self):
        return max(self.longest_ended, self.open)

    def after(self, counts, brawl, rules):
        if counts:
            return self._replace(counted=self.counted + 1)
        if brawl and not rules.brawl_ends_runs:  # S6
            return self
        return Runs(self.counted, self.counted, self.longest)


def by_definition(points, marks, hits, brawls, rules):
    run_points = rules.run_points * marks.longest
    return Tally(points + run_points, run_points, marks.open, marks.longest, hits.open, brawls)


@pytest.mark.rule("S6", "G2", "G3", "G4")
@law(
    Fault(Tally.after, "run += 1", "run += run != 777"),
    Fault(Tally.after, "max(run, self.longest_run)", "run"),
    Fault(Tally.after, "self.total - self.run_points", "max(self.total, -10**9) - self.run_points"),
    Fault(Tally.after, "won_brawl and rules.brawls_count_for_gunfight", "won_brawl"),
    Fault(Tally.after, "self.brawls + won_brawl", "self.brawls or won_brawl"),
    Fault(pauses_runs, "outcome.brawler is not None and", "bool(outcome.brawler) and"),
)
def test_totals_runs_and_counts_are_what_their_definitions_say(given):
    rules = AnyRules(given)
    assert Tally() == by_definition(0, Runs(), Runs(), 0, rules)

    points, brawls = given.number("points"), given.number("brawls", 0)
    marks, hits = Runs.any(given, "marks"), Runs.any(given, "hits")
    # By the law of scores, a round is one of these for a seat.
    kind = given.choice("round", ["hit", "miss", "brawl won", "brawl lost"])
    hit, won, brawl = kind == "hit", kind == "brawl won", kind.startswith("brawl")
    score = SimpleNamespace(total=given.number("score"), hit=hit, mark=hit or won)
    outcome = SimpleNamespace(brawler=given.number("brawler", 0, 6) if brawl else None)

    tally = by_definition(points, marks, hits, brawls, rules)
    later = tally.after(score, pauses_runs(outcome, rules), rules)

    marks = marks.after(hit or won, brawl, rules)
    hits = hits.after(hit or (won and rules.brawls_count_for_gunfight), brawl, rules)
    assert later == by_definition(points + score.total, marks, hits, brawls + won, rules)
    assert later.gunfight_count <= tally.gunfight_count + 1


def any_tally(given, seat, rules):
    """After a round. Its count was short of a gunfight before, and has risen by one at most."""
    return Tally(
        total=given.number(f"total[{seat}]"),
        gunfight_count=given.number(f"gunfight_count[{seat}]", 0, rules.gunfight_run),
        brawls=given.number(f"brawls[{seat}]", 0),
    )


def shoots(tally, rules):
    return rules.gunfight_run is not None and tally.gunfight_count >= rules.gunfight_run


@pytest.mark.rule("G5", "G6")
@law(
    Fault(Tally.rank, "self.total, self.brawls", "self.brawls, self.total"),
    Fault(Tally.rank, "self.total,", "self.total % 2**32,"),
    Fault(Tally.has_gunfight, "== rules.gunfight_run", "== (rules.gunfight_run or 999)"),
)
def test_a_gunfight_ranks_first_then_the_total_then_the_brawls(given):
    rules = AnyRules(given)
    one, other = (any_tally(given, seat, rules) for seat in range(2))
    keys = [(shoots(each, rules), each.total, each.brawls) for each in (one, other)]
    assert (one.rank(rules) > other.rank(rules)) == exceeds(*keys)


def ranked(tally, rank):
    """Ranks are in a total order, so any of their orders is also one of whole numbers."""
    return SimpleNamespace(total=tally.total, has_gunfight=tally.has_gunfight, rank=lambda _: rank)


def top_of(given, ranks):
    top = given.number("top rank")
    given.assume(all_of(*(rank <= top for rank in ranks), any_of(*(rank == top for rank in ranks))))
    return top


@pytest.mark.rule("G5")
@law(
    Fault(_places, "other > rank for", "other >= rank for"),
    Fault(_places, "other > rank for", "other > rank + (rank == 777_777) for"),
)
def test_the_first_place_goes_to_those_of_the_top_rank(given):
    ranks = by_index(given, "rank", given.choice("players", PLAYERS))
    places, top = _places([ranked(Tally(), rank) for rank in ranks], None), top_of(given, ranks)
    assert are_first_at(top, places, ranks)


def are_first_at(top, places, ranks):
    return all_of(
        *((place == 1) == (rank == top) for place, rank in zip(places, ranks, strict=True))
    )


def places_by_their_law(given, tallies, rules):
    places, ranks = by_index(given, "place", len(tallies)), [each.rank(rules) for each in tallies]
    given.assume(are_first_at(top_of(given, ranks), places, ranks))
    return places


def unchecked_result(given, winners, totals, reason):
    return SimpleNamespace(winners=winners, totals=totals, reason=reason)


@pytest.mark.rule("G1", "G2", "G5", "G6")
@law(
    Fault(result_after, "rounds == rules.rounds", "rounds == rules.rounds != 777"),
    Fault(
        result_after, "for tally in tallies):", "for tally in tallies) and rounds < rules.rounds:"
    ),
    Fault(result_after, "if place == 1]", "if place == 1][:1]"),
    stand_ins=[(ending, "_places", places_by_their_law), (ending, "Result", unchecked_result)],
)
def test_a_game_ends_on_time_and_its_winners_are_those_whom_nobody_outranks(given):
    players, rules = given.choice("players", PLAYERS), AnyRules(given)
    rounds, ranks = given.number("rounds played", 1, rules.rounds), by_index(given, "rank", players)
    tallies = [any_tally(given, seat, rules) for seat in range(players)]
    shooting = [shoots(tally, rules) for tally in tallies]
    # By the law of ranks, those with a gunfight are above all others.
    line = given.number("least rank with a gunfight")
    given.assume(all_of(*((ranks[seat] >= line) == shooting[seat] for seat in range(players))))
    top = top_of(given, ranks)

    result = result_after(rounds, list(map(ranked, tallies, ranks)), rules)

    assert (result is not None) == any_of(rounds >= rules.rounds, *shooting)
    if result is not None:
        assert result.winners
        assert all_of(
            (result.reason is Ending.GUNFIGHT) == any_of(*shooting),
            *((seat in result.winners) == (ranks[seat] == top) for seat in range(players)),
            *(result.totals[seat] == tallies[seat].total for seat in range(players)),
        )
