"""Makes the conformance kit: ``python -m tests.generators.kit`` rewrites it in the source tree.

The modules ``*_cases`` choose the inputs, and ``oracle`` has the naive model answer them. The
library has no part in either. Add a case at the end of its section: released cases keep their ids.
"""

from random import Random

from tests.generators.kit import (
    card_cases,
    game_cases,
    knowledge_cases,
    pad_cases,
    refusal_cases,
    round_cases,
    table_cases,
)

INPUTS = {
    "notation": card_cases.notation,
    "deals": card_cases.deals,
    "rankings": card_cases.rankings,
    "plays": card_cases.plays,
    "tricks": card_cases.tricks,
    "scores": pad_cases.scores,
    "pads": pad_cases.pads,
    "actions": game_cases.actions,
    "refusals": refusal_cases.refusals,
    "views": knowledge_cases.views,
    "games": game_cases.games,
    "perft": game_cases.perft,
    "events": knowledge_cases.events,
    "previews": knowledge_cases.previews,
    "take_backs": knowledge_cases.take_backs,
    "runs": pad_cases.runs,
    "pad_steps": pad_cases.pad_steps,
    "round_states": round_cases.round_states,
    "state_notation": round_cases.state_notation,
    "leads": game_cases.leads,
    "state_lines": round_cases.state_lines,
    "without_cards": table_cases.without_cards,
    "table_views": table_cases.table_views,
}


def questions(section):
    """A section's cases without their expected values."""
    for number, (rules, given) in enumerate(INPUTS[section](Random(section)), 1):
        named = sorted(set(rules.split()), key=place_in_specification)
        yield {"id": f"{section}-{number}", "rules": named, "input": given}


def place_in_specification(rule):
    return "CDPKTSGVH".index(rule[0]), int(rule[1:])
