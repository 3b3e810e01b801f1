"""Starting a game, dealing a round, and scoring it."""

from __future__ import annotations

from typing import cast

from halfpint._core.cards import CARDS_IN, WHOLE_DECK, Card, Mask, mask_of
from halfpint._core.checks import MAX_PLAYERS, check_players, check_seat, check_type
from halfpint._core.dealing import Deal, check_seed, deal_masks, dealer_of
from halfpint._core.errors import GameOverError, HalfPintError, InvalidDealError, WrongPhaseError
from halfpint._core.pad import ScorePad, add_round
from halfpint._core.rules import DEFAULT_RULES, Rules
from halfpint._core.scoring import Outcome
from halfpint._core.tricks import Trick
from halfpint._match.game import Game, Secrets
from halfpint._match.state import (
    FinishedRound,
    Leftovers,
    Phase,
    Progress,
    Setting,
    Shown,
    Unshown,
    count_tricks,
    played_by_seat,
    plays_in,
)

#: By the number of players.
EVERYONE = [tuple(range(players)) for players in range(MAX_PLAYERS + 1)]
NOBODY = [(None,) * players for players in range(MAX_PLAYERS + 1)]
_NOTHING_SHOWN = [Shown(unknown, unknown, unknown) for unknown in NOBODY]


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
    setting = Setting(
        players, rules, 1, dealer, pad, (), (), (), (rules.stickers,) * players, None, 0
    )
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
    return _dealt(game._setting, game.turn, game._secrets, *cards)


def out_of_phase(game: Game, needed: Phase) -> HalfPintError:
    if game.phase is Phase.OVER:
        return GameOverError("over", round=game.round)
    return WrongPhaseError("phase", phase=game.phase, needed=needed)


def with_seed(game: Game, seed: int) -> Game:
    """The same game, dealing for itself from now on: how a saved game takes up its seed again."""
    seed = check_seed(seed)
    if game.phase is Phase.DEALING:
        return _open_round(game._setting, game.turn, seed, game._secrets.leftovers)
    secrets = game._secrets._replace(seed=seed)
    return Game(game._setting, game._progress, secrets, game._hands, game._sealed)


def _open_round(
    setting: Setting, turn: int, seed: int | None, leftovers: tuple[Leftovers, ...]
) -> Game:
    players = setting.players
    secrets = Secrets(seed, leftovers, NOBODY[players], ())
    if seed is None:
        waiting = Progress(Phase.DEALING, turn, (), _NOTHING_SHOWN[players], (), ())
        return Game(setting, waiting, secrets, (0,) * players, NOBODY[players])
    cards = deal_masks(players, seed, setting.round, setting.dealer, setting.rules)
    return _dealt(setting, turn, secrets, *cards)


def _dealt(
    setting: Setting,
    turn: int,
    secrets: Secrets,
    turned_up: Card,
    table: Mask,
    hands: tuple[Mask, ...],
) -> Game:
    players = setting.players
    progress = Progress(Phase.PREDICTING, turn, EVERYONE[players], _NOTHING_SHOWN[players], (), ())
    return Game(Setting(*setting[:-2], turned_up, table), progress, secrets, hands, NOBODY[players])


def finish_round(
    game: Game, hands: tuple[Mask, ...], tricks: tuple[Trick, ...], brawler: int | None
) -> Game:
    """Score the round that the latest play ended, and go on to the next or to the end."""
    players, rules, number, dealer, pad, history, unshown, stickers, sheets, turned_up, table = (
        game._setting
    )
    seed, leftovers, placements, _ = game._secrets
    turn, shown = game._progress.turn + 1, game._progress.shown

    extra = [0] * players
    if rules.stickers:
        stickers, sheets = game.stickers, game.unused_stickers
        for trick in tricks:
            extra[trick.winner] += trick.sticker_points
    won = count_tricks(tricks, players)
    pad = add_round(pad, Outcome(shown.predictions, shown.bets, won, brawler, tuple(extra)))
    first = cast("Card", turned_up)
    finished = FinishedRound(
        number, dealer, first, CARDS_IN[table], placements, tricks, pad.rounds[-1]
    )
    history = (*history, finished)

    if pad.result is not None:
        last = game._setting._replace(pad=pad, history=history, stickers=stickers, sheets=sheets)
        over = Progress(Phase.OVER, turn, (), shown, tricks, ())
        return Game(last, over, Secrets(seed, leftovers, placements, ()), hands, NOBODY[players])
    if any(hands):
        unshown = (*unshown, _unshown(finished, hands))
        leftovers = tuple([(*earlier, hands[seat]) for seat, earlier in enumerate(leftovers)])
    dealer = dealer_of(number + 1, history[0].dealer, players)
    setting = Setting(
        players, rules, number + 1, dealer, pad, history, unshown, stickers, sheets, None, 0
    )
    return _open_round(setting, turn, seed, leftovers)


def _unshown(finished: FinishedRound, hands: tuple[Mask, ...]) -> Unshown:
    seen = mask_of(finished.table) + sum(played_by_seat(plays_in(finished.tricks), len(hands)))
    left = []
    for hand, placed in zip(hands, finished.placements, strict=True):
        known = hand & placed.card._bit if placed else 0
        seen += known
        left.append((known, (hand - known).bit_count()))
    return Unshown(finished.number, WHOLE_DECK - seen, tuple(left))
