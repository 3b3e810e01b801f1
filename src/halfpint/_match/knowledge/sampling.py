"""From a view back to a game, by guessing what the view hides."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

from halfpint._core.basics.actions import Action, PlaceSticker
from halfpint._core.basics.cards import (
    WHOLE_DECK,
    CardsLike,
    Mask,
    bits_in,
    cards_in,
    check_disjoint,
    mask_of,
)
from halfpint._core.basics.dealing import check_seed, digest, draw
from halfpint._core.basics.stickers import Placement
from halfpint._core.checks import check_length, check_list, check_type, wrong_type
from halfpint._core.errors import CardNotHeldError, InvalidGuessError
from halfpint._core.seats import check_seat
from halfpint._match.moves.applying import apply, legal_actions
from halfpint._match.state.game import Game, Secrets, unchecked_game, with_setup
from halfpint._match.state.history import Leftovers, played_by
from halfpint._match.state.public import Phase
from halfpint._match.state.view import View


def sample_game(view: View, *, seed: int) -> Game:
    """A random game that gives this view, made from the view and the seed alone.

    The hidden hands are uniform over all unseen cards, undealt ones included. Sealed moves and
    the cards under secret stickers are uniform over the legal ones, and later deals are new.

    :param view: What a seat or a spectator knows.
    :param seed: A whole number of up to 256 bits; the same one gives the same game.
    :returns: The game. It is a manual one if the view waits for a deal.
    :raises InvalidArgumentError: The view is no :class:`View`.
    :raises InvalidSeedError: The seed is out of range.

    >>> view = hp.view_for(hp.new_game(4, seed=7), 0)
    >>> hp.view_for(hp.sample_game(view, seed=1), 0) == view
    True
    """
    check_type(view, View, "view")
    seed = check_seed(seed)
    hands, placements = _known_cards(view), list(view.placements)
    left = bits_in(WHOLE_DECK & ~(_shown_cards(view) | sum(hands)))
    number = digest(f"halfpint:sample:hands:{seed}")
    for seat, size in enumerate(view.hand_sizes):
        number, drawn = draw(number, left, size - hands[seat].bit_count())
        hands[seat] |= drawn

    number, future = divmod(digest(f"halfpint:sample:moves:{seed}"), 2**128)
    for seat, sticker in enumerate(view.chosen_stickers):
        if sticker and not placements[seat]:
            number, card = draw(number, bits_in(hands[seat]), 1)
            placements[seat] = Placement(cards_in(card)[0], sticker)
    game = _assemble(view, hands, placements, None if view.phase is Phase.DEALING else future)
    for seat in _sealed_by_others(view):
        actions = legal_actions(game, seat)
        number, choice = divmod(number, len(actions))
        game = apply(game, actions[choice])
    return game


def game_from_view(
    view: View,
    hands: Iterable[CardsLike | None],
    *,
    moves: Iterable[Action] = (),
    seed: int | None = None,
) -> Game:
    """The game that gives this view if the caller's guesses are right. They are checked.

    :param view: What a seat or a spectator knows.
    :param hands: The cards that each seat holds now; the viewer's own may be ``None``.
    :param moves: The others' sealed moves, and each :class:`PlaceSticker` whose card is not known.
    :param seed: The seed of the later deals. Without one, the game waits for them.
    :returns: The game.
    :raises InvalidGuessError: A guess contradicts the view, or one is missing.
    :raises NotationError, InvalidCardError, DuplicateCardError: The cards cannot be read.
    :raises InvalidArgumentError, InvalidSeedError: An argument has the wrong type, size or range.
    :raises HalfPintError: A guessed move is illegal: as for :func:`apply`.

    >>> deal = hp.Deal("9G 2R 9B 4K 5K", ["1R 1G 7B", "13K 12K 3Y"])
    >>> view = hp.view_for(hp.apply_deal(hp.new_manual_game(2), deal), 0)
    >>> hp.format_cards(hp.game_from_view(view, [None, "9R 9Y 9K"]).hands[1])
    '9R 9Y 9K'
    """
    check_type(view, View, "view")
    if seed is not None:
        seed = check_seed(seed)
        if view.phase is Phase.DEALING:
            raise InvalidGuessError("seed")
    held = _check_hands(view, hands)
    placements = list(view.placements)
    sealed = _sort_moves(view, moves, held, placements)
    for seat, sticker in enumerate(view.chosen_stickers):
        if (sticker and not placements[seat]) or (
            seat in _sealed_by_others(view) and seat not in sealed
        ):
            raise InvalidGuessError("missing_move", seat=seat)
    game = _assemble(view, held, placements, seed)
    for move in sealed.values():
        game = apply(game, move)
    return game


def _check_hands(view: View, hands: Iterable[CardsLike | None]) -> list[Mask]:
    known = _known_cards(view)
    held = [
        known[seat] if hand is None else mask_of(hand)
        for seat, hand in enumerate(check_length(hands, "hands", view.players))
    ]
    check_disjoint([_shown_cards(view), *held])
    for seat, size in enumerate(view.hand_sizes):
        if held[seat].bit_count() != size:
            count = held[seat].bit_count()
            raise InvalidGuessError("hand_size", seat=seat, expected=size, count=count)
        if missing := known[seat] & ~held[seat]:
            raise InvalidGuessError("known_card", seat=seat, card=cards_in(missing)[0])
    return held


def _sort_moves(
    view: View, moves: Iterable[Action], hands: list[Mask], placements: list[Placement | None]
) -> dict[int, Action]:
    """Enter the guessed stickers in ``placements``, and give the guessed sealed moves by seat."""
    sealed: dict[int, Action] = {}
    for move in check_list(moves, "moves", 2 * view.players):
        if not isinstance(move, Action):
            raise wrong_type(move, "Action", "moves")
        seat = check_seat(move.seat, view.players)
        chosen = None if placements[seat] else view.chosen_stickers[seat]
        if chosen and isinstance(move, PlaceSticker) and move.sticker == chosen.id:
            if not move.card._bit & hands[seat]:
                raise CardNotHeldError("hand", seat=seat, card=move.card)
            placements[seat] = Placement(move.card, chosen)
        elif seat in _sealed_by_others(view) and seat not in sealed:
            sealed[seat] = move
        else:
            raise InvalidGuessError("wrong_move", seat=seat)
    return sealed


def _shown_cards(view: View) -> Mask:
    return view._board.table | view._progress.played


def _known_cards(view: View) -> list[Mask]:
    """By seat: the viewer's own hand and, once a brawl has ended the game, stickered cards."""
    known = view._unplayed_stickered_cards()
    if view.seat is not None:
        known[view.seat] = view._hand()
    return known


