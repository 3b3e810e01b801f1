"""One language and one set of names, and the words for cards and stickers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeAlias, assert_never

import halfpint as hp
from halfpint import MAX_PLAYERS
from halfpint._checks import (
    check_length,
    check_list,
    check_placements,
    check_players,
    check_seat,
    check_type,
    read_cards,
)
from halfpint.text._catalogue import Language, catalogue, entry, phrase
from halfpint.text._layout import printable

SEAT_NAMES: tuple[str, ...] = (
    "Ursus Ale",
    "Corax Dark",
    "Purple Bubble Juice",
    "Lovecraft Lager",
    "Pink Bunny Liqueur",
    "Schaffsteiner Pilsener",
    "Chateau Blue Moon",
)

Names: TypeAlias = Iterable[str] | None


def seat_names(players: int, *, names: Iterable[str] | None = None) -> tuple[str, ...]:
    """The names to show, by seat: :func:`printable`, with :data:`SEAT_NAMES` for blank ones.

    >>> from halfpint import text
    >>> text.seat_names(3, names=["North", "", "South"])
    ('North', 'Corax Dark', 'South')
    """
    players = check_players(players)
    given = [""] * players if names is None else check_length(names, "names", players)
    return tuple(
        printable(check_type(name, str, "names").strip()) or SEAT_NAMES[seat]
        for seat, name in enumerate(given)
    )


def cards(
    cards: hp.CardsLike, *, stickers: Iterable[hp.Placement] = (), lang: Language = "en"
) -> str:
    """Cards in notation, each followed by what its stickers make of it; ``*`` is any colour.

    >>> from halfpint import text
    >>> seven = hp.Placement("2G", hp.Sticker("seven", 0, hp.SetValue(7)))
    >>> text.cards("2G 7R", stickers=[seven])
    '2G[7G] 7R'
    """
    return Speaker(lang).cards(read_cards(cards), check_placements(stickers))


class Speaker:
    """Says things in one language, about one table of players."""

    def __init__(self, lang: Language, names: Names = None, players: int | None = None) -> None:
        self.catalogue = catalogue(lang)
        if players is None and names is not None:
            names = check_list(names, "names", MAX_PLAYERS)
            players = len(names)
        self.names = seat_names(MAX_PLAYERS if players is None else players, names=names)

    def __call__(self, key: str, /, **facts: object) -> str:
        return phrase(key, lang=self.catalogue, **facts)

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
        changes = []
        if (face.value, face.colour) != (card.value, card.colour):
            changes.append(f"{face.value}{'*' if face.colour is None else face.colour.letter}")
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

    def play(self, play: hp.LegalPlay | hp.TrickPlay | hp.CardsPlayed) -> str:
        stickers = play.combination.stickers
        return self(
            "combination.play_with_table" if play.table_cards else "combination.play",
            cards=self.cards(play.cards, stickers),
            table=self.cards(play.table_cards, stickers),
            kind=self.term(play.combination.kind),
        )

    def sticker_name(self, sticker_id: str) -> str:
        return entry(self.catalogue, f"sticker_name.{sticker_id}") or printable(sticker_id)

    def sticker(self, sticker: hp.Sticker) -> str:
        name, effect = self.sticker_name(sticker.id), self.effect(sticker.effect)
        return self("sticker.described", sticker=name, effect=effect)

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
