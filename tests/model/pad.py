"""Rounds entered by hand, and a pad that takes them whole or step by step."""

from typing import NamedTuple

from tests.model import dealing, scoring
from tests.model.refusing import require


class Entry(NamedTuple):
    """A list that is None stands for one that is all missing or, of points, all 0."""

    predictions: list | None
    bets: list | None
    tricks_won: list
    brawler: int | None
    sticker_points: list | None


def by_seat(values, players, blank=None):
    require(values is None or len(values) == players, "invalid_round")
    return [blank] * players if values is None else list(values)


def read_predictions(predictions, players):
    predictions = by_seat(predictions, players)
    require(all(tricks in (None, *range(7)) for tricks in predictions), "invalid_prediction")  # P1
    return predictions


def read_bets(bets, players):
    bets = by_seat(bets, players)
    for seat, against in enumerate(bets):  # P2
        require(against in (None, *range(players)), "invalid_seat")
        require(against != seat, "self_bet")
    return bets


def read_counts(tricks_won, players):
    won = by_seat(tricks_won, players, blank=0)
    require(all(count in range(8) for count in won), "invalid_round")
    return won


def score_entry(entry, players, rules):
    """The scores of a round, or the refusal that takes precedence."""
    predictions, bets = read_predictions(entry.predictions, players), read_bets(entry.bets, players)
    won, brawler = read_counts(entry.tricks_won, players), entry.brawler
    require(brawler in (None, *range(players)), "invalid_seat")
    require(scoring.is_possible_round(won, brawler, rules), "invalid_round")
    require(brawler is not None or None not in predictions, "invalid_round")
    points = by_seat(entry.sticker_points, players, blank=0)
    for count, extra in zip(won, points, strict=True):  # H10
        require(extra == 0 or (extra and count and rules.stickers), "invalid_round")
    return scoring.score_round(predictions, bets, won, brawler, rules, points)


class Pad:
    """It changes in place."""

    def __init__(self, players, rules, first_dealer=None):
        self.players, self.first_dealer = players, first_dealer
        self.pending = None  # (predictions, bets)
        self.rewrite([], rules)

    def rewrite(self, entries, rules):
        """Work everything out again."""
        scored = [score_entry(entry, self.players, rules) for entry in entries]
        self.entries, self.rules = entries, rules
        self.counted = scoring.counted_rounds(scored, self.players, rules)
        self.result = scoring.result(self.counted, self.players, rules)

    @property
    def dealer(self):
        if self.first_dealer is None or self.result:
            return None
        return dealing.dealer_of(len(self.entries) + 1, self.first_dealer, self.players)

    @property
    def entered(self):
        return self.pending or ([None] * self.players, None)

    def enter_predictions(self, predictions):
        require(not self.result, "game_over")
        self.pending = read_predictions(predictions, self.players), self.entered[1]

    def enter_bets(self, bets):
        require(not self.result, "game_over")
        self.pending = self.entered[0], read_bets(bets, self.players)

    def enter_tricks(self, tricks_won, brawler, sticker_points):
        self.enter_round(Entry(*self.entered, tricks_won, brawler, sticker_points))

    def enter_round(self, entry):
        require(not self.result, "game_over")
        self.rewrite([*self.entries, entry], self.rules)
        self.pending = None

    def remove_last_round(self):
        require(self.pending or self.entries, "invalid_argument")
        if not self.pending:
            self.rewrite(self.entries[:-1], self.rules)
        self.pending = None

    def correct(self, round, changes):
        require(1 <= round <= len(self.entries), "invalid_argument")
        entries = list(self.entries)
        entries[round - 1] = entries[round - 1]._replace(**changes)
        self.rewrite(entries, self.rules)

    def change_rules(self, rules):
        self.rewrite(self.entries, rules)
