"""Section T in a match. It plays as a round state does, and keeps the finished tricks."""

from __future__ import annotations

from halfpint._core.actions import Play
from halfpint._core.checks import check_type
from halfpint._core.progress import Progress, first_leader
from halfpint._core.round_setup import RoundSetup
from halfpint._core.round_state import RoundState, state_of
from halfpint._core.tricks import Trick
from halfpint._core.tuning import replacer, trusted
from halfpint._match.game import Game, with_board_and_progress, with_progress
from halfpint._match.guards import out_of_phase
from halfpint._match.public_parts import Phase
from halfpint._match.round_end import finish_round

_trick = trusted(Trick)
_with_setup = replacer(Game, "progress", "setup")


def start_play(game: Game) -> Game:
    leader = first_leader(game.dealer, game.players, game.rules)
    return set_up_play(game, game._progress.led_by(leader))


def set_up_play(game: Game, progress: Progress) -> Game:
    return _with_setup(game, progress, game._setup_with(game._secrets.dealt))


def make_play(game: Game, move: Play) -> Game:
    """Check the play, finish the trick, finish the round."""
    setup: RoundSetup = game._setup  # type: ignore[assignment]  # The guards saw to that.
    play = setup.check(move, game._progress)
    progress = game._progress.after(play, setup.rules)
    if progress.trick:
        return with_progress(game, progress)
    # The progress has given the trick to its winner. A game also keeps it.
    board, plays = game._board.copy(), (*game._progress.trick, play)
    board.tricks += (_trick(plays, progress.streak.seat),)
    board.turn += len(plays)
    game = with_board_and_progress(game, board, progress)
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
    if game._setup is None or game.phase is Phase.OVER:
        raise out_of_phase(game, Phase.PLAYING)
    return state_of(game._progress, game._setup)
