"""Sections S and G in a match: a finished round goes on the pad, and the game goes on or ends."""

from __future__ import annotations

from halfpint._core.cards import WHOLE_DECK, Mask
from halfpint._core.dealing import dealer_of
from halfpint._core.pad import add_round
from halfpint._core.round_setup import RoundSetup
from halfpint._core.tuning import replacer, trusted
from halfpint._match.game import Game
from halfpint._match.history import FinishedRound, Unshown
from halfpint._match.public_parts import Phase
from halfpint._match.round_start import open_round

_finished_round = trusted(FinishedRound)
_with_ending = replacer(Game, "setting", "board")


def finish_round(game: Game, setup: RoundSetup) -> Game:
    setting, secrets = game._setting.copy(), game._secrets
    setting.pad = add_round(setting.pad, setup.outcome(game._progress))
    past = _finished_round(
        round=setting.round,
        dealer=setting.dealer,
        turned_up=game.turned_up,
        table=game.table,
        placements=secrets.placements,
        tricks=game.tricks,
        line=setting.pad.rounds[-1],
    )
    setting.history += (past,)
    setting.stickers = setup.stickers
    if setting.pad.result is not None:
        board = game._board.copy()
        board.phase = Phase.OVER
        return _with_ending(game, setting, board)

    leftovers = secrets.leftovers
    if any(game._progress.hand_sizes):
        hands = game._hands()
        setting.unshown += (_unshown(game, hands),)
        leftovers = tuple([(*earlier, hands[seat]) for seat, earlier in enumerate(leftovers)])
    if setting.rules.stickers:
        setting.sheets = game.unused_stickers
    setting.round += 1
    setting.dealer = dealer_of(setting.round, setting.history[0].dealer, setting.players)
    return open_round(setting, game.turn, secrets.seed, leftovers)


def _unshown(game: Game, hands: tuple[Mask, ...]) -> Unshown:
    """V3 and H3: of the cards that a brawl leaves, only a newly stickered one becomes known."""
    seen = game._board.table | game._progress.played
    left = []
    for seat, placed in enumerate(game.placements):
        known = hands[seat] & placed.card._bit if placed else 0
        seen += known
        left.append((known, (hands[seat] - known).bit_count()))
    return Unshown(game.round, WHOLE_DECK - seen, tuple(left))
