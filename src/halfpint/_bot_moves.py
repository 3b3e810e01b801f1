"""Asking a bot for its move, and the report when it fails: for simulations and environments."""

from random import Random
from typing import ClassVar

from halfpint import Game, HalfPintError, WrongSeatError, apply, view_for
from halfpint._checks import wrong_type
from halfpint.bots import Bot

_PROBLEM_LENGTH = 200


class BotError(HalfPintError):
    """A bot raised an exception or chose an illegal move.

    What to do: load ``record`` and give the bot the view of ``seat``, which repeats the failure.
    The bot's own traceback is the error's cause or, from another process, a note on it.

    :reason raised: The bot's ``choose`` raised an exception.
    :reason illegal: It returned something other than a legal move of its own seat.

    >>> from halfpint import bots, records, simulation
    >>> class Boaster:
    ...     def choose(self, view, rng):
    ...         return hp.Predict(view.seat, 6)
    ...
    >>> try:
    ...     simulation.play_game([bots.RandomBot(), Boaster()], seed=7)
    ... except simulation.BotError as error:
    ...     print(error.reason, error.seat, error.seed, records.loads(error.record, hp.Game).phase)
    ...
    illegal 1 7 betting
    """

    code = "bot_failed"
    _messages: ClassVar = {
        "raised": "{bot} in seat {seat} failed in turn {turn} of seed {seed}: {problem}",
        "illegal": "{bot} in seat {seat} moved illegally in turn {turn} of seed {seed}: {problem}",
    }
    #: The name of the bot's class.
    bot: str
    #: Where it sat in this game.
    seat: int
    #: The game's turn.
    turn: int
    #: This game's own seed, as :func:`~halfpint.simulation.play_game` takes it.
    seed: int
    #: The exception that the bot raised, or the one that refused its move, in one line.
    problem: str
    #: The game just before the move, as :func:`halfpint.records.dumps` writes it.
    record: str


def check_bot(bot: Bot, name: str) -> Bot:
    if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        raise wrong_type(bot, "Bot", name)
    return bot


def generators_for(seed: int, players: int) -> list[Random]:
    """Text is hashed on seeding, so a bot's generator tells it nothing about the deals."""
    return [Random(f"halfpint:bot:{seed}:{seat}") for seat in range(players)]


def bot_move(game: Game, seat: int, bot: Bot, rng: Random) -> Game:
    view = view_for(game, seat)
    try:
        action = bot.choose(view, rng)
    except Exception as error:
        raise _failure("raised", game, seat, bot, error) from error
    try:
        after = apply(game, action)
        if action.seat != seat:  # In a sealed phase, `apply` accepts a move for any seat.
            raise WrongSeatError("seat", seat=action.seat, expected=seat)
    except HalfPintError as error:
        raise _failure("illegal", game, seat, bot, error) from error
    return after


def _failure(reason: str, game: Game, seat: int, bot: Bot, error: Exception) -> BotError:
    # Slow to import, and most workers never need them.
    from halfpint import records, text

    problem = " ".join(f"{type(error).__name__}: {error}"[:_PROBLEM_LENGTH].split())
    return BotError(
        reason,
        bot=type(bot).__name__,
        seat=seat,
        turn=game.turn,
        seed=game.seed,
        problem=text.printable(problem),
        record=records.dumps(game),
    )
