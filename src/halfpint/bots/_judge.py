"""Rating predictions and plays: plainly, or as an expert, who adds what the networks learned."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from halfpint._kernel import Mask, Progress
from halfpint.bots._endgame import public_side
from halfpint.bots._features import (
    Scene,
    Shape,
    at_stake,
    of_cards,
    of_prediction,
    of_regret,
    shape_of,
)
from halfpint.bots._fitted import CORRECTIONS
from halfpint.bots._hands import Candidate, Hand, Table
from halfpint.bots._network import Feature, Network, Packed, output
from halfpint.bots._policy import Turn, prizes_for_hits, rate_predictions
from halfpint.bots._stakes import Prospects

#: Bolder predictions are too rare to learn from, and are corrected as this one is.
BOLDEST = 3


class Forecaster:
    """Rates one seat's predictions. ``position`` is its place in the first trick, from 0."""

    def __init__(self, table: Table, prospects: Prospects, seat: int, position: int) -> None:
        self._table, self._seat, self._position = table, seat, position
        unknown = [None] * table.players
        self._stakes = prospects.stakes(seat, unknown, unknown)

    def plain(self, hand: Hand) -> list[float]:
        return rate_predictions(hand, self._table, self._seat, self._stakes)

    @cached_property
    def at_stake(self) -> list[tuple[float, list[float]]]:
        prizes = prizes_for_hits(self._table, self._seat, self._stakes)[: BOLDEST + 1]
        return [at_stake(self._stakes, self._seat, prize, self._table.rules) for prize in prizes]

    @cached_property
    def _blends(self) -> list[Packed]:
        return [CORRECTIONS["predictions"].blend(shares) for _, shares in self.at_stake]

    def features(self, hand: Hand, ratings: list[float]) -> Iterator[list[Feature]]:
        best, shape = max(ratings), shape_of(hand, hand.cards)
        for tricks, (whole, _) in enumerate(self.at_stake):
            regret = (best - ratings[tricks]) / whole
            yield of_prediction(shape, self._table, self._position, tricks, regret)

    def expert(self, hand: Hand) -> list[float]:
        ratings, sense = self.plain(hand), CORRECTIONS["predictions"].sense
        corrections = [
            whole * output(sense(features), blend)
            for features, (whole, _), blend in zip(
                self.features(hand, ratings), self.at_stake, self._blends, strict=True
            )
        ]
        return [rating + corrections[min(tricks, BOLDEST)] for tricks, rating in enumerate(ratings)]


@lru_cache(8192)
def _sense_cards(network: Network, shape: Shape, need: int) -> Packed:
    return network.sense(of_cards(shape, need))


class Judge:
    """Rates one seat's plays, once the predictions and bets are in."""

    def __init__(
        self,
        table: Table,
        prospects: Prospects,
        seat: int,
        predictions: tuple[int, ...],
        bets: Sequence[int | None],
    ) -> None:
        self.table, self._seat, self._predictions = table, seat, predictions
        self.stakes = prospects.stakes(seat, predictions, bets)
        # Rollouts come to the same turns again and again.
        self._turns: dict[object, Turn] = {}
        self._scenes: dict[Turn, tuple[Scene, Packed]] = {}

    def turn(self, progress: Progress) -> Turn:
        best = progress.best
        key = public_side(progress), best and (progress.trick[0].seat, best.seat)
        turn = self._turns.get(key)
        if turn is None:
            turn = self._turns[key] = Turn(progress, self.table, self.stakes, self._predictions)
        return turn

    def need(self, progress: Progress) -> int:
        return self._predictions[self._seat] - progress.tricks_won[self._seat]

    def plain(
        self, candidates: list[Candidate], hand: Hand, held: Mask, progress: Progress
    ) -> list[float]:
        return self.turn(progress).rate(candidates, hand, held, progress)[0]

    @cached_property
    def at_stake(self) -> tuple[float, list[float]]:
        return at_stake(self.stakes, self._seat, self.stakes.hits[self._seat], self.table.rules)

    @cached_property
    def _blend(self) -> Packed:
        return CORRECTIONS["plays"].blend(self.at_stake[1])

    def scene(self, turn: Turn) -> tuple[Scene, Packed]:
        if turn not in self._scenes:
            scene = Scene(turn, self.at_stake[0], self._predictions)
            self._scenes[turn] = scene, CORRECTIONS["plays"].sense(scene.features)
        return self._scenes[turn]

    def looks(
        self, candidates: list[Candidate], hand: Hand, held: Mask, progress: Progress
    ) -> Iterator[tuple[float, list[Feature]]]:
        """Each play's plain rating, and its features but for the scene and the cards left."""
        turn, whole = self.turn(progress), self.at_stake[0]
        scene, cards = self.scene(turn)[0], held.bit_count()
        ratings, chances = turn.rate(candidates, hand, held, progress)
        best = max(ratings)
        to_beat = self.table.power(progress.best.combination) if progress.best else 0.0
        for candidate, rating, wins in zip(candidates, ratings, chances, strict=True):
            features = scene.of_play(
                candidate, cards - candidate.size, wins, max(candidate.power, to_beat)
            )
            features.append(of_regret((best - rating) / whole))
            yield rating, features

    def expert(
        self, candidates: list[Candidate], hand: Hand, held: Mask, progress: Progress
    ) -> list[float]:
        turn = self.turn(progress)
        scene, sensed = self.scene(turn)
        sense, whole, ratings = CORRECTIONS["plays"].sense, self.at_stake[0], []
        looks = self.looks(candidates, hand, held, progress)
        for candidate, (rating, features) in zip(candidates, looks, strict=True):
            rest = held ^ candidate.own, scene.need
            if rest not in hand.sensed:
                hand.sensed[rest] = _sense_cards(
                    CORRECTIONS["plays"], shape_of(hand, rest[0]), scene.need
                )
            correction = output(sensed + hand.sensed[rest] + sense(features), self._blend)
            ratings.append(rating + whole * correction)
            if candidate.own == held:
                wins = progress.would_win(candidate.play.combination, self.table.rules)
                ratings[-1] = min(ratings[-1], turn.leaving(wins))
        return ratings
