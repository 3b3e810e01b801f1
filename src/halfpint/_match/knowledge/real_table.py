"""V6: the view of someone at a real table.

The round is played as in any game, but each hand holds only the cards that are known to be in it.
"""

from __future__ import annotations

from collections.abc import Iterable

from attrs import evolve

from halfpint._core.basics.actions import Action, Bet, Play, Predict
from halfpint._core.basics.cards import (
    CardsLike,
    Mask,
    cards_in,
    check_disjoint,
    mask_of,
    read_cards,
)
from halfpint._core.basics.dealing import checked_hand_size
from halfpint._core.basics.rules import MAX_TRICKS
from halfpint._core.basics.stickers import Placement, Sticker
from halfpint._core.checks import check_list, wrong_type
from halfpint._core.errors import (
    CardNotHeldError,
    HalfPintError,
    InvalidDealError,
    InvalidTableError,
    NotYourSeatError,
)
from halfpint._core.scoring.entries import by_seat_or_none, check_bets, check_predictions
from halfpint._core.scoring.pad import ScorePad
from halfpint._core.seats import MAX_PLAYERS, check_seat
from halfpint._core.tricks.plays import move_for
from halfpint._core.tricks.winning import TrickPlay, as_move
from halfpint._match.knowledge.asking import check_action, viewer_of
from halfpint._match.knowledge.viewing import view_for
from halfpint._match.moves.applying import apply
from halfpint._match.moves.guards import out_of_phase
from halfpint._match.moves.playing import make_play
from halfpint._match.moves.sealed import show_stickers
from halfpint._match.moves.without_cards import check_sticker, game_from_pad
from halfpint._match.state.game import Game, start_round, with_secrets, with_setup
from halfpint._match.state.public import Phase
from halfpint._match.state.view import View, unchecked_view

#: Each play spends a card.
_MAX_PLAYS = MAX_PLAYERS * MAX_TRICKS


def view_from_table(
    pad: ScorePad | Game | View,
    seat: int | None,
    *,
    table: CardsLike,
    hand: CardsLike,
    predictions: Iterable[int | None] | None = None,
    bets: Iterable[int | None] | None = None,
    plays: Iterable[Play | TrickPlay | CardsLike] = (),
    placements: Iterable[Placement | Sticker | None] | None = None,
    sealed: Action | None = None,
    to_act: Iterable[int] | None = None,
) -> View:
    """What one seat knows in a round that is played with printed cards (V6).

    Lists go by seat. The first of the predictions, the placements and the bets that is incomplete
    gives the phase, and its entries count as sealed. If the plays finish the round, it is scored.

    :param pad: The earlier rounds: a pad with a first dealer, or else a game or this seat's view
        that waits for a deal. Only the latter two can hold earlier stickers and cards.
    :param seat: The viewer, or ``None`` for a spectator.
    :param table: The table cards, the turned-up one first.
    :param hand: The seat's cards, with or without those that it has played.
    :param predictions: ``None`` for one that is missing. By default, those pending on the pad.
    :param bets: The seat that each seat bet against, likewise.
    :param plays: In the order played, as moves or bare cards. Bare cards may include table cards,
        which count as declared if the rules ask for that (T4).
    :param placements: In Happy Hour, each seat's sticker of this round: a :class:`Placement`, the
        :class:`Sticker` alone while its card is secret, or ``None`` for a skip. If this is left
        out although there are bets, all skipped.
    :param sealed: The viewer's own move that waits to be shown, if no list has it.
    :param to_act: Who has yet to move, if others have sealed moves that the viewer cannot see.
    :returns: The view, which holds no guess at any hidden card.
    :raises InvalidTableError: This cannot have happened, or too little is told.
    :raises InvalidDealError: The table does not have 1 to 5 cards.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    :raises InvalidArgumentError, InvalidRoundError: An argument has the wrong type or length.
    :raises InvalidSeatError, NotYourSeatError: There is no such seat, or it is not the viewer's.
    :raises GameOverError, WrongPhaseError: No round is to be dealt, or ``sealed`` does not fit.
    :raises HalfPintError: A prediction, a bet or a sticker is illegal: as for :func:`apply`.

    >>> pad = hp.ScorePad(3, first_dealer=2).with_round([2, 0, 1], [2, 0, 1], [2, 0, 2])
    >>> view = hp.view_from_table(
    ...     pad,
    ...     1,
    ...     table="9G 4K 4B 12Y 1R",
    ...     hand="2R 9R 13K",
    ...     predictions=[1, 1, 0],
    ...     bets=[1, 2, 0],
    ...     plays=["9R", "3G", "12B", "5Y"],
    ... )
    >>> view.tricks_won, view.to_act, hp.format_cards(view.hand)
    ((1, 0, 0), (1,), '2R 13K')
    """
    game = _game_before(pad, seat)
    seat = None if seat is None else check_seat(seat, game.players)
    if isinstance(pad, ScorePad) and pad.pending is not None:
        predictions = pad.pending.predictions if predictions is None else predictions
        bets = pad.pending.bets if bets is None else bets
    game = _deal(game, seat, table, hand)
    entries, size = check_list(plays, "plays", _MAX_PLAYS), game.hand_sizes[0]
    betting = isinstance(sealed, Bet) or bool(entries)
    game = _make_sealed_moves(game, seat, predictions, placements, bets, betting)
    if entries and game.phase is Phase.BETTING:
        raise InvalidTableError("missing", name="bets", seat=game.to_act[0])
    for number, entry in enumerate(entries, 1):
        game = _make_play(game, seat, number, entry, size)
    if game.phase is Phase.PLAYING:
        game = with_setup(game)

    view = view_for(game, seat)
    dealt = view.dealt_hand if view.turned_up else view._dealt_in(view.history[-1])
    if seat is not None and len(dealt) != size:
        raise InvalidTableError("hand", seat=seat, count=len(dealt), expected=size)
    if sealed is not None and sealed not in view.sealed:
        if isinstance(sealed, Play):
            raise wrong_type(sealed, "Predict | PlaceSticker | SkipSticker | Bet", "sealed")
        check_action(view, sealed)
        view = view_for(apply(game, sealed), seat)
    return view if to_act is None else _waiting_for(view, to_act)


