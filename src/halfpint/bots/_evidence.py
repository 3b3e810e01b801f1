"""What the moves of a round say about each seat's hand, and past rounds about its style."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import fsum, prod
from typing import cast

from halfpint import FinishedRound, Placement, ScorePad, TrickPlay, View, hand_size
from halfpint._kernel import Progress, before_play, first_leader, mask_of, stickers_on
from halfpint.bots._hands import Hand, Table
from halfpint.bots._judge import Forecaster, Judge
from halfpint.bots._stakes import Prospects, prospects_on
from halfpint.bots._styles import STYLES, Style

#: A seat's style is read from this many of the latest rounds.
_MEMORY = 5
#: However a seat has played, it may play this round in any style.
_CHANGE_OF_STYLE = 0.02


class Evidence:
    """The moves of one round so far, each with the position in which it was made."""

    def __init__(
        self,
        round: View | FinishedRound,
        table: Table,
        prospects: Prospects,
        earlier_stickers: tuple[Placement, ...],
    ) -> None:
        players, seats = table.players, range(table.players)
        self._table, self._earlier_stickers = table, earlier_stickers
        self._predictions, leader = round.predictions, first_leader(round.dealer, players)
        self.forecasters = [
            Forecaster(table, prospects, seat, (seat - leader) % players) for seat in seats
        ]
        #: The round as it stands.
        self.progress = before_play(players, hand_size(len(round.table))).led_by(leader)
        #: By seat: the cards that it has played.
        self.played = [0] * players
        #: By seat: its plays, each after the position in which it made it.
        self.turns: list[list[tuple[Progress, TrickPlay]]] = [[] for _ in seats]
        for play in round.plays:
            self.turns[play.seat].append((self.progress, play))
            self.played[play.seat] |= mask_of(play.cards)
            self.progress = self.progress.after(play, table.rules)
        predictions = cast("tuple[int, ...]", round.predictions)
        self._judges = {
            seat: Judge(table, prospects, seat, predictions, round.bets)
            for seat in seats
            if self.turns[seat]
        }

    def chances(self, seat: int, hand: Hand, style: Style) -> Iterator[float]:
        """How likely each of the seat's moves was, if it was dealt this hand and has this style."""
        held, for_trick = hand.cards, self._table.rules.trick_points
        if (predicted := self._predictions[seat]) is not None:
            stickers = stickers_on(held | self._table.cards, self._earlier_stickers)
            dealt = hand if stickers == hand.stickers else Hand(seat, held, self._table, stickers)
            ratings = style.rate_predictions(self.forecasters[seat], dealt)
            yield style.predicting.chances(ratings, for_trick)[predicted]
        for progress, play in self.turns[seat]:
            candidates, own = hand.playable(held), mask_of(play.cards)
            if len(candidates) > 1:
                ratings = style.rate_plays(self._judges[seat], candidates, hand, held, progress)
                chances = zip(candidates, style.playing.chances(ratings, for_trick), strict=True)
                yield fsum([chance for candidate, chance in chances if candidate.own == own])
            held ^= own


def stickers_of(rounds: Iterable[FinishedRound]) -> tuple[Placement, ...]:
    return tuple([placed for round in rounds for placed in round.placements if placed])


@lru_cache(4 * _MEMORY)
def _fits(round: FinishedRound, pad: ScorePad, earlier: tuple[Placement, ...]) -> list[list[float]]:
    """By seat, then style: how likely the moves were in a round that showed every card."""
    cards, stickers = mask_of(round.table), earlier + stickers_of([round])
    table = Table(cards, pad.players, pad.rules, stickers_on(cards, stickers))
    evidence = Evidence(round, table, prospects_on(pad), earlier)
    hands = [Hand(seat, held, table, stickers) for seat, held in enumerate(evidence.played)]
    return [
        [prod(evidence.chances(seat, hand, style)) for style in STYLES]
        for seat, hand in enumerate(hands)
    ]


@lru_cache(4)
def _earlier_pads(pad: ScorePad) -> list[ScorePad]:
    """The pads before the latest rounds, the latest first."""
    pads = [pad]
    for _ in pad.rounds[-_MEMORY:]:
        pads.append(pads[-1].without_last_round())
    return pads[1:]


def likely_styles(view: View) -> list[list[float]]:
    """By seat: the chance of each style, in view of the latest rounds."""
    history = view.history
    weights = [list(STYLES.values()) for _ in range(view.players)]
    for round, pad in zip(reversed(history), _earlier_pads(view.pad), strict=False):
        if round.brawler is None:
            fits = _fits(round, pad, stickers_of(history[: round.round - 1]))
            weights = [list(map(float.__mul__, *pair)) for pair in zip(weights, fits, strict=True)]
    return [
        [
            (1 - _CHANGE_OF_STYLE) * weight / fsum(row) + _CHANGE_OF_STYLE * prior
            for weight, prior in zip(row, STYLES.values(), strict=True)
        ]
        for row in weights
    ]
