"""The chances of each seat's tricks, and of its hit."""

from __future__ import annotations

from itertools import islice
from math import exp
from random import Random

from halfpint import MAX_TRICKS, Phase, View, WrongPhaseError
from halfpint._checks import check_number, check_seed, check_type
from halfpint._kernel import Outcome, scores_of
from halfpint.bots._endgame import Endgame
from halfpint.bots._outlook import rival_hits
from halfpint.bots._rollouts import MAX_SAMPLES, Rollouts
from halfpint.bots._trials import REACH

#: The usual chance of a hit in such a position counts for as much as this many samples,
_PRIOR_SAMPLES = 7
#: and for this share more with a weak player, whom the known styles picture only roughly.
_ROUGH_PICTURE = 0.12
#: What each step of skill below the plain style's takes from the log odds of that usual chance.
_MISSES_BY_WEAKNESS = 0.6
#: About how many rounds end without a brawl.
_NO_BRAWL = 0.9


def trick_chances(
    view: View, *, seed: int = 0, samples: int = 200
) -> tuple[tuple[float, ...], ...]:
    """Say how many tricks each seat is likely to end this round with.

    Rounds that end in a brawl count too, so this is not the chance of a hit: for that, see
    :func:`hit_chances`, which assumes the same of the seats.

    :param view: any view with a deal, a spectator's too; after the game it tells of the last round.
    :param seed: decides which deals are sampled.
    :param samples: the deals, from 1 to 1,000,000.
    :returns: by seat, the chances of 0 to 7 tricks. They are 0 or 1 only where that is sure.
    :raises WrongPhaseError: if the game waits for a deal.
    :raises InvalidSeedError: if the seed is not a whole number from 0 to 2**256 - 1.
    :raises InvalidArgumentError: if ``view`` is no view, or ``samples`` is out of range.

    >>> from halfpint import analysis
    >>> view = hp.view_for(hp.new_game(4, seed=7), 0)
    >>> [round(chance, 1) for chance in analysis.trick_chances(view)[0]]
    [0.1, 0.7, 0.1, 0.0, 0.0, 0.0, 0.0, 0.0]
    """
    sampled, endings, _ = _outcomes(view, seed, samples)
    by_seat = []
    for seat in range(view.players):
        possible = {each.tricks_won[seat] for each in endings} or set(_within_reach(view, seat))
        seen = [each.tricks_won[seat] for each in sampled]
        # One more sample is spread over all that is possible, so that nothing is sure by luck.
        counts = [
            seen.count(won) + (won in possible) / len(possible) for won in range(MAX_TRICKS + 1)
        ]
        by_seat.append(tuple(count / (len(seen) + 1) for count in counts))
    return tuple(by_seat)


def hit_chances(view: View, *, seed: int = 0, samples: int = 200) -> tuple[float, ...]:
    """Say how likely each seat is to hit in this round: to meet its prediction, with no brawl.

    Each seat, the viewer too, plays on in the style that it has shown, slips included. Where a
    prediction is not known, it makes one that suits its hand.

    :param view: any view with a deal, a spectator's too; after the game it tells of the last round.
    :param seed: decides which deals are sampled.
    :param samples: the deals, from 1 to 1,000,000.
    :returns: the chances by seat. They are 0 or 1 only where that is sure.
    :raises WrongPhaseError: if the game waits for a deal.
    :raises InvalidSeedError: if the seed is not a whole number from 0 to 2**256 - 1.
    :raises InvalidArgumentError: if ``view`` is no view, or ``samples`` is out of range.

    >>> from halfpint import analysis
    >>> game = hp.apply(hp.new_game(4, seed=7), hp.Predict(0, 2))
    >>> [round(chance, 1) for chance in analysis.hit_chances(hp.view_for(game, 0))]
    [0.3, 0.5, 0.5, 0.5]
    """
    sampled, endings, skills = _outcomes(view, seed, samples)
    seen, ends = (
        [[score.hit for score in scores_of(outcome, view.rules)] for outcome in outcomes]
        for outcomes in (sampled, endings)
    )
    chances = []
    for seat, predicted in enumerate(view.predictions):
        may_hit = predicted is None or predicted in _within_reach(view, seat)
        possible = {hits[seat] for hits in ends} or {False, may_hit}
        if len(possible) == 1:
            chances.append(float(possible.pop()))
            continue
        weakness = max(-skills[seat], 0)
        doubt = _PRIOR_SAMPLES / (len(seen) + _PRIOR_SAMPLES) + _ROUGH_PICTURE * min(weakness, 1)
        share = sum([hits[seat] for hits in seen]) / len(seen)
        chances.append(share + min(doubt, 1) * (_usual_chance(view, seat, weakness) - share))
    return tuple(chances)


def _usual_chance(view: View, seat: int, weakness: float) -> float:
    """Of a hit, going only by the tricks that a seat needs and the cards that it has for them."""
    predicted, tricks = view.predictions[seat], _within_reach(view, seat)
    need = 1 if predicted is None else predicted - tricks.start
    chance = max(_NO_BRAWL * rival_hits(need, len(tricks) - 1), 0.01)
    return chance / (chance + (1 - chance) * exp(_MISSES_BY_WEAKNESS * weakness))


def _within_reach(view: View, seat: int) -> range:
    """The tricks that a seat may end with, going by its cards alone."""
    won = view.tricks_won[seat]
    return range(won, won + view.hand_sizes[seat] + (view.winning_seat == seat) + 1)


def _outcomes(
    view: View, seed: int, samples: int
) -> tuple[list[Outcome], set[Outcome], list[float]]:
    """Sampled ends of the round, all that are possible if those can be listed, and the skills."""
    check_type(view, View, "view")
    rng, samples = Random(check_seed(seed)), check_number(samples, "samples", 1, MAX_SAMPLES)
    if view.phase is Phase.DEALING:
        raise WrongPhaseError("phase", phase=view.phase, needed=Phase.PREDICTING)
    endings: set[Outcome] = set()
    if view.phase in (Phase.PLAYING, Phase.OVER):
        endgame = Endgame(view, REACH)
        if endgame.within_reach(endgame.start):
            endings = endgame.endings()
    if len(endings) == 1:
        return [], endings, []
    rollouts, sealed = Rollouts(view, None), next(filter(None, view.sealed), None)
    deals = islice(rollouts.guesser.deals(rng), samples)
    return [rollouts.outcome(deal, sealed) for deal in deals], endings, rollouts.skills
