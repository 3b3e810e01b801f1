"""Sections S and G in a match: a finished round goes on the pad, and the game goes on or ends."""

from __future__ import annotations

from halfpint._core.cards import WHOLE_DECK, Mask
from halfpint._core.dealing import dealer_of
from halfpint._core.pad import add_round
from halfpint._core.round_state import RoundState
from halfpint._core.tuning import trusted
from halfpint._match.game import Game, changed
from halfpint._match.history import FinishedRound, Unshown
from halfpint._match.public_parts import Phase
from halfpint._match.round_start import open_round

_finished_round = trusted(FinishedRound)


def finish_round(game: Game, state: RoundState) -> Game:
    setting, secrets = game._setting, game._secrets
    pad = add_round(setting.pad, state._outcome())
    past = _finished_round(
        round=setting.round,
        dealer=setting.dealer,
        turned_up=game.turned_up,
        table=game.table,
        placements=secrets.placements,
        tricks=game.tricks,
        line=pad.rounds[-1],
    )
    setting = setting._replace(
        pad=pad, history=(*setting.history, past), stickers=state._setup.stickers
    )
    if pad.result is not None:
        return changed(game, setting=setting, board=game._board._replace(phase=Phase.OVER))

    leftovers, hands = secrets.leftovers, state._hands
    if any(hands):
        setting = setting._replace(unshown=(*setting.unshown, _unshown(game, hands)))
        leftovers = tuple([(*earlier, hands[seat]) for seat, earlier in enumerate(leftovers)])
    if setting.rules.stickers:
        setting = setting._replace(sheets=game.unused_stickers)
    number = setting.round + 1
    dealer = dealer_of(number, setting.history[0].dealer, setting.players)
    return open_round(
        setting._replace(round=number, dealer=dealer), game.turn, secrets.seed, leftovers
    )


def _unshown(game: Game, hands: tuple[Mask, ...]) -> Unshown:
    """V3 and H3: of the cards that a brawl leaves, only a newly stickered one becomes known."""
    seen = game._board.table + sum(game._secrets.dealt) - sum(hands)
    left = []
    for seat, placed in enumerate(game.placements):
        known = hands[seat] & placed.card._bit if placed else 0
        seen += known
        left.append((known, (hands[seat] - known).bit_count()))
    return Unshown(game.round, WHOLE_DECK - seen, tuple(left))
