"""The tables that training plays at: players, rules and careless seats, drawn at random."""

import numpy as np

import halfpint as hp
from halfpint.batch._state import configs_of

PLAYERS = {2: 0.12, 3: 0.12, 4: 0.50, 5: 0.11, 6: 0.07, 7: 0.08}
DEFAULT_RULES_SHARE = 0.55
#: At the other tables, each option is drawn from these with this chance.
CHANGE = 0.25
OPTIONS = {
    "rounds": [1, 2, 3, 5, 7, 15, 20, 30],
    "declare_table_cards": [True],
    "dealer_leads": [True],
    "last_wins_ties": [True],
    "brawl_tricks": [1, 2, 2, 2, 4, 4, 8, 8],
    "trick_points": [0, 1, 5, 20, 30, 100],
    "prediction_points": [
        (0,) * 7,
        (10,) * 7,
        (30,) * 7,
        (0, 10, 20, 30, 40, 50, 60),
        (10, 20, 30, 40, 50, 60, 70),
        (20, 30, 50, 70, 100, 130, 160),
        (50, 20, 40, 60, 80, 100, 120),
        (5, 20, 60, 150, 300, 400, 500),
        (100, 100, 200, 300, 400, 500, 600),
    ],
    "bet_points": [0, 5, 10, 30, 50, 100],
    "brawl_points": [0, 10, 50, 100, 300],
    "brawl_ends_runs": [False],
    "gunfight_run": [None, None, None, 1, 2, 3, 3, 4, 4, 6, 6, 6, 7],
    "brawls_count_for_gunfight": [True],
    "run_points": [0, 5, 20, 50],
}

#: A seat's habits are how often it moves at random; predicts by rule of thumb and bets at random;
#: and plays its strongest while it needs tricks and its weakest otherwise. Its rule of thumb is a
#: trick for each card from the value `HIGH_CARD` up or, where that is 0, any of 0, 1 and 2.
RANDOM, GUESSING, GREEDY, HIGH_CARD = range(4)
#: The chance that a careless seat has each habit.
HABITS = [0.25, 0.85, 0.8]
#: The chance that a seat is careless, and the share of tables with that chance.
CARELESSNESS = {0.0: 0.62, 0.4: 0.18, 1.0: 0.2}


def _pick(rng, shares):
    return rng.choice(list(shares), p=list(shares.values())).item()


def draw_rules(rng):
    if rng.random() < DEFAULT_RULES_SHARE:
        return hp.DEFAULT_RULES
    changed = [name for name in OPTIONS if rng.random() < CHANGE]
    return hp.Rules(**{name: OPTIONS[name][rng.integers(len(OPTIONS[name]))] for name in changed})


def draw_habits(rng):
    careless = rng.random((hp.MAX_PLAYERS, 1)) < _pick(rng, CARELESSNESS)
    kinds = 1 if rng.random() < 0.5 else hp.MAX_PLAYERS  # All alike, or each its own way.
    habits = np.minimum(rng.uniform(0.1, 4, (kinds, 3)), 1) * (rng.random((kinds, 3)) < HABITS)
    habits[:, RANDOM] *= rng.random(kinds)
    high_cards = rng.choice([0, 10, 11, 12], (kinds, 1))
    return careless * np.hstack([habits, high_cards])


def draw_tables(rng, count):
    """The batch's record of players and rules for each table, and the habits of its seats."""
    configs = [configs_of(_pick(rng, PLAYERS), draw_rules(rng)) for _ in range(count)]
    return np.concatenate(configs), np.array([draw_habits(rng) for _ in range(count)])
