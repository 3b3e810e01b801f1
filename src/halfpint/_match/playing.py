"""Section T in a match: whose play it is, and what a play leads to."""

from __future__ import annotations

from functools import lru_cache, partial
from operator import attrgetter

from halfpint._core.cards import Mask, cards_in
from halfpint._core.combinations import NO_STICKERS, combination_of
from halfpint._core.errors import (
    CardNotHeldError,
    HalfPintError,
    NoCombinationError,
    TableCardsError,
)
from halfpint._core.plays import find_plays
from halfpint._core.seats import MAX_PLAYERS
from halfpint._core.stickers import Placement, faces_under
from halfpint._core.tricks import (
    Trick,
    TrickPlay,
    ends_in_brawl,
    next_leader,
    next_with_cards,
    winning_position,
)
from halfpint._core.tuning import trusted
from halfpint._match.actions import Play, play_of
from halfpint._match.drafts import Draft, draft_of
from halfpint._match.game import Game, Secrets
from halfpint._match.rounds import finish_round

_in_trick = trusted(TrickPlay)
_trick = trusted(Trick)
_OWN = attrgetter("_own")
_COMBINATION = attrgetter("combination")
#: By seat.
_PLAY_OF = [lru_cache(512)(partial(play_of, seat)) for seat in range(MAX_PLAYERS)]


def find_options(game: Draft) -> None:
    """Work out every seat's plays, once the round's stickers are in force."""
    rules = game._setting.rules
    faces = faces_under(game.stickers if rules.stickers else ())
    options, playable = [], []
    for seat, hand in enumerate(game._hands):
        plays = find_plays(hand, game._table, faces, rules)
        options.append(plays)
        if rules.declare_table_cards:
            playable.append(tuple([play_of(seat, play._own, play._used) for play in plays]))
        else:
            playable.append(tuple(map(_PLAY_OF[seat], map(_OWN, plays))))
    seed, leftovers, placements, _ = game._secrets
    game._secrets = Secrets(seed, leftovers, placements, tuple(options))
    game._playable = tuple(playable)


def apply_play(game: Game, action: Play) -> Game:
    seat, own, rules = action.seat, action._own, game._setting.rules
    nameable = game._table if rules.declare_table_cards else 0
    for option in game._secrets.options[seat]:
        if option._own == own and option._used & nameable == action._declared:
            break
    else:
        raise _refusal(game, action)
    hands, playable = list(game._hands), list(game._playable)
    if own & hands[seat] != own:
        raise _refusal(game, action)
    hands[seat] ^= own
    playable[seat] = _without(playable[seat], own) if hands[seat] else ()
    if rules.stickers:
        play = _trick_play(seat, own, option._used, option._strength, game.stickers)
    else:
        play = _plain_trick_play(seat, own, option._used, option._strength)
    trick = (*game._trick, play)

    after = draft_of(game)
    after._turn += 1
    after._hands = tuple(hands)
    after._playable = tuple(playable)
    after._trick = trick
    following = next_with_cards(hands, seat, trick[0].seat)
    if following is None:
        winner = trick[winning_position(map(_COMBINATION, trick), rules)].seat
        after._trick = ()
        after._tricks += (_trick(trick, winner),)
        if ends_in_brawl([each.winner for each in after._tricks], rules.brawl_tricks):
            return finish_round(after, brawler=winner)
        following = next_leader(hands, winner)
        if following is None:
            return finish_round(after, brawler=None)
    after._to_act = (following,)
    return after.freeze()


def _without(moves: tuple[Play, ...], played: Mask) -> tuple[Play, ...]:
    left = []
    for move in moves:
        if not move._own & played:
            left.append(move)
    return tuple(left)


def _trick_play(
    seat: int, own: Mask, used: Mask, strength: int, stickers: tuple[Placement, ...] = NO_STICKERS
) -> TrickPlay:
    combination = combination_of(own | used, strength, stickers)
    return _in_trick(seat, cards_in(own), cards_in(used), combination)


_plain_trick_play = lru_cache(4096)(_trick_play)


def _refusal(game: Game, action: Play) -> HalfPintError:
    """Why a play is not among the seat's options."""
    own, declared = action._own, action._declared
    if not own:
        return NoCombinationError("empty", cards=())
    if missing := own & ~game._hands[action.seat]:
        return CardNotHeldError("hand", seat=action.seat, card=cards_in(missing)[0])
    if not game.rules.declare_table_cards:
        if declared:
            return TableCardsError("not_declared")
        return NoCombinationError("with_table", cards=action.cards)
    if missing := declared & ~game._table:
        return TableCardsError("not_on_table", card=cards_in(missing)[0], table=game.table)
    return NoCombinationError("cards", cards=cards_in(own | declared))