def _game_before(pad: ScorePad | Game | View, seat: int | None) -> Game:
    """The earlier rounds, as a game that waits for this round's deal."""
    if isinstance(pad, ScorePad):
        if pad.first_dealer is None:
            raise InvalidTableError("dealer")
        pad = game_from_pad(pad.without_last_round() if pad.pending else pad)
    elif not isinstance(pad, Game | View):
        raise wrong_type(pad, "ScorePad | Game | View", "pad")
    if pad.phase is not Phase.DEALING:
        raise out_of_phase(pad, Phase.DEALING)
    if isinstance(pad, Game):
        return pad
    if seat is not None and check_seat(seat, pad.players) != viewer_of(pad):
        raise NotYourSeatError("other", seat=seat, viewer=pad.seat)
    leftovers = [pad._own.leftovers if each == pad.seat else () for each in range(pad.players)]
    return start_round(pad._past, pad.turn, None, tuple(leftovers))


def _deal(game: Game, viewer: int | None, table: CardsLike, hand: CardsLike) -> Game:
    laid, own = read_cards(table), mask_of(hand)
    check_disjoint([mask_of(laid), own])
    size = checked_hand_size(len(laid), InvalidDealError)
    if own and viewer is None:
        raise NotYourSeatError("spectator")
    if own.bit_count() > size:
        raise InvalidTableError("hand", seat=viewer, count=own.bit_count(), expected=size)
    hands = tuple(own if seat == viewer else 0 for seat in range(game.players))
    cards = laid[0], mask_of(laid), hands
    return start_round(game._past, game.turn, None, game._secrets.leftovers, cards)


def _make_sealed_moves(
    game: Game,
    viewer: int | None,
    predictions: Iterable[int | None] | None,
    placements: Iterable[Placement | Sticker | None] | None,
    bets: Iterable[int | None] | None,
    betting: bool,
) -> Game:
    """``betting`` is whether the round is known to have got as far as the bets."""
    predicted = check_predictions(predictions, game.players)
    against = check_bets(bets, game.players)
    placed = by_seat_or_none(placements, "placements", game.players)
    betting = betting or set(against) != {None}
    for seat, tricks in enumerate(predicted):
        if tricks is not None:
            game = apply(game, Predict(seat, tricks))
        elif betting or any(each is not None for each in placed):
            raise InvalidTableError("missing", name="predictions", seat=seat)
    game = _place_stickers(game, viewer, placed, shown=betting or placements is not None)
    for seat, other in enumerate(against):
        if other is not None:
            game = apply(game, Bet(seat, other))
    return game


