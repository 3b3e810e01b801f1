"""A round as a position: a match that starts in the middle of a round, and stops at its end."""

from itertools import permutations
from typing import NamedTuple

from tests.model import pad, scoring
from tests.model.cards import require_distinct
from tests.model.match import Match, require_well_formed
from tests.model.refusing import require


class Position(NamedTuple):
    """``hands`` are held now. ``trick`` lists the moves of the open trick."""

    table: list
    hands: list
    leader: int | None
    trick: list
    tricks_won: list | None
    streak: list | None
    sticker_points: list | None
    predictions: list | None
    bets: list | None


def streak_of(winners):
    """The last winner, and how many tricks it has won in a row."""
    return [winners[-1], scoring.runs(each == winners[-1] for each in winners)[-1]]


class Round(Match):
    def __init__(self, given, rules, stickers):
        """Refuses a position that is not possible."""
        require(2 <= len(given.hands) <= 7, "invalid_players")
        require_distinct(given.table, *given.hands, *(move[2] for move in given.trick))
        super().__init__(len(given.hands), rules)
        self.stickers, self.table = stickers, sorted(given.table)
        self.hands = [
            sorted([*hand, *(card for move in given.trick if move[1] == seat for card in move[2])])
            for seat, hand in enumerate(given.hands)
        ]
        self.predictions = pad.read_predictions(given.predictions, self.players)
        require(given.predictions is None or None not in self.predictions, "invalid_round")
        self.bets = pad.read_bets(given.bets, self.players)
        won = pad.read_counts(given.tricks_won, self.players)
        self.sticker_points = pad.by_seat(given.sticker_points, self.players, blank=0)
        require(given.leader in (None, *self.seats), "invalid_seat")
        if given.streak:
            require(given.streak[0] in self.seats, "invalid_seat")
            require(given.streak[1] in range(1, 8), "invalid_argument")
        require(1 <= len(self.table) <= 5, "invalid_state")
        for seat in self.seats:
            require(len(self.table) + len(self.hands[seat]) + sum(won) <= 8, "invalid_state")
            require(won[seat] or not self.sticker_points[seat], "invalid_state")
        self.winners = self.order_of_winners(won, given.leader, given.streak)
        self.phase, self.to_act = "playing", [] if given.leader is None else [given.leader]
        for move in given.trick:
            self.apply(move)
            require(self.trick, "invalid_state")

    def order_of_winners(self, won, leader, streak):
        """One of the orders that lead here, with the streak that the state is to have."""
        winners = [seat for seat in self.seats for _ in range(won[seat])]
        if not winners:
            require(leader is not None and self.hands[leader] and not streak, "invalid_state")
            return []
        orders = [
            order
            for order in sorted(set(permutations(winners)))
            if scoring.has_no_early_brawl(order, self.rules)
            and self.leader_after(order) == leader
            and streak in (None, streak_of(order))
        ]
        lengths = [(self.live_streak(order) or [None, 0])[1] for order in orders]
        shortest = [order for n, order in enumerate(orders) if lengths[n] == min(lengths)]
        brawlers = {scoring.brawler_of(order, self.rules) for order in shortest}
        require(len(brawlers) == 1, "invalid_state")  # There is an order, and no doubt.
        return list(shortest[0])

    def leader_after(self, winners):
        """T7 to T9."""
        holders = self.holders_from(winners[-1])
        return holders[0] if holders and scoring.brawler_of(winners, self.rules) is None else None

    def live_streak(self, winners):
        """Only the leader's streak can go on, and only a brawl matters after the end."""
        if not winners:
            return None
        leader = self.trick[0][0] if self.trick else self.leader_after(winners)
        brawler = scoring.brawler_of(winners, self.rules)
        return streak_of(winners) if winners[-1] in (leader, brawler) else None

    def apply(self, move):
        require_well_formed(*move)
        require(self.to_act, "round_over")
        super().apply(move)

    def end_round(self, brawler):
        """Nothing follows."""

    @property
    def position(self):
        return position_of(self, self.live_streak(self.winners))

    @property
    def brawler(self):
        return scoring.brawler_of(self.winners, self.rules)

    @property
    def scores(self):
        if self.to_act or (self.brawler is None and None in self.predictions):
            return None
        facts = self.predictions, self.bets, self.tricks_won, self.brawler
        return scoring.score_round(*facts, self.rules, self.sticker_points)


def position_of(match, streak):
    """Of a match whose cards are being played."""
    leaders = [play[0] for play in match.trick] + match.to_act
    trick = [match.move_of(*play[:3]) for play in match.trick]
    return Position(
        match.table,
        list(match.hands),
        leaders[0] if leaders else None,
        trick,
        match.tricks_won,
        streak,
        list(match.sticker_points),
        None if None in match.predictions else match.predictions,
        match.bets,
    )
