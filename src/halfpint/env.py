"""The game as a PettingZoo environment. It needs the ``rl`` extra."""

from __future__ import annotations

from typing import Any, ClassVar, Literal

from halfpint import (
    DEFAULT_RULES,
    Game,
    GameOverError,
    Rules,
    View,
    apply,
    encoding,
    events_for,
    new_game,
    random_seed,
    text,
    view_for,
)
from halfpint._checks import SEED_LIMIT, check_players, quoted
from halfpint._kernel import digest

try:
    import numpy as np
    from gymnasium import logger, spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"halfpint.env needs {error.name}, which comes with the rl extra: "
        'run pip install ".[rl]" in a clone of halfpint',
        name=error.name,
    ) from error

__all__ = ["HalfPintEnv", "env"]

_REWARDS = ("win", "points")
_RENDER_MODES = ("ansi", "human")


def _check_choice(value: object, name: str, choices: tuple[str | None, ...]) -> int:
    if not isinstance(value, str | None) or value not in choices:
        listed = ", ".join(map(repr, choices))
        raise encoding.EncodingError("choice", name=name, choices=listed, value=quoted(value))
    return choices.index(value)


class HalfPintEnv(AECEnv):  # type: ignore[misc]
    """A game in which the agents ``player_0``, ``player_1``, ... step one at a time.

    :func:`env` explains the arguments. A new environment is ready to play, as if it had been
    reset without a seed. ``copy.deepcopy`` and ``pickle`` give an independent one at any point.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": f"halfpint_v{encoding.VERSION}",
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
        "render_fps": 1,
    }

    def __init__(
        self,
        players: int = 4,
        *,
        rules: Rules = DEFAULT_RULES,
        reward: Literal["win", "points"] = "win",
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        super().__init__()
        _check_choice(reward, "reward", _REWARDS)
        _check_choice(render_mode, "render_mode", (None, *_RENDER_MODES))
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(check_players(players))]
        size = encoding.observation_layout(players, rules=rules)[-1].stop
        actions = encoding.action_count(rules=rules)
        # Spaces carry a random generator, so each agent has its own.
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._rules, self._reward = rules, reward
        self._next_seed: int | None = None
        self._start(random_seed())

    @property
    def game(self) -> Game:
        """The game with all its secrets: for saving or for a critic, not for an agent."""
        return self._game

    def view(self, agent: str) -> View:
        """What an agent knows, so that a bot can choose for it."""
        return view_for(self._game, self._seat(agent))

    def observation_space(self, agent: str) -> spaces.Dict:
        """``observation`` as float32 from -1 to 1, and ``action_mask`` as int8."""
        self._seat(agent)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        """The action ids of :mod:`halfpint.encoding`."""
        self._seat(agent)
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start the game that :func:`~halfpint.new_game` gives for this seed.

        Later resets without a seed follow from it. There are no ``options``; any are ignored.
        """
        chosen = self._next_seed if seed is None else seed
        self._start(random_seed() if chosen is None else chosen)
        if chosen is not None:
            self._next_seed = digest(f"halfpint:episode:{self._game.seed}") % SEED_LIMIT

    def _start(self, seed: int) -> None:
        self._game = new_game(len(self.possible_agents), seed=seed, rules=self._rules)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        # Left over by `_was_dead_step` if the last game was abandoned among its final steps.
        self._skip_agent_selection = None
        self._lines_printed = 0

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """The agent's observation and action mask. Only the selected agent's mask has any ones."""
        view = self.view(agent)
        mask = np.array(encoding.action_mask(view), np.int8)
        if agent != self.agent_selection:
            mask.fill(0)
        return {
            "observation": np.array(encoding.observation(view), np.float32),
            "action_mask": mask,
        }

    def step(self, action: int | None) -> None:
        """Make the selected agent's move. After the end, each agent steps once with ``None``.

        An id that is not legal raises :exc:`~halfpint.encoding.EncodingError` and changes nothing.
        """
        agent, before = self.agent_selection, self._game
        if not self.agents:
            raise GameOverError("over", round=before.round)
        if self.terminations[agent] or self.truncations[agent]:
            if action is not None:
                raise GameOverError("over", round=before.round)
            self._was_dead_step(action)
            return
        move = encoding.decode_action(self.view(agent), action)  # type: ignore[arg-type]
        self._game = apply(before, move)
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict(zip(self.agents, self._rewards_since(before), strict=True))
        self._accumulate_rewards()
        if self._game.result is None:
            self.agent_selection = self.agents[self._game.to_act[0]]
        else:
            self.terminations = dict.fromkeys(self.agents, True)
            self.agent_selection = self.agents[0]
        if self.render_mode == "human":
            self.render()

    def _rewards_since(self, before: Game) -> list[float]:
        game = self._game
        if self._reward == "points":
            pairs = zip(game.pad.totals, before.pad.totals, strict=True)
            return [float(now - earlier) for now, earlier in pairs]
        winners = () if game.result is None else game.result.winners
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(game.players)]

    def render(self) -> str | None:
        """The game so far as a spectator sees it: returned for "ansi", printed for "human".

        Each line is printed once.
        """
        if self.render_mode is None:
            logger.warn("render() does nothing unless the environment is made with a render_mode")
            return None
        account = text.transcript(events_for(self._game, None), names=self.possible_agents)
        if self.render_mode == "ansi":
            return account
        lines = account.splitlines()
        for line in lines[self._lines_printed :]:
            print(line)
        self._lines_printed = len(lines)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, agent: str) -> int:
        return _check_choice(agent, "agent", tuple(self.possible_agents))


def env(
    players: int = 4,
    *,
    rules: Rules = DEFAULT_RULES,
    reward: Literal["win", "points"] = "win",
    render_mode: Literal["ansi", "human"] | None = None,
) -> HalfPintEnv:
    """The environment, under the name that PettingZoo's tools look for.

    :param reward: With ``"win"``, the winners share a reward of 1 at the end. With ``"points"``,
        each agent gets the change in its total after every round; a gunfight then earns nothing.

    >>> from halfpint.env import env
    >>> table = env(players=3)
    >>> table.reset(seed=7)
    >>> table.step(258)
    >>> table.game.predictions, table.agent_selection
    ((2, None, None), 'player_1')
    """
    return HalfPintEnv(players, rules=rules, reward=reward, render_mode=render_mode)
