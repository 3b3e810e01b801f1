"""Finding the step of a game at which a program goes wrong, by asking for its views on the way."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import NamedTuple

import halfpint as hp
from halfpint.conformance._comparing import Difference, first_difference
from halfpint.conformance._kit import Case, Json
from halfpint.conformance._reading import games
from halfpint.conformance._writing import attributes

_POSITION = "players", "seed", "first_dealer", "options"
_SECRETS = ("hand",), ("predictions",), ("bets",), ("stickers",)
# What a view shows of the game's course, causes before their effects.
_COURSE = "round phase dealer turned_up table hand hand_sizes trick tricks_won to_act turn"


class Departure(NamedTuple):
    """Where a program's game first leaves the right course."""

    #: The steps taken up to then.
    steps: list[Json]
    #: The right game after them.
    game: hp.Game
    #: How the program's view of it differs.
    difference: Difference

    def in_words(self) -> str:
        place = "at the start"
        if self.steps:
            place = f"after steps[{len(self.steps) - 1}] {json.dumps(self.steps[-1])}"
        return f"{place}, {self.difference.in_words('view')}"


def find_departure(
    case: Case, failure: Difference, ask: Callable[[Case], Json]
) -> Departure | None:
    """``None`` if the case has no game, or the program gives no views, or the right ones."""
    about_secrets = case.section == "views" and failure.path[:1] in _SECRETS
    # The steps of `without_cards` may be refused or be rounds, which `views` does not take.
    has_game = case.input.keys() >= {*_POSITION, "steps"} and case.section != "without_cards"
    if about_secrets or not has_game:
        return None
    setup, steps = {key: case.input[key] for key in _POSITION}, case.input["steps"]
    for taken, game in enumerate(games(case.input)):
        # The seat that moves next, since a wrong hand shows in its own view only.
        seat = steps[taken].get("seat") if taken < len(steps) else None
        question = setup | {"steps": steps[:taken], "seat": seat}
        seen = ask(Case("views", f"{case.id}/{taken}", [], question, {})).get("output")
        if not isinstance(seen, dict):
            return None
        right = attributes(hp.view_for(game, seat), _COURSE)
        course = {key: seen[key] for key in (*right, "error") if key in seen}
        if difference := first_difference(right, course):
            return Departure(steps[:taken], game, difference)
        if _has_shown(failure, game, taken):
            break
    return None


def _has_shown(failure: Difference, game: hp.Game, taken: int) -> bool:
    """Whether the case's wrong element lies in the past, so that later steps cannot explain it."""
    match failure.path:
        case "trace", int(step), *_:
            return taken > step
        case "totals", int(round), *_:
            return len(game.history) > round
    # A result follows from the totals, which were right.
    return failure.path[:1] == ("result",)
