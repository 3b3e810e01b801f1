"""The PettingZoo environment: every seat is an agent."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from halfpint import (
    DEFAULT_RULES,
    Game,
    GameOverError,
    Rules,
    View,
    encoding,
    new_game,
    random_seed,
    view_for,
)
from halfpint._checks import SEED_LIMIT, check_players, check_seed, check_type
from halfpint._kernel import digest
from halfpint.env._episode import (
    RENDER_MODES,
    Narration,
    Turn,
    agent_names,
    check_choice,
    check_modes,
    observations_space,
    rewards_between,
)


class HalfPintEnv(AECEnv):  # type: ignore[misc]
    """A game in which the agents ``player_0``, ``player_1``, ... step one at a time.

    A new environment is ready to play, as if it had been reset without a seed.
    ``copy.deepcopy`` and ``pickle`` give an independent one at any point.

    :param players: The number of seats, 2 to 7.
    :param rules: The rules of every episode.
    :param reward: With ``"win"``, the winners share a reward of 1 at the end. With ``"points"``,
        each agent gets the change in its total after every round; a gunfight then earns nothing.
    :param render_mode: What :meth:`render` does. With ``"human"``, each step calls it.
    :param first_dealer: The seat that deals first (D5), or ``None`` to draw it from each seed.
    :raises InvalidPlayersError: ``players`` is not 2 to 7.
    :raises InvalidSeatError: ``first_dealer`` is no seat.
    :raises InvalidArgumentError: ``rules`` is no ``Rules``.
    :raises EncodingError: There is no such ``reward`` or ``render_mode``.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": f"halfpint_v{encoding.VERSION}",
        "render_modes": list(RENDER_MODES),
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
        first_dealer: int | None = 0,
    ) -> None:
        super().__init__()
        check_modes(reward, render_mode)
        self.render_mode = render_mode
        self._players = players = check_players(players)
        self.possible_agents = agent_names(players)
        self._ids = encoding.action_count(rules=rules)
        # Spaces carry a random generator, so each agent has its own.
        self.action_spaces = {agent: spaces.Discrete(self._ids) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observations_space(players, rules),
                action_mask=spaces.Box(0, 1, (self._ids,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = observations_space(players, rules, count=players)
        self._rules, self._reward, self._first_dealer = rules, reward, first_dealer
        self._observer = encoding.Observer()
        self._next_seed: int | None = None
        self._start(self._first_game(random_seed(), {}))

    @property
    def game(self) -> Game:
        """The game with all its secrets: for saving or for a critic, not for an agent."""
        return self._turn.game

    def view(self, agent: str) -> View:
        """What an agent knows, so that a bot can choose for it.

        :param agent: One of ``possible_agents``.
        :returns: Its seat's view.
        :raises EncodingError: There is no such agent.
        """
        seat = self._seat(agent)
        return self._turn.view if seat == self._turn.seat else view_for(self._turn.game, seat)

    def observation_space(self, agent: str) -> spaces.Dict:
        """The space of what :meth:`observe` gives.

        :param agent: One of ``possible_agents``.
        :returns: ``observation`` as float32 from -1 to 1, and ``action_mask`` as int8.
        :raises EncodingError: There is no such agent.
        """
        self._seat(agent)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        """The space of what :meth:`step` takes.

        :param agent: One of ``possible_agents``.
        :returns: The action ids of :mod:`halfpint.encoding`.
        :raises EncodingError: There is no such agent.
        """
        self._seat(agent)
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start an episode. If it is refused, the last one goes on.

        :param seed: The game's seed. Later resets without one follow from it.
        :param options: ``"first_dealer"`` replaces the constructor's for this episode. ``"game"``
            is a :class:`~halfpint.Game` to play on from; it keeps its own seed, or takes the
            episode's if it has none. Other keys are ignored.
        :raises InvalidSeedError: The seed is out of range.
        :raises InvalidSeatError: The first dealer is no seat.
        :raises InvalidArgumentError: The game is no ``Game``.
        :raises EncodingError: The game has other players or rules than the environment.
        :raises GameOverError: The game is over.

        >>> from halfpint.env import env
        >>> table, game = env(), hp.apply(hp.new_game(4, seed=7), hp.Predict(0, 2))
        >>> table.reset(options={"game": game})
        >>> table.agent_selection
        'player_1'
        """
        chosen = self._next_seed if seed is None else check_seed(seed)
        given = options if isinstance(options, Mapping) else {}
        self._start(self._first_game(random_seed() if chosen is None else chosen, given))
        if chosen is not None:
            self._next_seed = digest(f"halfpint:episode:{chosen}") % SEED_LIMIT

    def _first_game(self, seed: int, options: Mapping[str, Any]) -> Game:
        if options.get("game") is None:
            dealer = options.get("first_dealer", self._first_dealer)
            if dealer is None:
                dealer = digest(f"halfpint:dealer:{seed}") % self._players
            return new_game(self._players, seed=seed, first_dealer=dealer, rules=self._rules)
        game = check_type(options["game"], Game, "game")
        for name, own in ("players", self._players), ("rules", self._rules):
            if getattr(game, name) != own:
                raise encoding.EncodingError("other_game", name=name)
        if game.result is not None:
            raise GameOverError("over", round=game.round)
        return game.with_seed(seed) if game.seed is None else game

    def _start(self, game: Game) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        # Left over by `_was_dead_step` if the last game was abandoned among its final steps.
        self._skip_agent_selection = None
        self._narration = Narration()
        self._select(game)

    def _select(self, game: Game) -> None:
        seat = min(game.to_act, default=0)
        self._turn, self.agent_selection = Turn(game, seat), self.possible_agents[seat]

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What an agent knows, as numbers.

        :param agent: One of ``possible_agents``.
        :returns: Its ``observation`` and ``action_mask``. Only the selected agent's mask has ones.
        :raises EncodingError: There is no such agent.
        """
        view, mask = self.view(agent), np.zeros(self._ids, np.int8)
        if agent == self.agent_selection:
            self._turn.fill(mask)
        return {"observation": np.asarray(self._observer.observe(view)), "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        """The game with open hands, for a central critic. Sealed moves appear once they are shown.

        :returns: The observations of all seats, one after another, as ``state_space`` describes.

        >>> from halfpint.env import env
        >>> env(players=4).state().reshape(4, -1).shape
        (4, 765)
        """
        views = map(self.view, self.possible_agents)
        return np.concatenate([self._observer.observe(view) for view in views])

    def step(self, action: SupportsIndex | None) -> None:
        """Make the selected agent's move. One that is refused changes nothing.

        :param action: A legal id. After the end, each agent steps once with ``None``.
        :raises EncodingError: The id is not legal now.
        :raises InvalidArgumentError: There is no such id at all.
        :raises GameOverError: The game is over, and this is not an agent's step with ``None``.
        """
        agent, before = self.agent_selection, self._turn.game
        if not self.agents:
            raise GameOverError("over", round=before.round)
        if self.terminations[agent] or self.truncations[agent]:
            if action is not None:
                raise GameOverError("over", round=before.round)
            self._was_dead_step(action)
            return
        game = self._turn.after(action)
        self._select(game)
        self._cumulative_rewards[agent] = 0.0
        if game.pad is before.pad:
            self._clear_rewards()
        else:
            earned = rewards_between(before, game, self._reward)
            self.rewards = dict(zip(self.agents, earned, strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, game.result is not None)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Tell the game as a spectator sees it. For "human", print what has not been printed yet.

        :returns: For "ansi", the whole account so far; else ``None``.
        """
        return self._narration.render(self.game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, agent: str) -> int:
        return check_choice(agent, "agent", tuple(self.possible_agents))


def env(
    players: int = 4,
    *,
    rules: Rules = DEFAULT_RULES,
    reward: Literal["win", "points"] = "win",
    render_mode: Literal["ansi", "human"] | None = None,
    first_dealer: int | None = 0,
) -> HalfPintEnv:
    """The PettingZoo environment, under the name that its tools look for.

    :param players: The number of seats, 2 to 7.
    :param rules: The rules of every episode.
    :param reward: ``"win"`` or ``"points"``, as for :class:`HalfPintEnv`.
    :param render_mode: ``"ansi"``, ``"human"`` or ``None``.
    :param first_dealer: The seat that deals first, or ``None`` to draw it from each seed.
    :returns: An environment that is ready to play.
    :raises InvalidPlayersError: ``players`` is not 2 to 7.
    :raises InvalidSeatError: ``first_dealer`` is no seat.
    :raises InvalidArgumentError: ``rules`` is no ``Rules``.
    :raises EncodingError: There is no such ``reward`` or ``render_mode``.

    >>> from halfpint.env import env
    >>> table = env(players=3)
    >>> table.reset(seed=7)
    >>> table.step(258)
    >>> table.game.predictions, table.agent_selection
    ((2, None, None), 'player_1')
    """
    return HalfPintEnv(
        players, rules=rules, reward=reward, render_mode=render_mode, first_dealer=first_dealer
    )
