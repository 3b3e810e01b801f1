"""The library's pad and the model's take the same random steps, right and wrong."""

from random import Random

import pytest

from halfpint.conformance._library import answer
from tests.generators.kit import oracle
from tests.generators.kit.choices import ENDING, random_options
from tests.generators.kit.pad_cases import RULE_OF_PAD_STEP, random_entry
from tests.generators.kit.steps import SHEET

FIELDS_OF_STEP = {
    "predictions": ["predictions"],
    "bets": ["bets"],
    "tricks": ["tricks_won", "brawler", "sticker_points"],
    "round": ["predictions", "bets", "tricks_won", "brawler", "sticker_points"],
    "remove": [],
}


def any_options(rng):
    options = random_options(rng, [*ENDING, "brawl_ends_runs", "brawl_tricks"], 0.3)
    return options | rng.choice([{}, {"stickers": SHEET}])


def spoilt(field, value, rng):
    if rng.random() < 0.85:
        return value
    wrong = rng.choice([None, -1, 0, 1, 3, 7, 8])
    if field == "brawler":
        return wrong
    place = rng.randrange(len(value))
    changed = [*value[:place], wrong, *value[place + 1 :]]
    return rng.choice([changed, changed, changed[1:], *[None] * (field != "tricks_won")])


def any_step(rng, players, options):
    kind = rng.choice([*RULE_OF_PAD_STEP, "round", "tricks"])
    made = random_entry(rng, players, options)
    entry = {field: spoilt(field, value, rng) for field, value in made.items()}
    if kind == "rules":
        return {"type": kind, "options": options | any_options(rng)}
    if kind == "correct":
        changes = {field: entry[field] for field in entry if rng.random() < 0.5}
        return {"type": kind, "round": rng.randrange(4), "changes": changes}
    return {"type": kind} | {field: entry[field] for field in FIELDS_OF_STEP[kind]}


@pytest.mark.rule("S7", "S8", "S9", "S10")
def test_pads_agree_after_every_step():
    rng, traces = Random(1), []
    for _ in range(150):
        players, options = rng.randint(2, 4), any_options(rng)
        given = {"players": players, "options": options, "first_dealer": rng.choice([None, 0, 1])}
        given["steps"] = [any_step(rng, players, options) for _ in range(15)]
        expected = oracle.answer("pad_steps", given)
        assert answer("pad_steps", given) == expected, given
        traces += expected["trace"]
    assert len({after["refusal"] for after in traces}) == 7
    assert any(after["counted"] < after["rounds"] for after in traces)
    assert any(after["pending"] and after["result"] for after in traces)
