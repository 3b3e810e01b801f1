"""Train the network by self-play: ``python -m tests.training``. See docs/training.rst."""

import argparse
import time
from collections import Counter
from pathlib import Path

import numpy as np
import torch

from halfpint._search.network.layers import WEIGHT_ONE, WEIGHTS_FILE
from halfpint.batch._network import WEIGHTS
from tests.training.model import Model
from tests.training.self_play import BRAWL, HIT, SelfPlay
from tests.training.soap import Soap

GAMES = 4096
#: A step's rounds are played and learned in pieces that fit the processor's cache.
ROUNDS_IN_A_PIECE = 96
WARM_UP = 30
CRITIC_FILE = Path(__file__).with_name("critic.bin")


def arguments(argv):
    parser = argparse.ArgumentParser(prog="python -m tests.training", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=1)
    add("--steps", type=int, default=30_000, help="the length of the whole schedule")
    add("--resume", type=int, default=0, metavar="STEP", help="go on from the files, at this step")
    add("--rate", type=float, default=2e-3, help="the highest learning rate")
    add("--report", type=int, default=200, metavar="STEPS", help="how often to report and save")
    add("--weights", type=Path, default=WEIGHTS_FILE, help="the network's file")
    add("--critic", type=Path, default=CRITIC_FILE, help="the critic's file")
    return parser.parse_args(argv)


def save(vector, split, options):
    numbers = (vector * WEIGHT_ONE).round().clamp(-(2**15), 2**15 - 1).numpy().astype("<i2")
    options.weights.write_bytes(numbers[:split].tobytes())
    options.critic.write_bytes(numbers[split:].tobytes())


def load(options):
    numbers = np.frombuffer(options.weights.read_bytes() + options.critic.read_bytes(), "<i2")
    return torch.from_numpy(numbers / np.float32(WEIGHT_ONE))


def learn(model, self_play, progress, sums):
    """Play a piece, and add to the gradients."""
    experience = self_play.play(model.vector[: model.network_size].numpy().view(WEIGHTS))
    # As the policy settles, it explores less, and real outcomes count for more than the critic.
    decay, entropy_weight = 0.75 + 0.15 * progress, 0.012 * 0.17**progress
    losses = model.decision_losses(experience, decay, entropy_weight)
    losses |= model.seat_losses(experience) | model.standings_loss(experience.rounds)
    sum(losses.values()).backward()
    outcomes = experience.rounds["outcomes"].sum((0, 1))
    sums.update({name: loss.item() for name, loss in losses.items()})
    sums.update(decisions=len(experience.decisions), rounds=len(experience.rounds))
    sums.update(seats=experience.rounds["seated"].sum(), hits=outcomes[HIT], brawls=outcomes[BRAWL])


def report(step, seconds, sums):
    decisions, rounds, seats = sums.pop("decisions"), sums.pop("rounds"), sums.pop("seats")
    hits, brawls = sums.pop("hits") / seats, sums.pop("brawls") / rounds
    losses = ", ".join(f"{name} {loss / decisions:.4f}" for name, loss in sums.items())
    print(f"step {step}, {seconds:.0f} s, {decisions:,} decisions: hits {hits:.1%},", end=" ")
    print(f"brawls {brawls:.1%}; {losses}", flush=True)


def main(argv=None):
    options = arguments(argv)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    model = Model()
    if options.resume:
        model.vector.copy_(load(options))
    rng = np.random.default_rng([options.seed, options.resume])
    self_play = SelfPlay(rng, GAMES, ROUNDS_IN_A_PIECE)
    optimisers = {name: Soap(layer) for name, layer in model.layers.items()}
    average, sums, start = model.vector.clone(), Counter(), time.process_time()
    for step in range(options.resume + 1, options.steps + 1):
        progress, done = step / options.steps, step - options.resume
        for _ in range(1 if progress < 0.1 else 2 if progress < 0.5 else 3):
            learn(model, self_play, progress, sums)
        rate = options.rate * min(1, done / WARM_UP, 0.02 + 1.4 * (1 - progress))
        for name, optimiser in optimisers.items():
            optimiser.step(model.take_gradient(name), rate)
        # The files get a running average, which is less noisy than the latest weights.
        average.lerp_(model.vector, max(0.01, 20 / (20 + done)))
        if step % options.report == 0 or step == options.steps:
            report(step, time.process_time() - start, sums)
            save(average, model.network_size, options)
            sums.clear()


if __name__ == "__main__":
    main()
