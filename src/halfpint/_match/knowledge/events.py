"""What happens in a game, as the things that a screen would animate."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from attrs import field, frozen
from attrs.validators import optional

from halfpint._core.basics.cards import Card, CardsLike, cards_repr, in_index_order, read_card
from halfpint._core.basics.stickers import Placement, Sticker
from halfpint._core.combinations.classifying import Combination
from halfpint._core.fields import WHOLE_NUMBER, each, of_type, to_int, to_ints, to_tuple
from halfpint._core.scoring.ending import Result
from halfpint._core.scoring.points import Score


# The converters are defined here so that ``get_type_hints`` finds the constructors' types.
def _cards(cards: CardsLike) -> tuple[Card, ...]:
    return in_index_order(cards)


def _stickers(stickers: Iterable[Sticker | None]) -> tuple[Sticker | None, ...]:
    return to_tuple(stickers)


def _scores(scores: Iterable[Score]) -> tuple[Score, ...]:
    return to_tuple(scores)


@frozen
class RoundDealt:
    """A round begins.

    :raises InvalidArgumentError: A field is of the wrong type.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    """

    #: Counted from 1.
    round: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: The seat that dealt.
    dealer: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: The card that set the size of the table.
    turned_up: Card = field(converter=read_card, repr=cards_repr)
    #: The table cards, in index order.
    table: tuple[Card, ...] = field(converter=_cards, repr=cards_repr)
    #: How many cards each seat got.
    hand_size: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: The viewer's own cards; none for a spectator.
    hand: tuple[Card, ...] = field(converter=_cards, repr=cards_repr)


@frozen
class PredictionsShown:
    """All predictions are in (P1).

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: By seat.
    predictions: tuple[int, ...] = field(converter=to_ints, validator=each(WHOLE_NUMBER))


@frozen
class StickersShown:
    """All seats have placed a sticker or skipped (H3).

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: By seat; ``None`` for a seat that skipped.
    stickers: tuple[Sticker | None, ...] = field(
        converter=_stickers, validator=each(optional(of_type(Sticker)))
    )
    #: Where the viewer's own sticker went, if any.
    own: Placement | None = field(validator=optional(of_type(Placement)))


@frozen
class BetsShown:
    """All bets are in (P2).

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: The seat that each seat bet against.
    bets: tuple[int, ...] = field(converter=to_ints, validator=each(WHOLE_NUMBER))


@frozen
class StickerRevealed:
    """A sticker's card becomes known: just before it is played, or after a brawl (H3).

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: The seat that placed it.
    seat: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: The sticker and its card.
    placement: Placement = field(validator=of_type(Placement))


@frozen
class CardsPlayed:
    """A seat plays to the trick (T3).

    :raises InvalidArgumentError: A field is of the wrong type.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    """

    #: Who played.
    seat: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: The cards from the hand, in index order.
    cards: tuple[Card, ...] = field(converter=_cards, repr=cards_repr)
    #: The table cards used, in index order.
    table_cards: tuple[Card, ...] = field(converter=_cards, repr=cards_repr)
    #: What these count as together.
    combination: Combination = field(validator=of_type(Combination))


@frozen
class TrickWon:
    """A trick is complete (T5).

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: The winner.
    seat: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: The combination that won.
    combination: Combination = field(validator=of_type(Combination))
    #: What the trick's stickers give the winner, unless a brawl follows (H10).
    sticker_points: int = field(converter=to_int, validator=WHOLE_NUMBER)


@frozen
class BrawlWon:
    """The last trick made a brawl, which ends the round (T9).

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: The brawler.
    seat: int = field(converter=to_int, validator=WHOLE_NUMBER)


@frozen
class RoundScored:
    """A round is entered on the pad.

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: Counted from 1.
    round: int = field(converter=to_int, validator=WHOLE_NUMBER)
    #: The round's points by seat, item by item.
    scores: tuple[Score, ...] = field(converter=_scores, validator=each(of_type(Score)))
    #: The game's totals by seat, run points included.
    totals: tuple[int, ...] = field(converter=to_ints, validator=each(WHOLE_NUMBER))


@frozen
class GameEnded:
    """The game is over.

    :raises InvalidArgumentError: A field is of the wrong type.
    """

    #: Who won, and why.
    result: Result = field(validator=of_type(Result))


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
