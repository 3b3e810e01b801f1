"""Learn four-player Half-Pint Heroes from nothing, by self-play with PPO, and meet the bots."""

import argparse
import time
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.distributions import Categorical

from halfpint import bots, encoding, simulation
from halfpint.batch import Batch

PLAYERS = 4
GAMES, STEPS = 1024, 64  # An update learns from this many games, and as many moves in each.
LEARNING_RATE, CLIP, LAMBDA, VALUE_WEIGHT, ENTROPY_WEIGHT = 2e-3, 0.2, 0.8, 10, 0.02
POINTS_PER_WIN = 600  # Points earn a little too, since they tell sooner than a win.

LAYOUT = {part.name: part for part in encoding.observation_layout(PLAYERS)}
CARD_BY_CARD = ("slot_values", "slot_colours", "slot_places", "hand", "table", "played")
PLAYS = np.arange(128)  # A play's id has a bit for each of its hand cards.
SHARE_NO_CARD = PLAYS[:, None] & PLAYS == 0
SIZES = np.array([play.bit_count() for play in PLAYS.tolist()])
DIGITS = 14 ** np.arange(5, -1, -1)  # Of a strength: the kind, then the values that count.


def ladder(numbers, low, high):
    """For each rung from low to high, whether a number reaches it."""
    return numbers[..., None] >= np.arange(low, high + 1)


