"""A bot that samples the hidden cards and plays each move out to the round's end, in a batch."""

import numpy as np

import halfpint as hp
from halfpint import bots, encoding, simulation
from halfpint.batch import Batch

SAMPLES = 32


class RolloutBot:
    def choose(self, view, rng):
        usual, moves = bots.HeuristicBot().choose(view, rng), view.legal_actions
        if view.phase is not hp.Phase.PLAYING or len(moves) == 1:
            return usual
        samples = [hp.sample_game(view, seed=rng.getrandbits(64)) for _ in range(SAMPLES)]
        games, numpy_rng = Batch.from_games(samples * len(moves)), np.random.default_rng(0)
        games.step(np.repeat([encoding.encode_action(view, move) for move in moves], SAMPLES))
        totals = games.totals
        while (going := (games.round == view.round) & (games.to_act >= 0)).any():
            games.step(games.bot_actions(numpy_rng))
            totals[going] = games.totals[going]
        leads = (totals[:, view.seat] - totals.mean(axis=1)).reshape(len(moves), SAMPLES)
        # Every move meets the same samples. Leave the usual one only for a gain beyond the noise.
        gains = leads - leads[moves.index(usual)]
        sure_gains = gains.mean(axis=1) - 2 * gains.std(axis=1) / SAMPLES**0.5
        return moves[sure_gains.argmax()] if sure_gains.max() > 0 else usual


if __name__ == "__main__":
    players = [RolloutBot(), *[bots.HeuristicBot()] * 3]
    summary = simulation.simulate(players, games=100, seed=1, paired=True)
    print("wins:", summary.win_rates[0], "\npoints ahead:", summary.total_differences[0][1])
