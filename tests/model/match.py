"""A whole match. It changes in place: ``copy.deepcopy`` it to try a move."""

from tests.model import dealing, ranking, scoring

PHASE_OF_MOVE = {
    "predict": "predicting",
    "skip": "stickering",
    "sticker": "stickering",
    "bet": "betting",
    "play": "playing",
}


class Refused(Exception):
    """An illegal move or deal. It has changed nothing."""

    def __init__(self, code):
        super().__init__(code)
        self.code = code


def require(condition, code):
    if not condition:
        raise Refused(code)


def require_well_formed(kind, seat, *details):
    """What is wrong with a move in any game is refused first."""
    require(0 <= seat <= 6, "invalid_seat")
    if kind == "predict":
        require(0 <= details[0] <= 6, "invalid_prediction")
    if kind == "bet":
        require(0 <= details[0] <= 6, "invalid_seat")
    if kind == "play":
        require_distinct(*details)


def require_distinct(*groups):
    cards = [card for group in groups for card in group]
    require(len(set(cards)) == len(cards), "duplicate_card")


class Match:
    def __init__(self, players, rules, seed=None, first_dealer=0):
        """Without a seed, the match waits for ``deal`` before every round."""
        self.players, self.rules, self.seed = players, rules, seed
        self.seats = list(range(players))
        self.first_dealer = first_dealer
        self.round = 0
        self.turn = 0
        self.pad = []
        self.tricks = []  # of all rounds: (plays, winner)
        self.result = None
        self.stickers = []  # in force
        self.used = [[] for _ in self.seats]  # sticker ids
        self.begin_round()

    def clockwise_from(self, seat):
        return [(seat + step) % self.players for step in self.seats]  # D1

    def begin_round(self):
        self.dealer = (self.first_dealer + self.round) % self.players  # D5
        self.round += 1
        self.phase = "dealing"
        self.turned_up, self.table, self.hands = None, [], [[] for _ in self.seats]
        self.predictions, self.bets = [None] * self.players, [None] * self.players
        self.to_act = []
        self.sealed = {}
        self.trick = []  # (seat, cards, table_cards, strength)
        self.winners = []  # of this round's tricks
        self.sticker_points = [0] * self.players
        if self.seed is not None:
            self.deal(*dealing.deal(self.players, self.seed, self.round, self.dealer, self.rules))

    def deal(self, table, hands):
        require(2 <= len(hands) <= 7, "invalid_deal")
        require_distinct(table, *hands)
        require(dealing.is_deal(len(hands), table, hands), "invalid_deal")
        require(self.phase != "over", "game_over")
        require(self.phase == "dealing", "wrong_phase")
        require(len(hands) == self.players, "invalid_deal")
        self.turned_up, self.table = table[0], sorted(table)
        self.hands = [sorted(hand) for hand in hands]
        self.phase, self.to_act = "predicting", list(self.seats)

    @property
    def tricks_won(self):
        return [self.winners.count(seat) for seat in self.seats]

    def legal_moves(self, seat):
        if seat not in self.to_act:
            return []
        if self.phase == "predicting":  # P1
            return [("predict", seat, tricks) for tricks in range(7)]
        if self.phase == "stickering":  # H2, H12
            return [("skip", seat)] + [
                ("sticker", seat, sticker, card)
                for sticker, least, _ in self.rules.stickers
                if sticker not in self.used[seat] and self.predictions[seat] >= least
                for card in self.hands[seat]
            ]
        if self.phase == "betting":  # P2, P3
            return [("bet", seat, against) for against in self.seats if against != seat]
        plays = ranking.legal_plays(self.hands[seat], self.table, self.rules, self.stickers)
        declare = self.rules.declare_table_cards
        return [("play", seat, cards, used if declare else ()) for _, cards, used in plays]

    def apply(self, move, turn=None):
        """Make a move, or raise ``Refused`` with the first code that applies."""
        kind, seat, *details = move
        require_well_formed(*move)
        require(self.phase != "over", "game_over")
        require(turn in (None, self.turn), "stale_turn")
        require(seat in self.seats, "invalid_seat")
        require(self.phase == PHASE_OF_MOVE[kind], "wrong_phase")
        require(seat in self.to_act, "wrong_seat" if kind == "play" else "already_acted")
        getattr(self, kind)(seat, *details)

    def predict(self, seat, tricks):
        self.predictions[seat] = tricks
        if self.all_in_with(seat):
            self.phase = "stickering" if self.rules.stickers else "betting"  # H3

    def sticker(self, seat, sticker, card):
        sheet = {entry[0]: entry[1:] for entry in self.rules.stickers}
        require(sticker in sheet, "unknown_sticker")
        least, effect = sheet[sticker]
        require(sticker not in self.used[seat], "sticker_used")
        require(self.predictions[seat] >= least, "sticker_locked")
        require(card in self.hands[seat], "card_not_held")
        self.used[seat].append(sticker)
        self.sealed[seat] = (card, effect)
        self.skip(seat)

    def skip(self, seat):
        if self.all_in_with(seat):
            self.stickers += [self.sealed[placer] for placer in sorted(self.sealed)]  # H12
            self.phase = "betting"

    def bet(self, seat, against):
        require(against in self.seats, "invalid_seat")
        require(against != seat, "self_bet")
        self.bets[seat] = against
        if self.all_in_with(seat):
            self.phase, self.to_act = "playing", [(self.dealer + 1) % self.players]  # T1

    def all_in_with(self, seat):
        """Note a sealed move. The last one ends the turn, and everybody is to act again."""
        self.to_act.remove(seat)
        if self.to_act:
            return False
        self.turn += 1
        self.to_act = list(self.seats)
        return True

    def play(self, seat, cards, table_cards):
        require(cards, "no_combination")
        require(set(cards) <= set(self.hands[seat]), "card_not_held")
        if self.rules.declare_table_cards:  # T4
            require(set(table_cards) <= set(self.table), "bad_table_cards")
        else:
            require(not table_cards, "bad_table_cards")
            best = ranking.best_play(cards, self.table, self.stickers)
            table_cards = best[2] if best else ()
        strength = ranking.strength(cards + table_cards, self.stickers)
        require(strength is not None, "no_combination")  # T3
        self.turn += 1
        self.hands[seat] = [card for card in self.hands[seat] if card not in cards]
        self.trick.append((seat, cards, table_cards, strength))
        done = [play[0] for play in self.trick]
        waiting = [s for s in self.clockwise_from(seat) if self.hands[s] and s not in done]  # T2
        self.to_act = waiting[:1]
        if not waiting:
            self.end_trick()

    def end_trick(self):
        played = [cards + table_cards for _, cards, table_cards, _ in self.trick]
        winner = self.trick[ranking.trick_winner(played, self.rules, self.stickers)][0]
        self.tricks.append((self.trick, winner))
        self.winners.append(winner)
        self.sticker_points[winner] += ranking.sticker_points(played, self.stickers)
        self.trick = []
        holders = [seat for seat in self.clockwise_from(winner) if self.hands[seat]]
        brawler = scoring.brawler_of(self.winners, self.rules)
        if holders and brawler is None:
            self.to_act = holders[:1]  # T7
        else:
            self.end_round(brawler)  # T8, T9

    def end_round(self, brawler):
        facts = self.predictions, self.bets, self.tricks_won, brawler
        self.pad.append(scoring.score_round(*facts, self.rules, self.sticker_points))
        self.result = scoring.result(self.pad, self.players, self.rules)
        if self.result:
            self.phase = "over"
        else:
            self.begin_round()
