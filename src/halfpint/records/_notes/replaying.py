"""Playing the notes as a game, in which any cards and moves stand in for the unknown ones.

A view of that game is the true one, as long as nothing stands in for the viewer's own.
"""

from __future__ import annotations

from collections.abc import Container, Sequence
from itertools import islice
from operator import gt

import halfpint as hp
from halfpint._codec.stored.plays import move_of
from halfpint._kernel import apply_line
from halfpint.records._notes.errors import InvalidNotesError
from halfpint.records._notes.lines import NOTHING, SEALED, UNKNOWN, example
from halfpint.records._notes.parsing import Notes, Round
from halfpint.records._notes.tracing import Trace
from halfpint.records._notes.writing import write_outcome

#: The reasons for notes that may be sound, but tell too little.
TOO_LITTLE = "no_dealer", "no_line", "no_entry", "no_bet", "no_sticker_card", "no_hand", "no_seat"


class Replay:
    def __init__(self, notes: Notes, rounds: Sequence[Round]) -> None:
        self._notes, self._labels = notes, notes.players.labels
        if notes.first_dealer is None:
            raise notes.lines["players"].error("no_dealer", example=example("dealer"))
        self.game = hp.new_manual_game(
            notes.players.count, first_dealer=notes.first_dealer, rules=notes.rules
        )
        #: By seat: the first thing that had to stand in, as the error for whoever needs it.
        self.gaps: dict[int, InvalidNotesError] = {}
        for round in rounds:
            self._enter(round)

    def require(self, seats: Container[int]) -> None:
        """Nothing may have stood in for these seats."""
        for seat, error in self.gaps.items():
            if seat in seats:
                raise error

    def _enter(self, round: Round) -> None:
        before, gaps = self.game, dict(self.gaps)
        if before.result is not None:
            cause = hp.GameOverError("over", round=before.round)
            raise round.line("round").error("refused", cause=cause)
        try:
            if round.table:
                self._play(round)
        except InvalidNotesError as error:
            if round.numbers is None or error.reason not in TOO_LITTLE:
                raise
        if len(self.game.pad.rounds) == round.number:
            self._check_numbers(round, self.game.pad.rounds[-1])
        elif round.numbers is not None:
            # Whoever stops writing down the cards may still score the round.
            if any(map(gt, so_far := self.game.tricks_won, round.numbers.tricks_won)):
                won = " ".join(["won", *map(str, so_far)])
                raise round.lines["won"].error("contradiction", example=won)
            self.game, self.gaps = self._by_numbers(before, round, round.numbers), gaps
        else:
            self._notes.require_last(round)

    def _by_numbers(self, game: hp.Game, round: Round, numbers: hp.PadRound) -> hp.Game:
        placements, unknown = [], round.marked("stickers", UNKNOWN, SEALED)
        for seat, placed in enumerate(round.stickers):
            if isinstance(placed, hp.Sticker) or seat in unknown:
                raise round.lacks_entry("stickers", seat, self._labels[seat])
            placements.append(placed)
        with round.line("stickers").blamed():
            return apply_line(game, numbers, placements)

    def _check_numbers(self, round: Round, played: hp.PadRound) -> None:
        names = {"won": "tricks_won", "brawler": "brawler", "points": "sticker_points"}
        for word, name in names.items():
            if word in round.lines and getattr(round.numbers, name) != getattr(played, name):
                outcome = ", ".join(write_outcome(played, self._labels))
                raise round.lines[word].error("contradiction", example=outcome)

    def _play(self, round: Round) -> None:
        moved = self._who_moved(round)
        trace = Trace(self.game, round, self._labels)
        self.game = hp.apply_deal(self.game, self._deal(round, trace))
        for word, seats in moved.items():
            with round.line(word).blamed():
                for seat in seats:
                    self.game = hp.apply(self.game, self._move(round, word, seat, trace))
        for play in trace.plays:
            self.game = hp.apply(self.game, move_of(play, self.game.rules))

    def _who_moved(self, round: Round) -> dict[str, list[int]]:
        """By the word of each sealed phase: the seats that have made their move."""
        seats = range(self._notes.players.count)
        words = ["predictions", *["stickers"] * bool(self._notes.rules.stickers), "bets"]
        moved: dict[str, list[int]] = {}
        went_on = bool(round.tricks)
        for word in reversed(words):
            if word in round.lines:
                waiting = round.marked(word, UNKNOWN, *[NOTHING] * (word != "stickers"))
            else:
                waiting = [] if word == "stickers" and went_on else list(seats)
            # Once all have moved, the moves are shown.
            if (unknown := waiting + round.marked(word, SEALED)) and (went_on or not waiting):
                raise round.lacks_entry(word, min(unknown), self._labels[min(unknown)])
            moved[word] = [seat for seat in seats if seat not in waiting]
            went_on = went_on or bool(moved[word])
        return {word: moved[word] for word in words}

    def _deal(self, round: Round, trace: Trace) -> hp.Deal:
        seen = set(round.table).union(*trace.hands)
        unseen = (card for card in hp.DECK if card not in seen)
        hands = []
        for seat, cards in enumerate(trace.hands):
            if len(cards) < trace.hand_size and seat not in self.gaps:
                self.gaps[seat] = round.lacks("hands", "no_hand", player=self._labels[seat])
            hands.append([*cards, *islice(unseen, trace.hand_size - len(cards))])
        return hp.Deal(round.table, hands)

    def _move(self, round: Round, word: str, seat: int, trace: Trace) -> hp.Action:
        placed = round.stickers[seat]
        if word == "predictions" and (tricks := round.predictions[seat]) is not None:
            return hp.Predict(seat, tricks)
        if word == "bets" and (against := round.bets[seat]) is not None:
            return hp.Bet(seat, against)
        if word == "stickers" and isinstance(placed, hp.Placement):
            return hp.PlaceSticker(seat, placed.sticker.id, placed.card)
        if word == "stickers" and placed is None and seat not in round.marked(word, SEALED):
            return hp.SkipSticker(seat)

        self.gaps.setdefault(seat, round.lacks_entry(word, seat, self._labels[seat]))
        if word == "stickers" and isinstance(placed, hp.Sticker):
            # Its card is still secret, so it has not been played.
            played = {card for play in trace.plays for card in play.cards}
            return hp.PlaceSticker(seat, placed.id, min(set(self.game.hands[seat]) - played))
        return hp.legal_actions(self.game, seat)[0]
