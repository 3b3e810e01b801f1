"""Exact chances in a game's last round, once no opponent has a choice left (expectimax)."""

from __future__ import annotations

from collections.abc import Hashable
from math import fsum

from halfpint._kernel import Mask, Progress
from halfpint._search.budget import OutOfStepsError
from halfpint._search.endgame import Endgame, position_key
from halfpint._search.payoffs import Payoff, Payoffs


def count_cases(endgame: Endgame, payoffs: Payoffs) -> list[Payoff] | None:
    """The payoff to expect of each of the viewer's plays, if each unseen card is as likely.

    It is ``None`` if the game may go on, an opponent has a choice, or the budget runs out.
    """
    start = endgame.start
    if endgame.view.round < endgame.rules.rounds or max(endgame.hidden(start)) > 1:
        return None
    opponents = [
        seat for seat, size in enumerate(start.hand_sizes) if size and seat != endgame.seat
    ]
    cache: dict[Hashable, Payoff] = {}

    # `shown` are the groups of unseen cards from which opponents have played in this search.
    def own_moves(progress: Progress, held: Mask, shown: tuple[int, ...]) -> list[Payoff]:
        return [
            expected(endgame.after(progress, move.play), held ^ move.cards, shown)
            for move in endgame.hand.moves_with(held)
        ]

    def average(seat: int, progress: Progress, held: Mask, shown: tuple[int, ...]) -> Payoff:
        cases = []
        for group, (play,) in enumerate(endgame.singles(seat)):
            if cards := len(endgame.groups[group]) - shown.count(group):
                after = endgame.after(progress, play)
                cases += [expected(after, held, tuple(sorted((*shown, group))))] * cards
        chances, points, _ = zip(*cases, strict=True)
        # Rounding lets the points decide between chances that are equal but for float error.
        return Payoff(round(fsum(chances) / len(cases), 12), fsum(points) / len(cases), exact=True)

    def expected(progress: Progress, held: Mask, shown: tuple[int, ...]) -> Payoff:
        endgame.budget.check()
        seat = progress.to_play
        if seat is None:
            return endgame.payoff(progress, payoffs)
        # Once the last hidden card is shown, it no longer matters which are gone.
        key = position_key(progress), held, shown if len(shown) < len(opponents) else ()
        if key not in cache:
            if seat == endgame.seat:
                cache[key] = max(own_moves(progress, held, shown))
            else:
                cache[key] = average(seat, progress, held, shown)
        return cache[key]

    try:
        if any(len(plays) > 1 for seat in opponents for plays in endgame.singles(seat)):
            return None
        return own_moves(start, endgame.held, ())
    except OutOfStepsError:
        return None
