"""Section T in a match: whose play it is, and what a play leads to."""

from __future__ import annotations

from halfpint._core.cards import CARDS_IN, Mask
from halfpint._core.combinations import NO_STICKERS, combination_of
from halfpint._core.errors import (
    CardNotHeldError,
    HalfPintError,
    NoCombinationError,
    TableCardsError,
)
from halfpint._core.plays import find_plays
from halfpint._core.sharing import Memo, trusted
from halfpint._core.stickers import Placement, faces_under
from halfpint._core.tricks import Trick, TrickPlay, ends_in_brawl, winning_position
from halfpint._match.actions import Action, Play, play_of
from halfpint._match.game import Game, Options
from halfpint._match.rounds import finish_round
from halfpint._match.state import Phase, Progress, Setting

_PLAY = Memo(play_of)
_PLAYING = Phase.PLAYING


def find_options(
    setting: Setting, hands: tuple[Mask, ...], stickers: tuple[Placement, ...]
) -> tuple[Options, ...]:
    rules, table, faces = setting.rules, setting.table, faces_under(stickers)
    nameable = table if rules.declare_table_cards else 0
    return tuple(
        [
            {
                (own, used & nameable): (own, _PLAY[seat, own, used & nameable], strength, used)
                for strength, _, _, own, used in find_plays(hand, table, faces, rules)
            }
            for seat, hand in enumerate(hands)
        ]
    )


def legal_plays_of(game: Game, seat: int) -> tuple[Action, ...]:
    hand = game._hands[seat]
    options = game._secrets.options[seat].values()
    return tuple([action for own, action, _, _ in options if own & hand == own])


def apply_play(game: Game, action: Play) -> Game:
    seat = action.seat
    option = game._secrets.options[seat].get(action._masks)
    if option is None or option[0] & ~game._hands[seat]:
        raise _refusal(game, action)
    own, _, strength, used = option
    setting = game._setting
    if setting.rules.stickers:
        play = _trick_play(seat, own, used, strength, game.stickers)
    else:
        play = _PLAIN_PLAY[seat, own, used, strength]
    held = list(game._hands)
    held[seat] ^= own
    hands = tuple(held)
    _, turn, _, shown, tricks, trick = game._progress
    trick += (play,)

    following = _next_with_cards(hands, seat, trick[0].seat)
    if following is None:
        winner = trick[winning_position([each.combination for each in trick], setting.rules)].seat
        tricks, trick = (*tricks, Trick(trick, winner)), ()
        if ends_in_brawl([each.winner for each in tricks], setting.rules.brawl_tricks):
            return finish_round(game, hands, tricks, winner)
        following = winner if hands[winner] else _next_with_cards(hands, winner, winner)
        if following is None:
            return finish_round(game, hands, tricks, None)
    progress = Progress(_PLAYING, turn + 1, (following,), shown, tricks, trick)
    return Game(setting, progress, game._secrets, hands, game._sealed)


def _next_with_cards(hands: tuple[Mask, ...], seat: int, stop: int) -> int | None:
    """T2 and T7: the next seat to the left that holds cards, unless ``stop`` comes first."""
    while (seat := (seat + 1) % len(hands)) != stop:
        if hands[seat]:
            return seat
    return None


def _trick_play(
    seat: int, own: Mask, used: Mask, strength: int, stickers: tuple[Placement, ...] = NO_STICKERS
) -> TrickPlay:
    combination = combination_of(own | used, strength, stickers)
    return trusted(TrickPlay, seat, CARDS_IN[own], CARDS_IN[used], combination)


_PLAIN_PLAY: Memo[tuple[int, Mask, Mask, int], TrickPlay] = Memo(lambda key: _trick_play(*key))


def _refusal(game: Game, action: Play) -> HalfPintError:
    """Why a play is not among the seat's options."""
    own, declared = action._masks
    if not own:
        return NoCombinationError("empty", cards=())
    if missing := own & ~game._hands[action.seat]:
        return CardNotHeldError("hand", seat=action.seat, card=CARDS_IN[missing][0])
    if not game.rules.declare_table_cards:
        if declared:
            return TableCardsError("not_declared")
        return NoCombinationError("with_table", cards=action.cards)
    if missing := declared & ~game._setting.table:
        return TableCardsError("not_on_table", card=CARDS_IN[missing][0], table=game.table)
    return NoCombinationError("cards", cards=CARDS_IN[own | declared])
