"""One language and one set of names, and the words for cards, stickers, moves and scores."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias, assert_never

import halfpint as hp
from halfpint._checks import check_list, check_seat
from halfpint._words.catalogue import Language, catalogue, fill_entry, template_of, translates
from halfpint._words.layout import printable
from halfpint._words.names import seat_names

Names: TypeAlias = Iterable[str] | None
_ITEMS = ("tricks", "prediction", "bet", "brawl", "stickers")


def _new_face(card: hp.Card, face: hp.Face) -> str:
    if (face.value, face.colour) == (card.value, card.colour):
        return ""
    return f"{face.value}{'*' if face.colour is None else face.colour.letter}"


class Speaker:
    """Says things in one language, about one table of players."""

    def __init__(self, lang: Language, names: Names = None, players: int | None = None) -> None:
        self.catalogue = catalogue(lang)
        if players is None and names is not None:
            names = check_list(names, "names", hp.MAX_PLAYERS)
            players = len(names)
        self.names = seat_names(hp.MAX_PLAYERS if players is None else players, names=names)

    def __call__(self, key: str, /, **facts: object) -> str:
        return fill_entry(self.catalogue, key, facts)

    def key_or(self, key: str, older: str) -> str:
        """``key``, or ``older`` if the catalogue has only that: it is better than English."""
        only_older = translates(self.catalogue, older) and not translates(self.catalogue, key)
        return older if only_older else key

    def name(self, seat: int) -> str:
        return self.names[check_seat(seat, len(self.names))]

    def series(self, parts: Iterable[str]) -> str:
        return self("list.separator").join(parts)

    def all_of(self, parts: Sequence[str]) -> str:
        if len(parts) < 2:
            return "".join(parts)
        return self("list.last", others=self.series(parts[:-1]), last=parts[-1])

    def seats(self, seats: Iterable[int]) -> str:
        return self.all_of([self.name(seat) for seat in seats])

    def term(self, member: hp.Colour | hp.Kind | hp.Phase) -> str:
        return self(f"{type(member).__name__}.{member.name}".lower())

    def colour_key(self) -> str:
        return self.series(f"{colour.letter} {self.term(colour)}" for colour in hp.Colour)

    def card(self, card: hp.Card, stickers: Iterable[hp.Placement] = ()) -> str:
        name = self("card.name", colour=self.term(card.colour), value=card.value)
        own = [self.sticker(placed.sticker) for placed in stickers if placed.card == card]
        return self("card.stickered", card=name, stickers=self.all_of(own)) if own else name

    def cards(self, cards: Iterable[hp.Card], stickers: Sequence[hp.Placement] = ()) -> str:
        stickered = {placed.card for placed in stickers}
        return " ".join(
            f"{card}[{self._changes(card, stickers)}]" if card in stickered else str(card)
            for card in cards
        )

    def _changes(self, card: hp.Card, stickers: Sequence[hp.Placement]) -> str:
        face = hp.card_face(card, stickers=stickers)
        changes = [shown] if (shown := _new_face(card, face)) else []
        if face.wins_ties:
            changes.append(self("face.wins_ties"))
        if face.raises:
            changes.append(self("face.raises", count=face.raises))
        if face.points:
            changes.append(self("face.points", points=f"{face.points:+}"))
        return self.series(changes) or self("face.unchanged")

    def combination(self, combination: hp.Combination) -> str:
        cards = self.cards(combination.cards, combination.stickers)
        return self("combination.name", kind=self.term(combination.kind), cards=cards)

    def play(self, play: hp.LegalPlay | hp.TrickPlay | hp.CardsPlayed | hp.Preview) -> str:
        stickers = play.combination.stickers
        return self(
            "combination.play_with_table" if play.table_cards else "combination.play",
            cards=self.cards(play.cards, stickers),
            table=self.cards(play.table_cards, stickers),
            kind=self.term(play.combination.kind),
        )

    def played(self, play: hp.TrickPlay | hp.CardsPlayed) -> str:
        return self("event.cards_played", name=self.name(play.seat), play=self.play(play))

    def sticker_name(self, sticker_id: str) -> str:
        return template_of(self.catalogue, f"sticker_name.{sticker_id}") or printable(sticker_id)

    def sticker(self, sticker: hp.Sticker) -> str:
        name, effect = self.sticker_name(sticker.id), self.effect(sticker.effect)
        return self("sticker.described", sticker=name, effect=effect)

    def placement(self, placed: hp.Placement, stickers: Sequence[hp.Placement] = ()) -> str:
        """With the stickers in force, the card is followed by the face that it shows."""
        face = _new_face(placed.card, hp.card_face(placed.card, stickers=stickers))
        card = f"{placed.card}[{face}]" if face else placed.card
        return self("sticker.placed", sticker=self.sticker(placed.sticker), card=card)

    def effect(self, effect: hp.Effect) -> str:
        match effect:
            case hp.ShiftValue(by):
                return self("effect.lower_value" if by < 0 else "effect.raise_value", by=abs(by))
            case hp.SetValue(value):
                return self("effect.set_value", value=value)
            case hp.SetColour(colour):
                return self("effect.set_colour", colour=self.term(colour))
            case hp.AnyColour():
                return self("effect.any_colour")
            case hp.WinTies():
                return self("effect.win_ties")
            case hp.RaiseKind():
                return self("effect.raise_kind")
            case hp.TrickPoints(points):
                return self("effect.penalty" if points < 0 else "effect.bonus", points=abs(points))
        assert_never(effect)

    def action(self, move: hp.Action, stickers: Sequence[hp.Placement] = ()) -> str:
        match move:
            case hp.Predict():
                return self("action.predict", tricks=move.tricks)
            case hp.PlaceSticker():
                sticker, card = self.sticker_name(move.sticker), self.cards([move.card], stickers)
                return self("action.place_sticker", sticker=sticker, card=card)
            case hp.SkipSticker():
                return self("action.skip_sticker")
            case hp.Bet():
                return self("action.bet", name=self.name(move.against))
            case hp.Play():
                key = "action.play_with_table" if move.table_cards else "action.play"
                own, table = (self.cards(each, stickers) for each in (move.cards, move.table_cards))
                return self(key, cards=own, table=table)
        assert_never(move)

    def predictions(self, by_seat: Sequence[int | None]) -> Iterator[str]:
        for tricks, names, count in self._alike(by_seat):
            yield self("event.predictions_shown", names=names, count=count, tricks=tricks)

    def bets(self, by_seat: Sequence[int | None]) -> Iterator[str]:
        for against, names, count in self._alike(by_seat):
            yield self("event.bets_shown", names=names, count=count, against=self.name(against))

    def _alike(self, moves: Sequence[int | None]) -> Iterator[tuple[int, str, int]]:
        """Each different move, with the names and the number of the seats that made it."""
        for move in dict.fromkeys(move for move in moves if move is not None):
            seats = [seat for seat, made in enumerate(moves) if made == move]
            yield move, self.seats(seats), len(seats)

    def score_items(self, score: hp.Score) -> tuple[str, ...]:
        points = {item: getattr(score, item) for item in _ITEMS}
        return tuple(self(f"score.{item}", points=points[item]) for item in _ITEMS if points[item])

    def score_line(self, seat: int, score: hp.Score, run_points: int, total: int) -> str:
        """The round's own points, and apart from them what it added to the longest run."""
        items = self.series(self.score_items(score))
        key = "event.score" if items else "event.no_score"
        if run_points:
            key = self.key_or(f"{key}_and_run", key)
        name = self.name(seat)
        return self(key, name=name, points=score.total, items=items, run=run_points, total=total)

    def result(self, ending: hp.Result, pad: hp.ScorePad | None = None) -> str:
        """Who won, and why not those who came level. Only the pad knows of a second gunfight."""
        key = f"result.{ending.reason}" + "_shared" * (len(ending.winners) > 1)
        names, best = self.seats(ending.winners), ending.totals[ending.winners[0]]
        sentences = [self(key, name=names, names=names, points=best)]
        for why, seats in _runners_up(ending, pad):
            if seats and self.key_or(why, key) == why:  # Never add English to another language.
                sentences.append(self(why, names=self.seats(seats), count=len(seats)))
        return " ".join(sentences)

    def gunfight_warning(self, pad: hp.ScorePad) -> str:
        near = pad.near_gunfight
        return self("pad.near_gunfight", names=self.seats(near), count=len(near)) if near else ""


def _runners_up(ending: hp.Result, pad: hp.ScorePad | None) -> Iterator[tuple[str, list[int]]]:
    losers = [seat for seat in range(len(ending.totals)) if seat not in ending.winners]
    level = [seat for seat in losers if ending.totals[seat] == ending.totals[ending.winners[0]]]
    if ending.reason is hp.Ending.POINTS:
        yield "result.fewer_brawls", level
    elif pad is not None and pad.result == ending:
        run = pad.rules.gunfight_run
        rivals = [seat for seat in losers if pad.standing(seat).gunfight_count == run]
        yield "result.gunfight_fewer_brawls", [seat for seat in rivals if seat in level]
        yield "result.gunfight_fewer_points", [seat for seat in rivals if seat not in level]
