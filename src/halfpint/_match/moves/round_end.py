"""Sections S and G in a match: a finished round goes on the pad, and the game goes on or ends."""

from typing import cast

from attrs import evolve

from halfpint._core.basics.cards import WHOLE_DECK, Card, cards_in
from halfpint._core.scoring.pad import add_round
from halfpint._core.scoring.points import outcome_of
from halfpint._core.tricks.setup import RoundSetup
from halfpint._match.state.game import Game, start_round, unchecked_game
from halfpint._match.state.history import FinishedRound, UnseenCards
from halfpint._match.state.public import Phase


def finish_round(game: Game, setup: RoundSetup) -> Game:
    """Score the round whose last trick the game has just taken in."""
    past, board, progress, secrets = game._past, game._board, game._progress, game._secrets
    pad = add_round(past.pad, outcome_of(setup, progress))
    finished = FinishedRound(
        past.round,
        past.dealer,
        cast(Card, board.turned_up),
        cards_in(board.table),
        secrets.placements,
        board.tricks,
        pad.rounds[-1],
    )
    if pad.result is not None:
        past = past.after(pad, secrets.placements, finished)
        return unchecked_game(past, evolve(board, phase=Phase.OVER), progress, (), secrets)

    leftovers, unseen = secrets.leftovers, None
    if any(progress.hand_sizes):  # Only a brawl leaves cards in the hands.
        hands, unseen = game._hands(), _unseen_cards(game)
        leftovers = tuple([(*earlier, hands[seat]) for seat, earlier in enumerate(leftovers)])
    past = past.after(pad, secrets.placements, finished, unseen)
    return start_round(past, board.turn, secrets.seed, leftovers)


def _unseen_cards(game: Game) -> UnseenCards:
    """V3: what everyone knows of the cards that a brawl has left."""
    seen, known = game._board.table | game._progress.played, game._unplayed_stickered_cards()
    hands = [(card, game.hand_sizes[seat] - card.bit_count()) for seat, card in enumerate(known)]
    return UnseenCards(game.round, WHOLE_DECK - seen - sum(known), tuple(hands))
