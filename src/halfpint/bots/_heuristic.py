"""A quick bot that plays by the network alone."""

from __future__ import annotations

from math import exp
from numbers import Real
from random import Random

from attrs import field, frozen

from halfpint import Action, InvalidArgumentError, View
from halfpint._checks import check_type, quoted
from halfpint._search.checks import choices_in
from halfpint._search.determinization import weighted_choice
from halfpint._search.policy import action_logits

#: The temperature of the policy at skill 0. The higher, the more often a worse move is made.
_MAX_TEMPERATURE = 14.0


def _skill(skill: float) -> float:
    if isinstance(skill, bool) or not isinstance(skill, Real) or not 0 <= skill <= 1:
        raise InvalidArgumentError("fraction", name="skill", value=quoted(skill))
    return float(skill)


@frozen(kw_only=True)
class HeuristicBot:
    """Makes the move that a small network, trained by self-play, likes best.

    The network weighs its own hit, the opponents' hits, brawls and gunfights by the standings. Near
    the end of a round the bot works out what is sure, and passes over any play that can only do
    worse than another.

    :raises InvalidArgumentError: if ``skill`` is not a number from 0 to 1.

    >>> from random import Random
    >>> from halfpint import bots
    >>> view = hp.view_for(hp.new_game(4, seed=7), 0)
    >>> bots.HeuristicBot(skill=0.25).choose(view, Random(1)) in view.legal_actions
    True
    """

    #: From 0, a beginner, to 1, its best. Below 1 it makes worse moves by chance, small mistakes
    #: more often than large ones. At 1 a view always gets the same move.
    skill: float = field(default=1.0, converter=_skill)

    def choose(self, view: View, rng: Random) -> Action:
        """Make a move.

        :param view: the view of a seat that is to act.
        :param rng: where the mistakes come from. At full skill it is left as it is.
        :returns: one of ``view.legal_actions``.
        :raises NoLegalActionError: if the view has no legal action.
        :raises InvalidArgumentError: if an argument is of the wrong type.
        """
        actions = choices_in(view)
        check_type(rng, Random, "rng")
        if len(actions) == 1:
            return actions[0]
        logits = action_logits(view, actions[0].seat)
        best, temperature = max(logits), _MAX_TEMPERATURE * (1 - self.skill)
        if not temperature:
            return actions[logits.index(best)]
        return actions[weighted_choice([exp((each - best) / temperature) for each in logits], rng)]
