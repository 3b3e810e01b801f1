"""What happens in a game, as the things that a screen would animate."""

from __future__ import annotations

from typing import TypeAlias

from attrs import field, frozen

from halfpint._core.cards import Card, CardsLike, cards_repr, in_index_order, read_card
from halfpint._core.checks import any_list
from halfpint._core.combinations import Combination
from halfpint._core.ending import Result
from halfpint._core.fields import check_whole, each, instance_of, one, or_none
from halfpint._core.scoring import Score
from halfpint._core.stickers import Placement, Sticker


def _cards(cards: CardsLike) -> tuple[Card, ...]:
    """The constructors take over its annotation, which must resolve in this module."""
    return in_index_order(cards)


@frozen
class RoundDealt:
    """A round begins.

    :raises InvalidArgumentError: A field is of the wrong type.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    """

    #: Counted from 1.
    round: int = field(validator=one(check_whole))
    #: The seat that dealt.
    dealer: int = field(validator=one(check_whole))
    #: The card that set the size of the table.
    turned_up: Card = field(converter=read_card, repr=cards_repr)
    #: The table cards, in index order.
    table: tuple[Card, ...] = field(converter=_cards, repr=cards_repr)
    #: How many cards each seat got.
    hand_size: int = field(validator=one(check_whole))
    #: The viewer's own cards; none for a spectator.
    hand: tuple[Card, ...] = field(converter=_cards, repr=cards_repr)


@frozen
class PredictionsShown:
    """All predictions are in (P1).

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: By seat.
    predictions: tuple[int, ...] = field(converter=any_list, validator=each(check_whole))


@frozen
class StickersShown:
    """All seats have placed a sticker or skipped (H3).

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: By seat; ``None`` for a seat that skipped.
    stickers: tuple[Sticker | None, ...] = field(
        converter=any_list, validator=each(or_none(instance_of(Sticker)))
    )
    #: Where the viewer's own sticker went, if any.
    own: Placement | None = field(validator=one(or_none(instance_of(Placement))))


@frozen
class BetsShown:
    """All bets are in (P2).

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: The seat that each seat bet against.
    bets: tuple[int, ...] = field(converter=any_list, validator=each(check_whole))


@frozen
class StickerRevealed:
    """A sticker's card becomes known: just before it is played, or after a brawl (H3).

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: The seat that placed it.
    seat: int = field(validator=one(check_whole))
    #: The sticker and its card.
    placement: Placement = field(validator=one(instance_of(Placement)))


@frozen
class CardsPlayed:
    """A seat plays to the trick (T3).

    :raises InvalidArgumentError: A field is of the wrong type.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    """

    #: Who played.
    seat: int = field(validator=one(check_whole))
    #: The cards from the hand, in index order.
    cards: tuple[Card, ...] = field(converter=_cards, repr=cards_repr)
    #: The table cards used, in index order.
    table_cards: tuple[Card, ...] = field(converter=_cards, repr=cards_repr)
    #: What these count as together.
    combination: Combination = field(validator=one(instance_of(Combination)))


@frozen
class TrickWon:
    """A trick is complete (T5).

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: The winner.
    seat: int = field(validator=one(check_whole))
    #: The combination that won.
    combination: Combination = field(validator=one(instance_of(Combination)))
    #: What the trick's stickers give the winner, unless a brawl follows (H10).
    sticker_points: int = field(validator=one(check_whole))


@frozen
class BrawlWon:
    """The last trick made a brawl, which ends the round (T9).

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: The brawler.
    seat: int = field(validator=one(check_whole))


@frozen
class RoundScored:
    """A round is entered on the pad.

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: Counted from 1.
    round: int = field(validator=one(check_whole))
    #: The round's points by seat, item by item.
    scores: tuple[Score, ...] = field(converter=any_list, validator=each(instance_of(Score)))
    #: The game's totals by seat, run points included.
    totals: tuple[int, ...] = field(converter=any_list, validator=each(check_whole))


@frozen
class GameEnded:
    """The game is over.

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: Who won, and why.
    result: Result = field(validator=one(instance_of(Result)))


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
