"""The network's policy over the legal actions, with the sure mistakes masked out."""

from __future__ import annotations

from math import inf

from halfpint import Phase, View
from halfpint._search.endgame import Endgame, dominated
from halfpint._search.network import policy, position_of
from halfpint._search.payoffs import Payoffs
from halfpint._search.stickers import points_by_sticker

#: What is sure is worked out with up to this many cards in the other hands, and one more if the
#: game may end;
_MOST_HIDDEN = 2
#: in at most this many steps.
_STEPS = 20_000
#: Puts the points that a sticker brings on the scale of the network's logits.
_LOGITS_PER_TRICK = 8


def action_logits(view: View, seat: int) -> list[float]:
    """One for each legal action. That of a play that can only do worse than another is -inf."""
    if view.phase is Phase.STICKERING:
        per_point = _LOGITS_PER_TRICK / max(view.rules.trick_points, 1)
        return [per_point * points for points in points_by_sticker(view, seat)]
    found = policy(position_of(view))
    if view.phase is Phase.PLAYING:
        may_end = view.round == view.rules.rounds or bool(view.pad.near_gunfight)
        endgame = Endgame(view, _MOST_HIDDEN + may_end, _STEPS)
        if may_end or endgame.is_small(endgame.start):
            mistakes = dominated(endgame.bounds(Payoffs(view, seat)))
            return [-inf if bad else logit for logit, bad in zip(found, mistakes, strict=True)]
    return found
