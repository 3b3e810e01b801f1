"""Sections S and G in a match: a finished round goes on the pad, and the game goes on or ends."""

from __future__ import annotations

from typing import cast

from halfpint._core.basics.cards import WHOLE_DECK, Card
from halfpint._core.scoring.points import outcome_of
from halfpint._core.tricks.setup import RoundSetup
from halfpint._match.state.game import Game, game_of, start_round
from halfpint._match.state.history import FinishedRound, UnseenCards
from halfpint._match.state.public import Phase


def finish_round(game: Game, setup: RoundSetup) -> Game:
    """Score the round whose last trick the game has just taken in."""
    before, progress, secrets = game._past, game._progress, game._secrets
    past = before.after(outcome_of(setup, progress), secrets.placements)
    finished = FinishedRound(
        round=before.round,
        dealer=before.dealer,
        turned_up=cast(Card, game.turned_up),
        table=game.table,
        placements=secrets.placements,
        tricks=game.tricks,
        line=past.pad.rounds[-1],
    )
    past = past._replace(history=(*past.history, finished))
    if past.pad.result is not None:
        return game_of(past, game._board._replace(phase=Phase.OVER), progress, secrets, setup)

    leftovers = secrets.leftovers
    if any(progress.hand_sizes):
        hands = game._hands()
        past = past._replace(unseen=(*past.unseen, _unseen_cards(game)))
        leftovers = tuple([(*earlier, hands[seat]) for seat, earlier in enumerate(leftovers)])
    return start_round(past, game.turn, secrets.seed, leftovers)


def _unseen_cards(game: Game) -> UnseenCards:
    """V3 and H3: of the cards that a brawl leaves, only a newly stickered one becomes known."""
    seen = game._board.table | game._progress.played
    known = [placed.card._bit & ~seen if placed else 0 for placed in game.placements]
    hands = [(card, game.hand_sizes[seat] - card.bit_count()) for seat, card in enumerate(known)]
    return UnseenCards(game.round, WHOLE_DECK - seen - sum(known), tuple(hands))