def _place_stickers(
    game: Game, viewer: int | None, entries: tuple[Placement | Sticker | None, ...], shown: bool
) -> Game:
    stickers = tuple(each.sticker if isinstance(each, Placement) else each for each in entries)
    placements = tuple(each if isinstance(each, Placement) else None for each in entries)
    for seat, (sticker, placed) in enumerate(zip(stickers, placements, strict=True)):
        if sticker is None:
            continue
        if not isinstance(sticker, Sticker):
            raise wrong_type(sticker, "Placement", "placements")
        check_sticker(game, seat, sticker, game.predictions[seat])
        if placed is not None:
            taken = placed.card._bit & _cards_elsewhere(game, seat)
            game = _with_known_cards(game, seat, placed.card._bit)
            if taken or game._secrets.dealt[seat].bit_count() > game.hand_sizes[seat]:
                raise CardNotHeldError("hand", seat=seat, card=placed.card)
        elif seat == viewer:
            raise InvalidTableError("sticker_card", seat=seat, sticker=sticker.id)
    if shown and game.phase is Phase.STICKERING:
        return show_stickers(game, stickers, placements)
    return game


def _make_play(
    game: Game, viewer: int | None, number: int, entry: Play | TrickPlay | CardsLike, size: int
) -> Game:
    seat = game._progress.to_play
    if seat is None:
        raise InvalidTableError("over", play=number)
    if isinstance(entry, Play | TrickPlay):
        move = as_move(entry, seat, game.rules)
    else:
        named = mask_of(entry)
        own = (named & ~game._board.table) or named  # Table cards alone are refused below.
        move = move_for(seat, own, named - own, game.rules)
    if move.seat != seat:
        raise InvalidTableError("wrong_seat", play=number, seat=move.seat, expected=seat)
    if taken := move._hand_mask & _cards_elsewhere(game, seat):
        raise InvalidTableError("taken", play=number, card=cards_in(taken)[0])
    known = game._secrets.dealt[seat]
    if (known | move._hand_mask).bit_count() > size:
        if seat == viewer:
            card = cards_in(move._hand_mask & ~known)[0]
            raise InvalidTableError("not_held", play=number, seat=seat, card=card)
        raise InvalidTableError("too_many", play=number, seat=seat, count=size - known.bit_count())

    game = _with_known_cards(game, seat, move._hand_mask)
    # What a play counts as does not depend on the rest of the hand.
    hands = tuple(move._hand_mask if each == seat else 0 for each in range(game.players))
    try:
        later = make_play(game, move, game._setup_with(hands))
    except HalfPintError as error:
        cards = move.cards + move.table_cards
        raise InvalidTableError("illegal", play=number, seat=seat, cards=cards) from error
    # H3: a sticker's card is shown when it is played, and at the latest when the round ends.
    for owner, sticker in enumerate(game.chosen_stickers):
        still_held = later.phase is Phase.PLAYING and later.hand_sizes[owner]
        if sticker and not game.placements[owner] and not still_held:
            raise InvalidTableError("sticker_card", seat=owner, sticker=sticker.id)
    return later


def _cards_elsewhere(game: Game, seat: int) -> Mask:
    """The cards that a seat is known not to hold now."""
    other_hands = sum(game._secrets.dealt) - game._secrets.dealt[seat]
    return game._board.table | game._progress.played | other_hands


def _with_known_cards(game: Game, seat: int, cards: Mask) -> Game:
    dealt = list(game._secrets.dealt)
    dealt[seat] |= cards
    return with_secrets(game, evolve(game._secrets, dealt=tuple(dealt)))


def _waiting_for(view: View, to_act: Iterable[int]) -> View:
    """The seats that ``to_act`` leaves out have moved in secret."""
    seats = check_list(to_act, "to_act", view.players)
    named = {check_seat(seat, view.players, "to_act") for seat in seats}
    left_out = set(view.to_act) - named
    if named - set(view.to_act) or (left_out and (not named or view.seat in left_out)):
        raise InvalidTableError("to_act")
    waiting = tuple(seat for seat in view._waiting if seat in named)
    return unchecked_view(view._past, view._board, view._progress, waiting, view._own)
