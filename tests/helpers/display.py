"""Games and names for the tests of words and pictures."""

import random
from functools import cache

import halfpint as hp

HAPPY_HOUR = hp.Rules(rounds=3, stickers=hp.HOUSE_STICKERS)
AWKWARD_NAMES = (
    "Wolfgang Amadeus von und zu Hohenlohe-Schillingsfürst",
    "W" * 300,
    '<script>&amp;"{name}',
    "山田太郎" * 5,
    "\x1b[2J\r\n\x00\ud800\u202e\uffff",
    "Zoë 🍺",
    "",
)


@cache
def states_to_show(players, rules=HAPPY_HOUR, seed=3):
    """Every position of one random game."""
    rng = random.Random(seed)
    games = [hp.new_game(players, seed=seed, rules=rules)]
    while (game := games[-1]).result is None:
        games.append(hp.apply(game, rng.choice(hp.legal_actions(game, game.to_act[0]))))
    return tuple(games)


def in_every_phase(players):
    latest = {game.phase: game for game in (hp.new_manual_game(players), *states_to_show(players))}
    assert set(latest) == set(hp.Phase)
    return latest.values()


def placed(card, *effects):
    return [hp.Placement(card, hp.Sticker("own", 0, effect)) for effect in effects]


def pad_ended_early():
    """A correction makes round 2 a gunfight, so round 3 does not count."""
    pad = hp.ScorePad(2, rules=hp.Rules(gunfight_run=2))
    pad = pad.with_round([1, 0], None, [1, 1]).with_round([0, 0], None, [1, 1])
    return pad.with_round(None, None, [0, 3], brawler=1).with_correction(2, [1, 0], None, [1, 1])
