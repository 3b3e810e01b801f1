"""Section T in a match. It plays as a round state does, and keeps the finished tricks."""

from __future__ import annotations

from typing import cast

from halfpint._core.basics.actions import Play
from halfpint._core.checks import check_type
from halfpint._core.positions.state import RoundState, unchecked_state
from halfpint._core.tricks.setup import RoundSetup
from halfpint._core.tricks.winning import unchecked_trick
from halfpint._match.moves.guards import out_of_phase
from halfpint._match.moves.round_end import finish_round
from halfpint._match.state.game import Game, unchecked_game
from halfpint._match.state.public import Phase


def make_play(game: Game, move: Play, setup: RoundSetup) -> Game:
    """Check the play, lay it in the trick, and finish the trick and the round if it ends them."""
    play = setup.resolve(move, game._progress.played)
    board, progress = game._board, game._progress.after(play, setup.rules)
    if not progress.trick:  # The play completed the trick, so the next one is empty.
        plays, winner = (*game._progress.trick, play), cast(int, progress.streak.seat)
        board = board.with_trick(unchecked_trick(plays, winner))
    game = unchecked_game(game._past, board, progress, (), game._secrets, setup)
    return finish_round(game, setup) if progress.to_play is None else game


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
    check_type(game, Game, "game")
    if game._setup is None:
        raise out_of_phase(game, Phase.PLAYING)
    return unchecked_state(game._progress, game._setup)
