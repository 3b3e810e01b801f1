"""From the pad to each seat's chance of winning, and to what the round puts at stake.

A small network rates each seat's standing by itself. The ratings and the totals give the chances:
either somebody completes a gunfight, or a softmax of the totals decides.

The *stake* of an event, such as a seat's hit, is what it adds to the viewer's chance of winning.
"""

from math import exp, sqrt

from halfpint._search.features.inputs import HIT, MISS, NOW, Standings

Features = tuple[float, ...]

STANDING_FEATURES = 23
#: A unit of points more than the opponents is worth this much beside a chance of winning, so that
#: a seat still plays well when the game is as good as decided.
POINTS_WEIGHT = 0.03
_LEAST_SCALE = 0.03
_CERTAIN_ODDS = 1000.0


def clip(number: float, limit: float) -> float:
    return max(-limit, min(number, limit))


def set_unit(standings: Standings) -> None:
    rules, points = standings.rules, standings.rules.prediction_points
    unit = rules.trick_points + (points[0] + points[1] + points[2]) / 3 + rules.bet_points / 2
    unit += (rules.brawl_points + rules.run_points) / 10
    standings.unit = max(unit, 1.0)


def form(standings: Standings, seat: int) -> tuple[float, float]:
    """How the seat's hits and errors compare with those of good play. Both begin at 0."""
    played = standings.rules.rounds - standings.rounds_left
    hits, errors = standings.hits[seat] - played / 2, standings.errors[seat] - played / 2
    return 2 * hits / (played + 3), errors / (played + 3)


def _rounds_left(standings: Standings, case: int) -> int:
    return standings.rounds_left - (case != NOW)


def _after(count: int, case: int) -> int:
    """A run's length in one of the cases."""
    return 0 if case == MISS else count + (case == HIT)


def _hits_to_gunfight(standings: Standings, seat: int, case: int) -> int:
    return standings.gunfight_run - _after(standings.gunfight_counts[seat], case)


def standing_features(standings: Standings, seat: int, case: int) -> Features:
    rules, left = standings.rules, max(_rounds_left(standings, case), 1)
    run = _after(standings.runs[seat], case)
    short = max(standings.longest_runs[seat] - run, 0)
    run_points = min(rules.run_points / standings.unit, 2.0)
    needed = _hits_to_gunfight(standings, seat, case)
    needed = needed if needed <= left else 0
    fresh_starts = max(left - standings.gunfight_run + 1, 0)
    hits, errors = form(standings, seat)
    horizon = sqrt(min(left, 16)) / 2
    return (
        *(needed == 1, needed == 2, needed == 3, needed == 4, needed == 5, needed > 5),
        fresh_starts > 0,
        min(4 * fresh_starts * 0.5 ** min(standings.gunfight_run, 20), 3.0),
        *(4 * run_points * 0.5 ** min(short, 9), run_points * min(run + short, 5)),
        *(1 / left, 1 / sqrt(left), horizon),
        *(standings.players == 2, standings.players / 4),
        *(hits, errors, hits * horizon, errors * horizon),
        *(not rules.brawl_ends_runs, rules.brawls_count_for_gunfight),
        *(rules.brawl_tricks == 1, rules.brawl_tricks == 2),
    )


def may_complete_gunfight(standings: Standings, seat: int, case: int) -> bool:
    return _hits_to_gunfight(standings, seat, case) <= _rounds_left(standings, case)


def set_rating(
    standings: Standings, seat: int, case: int, gunfight: float, bonus: float, slope: float
) -> None:
    """Keep the network's three outputs for ``standing_features``."""
    left = _rounds_left(standings, case)
    odds = exp(gunfight) * may_complete_gunfight(standings, seat, case)
    complete = _hits_to_gunfight(standings, seat, case) == 0
    standings.gunfight_odds[seat][case] = _CERTAIN_ODDS if complete else odds
    standings.bonuses[seat][case] = bonus * (left > 0)
    standings.slopes[seat][case] = exp(slope) / sqrt(max(left, 1))


def _put_chances(
    standings: Standings, seat: int, points: float, case: int, others: int, out: list[float]
) -> None:
    """Everyone's chances if one seat has more points and is in one case, and the others in one."""
    players, slope, odds, top, weights = standings.players, 0.0, 1.0, -1e300, 0.0
    for each in range(players):
        slope += standings.slopes[each][others] / players / standings.unit
        odds += standings.gunfight_odds[each][case if each == seat else others]
    for each in range(players):
        total = standings.totals[each] + points * (each == seat)
        out[each] = slope * total + standings.bonuses[each][case if each == seat else others]
        top = max(top, out[each])
    for each in range(players):
        out[each] = exp(max(out[each] - top, -20.0))
        weights += out[each]
    for each in range(players):
        gunfight = standings.gunfight_odds[each][case if each == seat else others]
        out[each] = (gunfight + out[each] / weights) / odds


def find_chances(standings: Standings) -> None:
    _put_chances(standings, 0, 0.0, NOW, NOW, standings.chances)


def _put_stakes(
    standings: Standings, seat: int, points: float, case: int, others: int, out: list[float]
) -> None:
    """What each viewer gains by such a round, compared with one in which all miss."""
    _put_chances(standings, seat, points, case, others, out)
    for viewer in range(standings.players):
        share = 1.0 if viewer == seat else -1 / (standings.players - 1)
        out[viewer] += POINTS_WEIGHT * share * points / standings.unit
        out[viewer] -= standings.chances_if_all_miss[viewer]


def find_stakes(standings: Standings) -> None:
    rules, players = standings.rules, standings.players
    brawler = HIT if rules.brawls_count_for_gunfight else MISS
    brawled = MISS if rules.brawl_ends_runs else NOW
    _put_chances(standings, 0, 0.0, MISS, MISS, standings.chances_if_all_miss)
    for seat in range(players):
        mark = float(rules.run_points * (standings.runs[seat] == standings.longest_runs[seat]))
        _put_stakes(standings, seat, mark, HIT, MISS, standings.hit_stakes[seat])
        _put_stakes(standings, seat, mark, brawler, brawled, standings.brawl_stakes[seat])
        _put_stakes(standings, seat, standings.unit / 2, MISS, MISS, standings.point_stakes[seat])
    for viewer in range(players):
        squares = 0.0
        for seat in range(players):
            standings.point_stakes[seat][viewer] *= 2
            squares += standings.hit_stakes[seat][viewer] ** 2
            squares += standings.point_stakes[seat][viewer] ** 2
        scale = standings.scales[viewer] = sqrt(squares) + _LEAST_SCALE
        for seat in range(players):
            standings.hit_stakes[seat][viewer] /= scale
            standings.brawl_stakes[seat][viewer] /= scale
            standings.point_stakes[seat][viewer] /= scale
