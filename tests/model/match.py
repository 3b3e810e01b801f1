"""A whole match. It changes in place: ``copy.deepcopy`` it to try a move."""

from tests.model import dealing, pad, ranking, scoring
from tests.model.cards import require_distinct
from tests.model.refusing import require

PHASE_OF_MOVE = {
    "predict": "predicting",
    "skip": "stickering",
    "sticker": "stickering",
    "bet": "betting",
    "play": "playing",
}


def require_seat(seat):
    require(0 <= seat <= 6, "invalid_seat")


def require_well_formed(kind, seat, *details):
    """What is wrong with a move in any game is refused first."""
    require_seat(seat)
    if kind == "predict":
        require(0 <= details[0] <= 6, "invalid_prediction")
    if kind == "bet":
        require_seat(details[0])
    if kind == "play":
        require_distinct(*details)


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
        self.moves = []  # in order of arrival: (move, the number of events before it)
        self.result = None
        self.events = []  # with all secrets: (kind, *facts)
        self.stickers = []  # in force
        self.used = [[] for _ in self.seats]  # sticker ids
        self.begin_round()

    def begin_round(self):
        self.round += 1
        self.dealer = dealing.dealer_of(self.round, self.first_dealer, self.players)
        self.phase = "dealing"
        self.turned_up, self.table, self.hands = None, [], [[] for _ in self.seats]
        self.predictions, self.bets = [None] * self.players, [None] * self.players
        self.to_act = []
        self.placed = {}  # this round's stickers, by seat: (id, card, effect)
        self.trick = []  # (seat, cards, table_cards, strength)
        self.winners = []  # of this round's tricks
        self.sticker_points = [0] * self.players
        if self.seed is not None:
            table, hands = dealing.deal(
                self.players, self.seed, self.round, self.dealer, self.rules
            )
            self.deal(table, hands, table[0])

    def deal(self, table, hands, turned_up):
        dealing.require_deal(table, hands, turned_up)
        require(self.phase != "over", "game_over")
        require(self.phase == "dealing", "wrong_phase")
        require(len(hands) == self.players, "invalid_deal")
        self.turned_up, self.table = turned_up, sorted(table)
        self.hands = [sorted(hand) for hand in hands]
        self.phase, self.to_act = "predicting", list(self.seats)
        facts = self.round, self.dealer, turned_up, self.table, 8 - len(table)
        self.events.append(("round_dealt", *facts, list(self.hands)))

    def enter_round(self, entry, placed=None):
        """D8. ``placed`` has by seat a sticker's id and its card, or None."""
        require(self.phase != "over", "game_over")
        require(self.phase == "dealing", "wrong_phase")
        scores = pad.score_entry(entry, self.players, self.rules)
        predictions = pad.by_seat(entry.predictions, self.players)
        new = [
            (seat, *each, self.effect_of(seat, each[0], predictions[seat]))
            for seat, each in enumerate(pad.by_seat(placed, self.players))
            if each
        ]
        require_distinct([card for _, _, card, _ in new])
        self.moves.append((("round", None), len(self.events)))
        if entry.brawler is not None:
            self.events.append(("brawl_won", entry.brawler))
        for seat, sticker, card, effect in new:
            self.used[seat].append(sticker)
            self.stickers.append((card, effect))
            self.events.append(("sticker_revealed", seat, sticker, card))
        self.put_on_the_pad(scores)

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
        return [self.move_of(seat, cards, used) for _, cards, used in plays]

    def move_of(self, seat, cards, table_cards):
        """T4."""
        return "play", seat, cards, table_cards if self.rules.declare_table_cards else ()

    def best_of(self, trick):
        """T5, T6: the position of the winning play."""
        played = [cards + table_cards for _, cards, table_cards, _ in trick]
        return ranking.trick_winner(played, self.rules, self.stickers)

    @property
    def winning_seat(self):
        return self.trick[self.best_of(self.trick)][0] if self.trick else None

    def apply(self, move, turn=None):
        """Make a move, or raise ``Refused`` with the first code that applies."""
        kind, seat, *details = move
        require_well_formed(*move)
        require(self.phase != "over", "game_over")
        require(turn in (None, self.turn), "stale_turn")
        require(seat in self.seats, "invalid_seat")
        require(self.phase == PHASE_OF_MOVE[kind], "wrong_phase")
        require(seat in self.to_act, "wrong_seat" if kind == "play" else "already_acted")
        told = len(self.events)
        getattr(self, kind)(seat, *details)
        self.moves.append((move, told))

    def predict(self, seat, tricks):
        self.predictions[seat] = tricks
        if self.all_in_with(seat):
            self.phase = "stickering" if self.rules.stickers else "betting"  # H3
            self.events.append(("predictions_shown", self.predictions))

    def effect_of(self, seat, sticker, prediction):
        """H2, H12: if the seat may use this sticker."""
        sheet = {entry[0]: entry[1:] for entry in self.rules.stickers}
        require(sticker in sheet, "unknown_sticker")
        least, effect = sheet[sticker]
        require(sticker not in self.used[seat], "sticker_used")
        require(prediction is None or prediction >= least, "sticker_locked")
        return effect

    def sticker(self, seat, sticker, card):
        effect = self.effect_of(seat, sticker, self.predictions[seat])
        require(card in self.hands[seat], "card_not_held")
        self.used[seat].append(sticker)
        self.placed[seat] = (sticker, card, effect)
        self.skip(seat)

    def skip(self, seat):
        if self.all_in_with(seat):
            self.stickers += [self.placed[placer][1:] for placer in sorted(self.placed)]  # H12
            self.phase = "betting"
            ids = [self.placed[each][0] if each in self.placed else None for each in self.seats]
            cards = {placer: card for placer, (_, card, _) in self.placed.items()}
            self.events.append(("stickers_shown", ids, cards))

    def bet(self, seat, against):
        """P2. After the last bet, T1."""
        require(against in self.seats, "invalid_seat")
        require(against != seat, "self_bet")
        self.bets[seat] = against
        if self.all_in_with(seat):
            left = (self.dealer + 1) % self.players
            self.phase, self.to_act = "playing", [self.dealer if self.rules.dealer_leads else left]
            self.events.append(("bets_shown", self.bets))

    def all_in_with(self, seat):
        """Note a sealed move. The last one ends the turn, and everybody is to act again."""
        self.to_act.remove(seat)
        if self.to_act:
            return False
        self.turn += 1
        self.to_act = list(self.seats)
        return True

    def as_played(self, seat, cards, table_cards):
        """T3, T4: the entry that these cards would make in the trick."""
        require(cards, "no_combination")
        require(set(cards) <= set(self.hands[seat]), "card_not_held")
        if self.rules.declare_table_cards:
            require(set(table_cards) <= set(self.table), "bad_table_cards")
        else:
            require(not table_cards, "bad_table_cards")
            best = ranking.best_play(cards, self.table, self.stickers)
            table_cards = best[2] if best else ()
        strength = ranking.strength(cards + table_cards, self.stickers)
        require(strength is not None, "no_combination")
        return seat, cards, table_cards, strength

    def play(self, seat, cards, table_cards):
        self.trick.append(self.as_played(seat, cards, table_cards))
        self.turn += 1
        self.hands[seat] = [card for card in self.hands[seat] if card not in cards]
        self.reveal_sticker(seat, cards)
        self.events.append(("cards_played", *self.trick[-1]))
        done = [play[0] for play in self.trick]
        waiting = [each for each in self.holders_from(seat) if each not in done]  # T2
        self.to_act = waiting[:1]
        if not waiting:
            self.end_trick()

    def holders_from(self, seat):
        return [each for each in dealing.clockwise_from(seat, self.players) if self.hands[each]]

    def reveal_sticker(self, seat, cards):
        """H3: if the seat's sticker of this round is on one of these cards."""
        if seat in self.placed and self.placed[seat][1] in cards:
            self.events.append(("sticker_revealed", seat, *self.placed[seat][:2]))

    def end_trick(self):
        played = [cards + table_cards for _, cards, table_cards, _ in self.trick]
        best = self.best_of(self.trick)
        winner, points = self.trick[best][0], ranking.sticker_points(played, self.stickers)
        self.events.append(("trick_won", winner, sorted(played[best]), self.trick[best][3], points))
        self.tricks.append((self.trick, winner))
        self.winners.append(winner)
        self.sticker_points[winner] += points
        self.trick = []
        holders = self.holders_from(winner)
        brawler = scoring.brawler_of(self.winners, self.rules)
        if holders and brawler is None:
            self.to_act = holders[:1]  # T7
        else:
            self.end_round(brawler)  # T8, T9

    def end_round(self, brawler):
        if brawler is not None:
            self.events.append(("brawl_won", brawler))
        for seat in self.seats:
            self.reveal_sticker(seat, self.hands[seat])
        facts = self.predictions, self.bets, self.tricks_won, brawler
        self.put_on_the_pad(scoring.score_round(*facts, self.rules, self.sticker_points))

    def put_on_the_pad(self, scores):
        self.pad.append(scores)
        totals = scoring.totals(self.pad, self.players, self.rules)
        self.events.append(("round_scored", self.round, self.pad[-1], totals))
        self.result = scoring.result(self.pad, self.players, self.rules)
        if self.result:
            self.phase = "over"
            self.events.append(("game_ended", self.result))
        else:
            self.begin_round()
