"""Makes the conformance kit: ``python -m tests.generators.kit`` rewrites it in the source tree.

``cases`` and ``game_cases`` choose the inputs, and ``oracle`` has the naive model answer them. The
library has no part in either.
"""

from random import Random

from tests.generators.kit import cases, game_cases

INPUTS = {
    "notation": cases.notation,
    "deals": cases.deals,
    "rankings": cases.rankings,
    "plays": cases.plays,
    "tricks": cases.tricks,
    "scores": cases.scores,
    "pads": cases.pads,
    "actions": game_cases.actions,
    "refusals": game_cases.refusals,
    "views": game_cases.views,
    "games": game_cases.games,
    "perft": game_cases.perft,
}


def questions(section):
    """A section's cases without their expected values."""
    for number, (rules, given) in enumerate(INPUTS[section](Random(section)), 1):
        named = sorted(set(rules.split()), key=place_in_specification)
        yield {"id": f"{section}-{number}", "rules": named, "input": given}


def place_in_specification(rule):
    return "CDPKTSGVH".index(rule[0]), int(rule[1:])
