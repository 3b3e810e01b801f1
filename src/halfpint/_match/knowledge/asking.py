"""V5: what a seat can ask of its view before it moves."""

from __future__ import annotations

from attrs import field, frozen

from halfpint._core.basics.actions import Action, Play
from halfpint._core.basics.cards import Card, CardsLike, cards_repr
from halfpint._core.checks import check_type
from halfpint._core.combinations.classifying import Combination
from halfpint._core.errors import NotYourSeatError
from halfpint._core.tricks.plays import check_play
from halfpint._match.moves.guards import check_may_move, out_of_phase
from halfpint._match.moves.sealed import check_sealed
from halfpint._match.state.public import Phase
from halfpint._match.state.view import View


@frozen(init=False)
class Preview:
    """What cards would count as, and how they would stand. :func:`preview` gives it.

    :raises InvalidArgumentError: A field has the wrong type, or the combination has other cards.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    """

    #: The cards from the hand, in index order.
    cards: tuple[Card, ...] = field(repr=cards_repr)
    #: The table cards that they would use, in index order.
    table_cards: tuple[Card, ...] = field(repr=cards_repr)
    #: What these count as together.
    combination: Combination
    #: Whether it would be the best play of the trick so far, as a lead always is.
    winning: bool

    def __init__(
        self, cards: CardsLike, table_cards: CardsLike, combination: Combination, winning: bool
    ) -> None:
        parts = check_play(cards, table_cards, combination)
        self.__attrs_init__(*parts, combination, check_type(winning, bool, "winning"))


def check_action(view: View, action: Action, *, turn: int | None = None) -> None:
    """Check a move without the game, and without making it (V5).

    For a move of the viewer's own seat it raises just what :func:`apply` would. A move of another
    seat is always refused, and for no reason that depends on a secret.

    :param view: The view of the seat that moves.
    :param action: The move.
    :param turn: As for :func:`apply`.
    :raises InvalidArgumentError: An argument is of the wrong type, or the turn is out of range.
    :raises GameOverError, StaleTurnError, InvalidSeatError, WrongPhaseError: As :func:`apply` does.
    :raises WrongSeatError, AlreadyActedError: The seat is not to act.
    :raises NotYourSeatError: It is to act, but it is not the viewer's.
    :raises SelfBetError: A bet is against the seat itself.
    :raises UnknownStickerError, StickerUsedError, StickerLockedError: It may not use that sticker.
    :raises CardNotHeldError, TableCardsError, NoCombinationError: It may not use those cards.

    >>> hp.check_action(hp.view_for(hp.new_game(4, seed=7), 0), hp.Predict(0, 2))
    """
    check_may_move(check_type(view, View, "view"), action, turn)
    if action.seat != viewer_of(view):
        raise NotYourSeatError("other", seat=action.seat, viewer=view.seat)
    if type(action) is Play:
        view._own_setup().resolve(action, view._progress.played)
    else:
        check_sealed(view, action, view._hand())


def preview(view: View, cards: CardsLike, table_cards: CardsLike = ()) -> Preview:
    """What some of the viewer's cards would count as if played now, also out of turn (V5).

    :param view: A seat's view, in any phase. A sticker counts once stickering is over.
    :param cards: The cards from the hand.
    :param table_cards: The table cards to use: only with :attr:`Rules.declare_table_cards`.
    :returns: Their combination, and whether it would be winning the trick.
    :raises InvalidArgumentError: The view is no :class:`View`.
    :raises NotYourSeatError: It is a spectator's.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    :raises GameOverError: The game has ended.
    :raises CardNotHeldError, TableCardsError, NoCombinationError: They are no play of this hand.

    >>> hp.preview(hp.view_for(hp.new_game(4, seed=7), 0), "4b 4k")
    Preview(cards='4B 4K', table_cards='', combination=Combination('4B 4K'), winning=True)
    """
    move = Play(viewer_of(check_type(view, View, "view")), cards, table_cards)
    if view.phase is Phase.OVER:
        raise out_of_phase(view, Phase.PLAYING)
    play = view._own_setup().resolve(move, view._progress.played)
    winning = view._progress.would_win(play.combination, view.rules)
    return Preview(play.cards, play.table_cards, play.combination, winning)


def viewer_of(view: View) -> int:
    if view.seat is None:
        raise NotYourSeatError("spectator")
    return view.seat
