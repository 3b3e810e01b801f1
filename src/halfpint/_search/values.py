"""The payoff to expect of each legal action: the network's estimate, held to what is sure."""

from __future__ import annotations

from halfpint import Action, Phase, View
from halfpint._search.counting import count_cases
from halfpint._search.endgame import Bounds, Endgame, dominated
from halfpint._search.network import move_values, position_of
from halfpint._search.payoffs import Payoff, Payoffs, rounded
from halfpint._search.stickers import payoffs_by_sticker

#: The network's chances are good to about a percent.
_DIGITS = 2


def action_values(view: View, seat: int) -> list[tuple[Action, Payoff]]:
    """Best first: by the chance, and then by points unless that would put a sure mistake first."""
    if view.phase is Phase.STICKERING:
        found = payoffs_by_sticker(view, seat)
    else:
        found = [Payoff(each.win, each.points) for each in move_values(position_of(view))]
    found = [Payoff(rounded(each.chance, _DIGITS), each.points) for each in found]
    mistakes = [False] * len(found)
    if view.phase is Phase.PLAYING:
        endgame, payoffs = Endgame(view), Payoffs(view, seat, _DIGITS)
        if counted := count_cases(endgame, payoffs):
            found = counted
        else:
            bounds = Endgame(view).bounds(payoffs)
            found, mistakes = list(map(_within, bounds, found)), dominated(bounds)
    order = sorted(
        range(len(found)), key=lambda i: (-found[i].chance, mistakes[i], -found[i].points)
    )
    return [(view.legal_actions[i], found[i]) for i in order]


def _within(bounds: Bounds, estimate: Payoff) -> Payoff:
    worst, best = bounds
    if worst.chance < best.chance:
        return Payoff(min(max(estimate.chance, worst.chance), best.chance), estimate.points)
    points = min(max(estimate.points, worst.points), best.points)
    return Payoff(best.chance, points, worst.exact and best.exact)
