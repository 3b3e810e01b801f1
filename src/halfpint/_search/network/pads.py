"""What the network makes of a score pad: each seat's chance of winning, and the round's stakes."""

from functools import lru_cache

from halfpint import Rules, ScorePad
from halfpint._search.features import standings as features
from halfpint._search.features.inputs import CASES, NEVER, NOW, Standings
from halfpint._search.features.standings import Features
from halfpint._search.network.layers import fixed, layers

_Figures = tuple[int, ...]


def win_chances(pad: ScorePad) -> tuple[float, ...]:
    """By seat, before the next round. Once the game is over, the shares of the win."""
    if pad.result is not None:
        winners = pad.result.winners
        return tuple((seat in winners) / len(winners) for seat in range(pad.players))
    standings = _rated(pad.rules, len(pad.rounds), figures_of(pad), range(NOW, NOW + 1))
    return tuple(standings.chances[: pad.players])


def standings_of(pad: ScorePad) -> Standings:
    """With the stakes of the next round. The result is shared, so nothing may change it."""
    return _with_stakes(pad.rules, len(pad.rounds), figures_of(pad))


def figures_of(pad: ScorePad) -> tuple[_Figures, ...]:
    """By seat: its total, run, longest run, gunfight count, hits and errors."""
    by_seat = []
    for each in sorted(pad.standings, key=lambda standing: standing.seat):
        hits = errors = 0
        for line in pad.rounds:
            hits += line.scores[each.seat].hit
            if (prediction := line.predictions[each.seat]) is not None:
                errors += abs(prediction - line.tricks_won[each.seat])
        by_seat.append((each.total, each.run, each.longest_run, each.gunfight_count, hits, errors))
    return tuple(by_seat)


@lru_cache(64)
def _with_stakes(rules: Rules, played: int, figures: tuple[_Figures, ...]) -> Standings:
    standings = _rated(rules, played, figures, CASES)
    features.find_stakes(standings)
    return standings


def _rated(rules: Rules, played: int, figures: tuple[_Figures, ...], cases: range) -> Standings:
    totals, runs, longest_runs, counts, hits, errors = map(list, zip(*figures, strict=True))
    left, gunfight_run = rules.rounds - played, rules.gunfight_run or NEVER
    standings = Standings(
        rules, len(figures), left, gunfight_run, totals, runs, longest_runs, counts, hits, errors
    )
    features.set_unit(standings)
    for seat in range(standings.players):
        for case in cases:
            rating = _rating(features.standing_features(standings, seat, case))
            features.set_rating(standings, seat, case, *rating)
    features.find_chances(standings)
    return standings


@lru_cache(1024)
def _rating(standing: Features) -> list[float]:
    return layers()["rating"].outputs(layers()["standing"].relu(fixed(standing)))
