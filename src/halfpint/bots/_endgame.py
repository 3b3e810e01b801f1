"""The last plays of a round: what is sure whatever the hidden cards are, and whatever is done.

An opponent is allowed every play that some unseen cards would give it, so what holds here holds in
the real round. The viewer's later plays go by what it has seen by then.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, cast

from halfpint import Combination, Placement, Sticker, TrickPlay, TrickPoints, View, sticker_points
from halfpint._kernel import (
    WHOLE_DECK,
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
from halfpint.bots._chances import Appraisal, Worth
from halfpint.bots._hands import Hand, Table, hand_of, table_of
from halfpint.bots._policy import yet_to_play

#: The weakest and the strongest that a play of several cards can be.
_WEAKEST, _STRONGEST = Combination("1R 1G").strength, Combination("9R 10R 11R 12R 13R").strength + 1
#: With fewer table cards than this, a single card makes no flush.
_NEAR_FLUSH = 4


def outcome_of(
    end: Progress, predictions: tuple[int | None, ...], bets: tuple[int | None, ...]
) -> Outcome:
    return Outcome(predictions, bets, end.tricks_won, end.brawler, end.sticker_points)


def unseen_cards(view: View) -> Mask:
    played = sum([mask_of(play.cards) for play in view.plays])
    return WHOLE_DECK - mask_of(view.table) - mask_of(view.hand) - played


def secret_stickers(view: View) -> list[Sticker | None]:
    """By seat: its sticker of this round, if the viewer does not know the card that carries it."""
    pairs = zip(view.chosen_stickers, view.placements, strict=True)
    return [None if placed else sticker for sticker, placed in pairs]


def open_trick(progress: Progress) -> Hashable:
    """All about the open trick that bears on the rest of the round. Most beaten plays do not."""
    best = progress.best
    return best and (
        progress.trick[0].seat,
        best.seat,
        best.combination.strength,
        best.combination.wins_ties,
        *[play.combination for play in progress.trick if play.combination.stickers],
    )


def public_side(progress: Progress) -> Hashable:
    """The counts of a position, without its open trick."""
    streak = progress.streak
    return (
        progress.hand_sizes,
        progress.tricks_won,
        progress.sticker_points,
        streak.seat,
        streak.tricks,
    )


def future_of(progress: Progress) -> Hashable:
    """A key that is equal for positions whose rest is the same."""
    return public_side(progress), progress.to_play, open_trick(progress)


class Bounds(NamedTuple):
    """The worst and the best that can come of a move, if the viewer plays on as well as it can."""

    worst: Worth
    best: Worth

    def rule_out(self, other: Bounds) -> bool:
        """Whether this move can never do worse than the other, and may do better."""
        no_worse = self.worst.chance >= other.best.chance
        return self.worst > other.best or (no_worse and self.best.chance > other.worst.chance)

    @property
    def decided(self) -> bool:
        """Whether the game's result is sure."""
        return self.worst.final and self.best.final and self.worst.chance == self.best.chance


#: For a position with too many hidden cards to look into.
_OPEN = Bounds(Worth(0.0, -float("inf"), False), Worth(1.0, float("inf"), False))


