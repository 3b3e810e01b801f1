"""What happens in a game, as the things that a screen would animate."""

from __future__ import annotations

from typing import TypeAlias

from attrs import field, frozen

from halfpint._core.cards import Card, cards_repr, in_index_order, read_card
from halfpint._core.checks import as_tuple
from halfpint._core.combinations import Combination
from halfpint._core.pad import Result
from halfpint._core.scoring import Score
from halfpint._core.stickers import Placement, Sticker


@frozen
class RoundDealt:
    """A round begins."""

    #: Counted from 1.
    round: int
    #: The seat that dealt.
    dealer: int
    #: The card that set the size of the table.
    turned_up: Card = field(converter=read_card, repr=cards_repr)
    #: The table cards, in index order.
    table: tuple[Card, ...] = field(converter=in_index_order, repr=cards_repr)
    #: How many cards each seat got.
    hand_size: int
    #: The viewer's own cards; none for a spectator.
    hand: tuple[Card, ...] = field(converter=in_index_order, repr=cards_repr)


@frozen
class PredictionsShown:
    """All predictions are in (P1)."""

    #: By seat.
    predictions: tuple[int, ...] = field(converter=as_tuple)


@frozen
class StickersShown:
    """All seats have placed a sticker or skipped (H3)."""

    #: By seat; ``None`` for a seat that skipped.
    stickers: tuple[Sticker | None, ...] = field(converter=as_tuple)
    #: Where the viewer's own sticker went, if any.
    own: Placement | None


@frozen
class BetsShown:
    """All bets are in (P2)."""

    #: The seat that each seat bet against.
    bets: tuple[int, ...] = field(converter=as_tuple)


@frozen
class StickerRevealed:
    """A sticker's card becomes known: just before it is played, or after a brawl (H3)."""

    #: The seat that placed it.
    seat: int
    #: The sticker and its card.
    placement: Placement


@frozen
class CardsPlayed:
    """A seat plays to the trick (T3)."""

    #: Who played.
    seat: int
    #: The cards from the hand, in index order.
    cards: tuple[Card, ...] = field(converter=in_index_order, repr=cards_repr)
    #: The table cards used, in index order.
    table_cards: tuple[Card, ...] = field(converter=in_index_order, repr=cards_repr)
    #: What these count as together.
    combination: Combination


@frozen
class TrickWon:
    """A trick is complete (T5)."""

    #: The winner.
    seat: int
    #: The combination that won.
    combination: Combination
    #: What the trick's stickers give the winner, unless a brawl follows (H10).
    sticker_points: int


@frozen
class BrawlWon:
    """The last trick made a brawl, which ends the round (T9)."""

    #: The brawler.
    seat: int


@frozen
class RoundScored:
    """A round is entered on the pad."""

    #: Counted from 1.
    round: int
    #: The round's points by seat, item by item.
    scores: tuple[Score, ...] = field(converter=as_tuple)
    #: The game's totals by seat, run points included.
    totals: tuple[int, ...] = field(converter=as_tuple)


@frozen
class GameEnded:
    """The game is over."""

    #: Who won, and why.
    result: Result


Event: TypeAlias = (
    RoundDealt
    | PredictionsShown
    | StickersShown
    | BetsShown
    | StickerRevealed
    | CardsPlayed
    | TrickWon
    | BrawlWon
    | RoundScored
    | GameEnded
)
