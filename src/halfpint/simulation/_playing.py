"""One game between bots, and the report when one of them fails."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import ClassVar

from halfpint import (
    DEFAULT_RULES,
    MAX_PLAYERS,
    Game,
    HalfPintError,
    Rules,
    WrongSeatError,
    apply,
    new_game,
    view_for,
)
from halfpint._checks import check_list, check_players, check_seed, wrong_type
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
    #: This game's own seed, as :func:`play_game` takes it.
    seed: int
    #: The exception that the bot raised, or the one that refused its move, in one line.
    problem: str
    #: The game just before the move, as :func:`halfpint.records.dumps` writes it.
    record: str


def check_bots(bots: Iterable[Bot]) -> tuple[Bot, ...]:
    lineup = check_list(bots, "bots", MAX_PLAYERS)
    check_players(len(lineup))
    return tuple(check_bot(bot, "bots") for bot in lineup)


def check_bot(bot: Bot, name: str) -> Bot:
    if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        raise wrong_type(bot, "Bot", name)
    return bot


def generators_for(seed: int, players: int) -> list[Random]:
    """Text is hashed on seeding, so a bot's generator tells it nothing about the deals."""
    return [Random(f"halfpint:bot:{seed}:{seat}") for seat in range(players)]


def play_game(bots: Iterable[Bot], *, seed: int, rules: Rules = DEFAULT_RULES) -> Game:
    """A finished game between 2 to 7 bots, given by seat.

    :param bots: One for each seat.
    :param seed: Fixes the deals, and gives each seat a random generator of its own.
    :param rules: The rules of the game.
    :returns: The game, once it is over.
    :raises BotError: A bot raised an exception or chose an illegal move.
    :raises InvalidPlayersError: There are fewer than two bots.
    :raises InvalidSeedError: The seed is out of range.
    :raises InvalidArgumentError: There are too many bots, or an argument has the wrong type.

    >>> from halfpint import bots, simulation
    >>> simulation.play_game([bots.RandomBot()] * 3, seed=7).phase
    Phase.OVER
    """
    seated = check_bots(bots)
    game = new_game(len(seated), seed=seed, rules=rules)
    generators = generators_for(check_seed(seed), game.players)
    while game.to_act:
        seat = game.to_act[0]
        game = bot_move(game, seat, seated[seat], generators[seat])
    return game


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