class Endgame:
    """A round in play. Positions with more than ``reach`` hidden cards are not looked into."""

    def __init__(self, view: View, reach: int) -> None:
        self.view, self.seat, self.start = view, view.seat, progress_of(view)
        self.held = mask_of(view.hand)
        self._moves, self._reach = (view.predictions, view.bets), reach
        self._singles: dict[int, list[list[TrickPlay]]] = {}
        self._bounds: dict[Hashable, Bounds] = {}
        self._telling: dict[Hashable, list[TrickPlay]] = {}

    @cached_property
    def table(self) -> Table:
        return table_of(self.view)

    @cached_property
    def hand(self) -> Hand:
        return hand_of(self.view, self.table)

    def outcome(self, end: Progress) -> Outcome:
        return outcome_of(end, *self._moves)

    def hidden(self, progress: Progress) -> list[int]:
        """The sizes of the hands that the viewer does not see."""
        return [size for seat, size in enumerate(progress.hand_sizes) if seat != self.seat]

    def within_reach(self, progress: Progress) -> bool:
        hidden = self.hidden(progress)
        if progress.to_play is None:
            return True
        return sum(hidden) <= self._reach and (max(hidden) < 2 or not self._points_on_cards)

    @cached_property
    def _points_on_cards(self) -> bool:
        stickers = [placed.sticker for placed in self.view.stickers]
        stickers += filter(None, self.view.chosen_stickers)
        return any(isinstance(sticker.effect, TrickPoints) for sticker in stickers)

    @cached_property
    def alike(self) -> list[list[Mask]]:
        """The unseen cards, in groups whose cards are the same when played alone."""
        view, groups = self.view, dict[Hashable, list[Mask]]()
        colours, stickers = [card.colour for card in view.table], view.stickers
        any_flush = len(colours) >= _NEAR_FLUSH and stickers_on(self.table.cards, stickers)
        flushes = {each for each in colours if colours.count(each) >= _NEAR_FLUSH}
        stickered, unseen = {placed.card for placed in stickers}, unseen_cards(view)
        for card, bit in zip(cards_in(unseen), bits_in(unseen), strict=True):
            unique = any_flush or card in stickered or card.colour in flushes
            groups.setdefault(card if unique else card.value, []).append(bit)
        return list(groups.values())

    def singles(self, seat: int) -> list[list[TrickPlay]]:
        """For each group of :attr:`alike`: the plays of a seat whose last card is one of them."""
        if seat not in self._singles:
            secret = secret_stickers(self.view)[seat]
            self._singles[seat] = [self._alone(seat, group[0], secret) for group in self.alike]
        return self._singles[seat]

    def _alone(self, seat: int, card: Mask, secret: Sticker | None) -> list[TrickPlay]:
        stickers = self.view.stickers
        if secret:
            stickers += (Placement(cards_in(card)[0], secret),)
        return [each.play for each in Hand(seat, card, self.table, stickers).candidates]

    def _conceivable(self, seat: int, size: int, own: Sequence[TrickPlay]) -> Iterator[TrickPlay]:
        """Every single, and stand-ins for the plays of several cards around the viewer's own."""
        for plays in self.singles(seat):
            yield from plays
        if self.view.hand_sizes[seat] > 1 and secret_stickers(self.view)[seat]:
            for group in self.alike:
                yield from self._alone(seat, group[0], None)
        near = {play.combination.strength + step for play in own for step in (-1, 0, 1)}
        strengths = [_WEAKEST - 1, *sorted(each for each in near if each >= _WEAKEST), _STRONGEST]
        for count in range(2, size + 1):
            for strength in strengths:
                yield stand_in(seat, count, strength)

    def _telling_plays(self, seat: int, size: int, held: Mask) -> list[TrickPlay]:
        """The weakest and strongest of each sort of play. ``held`` may answer it in this trick."""
        if (seat, size, held) not in self._telling:
            own = [each.play for each in self.hand.playable(held)]
            sorts: dict[Hashable, list[TrickPlay]] = {}
            for play in self._conceivable(seat, size, own):
                played = play.combination
                answers = [beats(each.combination, played, self.table.rules) for each in own]
                points = played.stickers if played.stickers and sticker_points([played]) else ()
                sorts.setdefault((len(play.cards), sum(answers), points), []).append(play)
            ordered = [sorted(plays, key=_rank) for plays in sorts.values()]
            self._telling[seat, size, held] = [
                play for plays in ordered for play in plays[:: max(len(plays) - 1, 1)]
            ]
        return self._telling[seat, size, held]

    def _next(self, progress: Progress, held: Mask) -> Iterator[tuple[Progress, Mask]]:
        seat, rules = cast("int", progress.to_play), self.table.rules
        if seat == self.seat:
            for candidate in self.hand.playable(held):
                yield progress.after(candidate.play, rules), held ^ candidate.own
        else:
            answering = held if self.seat in yet_to_play(progress, seat) else 0
            for play in self._telling_plays(seat, progress.hand_sizes[seat], answering):
                yield progress.after(play, rules), held

    def bounds(self, appraisal: Appraisal) -> list[Bounds]:
        """For each play of the viewer, who is to play."""
        return [self._bounds_of(*each, appraisal) for each in self._next(self.start, self.held)]

    def _bounds_of(self, progress: Progress, held: Mask, appraisal: Appraisal) -> Bounds:
        if progress.to_play is None:
            worth = appraisal[self.outcome(progress)]
            return Bounds(worth, worth)
        if not self.within_reach(progress):
            return _OPEN
        key = future_of(progress), held
        if key not in self._bounds:
            found = [self._bounds_of(*each, appraisal) for each in self._next(progress, held)]
            worsts, bests = zip(*found, strict=True)
            worst = max(worsts) if progress.to_play == self.seat else min(worsts)
            self._bounds[key] = Bounds(worst, max(bests))
        return self._bounds[key]

    def endings(self) -> set[Outcome]:
        """Every way in which a round within reach can end, and perhaps some more."""
        found, seen, waiting = set(), set(), [(self.start, self.held)]
        while waiting:
            progress, held = waiting.pop()
            if progress.to_play is None:
                found.add(self.outcome(progress))
            elif (key := (future_of(progress), held)) not in seen:
                seen.add(key)
                waiting += self._next(progress, held)
        return found


def _rank(play: TrickPlay) -> tuple[int, bool]:
    return play.combination.strength, play.combination.wins_ties


def not_ruled_out(bounds: list[Bounds]) -> list[bool]:
    rivals = set(bounds)
    return [not any(rival.rule_out(each) for rival in rivals) for each in bounds]
