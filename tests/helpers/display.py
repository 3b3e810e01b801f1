"""Games and names for the tests of words and pictures."""

import doctest
import importlib
import pkgutil
import random
import re
from functools import cache
from importlib import resources
from pathlib import Path

import pytest

import halfpint as hp
from halfpint import text

LEARN_PAGE = Path(__file__).parents[2] / "docs" / "learn.rst"
NEED_EXTRAS = ("halfpint.batch", "halfpint.env")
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


def refusal(call, *args, **options):
    with pytest.raises(hp.HalfPintError) as caught:
        call(*args, **options)
    return caught.value


def own_catalogue(body):
    return text.Catalogue(f'language = "xx"\n{body}')


def pad_decided_by_brawls():
    """Both seats have 70 points, and seat 1 has won a brawl."""
    pad = hp.ScorePad(2, rules=hp.Rules(rounds=2)).with_round(None, None, [0, 3], brawler=1)
    return pad.with_round([2, 1], None, [2, 0])


@cache
def worked_round():
    """The names in the manual's worked round, and its game before and after each play."""
    made = {}
    for example in doctest.DocTestParser().get_examples(LEARN_PAGE.read_text(encoding="utf-8")):
        exec(example.source, made)
    return made["names"], made["after"]


def catalogue_source(lang):
    files = (
        resources.files("halfpint.text") / name for name in (f"{lang}.toml", f"cli/{lang}.toml")
    )
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def facts_named(message):
    return set(re.findall(r"\{(\w+)", message))


def error_classes(left_out=NEED_EXTRAS):
    """The errors of every layer, but for modules whose packages may be missing."""

    def import_all(package):
        for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            if found.name not in left_out and not found.name.endswith(("__main__", "_pyinstaller")):
                module = importlib.import_module(found.name)
                if found.ispkg:
                    import_all(module)

    def below(base):
        for kind in base.__subclasses__():
            if kind.__module__.startswith("halfpint."):
                yield kind
                yield from below(kind)

    import_all(hp)
    return list(below(hp.HalfPintError))
