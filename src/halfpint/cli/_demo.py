"""``halfpint demo``: bots play a whole game."""

from __future__ import annotations

from argparse import Namespace

import halfpint as hp
from halfpint import simulation
from halfpint.cli._options import BOTS, chosen_players, chosen_rules
from halfpint.cli._wording import Words

# Nothing is secret here, and a short seed is easy to type again.
_SEEDS = 1_000_000


def run(options: Namespace, say: Words) -> int:
    players = chosen_players(options)
    say = say.about(players, options.names)
    seed = hp.random_seed() % _SEEDS if options.seed is None else options.seed
    lineup = [BOTS["heuristic"]] * players
    game = simulation.play_game(lineup, seed=seed, rules=chosen_rules(options, say))
    print(say("demo", players=players, seed=seed), say.account(game, None), sep="\n\n")
    return 0
