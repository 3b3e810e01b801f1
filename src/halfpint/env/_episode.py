"""What both environments do with a game: observe it, move in it, reward it and tell it."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray

from halfpint import Game, Rules, apply, encoding, events_for, text, view_for
from halfpint._checks import as_int, quoted

RENDER_MODES = ("ansi", "human")


def check_choice(value: object, name: str, choices: tuple[str | None, ...]) -> int:
    if not isinstance(value, str | None) or value not in choices:
        listed = ", ".join(map(repr, choices))
        raise encoding.EncodingError("choice", name=name, choices=listed, value=quoted(value))
    return choices.index(value)


def check_modes(reward: str, render_mode: str | None) -> None:
    check_choice(reward, "reward", ("win", "points"))
    check_choice(render_mode, "render_mode", (None, *RENDER_MODES))


def observations_space(players: int, rules: Rules, count: int = 1) -> spaces.Space[NDArray[Any]]:
    """For so many observations, one after another."""
    size = encoding.observation_layout(players, rules=rules)[-1].stop
    return spaces.Box(-1, 1, (count * size,), np.float32)


def agent_names(players: int) -> list[str]:
    return [f"player_{seat}" for seat in range(players)]


def rewards_between(before: Game, after: Game, reward: str) -> list[float]:
    """By seat: what the moves from one game to the other have earned."""
    if reward == "points":
        pairs = zip(after.pad.totals, before.pad.totals, strict=True)
        return [float(now - earlier) for now, earlier in pairs]
    winners = () if after.result is None else after.result.winners
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(after.players)]


class Turn:
    """A game and one seat's choice in it, worked out once for the mask and the move."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        self.view = view_for(game, seat)
        self._actions = encoding.actions_by_id(self.view)

    def fill(self, mask: NDArray[Any]) -> None:
        """Mark the legal ids in a mask of zeros."""
        for number in self._actions:
            mask[number] = True

    def after(self, action_id: Any) -> Game:
        """The game after the move. What is no legal id is left to ``decode_action`` to refuse."""
        action = self._actions.get(as_int(action_id))  # type: ignore[arg-type]
        return apply(self.game, action or encoding.decode_action(self.view, action_id))


class Narration:
    """One episode's account, as a spectator sees it."""

    def __init__(self) -> None:
        self._events_printed = 0

    def render(self, game: Game, mode: str | None) -> str | None:
        names = agent_names(game.players)
        if mode == "ansi":
            return text.transcript(events_for(game, None), names=names)
        if mode is None:
            logger.warn("render() does nothing unless the environment is made with a render_mode")
        elif events := events_for(game, None, since=self._events_printed):
            if lines := text.transcript(events, names=names, context=game):
                print(lines)
            self._events_printed += len(events)
        return None
