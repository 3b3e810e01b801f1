"""Counting every case, where no opponent has a choice left because none holds two cards."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import fsum, prod

from halfpint._kernel import Mask, Progress
from halfpint.bots._chances import Appraisal, Worth
from halfpint.bots._endgame import Endgame, future_of

#: The most cases, where cards that play alike are one case. Three hidden cards make 2,197.
_MOST_CASES = 3_000
#: However badly a card fits a seat's moves, it keeps this share of an average card's weight.
_BENEFIT_OF_DOUBT = 0.02


def count_cases(
    endgame: Endgame, appraisal: Appraisal, fit: Callable[[int, Mask], float]
) -> list[Worth] | None:
    """The worth to expect of each of the viewer's plays, or ``None`` if it cannot be counted.

    If the game ends in every case, each unseen card counts the same, so nothing is assumed.
    Otherwise a card counts by its ``fit`` with the moves of the seat that would hold it.
    """
    progress, held = endgame.start, endgame.held
    if max(endgame.hidden(progress)) > 1:
        return None
    seats = [seat for seat, size in enumerate(progress.hand_sizes) if size and seat != endgame.seat]
    if prod([len(endgame.alike) for _ in seats]) > _MOST_CASES:
        return None
    if any(len(plays) > 1 for seat in seats for plays in endgame.singles(seat)):
        return None
    weights = {}
    for seat in seats:
        fits = [fit(seat, group[0]) for group in endgame.alike]
        weights[seat] = [each + _BENEFIT_OF_DOUBT * fsum(fits) / len(fits) for each in fits]
    worths = _Count(endgame, appraisal, weights).own_plays(progress, held, ())
    if all(worth.final for worth in worths):
        even = {seat: [1.0] * len(endgame.alike) for seat in seats}
        return _Count(endgame, appraisal, even).own_plays(progress, held, ())
    return [worth._replace(final=worth.chance in (0, 1)) for worth in worths]


class _Count:
    """``weights`` are by seat, then group of unseen cards; ``shown`` lists the groups played."""

    def __init__(
        self, endgame: Endgame, appraisal: Appraisal, weights: dict[int, list[float]]
    ) -> None:
        self._endgame, self._appraisal, self._weights = endgame, appraisal, weights
        self._rules = endgame.table.rules
        self._known: dict[Hashable, Worth] = {}

    def own_plays(self, progress: Progress, held: Mask, shown: tuple[int, ...]) -> list[Worth]:
        return [
            self._worth(progress.after(each.play, self._rules), held ^ each.own, shown)
            for each in self._endgame.hand.playable(held)
        ]

    def _worth(self, progress: Progress, held: Mask, shown: tuple[int, ...]) -> Worth:
        seat = progress.to_play
        if seat is None:
            return self._appraisal[self._endgame.outcome(progress)]
        # Once the last hidden card is shown, it no longer matters which are gone.
        key = future_of(progress), held, shown if len(shown) < len(self._weights) else ()
        worth = self._known.get(key)
        if worth is None:
            if seat in self._weights:
                worth = self._average(seat, progress, held, shown)
            else:
                worths = self.own_plays(progress, held, shown)
                worth = max(worths)
                # An estimate that was passed over might have been the better choice.
                if worth.chance < 1 and not all(each.final for each in worths):
                    worth = worth._replace(final=False)
            self._known[key] = worth
        return worth

    def _average(self, seat: int, progress: Progress, held: Mask, shown: tuple[int, ...]) -> Worth:
        weights, worths = [], []
        for group, (play,) in enumerate(self._endgame.singles(seat)):
            if left := len(self._endgame.alike[group]) - shown.count(group):
                after = progress.after(play, self._rules)
                weights.append(left * self._weights[seat][group])
                worths.append(self._worth(after, held, tuple(sorted((*shown, group)))))
        chances, points, finals = zip(*worths, strict=True)
        return Worth(_mean(chances, weights), _mean(points, weights), all(finals))


def _mean(values: tuple[float, ...], weights: list[float]) -> float:
    return fsum([value * weight for value, weight in zip(values, weights, strict=True)]) / fsum(
        weights
    )
