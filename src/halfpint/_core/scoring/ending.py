"""Section G: runs, totals, and how a game ends."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum

from attrs import astuple, define, field, frozen

from halfpint._core.basics.rules import Rules
from halfpint._core.checks import MAX_COUNT, check_list, check_number, wrong_type
from halfpint._core.fields import COUNT, WHOLE_NUMBER, to_int
from halfpint._core.scoring.points import Score
from halfpint._core.seats import MAX_PLAYERS, check_by_seat, check_seat


class Ending(StrEnum):
    """Why a game ended."""

    #: The last round was played (G1).
    POINTS = "points"
    #: Somebody completed a gunfight (G2).
    GUNFIGHT = "gunfight"

    def __repr__(self) -> str:
        return f"Ending.{self.name}"


class Decider(StrEnum):
    """What set a game's winner apart."""

    #: The winner completed a gunfight (G2, G6).
    GUNFIGHT = "gunfight"
    #: The winner has the highest total (G5).
    TOTAL = "total"
    #: Of those with the highest total, the winner has the most brawls (G5).
    BRAWLS = "brawls"
    #: Nothing did: several seats share the win (G5, G6).
    SHARED = "shared"

    def __repr__(self) -> str:
        return f"Decider.{self.name}"


@frozen(init=False)
class Result:
    """How a game ended (G2, G5, G6).

    :raises InvalidArgumentError: if a field is of the wrong type, or nobody wins.
    :raises InvalidSeatError: if a winner is not one of the seats that have a total.
    """

    #: The winning seats, ascending: several if they share the win.
    winners: tuple[int, ...]
    #: The totals by seat, run points included (G4).
    totals: tuple[int, ...]
    #: Why it ended.
    reason: Ending

    def __init__(self, winners: Iterable[int], totals: Iterable[int], reason: Ending) -> None:
        seats = check_list(winners, "winners", MAX_PLAYERS)
        check_number(len(seats), "len(winners)", 1, MAX_PLAYERS)
        points = check_by_seat(totals, "totals", -MAX_COUNT)
        if not isinstance(reason, str) or reason not in list(Ending):
            raise wrong_type(reason, "Ending", "reason")
        seats = tuple(check_seat(seat, len(points), "winners") for seat in seats)
        self.__attrs_init__(seats, points, Ending(reason))

    @property
    def decided_by(self) -> Decider:
        """What set the winner apart, or that the win is shared."""
        if len(self.winners) > 1:
            return Decider.SHARED
        if self.reason is Ending.GUNFIGHT:
            return Decider.GUNFIGHT
        return Decider.BRAWLS if self.totals.count(max(self.totals)) > 1 else Decider.TOTAL


@frozen
class Standing:
    """Where one seat stands.

    :raises InvalidArgumentError: if a field is no whole number, or a count is negative.
    """

    #: The seat.
    seat: int = field(converter=to_int, validator=COUNT)
    #: 1 for the best. Seats that G5 cannot separate share a place.
    place: int = field(converter=to_int, validator=COUNT)
    #: Round points plus run points (G4).
    total: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: The part of the total that the longest run earns.
    run_points: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: The marks in a row up to the latest round.
    run: int = field(converter=to_int, validator=COUNT)
    #: The most marks in a row so far.
    longest_run: int = field(converter=to_int, validator=COUNT)
    #: The hits in a row that count toward a gunfight (G2, G3).
    gunfight_count: int = field(converter=to_int, validator=COUNT)
    #: The brawls won, which break ties.
    brawls: int = field(converter=to_int, validator=COUNT)


@define(unsafe_hash=True)
class Tally:
    """One seat's figures of :class:`Standing`, so that adding a round rereads no earlier one."""

    total: int = 0
    run_points: int = 0
    run: int = 0
    longest_run: int = 0
    gunfight_count: int = 0
    brawls: int = 0

    def after(self, score: Score, paused: bool, rules: Rules) -> Tally:
        """The figures after one more round. ``paused``: it was a brawl that ends no runs (S6)."""
        run, gunfight_count = self.run, self.gunfight_count
        won_brawl = score.mark and not score.hit  # Only a brawler has a mark without a hit.

        # G4: a run is marks in a row, and each mark of the longest run earns points.
        if score.mark:
            run += 1
        elif not paused:
            run = 0
        longest_run = max(run, self.longest_run)
        run_points = longest_run * rules.run_points
        # The new run points take the place of the old.
        total = self.total - self.run_points + score.total + run_points

        # G3: toward a gunfight a hit counts, and a brawl only if the rules say so.
        if score.hit or (won_brawl and rules.brawls_count_for_gunfight):
            gunfight_count += 1
        elif not paused:
            gunfight_count = 0

        return Tally(total, run_points, run, longest_run, gunfight_count, self.brawls + won_brawl)

    def has_gunfight(self, rules: Rules, more_hits: int = 0) -> bool:
        """G2: whether the seat has completed a gunfight, or would with so many more hits."""
        return self.gunfight_count + more_hits == rules.gunfight_run

    def rank(self, rules: Rules) -> tuple[bool, int, int]:
        """G6: a gunfight comes first. G5: then the total, then the brawls."""
        return self.has_gunfight(rules), self.total, self.brawls


def result_after(rounds: int, tallies: Sequence[Tally], rules: Rules) -> Result | None:
    """How the game ends after so many rounds, or ``None`` if it goes on."""
    if any(tally.has_gunfight(rules) for tally in tallies):  # G6: in the last round too.
        reason = Ending.GUNFIGHT
    elif rounds == rules.rounds:  # G1
        reason = Ending.POINTS
    else:
        return None
    winners = [seat for seat, place in enumerate(_places(tallies, rules)) if place == 1]
    return Result(winners, [tally.total for tally in tallies], reason)


def _places(tallies: Sequence[Tally], rules: Rules) -> list[int]:
    """G5: seats of equal rank share a place, the first place too."""
    ranks = [tally.rank(rules) for tally in tallies]
    return [1 + sum(other > rank for other in ranks) for rank in ranks]


def standings_by_seat(tallies: Sequence[Tally], rules: Rules) -> list[Standing]:
    places = _places(tallies, rules)
    return [Standing(seat, places[seat], *astuple(tally)) for seat, tally in enumerate(tallies)]
