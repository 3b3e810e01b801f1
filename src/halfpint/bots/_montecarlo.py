"""Playing a round out on guessed deals: the engine of the search and of the analysis."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from halfpint import Action, Bet, PlaceSticker, Play, Predict, View
from halfpint._kernel import Outcome, add_round, mask_of
from halfpint.bots._chances import win_chance
from halfpint.bots._guessing import Guess, Guesser
from halfpint.bots._hands import Hand
from halfpint.bots._heuristic import placement_by, table_of
from halfpint.bots._policy import best_of, rate_bets, rate_plays
from halfpint.bots._stakes import Prospects, Stakes

MAX_SAMPLES = 1_000_000

Moves = tuple[int, ...]


class Rollouts:
    """Every seat plays as :class:`HeuristicBot` would, except that it places no more stickers."""

    def __init__(self, view: View) -> None:
        self._view, self._table = view, table_of(view)
        self._bets = view.bets
        self.prospects = Prospects(view.pad)
        self._guesser = Guesser(view, self._table, self.prospects)
        self._stickered: dict[Action, Hand] = {}
        self._setups: dict[tuple[Moves, Bet | None], tuple[Moves, list[Stakes]]] = {}
        self._chances: dict[Outcome, float] = {}

    def deal(self, rng: Random) -> list[Guess]:
        return self._guesser.deal(rng)

    def value(self, deal: list[Guess], action: Action) -> float:
        """The mover's chance of winning the game after this action and the rest of the round."""
        outcome = self.outcome(deal, action)
        if outcome not in self._chances:
            self._chances[outcome] = win_chance(add_round(self._view.pad, outcome), action.seat)
        return self._chances[outcome]

    def outcome(self, deal: list[Guess], action: Action | None) -> Outcome:
        hands, held, predicted = map(list, zip(*deal, strict=True))
        round = self._guesser.round.copy()
        if isinstance(action, Predict):
            predicted[action.seat] = action.tricks
        elif isinstance(action, PlaceSticker):
            hands[action.seat] = self._with_sticker(action)
        elif isinstance(action, Play):
            options = hands[action.seat].playable(held[action.seat])
            option = options[self._view.legal_actions.index(action)]
            held[action.seat] ^= option.own
            round.play(action.seat, option)
        predictions = tuple(predicted)
        bets, stakes = self._setup(predictions, action if isinstance(action, Bet) else None)
        while (seat := round.seat) is not None:
            hand, cards = hands[seat], held[seat]
            options = hand.playable(cards)
            option = options[0]
            if len(options) > 1:
                ratings = rate_plays(options, hand, cards, round, seat, stakes[seat], predictions)
                option = options[best_of(ratings)]
            held[seat] = cards ^ option.own
            round.play(seat, option)
        return Outcome(predictions, bets, tuple(round.won), round.brawler, tuple(round.extra))

    def _with_sticker(self, action: PlaceSticker) -> Hand:
        if action not in self._stickered:
            view = self._view
            stickers = (*view.stickers, *filter(None, [placement_by(action, view)]))
            self._stickered[action] = Hand(mask_of(view.hand), self._table, stickers)
        return self._stickered[action]

    def _setup(self, predictions: Moves, bet: Bet | None) -> tuple[Moves, list[Stakes]]:
        """The bets, with those not known filled in, and each seat's stakes."""
        if (predictions, bet) not in self._setups:
            known: list[int | None] = list(self._bets)
            if bet:
                known[bet.seat] = bet.against
            bets = tuple(
                self._likely_bet(seat, predictions) if target is None else target
                for seat, target in enumerate(known)
            )
            stakes = [self.prospects.stakes(seat, predictions, bets) for seat in range(len(bets))]
            self._setups[predictions, bet] = bets, stakes
        return self._setups[predictions, bet]

    def _likely_bet(self, seat: int, predictions: Sequence[int]) -> int:
        cards = self._guesser.round.sizes[seat]
        choice = best_of(rate_bets(predictions, seat, cards, self._table.rules))
        return choice + (choice >= seat)