def _sealed_by_others(view: View) -> list[int]:
    if not view._waiting:
        return []
    return [seat for seat in range(view.players) if seat != view.seat and seat not in view.to_act]


def _assemble(
    view: View, hands: list[Mask], placements: list[Placement | None], seed: int | None
) -> Game:
    """The game in which no seat but the viewer has sealed a move yet."""
    seats, plays = range(view.players), view.plays
    secrets = Secrets(
        seed=seed,
        leftovers=_stand_in_leftovers(view),
        dealt=tuple([hands[seat] | played_by(seat, plays) for seat in seats]),
        sealed=(None,) * view.players,
        placements=tuple(placements),
    )
    waiting = tuple(seats) if view._waiting else ()
    game = unchecked_game(view._past, view._board, view._progress, waiting, secrets)
    if view.phase is Phase.PLAYING:
        return with_setup(game)
    return game if view._own.sealed is None else apply(game, view._own.sealed)


def _stand_in_leftovers(view: View) -> tuple[Leftovers, ...]:
    """The lowest unseen cards stand in for what earlier brawls left: nothing depends on those."""
    own = view._own.leftovers
    leftovers: list[list[Mask]] = [[] for _ in range(view.players)]
    for position, brawl in enumerate(view._past.unseen):
        unseen = iter(bits_in(brawl.cards & ~own[position] if own else brawl.cards))
        for seat, (known, count) in enumerate(brawl.hands):
            hand = own[position] if seat == view.seat else known | sum(islice(unseen, count))
            leftovers[seat].append(hand)
    return tuple(map(tuple, leftovers))
