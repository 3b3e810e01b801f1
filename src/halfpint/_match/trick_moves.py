"""Section T in a match. The round's state has the rules; the match adds a past and what follows."""

from __future__ import annotations

from typing import cast

from halfpint._core.actions import Play
from halfpint._core.cards import Mask
from halfpint._core.checks import check_type
from halfpint._core.progress import Progress, first_leader
from halfpint._core.round_state import RoundState, Setup, state_of
from halfpint._core.tricks import Trick
from halfpint._core.tuning import trusted
from halfpint._match.game import Game, changed
from halfpint._match.guards import check_not_over, check_phase
from halfpint._match.public_parts import Phase
from halfpint._match.round_end import finish_round

_trick = trusted(Trick)


def start_play(game: Game) -> Game:
    leader = first_leader(game._setting.dealer, game._setting.players)
    return with_state(game, game._secrets.dealt, game._progress._replace(to_play=leader))


def with_state(game: Game, hands: tuple[Mask, ...], progress: Progress) -> Game:
    board = game._board
    setup = Setup(board.table, game._setting.rules, game.stickers, board.predictions, board.bets)
    return changed(game, progress=progress, state=state_of(setup, hands, progress))


def make_play(game: Game, move: Play) -> Game:
    """Check the play, finish the trick, finish the round."""
    before = cast(RoundState, game._state)
    play = before._check(move)
    state = before._after(play)
    board, progress = game._board, state._progress
    if not progress.trick:
        trick = _trick((*before._progress.trick, play), winner=progress.streak.seat)
        board = board._replace(tricks=(*board.tricks, trick))
    game = changed(game, board=board, progress=progress, state=state)
    return finish_round(game, state) if progress.to_play is None else game


def round_state(game: Game) -> RoundState:
    """The play of a game's round as a position of its own, with every hand open.

    :param game: A game in :attr:`Phase.PLAYING`.
    :returns: The state, with the game's predictions, bets, rules and stickers.
    :raises InvalidArgumentError: It is no :class:`Game`.
    :raises GameOverError, WrongPhaseError: It is in another phase.

    >>> deal = hp.Deal("9G 2R 9B 4K 5K", ["1R 1G 7B", "3Y 4Y 9K"])
    >>> game = hp.apply_deal(hp.new_manual_game(2), deal)
    >>> for action in hp.Predict(0, 1), hp.Predict(1, 2), hp.Bet(0, 1), hp.Bet(1, 0):
    ...     game = hp.apply(game, action)
    ...
    >>> print(hp.round_state(game))
    table 2R 4K 5K 9G 9B / hands 1R 1G 7B | 3Y 4Y 9K / leader 1 / predictions 1 2 / bets 1 0
    """
    check_not_over(check_type(game, Game, "game"))
    check_phase(game, Phase.PLAYING)
    return cast(RoundState, game._state)
