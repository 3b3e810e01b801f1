"""Playing sampled games to the end of the round."""

from __future__ import annotations

from random import Random

from halfpint import Action, Game, View, apply, sample_game, view_for
from halfpint.bots._base import below
from halfpint.bots._heuristic import HeuristicBot


def play_out(view: View, action: Action | None, seed: int) -> Game:
    game, rng = sample_game(view, seed=seed), Random(seed)
    if action:
        game = apply(game, action)
    while game.to_act and game.round == view.round:
        game = apply(game, HeuristicBot().choose(view_for(game, game.to_act[0]), rng))
    return game


def values_of(view: View, samples: int, rng: Random) -> dict[Action, list[float]]:
    seeds = [below(2**53, rng) for _ in range(samples)]
    values: dict[Action, list[float]] = {}
    for action in view.legal_actions:
        pads = [play_out(view, action, seed).pad for seed in seeds]
        values[action] = [float(pad.standings[0].seat == view.seat) for pad in pads]
    return values
