"""One game between bots."""

from __future__ import annotations

from collections.abc import Iterable

from halfpint import DEFAULT_RULES, MAX_PLAYERS, Game, Rules, new_game
from halfpint._bot_moves import bot_move, check_bot, generators_for
from halfpint._checks import check_list, check_players, check_seed
from halfpint.bots import Bot


def check_bots(bots: Iterable[Bot]) -> tuple[Bot, ...]:
    lineup = check_list(bots, "bots", MAX_PLAYERS)
    check_players(len(lineup))
    return tuple(check_bot(bot, "bots") for bot in lineup)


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
