"""Playing a round out on guessed deals: the engine of the search and of the analysis."""

from __future__ import annotations

from math import fsum
from operator import mul

from halfpint import Action, Bet, PlaceSticker, Play, Predict, View, hand_size
from halfpint._kernel import Outcome
from halfpint.bots._endgame import outcome_of
from halfpint.bots._evidence import Evidence, likely_styles, stickers_of
from halfpint.bots._guessing import Guesser
from halfpint.bots._hands import Hand, table_of
from halfpint.bots._heuristic import hand_after
from halfpint.bots._judge import Judge
from halfpint.bots._playout import Player, play_out
from halfpint.bots._policy import likely_bet
from halfpint.bots._stakes import prospects_on
from halfpint.bots._styles import STYLES, Style

MAX_SAMPLES = 1_000_000

Moves = tuple[int, ...]


class Rollouts:
    """Each seat plays in a style that fits its moves so far, and places no more stickers.

    The viewer plays in ``own_style`` instead, if there is one.
    """

    def __init__(self, view: View, own_style: Style | None) -> None:
        self._view, self._table, self._bets = view, table_of(view), view.bets
        self.prospects = prospects_on(view.pad)
        evidence = Evidence(view, self._table, self.prospects, stickers_of(view.history))
        styles = likely_styles(view)
        self.progress = evidence.progress
        self.guesser = Guesser(view, self._table, evidence, styles, own_style)
        #: By seat: how well it has played, on the scale of the styles' skills.
        self.skills = [fsum(map(mul, row, [style.skill for style in STYLES])) for row in styles]
        self._positions = {action: place for place, action in enumerate(view.legal_actions)}
        self._stickered: dict[Action, Hand] = {}
        self._setups: dict[tuple[Moves, Bet | None], tuple[Moves, list[Judge]]] = {}

    def outcome(self, deal: list[Player], action: Action | None) -> Outcome:
        """How the round ends on this deal, after a move of the viewer's if there is one."""
        held, predicted = [each.held for each in deal], [each.prediction for each in deal]
        progress = self.progress
        if isinstance(action, Predict):
            predicted[action.seat] = action.tricks
        elif isinstance(action, PlaceSticker):
            if action not in self._stickered:
                self._stickered[action] = hand_after(action, self._view, self._table)
            deal = deal[:]
            deal[action.seat] = deal[action.seat]._replace(hand=self._stickered[action])
        elif isinstance(action, Play):
            candidate = deal[action.seat].hand.playable(held[action.seat])[self._positions[action]]
            held[action.seat] ^= candidate.own
            progress = progress.after(candidate.play, self._table.rules)
        predictions = tuple(predicted)
        bets, judges = self._setup(predictions, action if isinstance(action, Bet) else None)
        return outcome_of(play_out(progress, deal, held, judges), predictions, bets)

    def _setup(self, predictions: Moves, bet: Bet | None) -> tuple[Moves, list[Judge]]:
        """The bets, with those not known filled in, and each seat's judge."""
        if (predictions, bet) not in self._setups:
            known: list[int | None] = list(self._bets)
            if bet:
                known[bet.seat] = bet.against
            table, cards = self._table, hand_size(len(self._view.table))
            bets = tuple(
                likely_bet(predictions, seat, cards, table.rules) if target is None else target
                for seat, target in enumerate(known)
            )
            judges = [
                Judge(table, self.prospects, seat, predictions, bets) for seat in range(len(bets))
            ]
            self._setups[predictions, bet] = bets, judges
        return self._setups[predictions, bet]
