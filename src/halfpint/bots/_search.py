"""A bot that checks the network's doubtful plays by rollouts."""

from __future__ import annotations

from random import Random

from attrs import field, frozen

from halfpint import Action, Phase, View
from halfpint._checks import check_number, check_type
from halfpint._search.checks import MAX_SAMPLES, choices_in
from halfpint._search.counting import count_cases
from halfpint._search.endgame import Endgame
from halfpint._search.payoffs import Payoffs
from halfpint._search.policy import action_logits
from halfpint._search.rollouts import best_play


def _samples(samples: int) -> int:
    return check_number(samples, "samples", 1, MAX_SAMPLES)


@frozen(kw_only=True)
class SearchBot:
    """Plays as :class:`HeuristicBot` does, unless a search finds a better play.

    Where the network is in doubt between plays, it deals the unseen cards many times and plays the
    round out after each. At the end of a game it counts every case instead. Its budget is in
    samples, not in seconds, so the same view and ``rng`` give the same move on a slower machine.

    :raises InvalidArgumentError: if ``samples`` is not a whole number in its range.

    >>> from random import Random
    >>> from halfpint import bots
    >>> view = hp.view_for(hp.new_game(4, seed=7), 0)
    >>> bots.SearchBot(samples=100).choose(view, Random(1)) in view.legal_actions
    True
    """

    #: The most deals to sample for a move, from 1 to 1,000,000. It takes fewer if they are long to
    #: play out, or if the round has little at stake.
    samples: int = field(default=48, converter=_samples)

    def choose(self, view: View, rng: Random) -> Action:
        """Make a move.

        :param view: the view of a seat that is to act.
        :param rng: where the sampled deals come from.
        :returns: one of ``view.legal_actions``.
        :raises NoLegalActionError: if the view has no legal action.
        :raises InvalidArgumentError: if an argument is of the wrong type.
        """
        actions = choices_in(view)
        check_type(rng, Random, "rng")
        if len(actions) == 1:
            return actions[0]
        seat = actions[0].seat
        if view.phase is not Phase.PLAYING:
            logits = action_logits(view, seat)
            return actions[logits.index(max(logits))]
        if counted := count_cases(Endgame(view), Payoffs(view, seat)):
            return actions[counted.index(max(counted))]
        return actions[best_play(view, seat, self.samples, rng)]
