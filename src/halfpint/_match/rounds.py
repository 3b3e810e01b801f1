"""Starting a game, dealing a round, and scoring it."""

from __future__ import annotations

from typing import cast

from halfpint._core.cards import WHOLE_DECK, Card, Mask, cards_in, mask_of
from halfpint._core.checks import check_type
from halfpint._core.dealing import Deal, check_seed, deal_masks, dealer_of
from halfpint._core.errors import GameOverError, HalfPintError, InvalidDealError, WrongPhaseError
from halfpint._core.pad import ScorePad, add_round
from halfpint._core.rules import DEFAULT_RULES, Rules
from halfpint._core.scoring import Outcome
from halfpint._core.seats import MAX_PLAYERS, check_players, check_seat
from halfpint._core.tuning import trusted
from halfpint._match.drafts import Draft, draft_of
from halfpint._match.game import Game, Secrets
from halfpint._match.state import (
    FinishedRound,
    Leftovers,
    Phase,
    Setting,
    Shown,
    Unshown,
    count_tricks,
    plays_in,
)

#: By the number of players.
EVERYONE = [tuple(range(players)) for players in range(MAX_PLAYERS + 1)]
NOBODY = [(None,) * players for players in range(MAX_PLAYERS + 1)]
_NOTHING_SHOWN = [Shown(unknown, unknown, unknown) for unknown in NOBODY]
_finished = trusted(FinishedRound)


def new_game(
    players: int, *, seed: int, first_dealer: int = 0, rules: Rules = DEFAULT_RULES
) -> Game:
    """A game that deals for itself, waiting for the first predictions.

    For a real game, take the seed from :func:`random_seed`.

    >>> game = hp.new_game(4, seed=7)
    >>> game.phase, game.to_act
    (Phase.PREDICTING, (0, 1, 2, 3))
    """
    return _start(check_players(players), check_seed(seed), first_dealer, rules)


def new_manual_game(players: int, *, first_dealer: int = 0, rules: Rules = DEFAULT_RULES) -> Game:
    """A game that waits for :func:`apply_deal` before each round.

    >>> game = hp.new_manual_game(2)
    >>> game.phase, game.to_act
    (Phase.DEALING, ())
    """
    return _start(check_players(players), None, first_dealer, rules)


def _start(players: int, seed: int | None, first_dealer: int, rules: Rules) -> Game:
    dealer = check_seat(first_dealer, players, "first_dealer")
    pad = ScorePad(players, rules=rules)
    sheets = (rules.stickers,) * players
    setting = Setting(players, rules, 1, dealer, pad, (), (), (), sheets)
    return _open_round(setting, 0, seed, ((),) * players)


def apply_deal(game: Game, deal: Deal) -> Game:
    """Start the round that a manual game is waiting for (D7).

    >>> deal = hp.Deal("9G 2R 9B 4K 5K", ["1R 1G 7B", "13K 12K 3Y"])
    >>> hp.apply_deal(hp.new_manual_game(2), deal).hand_sizes
    (3, 3)
    """
    check_type(game, Game, "game")
    check_type(deal, Deal, "deal")
    if game.phase is not Phase.DEALING:
        raise out_of_phase(game, Phase.DEALING)
    if len(deal.hands) != game.players:
        raise InvalidDealError("players", expected=game.players, count=len(deal.hands))
    cards = deal.turned_up, mask_of(deal.table), tuple(map(mask_of, deal.hands))
    return _deal_to(draft_of(game), *cards)


def out_of_phase(game: Game, needed: Phase) -> HalfPintError:
    if game.phase is Phase.OVER:
        return GameOverError("over", round=game.round)
    return WrongPhaseError("phase", phase=game.phase, needed=needed)


def with_seed(game: Game, seed: int) -> Game:
    """The same game, dealing for itself from now on: how a saved game takes up its seed again."""
    seed = check_seed(seed)
    if game.phase is Phase.DEALING:
        return _open_round(game._setting, game.turn, seed, game._secrets.leftovers)
    after = draft_of(game)
    after._secrets = game._secrets._replace(seed=seed)
    return after.freeze()


def _open_round(
    setting: Setting, turn: int, seed: int | None, leftovers: tuple[Leftovers, ...]
) -> Game:
    players = setting.players
    game: Draft = Draft()
    game._setting = setting
    game._turn = turn
    game._shown = _NOTHING_SHOWN[players]
    game._tricks = game._trick = game._playable = ()
    game._secrets = Secrets(seed, leftovers, NOBODY[players], ())
    game._sealed = NOBODY[players]
    if seed is not None:
        cards = deal_masks(players, seed, setting.round, setting.dealer, setting.rules)
        return _deal_to(game, *cards)
    game._phase, game._to_act = Phase.DEALING, ()
    game._turned_up, game._table, game._hands = None, 0, (0,) * players
    return game.freeze()


def _deal_to(game: Draft, turned_up: Card, table: Mask, hands: tuple[Mask, ...]) -> Game:
    game._phase, game._to_act = Phase.PREDICTING, EVERYONE[len(hands)]
    game._turned_up, game._table, game._hands = turned_up, table, hands
    return game.freeze()


def finish_round(game: Draft, brawler: int | None) -> Game:
    """Score the round that the latest play ended, and go on to the next or to the end."""
    players, rules, number, dealer, pad, history, unshown, stickers, sheets = game._setting
    seed, leftovers, placements, _ = game._secrets
    predictions, _, bets = game._shown
    tricks, hands = game._tricks, game._hands

    extra = [0] * players
    if rules.stickers:
        stickers, sheets = game.stickers, game.unused_stickers
        for trick in tricks:
            extra[trick.winner] += trick.sticker_points
    won = count_tricks(tricks, players)
    pad = add_round(pad, Outcome(predictions, bets, won, brawler, tuple(extra)))
    table = cast(Card, game._turned_up), cards_in(game._table)
    history += (_finished(number, dealer, *table, placements, tricks, pad.rounds[-1]),)

    if pad.result is not None:
        game._setting = game._setting._replace(pad=pad, history=history, stickers=stickers)
        game._phase, game._to_act = Phase.OVER, ()
        return game.freeze()
    if any(hands):
        unshown += (_unshown(game),)
        leftovers = tuple([(*earlier, hands[seat]) for seat, earlier in enumerate(leftovers)])
    number += 1
    dealer = dealer_of(number, history[0].dealer, players)
    setting = Setting(players, rules, number, dealer, pad, history, unshown, stickers, sheets)
    return _open_round(setting, game._turn, seed, leftovers)


def _unshown(game: Game) -> Unshown:
    seen = game._table + mask_of([card for play in plays_in(game._tricks) for card in play.cards])
    left = []
    for seat, placed in enumerate(game._secrets.placements):
        known = game._hands[seat] & placed.card._bit if placed else 0
        seen += known
        left.append((known, (game._hands[seat] - known).bit_count()))
    return Unshown(game.round, WHOLE_DECK - seen, tuple(left))