def describe(strengths):
    return ladder(strengths // DIGITS[0], 1, 7), ladder(strengths // DIGITS[1] % 14, 1, 13)


def columns(*arrays):
    return np.concatenate([each.reshape(len(each), -1) for each in arrays], 1, dtype=np.float32)


def features(observations, strengths, masks):
    """What the network reads: a row for each position, and a row for each play of its hand."""
    seen = {
        name: observations[:, part.start : part.stop].reshape(-1, *part.shape)
        for name, part in LAYOUT.items()
    }
    values = (seen["trick_values"] * 13).round().astype(int)
    to_beat = (seen["trick_kinds"].argmax(2) * DIGITS[0] + values @ DIGITS[1:]).max(1)
    table = seen["table"].reshape(-1, 13, 5)
    table_values = table.sum(2)
    positions = columns(
        *(numbers for name, numbers in seen.items() if name not in CARD_BY_CARD),
        *describe(to_beat),
        ladder(seen["predictions"].argmax(2) - seen["tricks_won"].argmax(2), 0, 2),
        ladder((seen["hand_sizes"] * 7).round(), 1, 4),
        ladder((seen["runs"][:, :, 2] * 10).round(), 1, 4),  # Hits toward a gunfight.
        5 * (seen["totals"][:, 1:] - seen["totals"][:, :1]),
        table_values / 2,
        ladder(table_values, 2, 3).sum(1),
        ladder(table_values.sum(1), 2, 5),
    )
    owners, ids = (strengths[:, : len(PLAYS)] > 0).nonzero()
    own = strengths[owners, ids]
    best_left = (strengths[owners, : len(PLAYS)] * SHARE_NO_CARD[ids]).max(1)
    plays = columns(
        *describe(own), *describe(best_left), ladder(SIZES[ids], 2, 5), own > to_beat[owners]
    )
    # Few ids are legal, so list them, padded with 0.
    rows, legal = masks.nonzero()
    choices = np.zeros((len(masks), masks.sum(1).max()), np.int64)
    choices[rows, np.arange(len(rows)) - np.searchsorted(rows, rows)] = legal
    return [torch.from_numpy(array) for array in (positions, plays, owners, ids, choices)]


class Network(nn.Module):
    """Sums up the hand's plays, weighs the position, then scores each play in that light."""

    def __init__(self, wide=128, narrow=48):
        super().__init__()
        self.play = nn.Sequential(nn.LazyLinear(narrow), nn.ReLU())
        self.position = nn.Sequential(
            nn.LazyLinear(wide), nn.ReLU(), nn.Linear(wide, wide), nn.ReLU()
        )
        self.offered, self.wanted = nn.Linear(narrow, narrow), nn.Linear(wide, narrow)
        self.score = nn.Sequential(nn.ReLU(), nn.Linear(narrow, 1))
        self.predict_or_bet = nn.Linear(wide, encoding.action_count() - 256)
        self.value = nn.Linear(wide, 1)

    def forward(self, positions, plays, owners, ids, choices):
        """A distribution over the columns of `choices`, and the reward to expect."""
        plays = self.play(plays)
        hands = torch.zeros(len(positions), plays.shape[1]).index_add(0, owners, plays)
        state = self.position(torch.cat([positions, hands / 4], 1))
        scores = self.score(self.offered(plays) + self.wanted(state).index_select(0, owners))
        logits = nn.functional.pad(self.predict_or_bet(state), (256, 0))
        logits = logits.index_put_((owners, ids), scores[:, 0]).gather(1, choices)
        policy = Categorical(logits=logits.masked_fill(choices == 0, -1e9), validate_args=False)
        return policy, self.value(state)[:, 0]


class Step(NamedTuple):
    """One move in every game."""

    inputs: list[torch.Tensor]
    chosen: torch.Tensor
    log_chances: torch.Tensor
    values: np.ndarray
    seats: np.ndarray
    rewards: np.ndarray  # By game and seat.
    over: np.ndarray


@torch.no_grad()
def play(network, games, rng):
    """Make a move in every game, and start new games in place of those that end."""
    seats, before = games.to_act, games.totals
    inputs = features(games.observations(), games.play_strengths(), games.action_masks())
    policy, values = network(*inputs)
    chosen = policy.sample()
    games.step(inputs[-1][range(GAMES), chosen])
    winners, over = games.winners, games.to_act < 0
    rewards = winners / winners.sum(1, keepdims=True).clip(1)
    rewards += (games.totals - before) / POINTS_PER_WIN
    rewards -= rewards.mean(1, keepdims=True)
    games.reset(over, rng.integers(2**63, size=over.sum()))
    return Step(inputs, chosen, policy.log_prob(chosen), values.numpy(), seats, rewards, over)


def returns_of(steps):
    """TD(lambda): what followed each move, going from one move of a seat to its next."""
    ahead, returns = np.full((GAMES, PLAYERS), np.nan, np.float32), []
    for step in reversed(steps):
        ahead[step.over] = 0
        ahead += step.rewards
        movers = np.arange(GAMES), step.seats
        # Nothing is known to follow a seat's last move, so that teaches nothing.
        returns.append(np.where(np.isnan(ahead[movers]), step.values, ahead[movers]))
        ahead[movers] = LAMBDA * returns[-1] + (1 - LAMBDA) * step.values
    return np.array(returns[::-1])


def learn(network, optimizer, steps, rng):
    """One pass of PPO over the steps."""
    returns = returns_of(steps)
    advantages = returns - [step.values for step in steps]
    advantages /= advantages.std()
    for index in rng.permutation(len(steps)):
        step, advantage = steps[index], torch.from_numpy(advantages[index])
        policy, values = network(*step.inputs)
        ratios = (policy.log_prob(step.chosen) - step.log_chances).exp()
        gain = torch.min(ratios * advantage, ratios.clamp(1 - CLIP, 1 + CLIP) * advantage)
        error = (values - torch.from_numpy(returns[index])).square()
        optimizer.zero_grad()
        (VALUE_WEIGHT * error - gain - ENTROPY_WEIGHT * policy.entropy()).mean().backward()
        optimizer.step()


def train(network, updates, rng):
    """Improve the network, yielding the number of each update when it is done."""
    games = Batch(PLAYERS, rng.integers(2**63, size=GAMES))
    for step in range(256):  # Stagger the games, so that each step holds every stage of one.
        games.step(games.random_actions(rng))
        fresh = (games.to_act < 0) | (np.arange(GAMES) % 256 == step)
        games.reset(fresh, rng.integers(2**63, size=fresh.sum()))
    play(network, games, rng)  # The lazy layers learn their sizes.
    optimizer = torch.optim.Adam(network.parameters(), fused=True)
    for update in range(updates):
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(1, 1.5 * (1 - update / updates))
        learn(network, optimizer, [play(network, games, rng) for _ in range(STEPS)], rng)
        yield update + 1


class LearnedBot:
    """A `halfpint.bots.Bot`: it sees a view, and makes the move that the network likes best."""

    def __init__(self, network):
        self.network = network

    @torch.no_grad()
    def choose(self, view, rng):
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        parts = encoding.observation, encoding.play_strengths, encoding.action_mask
        inputs = features(*(np.array([part(view)]) for part in parts))
        policy, _ = self.network(*inputs)
        return encoding.decode_action(view, inputs[-1][0, policy.mode].item())


def win_rates(bot, games, seed):
    """In words: how often the bot wins against three of each kind, with 95% intervals."""
    for rival in bots.RandomBot(), bots.HeuristicBot():
        wins = simulation.simulate([bot, *[rival] * 3], games=games, seed=seed).win_rates[0]
        yield f"{wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%}) against {type(rival).__name__}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=400, help="how long to train")
    parser.add_argument("--games", type=int, default=400, help="games in the last tournaments")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", metavar="FILE", help="where to keep the network's weights")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    bot, start = LearnedBot(Network()), time.monotonic()
    for update in train(bot.network, options.updates, np.random.default_rng(options.seed)):
        moves, minutes = update * GAMES * STEPS, (time.monotonic() - start) / 60
        progress = f"\r{update}/{options.updates}: {moves:,} moves, {minutes:.1f} min"
        print(progress, end="", flush=True)
        if update in (1, 4, 16, 64, 256) and update < options.updates:
            print("", *win_rates(bot, 200, seed=update), sep="\n  ")
    if options.save:
        torch.save(bot.network.state_dict(), options.save)
    print("", *win_rates(bot, options.games, seed=0), sep="\n  ")


if __name__ == "__main__":
    main()
