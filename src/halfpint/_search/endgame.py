"""The last plays of a round: what is sure whatever the hidden cards are, and whatever is done.

An opponent is allowed every play that some unseen cards would give it, so what holds here holds in
the real round. The viewer's later plays go by what it has seen by then.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple, cast

from halfpint import Combination, Placement, TrickPlay, TrickPoints, View, sticker_points
from halfpint._kernel import (
    Mask,
    Outcome,
    Progress,
    beats,
    bits_in,
    cards_in,
    mask_of,
    progress_of,
    stand_in,
    stickers_on,
)
from halfpint._search.budget import Budget, OutOfStepsError
from halfpint._search.hands import Hand, hand_in, secret_stickers, unseen_cards
from halfpint._search.payoffs import Payoff, Payoffs, outcome_of

#: The weakest and the strongest that a play of several cards can be.
_WEAKEST, _STRONGEST = Combination("1R 1G").strength, Combination("9R 10R 11R 12R 13R").strength + 1
#: With fewer table cards than this, a single card makes no flush.
_NEAR_FLUSH = 4
#: The steps that it takes to find one of a hand's moves, and to judge a score pad.
_STEPS_PER_MOVE, _STEPS_PER_PAD = 20, 20


def trick_key(progress: Progress) -> Hashable:
    """All about the open trick that bears on the rest of the round. Most beaten plays do not."""
    best = progress.best
    return best and (
        progress.trick[0].seat,
        best.seat,
        best.combination.strength,
        best.combination.wins_ties,
        *[play.combination for play in progress.trick if play.combination.stickers],
    )


def counts_key(progress: Progress) -> Hashable:
    """The counts of a position, without its open trick."""
    won, streak = progress.tricks_won, progress.streak
    return progress.hand_sizes, won, progress.sticker_points, streak.seat, streak.tricks


def position_key(progress: Progress) -> Hashable:
    """Equal for positions from which the round goes on alike."""
    return counts_key(progress), progress.to_play, trick_key(progress)


class Bounds(NamedTuple):
    """The worst and the best that can come of a move, if the viewer plays on as well as it can."""

    worst: Payoff = Payoff(0.0, -inf)
    best: Payoff = Payoff(1.0, inf)

    def dominates(self, other: Bounds) -> bool:
        """Whether this move can never do worse than the other, and may do better."""
        no_worse = self.worst.chance >= other.best.chance
        return self.worst > other.best or (no_worse and self.best.chance > other.worst.chance)


def dominated(moves: list[Bounds]) -> list[bool]:
    rivals = set(moves)
    return [any(rival.dominates(move) for rival in rivals) for move in moves]


class Endgame:
    """A round in play, as one view shows it.

    It looks into positions with up to ``most_hidden`` cards in the other hands, and all of its
    searches together take at most ``steps``.
    """

    def __init__(self, view: View, most_hidden: int = 4, steps: int = 50_000) -> None:
        self.view, self.seat, self.rules = view, view.seat, view.rules
        self.start, self.held = progress_of(view), mask_of(view.hand)
        self.budget, self._most_hidden = Budget(steps), most_hidden
        self._singles: dict[tuple[int, bool], list[list[TrickPlay]]] = {}
        self._representatives: dict[Hashable, list[TrickPlay]] = {}
        self._bounds: dict[Hashable, Bounds] = {}

    def bounds(self, payoffs: Payoffs) -> list[Bounds]:
        """For each play of the viewer, who is to play. They are wide open where nothing is sure."""
        found = []
        for progress, held in self._successors(self.start, self.held):
            try:
                found.append(self._minimax(progress, held, payoffs))
            except OutOfStepsError:
                found.append(Bounds())
        return found

    def outcomes(self) -> set[Outcome]:
        """Every way in which the round can end, and perhaps more; none if that is not known."""
        if self.start.to_play is None or not self.is_small(self.start):
            return set()
        found, seen, waiting = set(), set(), [(self.start, self.held)]
        try:
            while waiting:
                self.budget.check()
                progress, held = waiting.pop()
                if progress.to_play is None:
                    found.add(outcome_of(self.view, progress))
                elif (key := (position_key(progress), held)) not in seen:
                    seen.add(key)
                    waiting += self._successors(progress, held)
        except OutOfStepsError:
            return set()
        return found

    def hidden(self, progress: Progress) -> list[int]:
        """The sizes of the hands that the viewer does not see."""
        return [size for seat, size in enumerate(progress.hand_sizes) if seat != self.seat]

    def is_small(self, progress: Progress) -> bool:
        """Whether to look into a position. A stand-in for several cards carries no points."""
        hidden = self.hidden(progress)
        return sum(hidden) <= self._most_hidden and (max(hidden) < 2 or not self._points_on_cards)

    @cached_property
    def hand(self) -> Hand:
        return hand_in(self.view, self.seat or 0, self.held)

    @cached_property
    def groups(self) -> list[list[Mask]]:
        """The unseen cards, in groups whose cards are the same when played alone."""
        view, groups = self.view, dict[Hashable, list[Mask]]()
        colours, stickers = [card.colour for card in view.table], view.stickers
        any_flush = len(colours) >= _NEAR_FLUSH and stickers_on(mask_of(view.table), stickers)
        flushes = {each for each in colours if colours.count(each) >= _NEAR_FLUSH}
        stickered, unseen = {placed.card for placed in stickers}, unseen_cards(view)
        for card, bit in zip(cards_in(unseen), bits_in(unseen), strict=True):
            unique = any_flush or card in stickered or card.colour in flushes
            groups.setdefault(card if unique else card.value, []).append(bit)
        return list(groups.values())

    def singles(self, seat: int, last_card: bool = True) -> list[list[TrickPlay]]:
        """For each of :attr:`groups`: the seat's plays of one such card.

        A seat's last card is the one that carries its secret sticker, if it has one.
        """
        if (seat, last_card) not in self._singles:
            sticker, found = secret_stickers(self.view)[seat] if last_card else None, []
            for card, *_ in self.groups:
                self.budget.check()
                placed = Placement(cards_in(card)[0], sticker) if sticker else None
                found.append([move.play for move in hand_in(self.view, seat, card, placed).moves])
                self.budget.spend(_STEPS_PER_MOVE * len(found[-1]))
            self._singles[seat, last_card] = found
        return self._singles[seat, last_card]

    def after(self, progress: Progress, play: TrickPlay) -> Progress:
        """One step, and one more for each sticker that must be read when the trick is scored."""
        self.budget.spend(1 + sum([len(each.combination.stickers) for each in progress.trick]))
        return progress.after(play, self.rules)

    def payoff(self, end: Progress, payoffs: Payoffs) -> Payoff:
        outcome = outcome_of(self.view, end)
        if outcome not in payoffs:
            self.budget.spend(_STEPS_PER_PAD)
        return payoffs[outcome]

    def _minimax(self, progress: Progress, held: Mask, payoffs: Payoffs) -> Bounds:
        if progress.to_play is None:
            payoff = self.payoff(progress, payoffs)
            return Bounds(payoff, payoff)
        if not self.is_small(progress):
            return Bounds()
        key = position_key(progress), held
        if key not in self._bounds:
            self.budget.check()
            found = [self._minimax(*each, payoffs) for each in self._successors(progress, held)]
            worsts, bests = zip(*found, strict=True)
            worst = max(worsts) if progress.to_play == self.seat else min(worsts)
            self._bounds[key] = Bounds(worst, max(bests))
        return self._bounds[key]

    def _successors(self, progress: Progress, held: Mask) -> Iterator[tuple[Progress, Mask]]:
        seat = cast("int", progress.to_play)
        if seat == self.seat:
            for move in self.hand.moves_with(held):
                yield self.after(progress, move.play), held ^ move.cards
        else:
            has_played = any(play.seat == self.seat for play in progress.trick)
            key = seat, progress.hand_sizes[seat], 0 if has_played else held
            if key not in self._representatives:
                self._representatives[key] = self._find_representatives(*key)
            for play in self._representatives[key]:
                yield self.after(progress, play), held

    def _find_representatives(self, seat: int, size: int, held: Mask) -> list[TrickPlay]:
        """A few plays that stand for all of an opponent's. ``held`` may answer in this trick.

        Plays are of one class if they have as many cards, the same answers beat them, and they
        carry the same points. The weakest and the strongest of a class stand for it.
        """
        answers = [move.play.combination for move in self.hand.moves_with(held)]
        classes: dict[Hashable, list[TrickPlay]] = {}
        for play in self._conceivable(seat, size, answers):
            played = play.combination
            self.budget.spend(1 + len(played.stickers) + len(answers) // 20)
            beaten_by = sum([beats(answer, played, self.rules) for answer in answers])
            points = played.stickers if played.stickers and sticker_points([played]) else ()
            classes.setdefault((len(play.cards), beaten_by, points), []).append(play)
        ordered = [sorted(plays, key=_rank) for plays in classes.values()]
        return [play for plays in ordered for play in plays[:: max(len(plays) - 1, 1)]]

    def _conceivable(self, seat: int, size: int, answers: list[Combination]) -> Iterator[TrickPlay]:
        """Every single card, and stand-ins for several at the strengths around the answers."""
        singles = self.singles(seat)
        if self.view.hand_sizes[seat] > 1 and secret_stickers(self.view)[seat]:
            singles = singles + self.singles(seat, last_card=False)
        for plays in singles:
            yield from plays
        near = {answer.strength + step for answer in answers for step in (-1, 0, 1)}
        strengths = [_WEAKEST - 1, *sorted(each for each in near if each >= _WEAKEST), _STRONGEST]
        for count in range(2, size + 1):
            for strength in strengths:
                yield stand_in(seat, count, strength)

    @cached_property
    def _points_on_cards(self) -> bool:
        stickers = [placed.sticker for placed in self.view.stickers]
        stickers += filter(None, self.view.chosen_stickers)
        return any(isinstance(sticker.effect, TrickPoints) for sticker in stickers)


def _rank(play: TrickPlay) -> tuple[int, bool]:
    return play.combination.strength, play.combination.wins_ties
