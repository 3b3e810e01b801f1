"""The Gymnasium environment: one learner among bots."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from halfpint import (
    DEFAULT_RULES,
    MAX_PLAYERS,
    Game,
    GameOverError,
    Rules,
    View,
    encoding,
    new_game,
)
from halfpint._bot_moves import bot_move, check_bot, generators_for
from halfpint._checks import check_list, check_players, check_seed
from halfpint.bots import Bot, HeuristicBot
from halfpint.env._episode import (
    RENDER_MODES,
    Narration,
    Turn,
    check_modes,
    observations_space,
    rewards_between,
)


class SoloEnv(gymnasium.Env[NDArray[np.float32], np.int64]):
    """A game in which one learner steps, and bots make all other moves in between.

    It is ready to play, as if it had been reset without a seed. Gymnasium knows it as
    ``halfpint/Solo-v1``.

    :param opponents: 1 to 6 bots, clockwise from the learner's left. By default, three
        of :class:`~halfpint.bots.HeuristicBot`.
    :param rules: The rules of every episode.
    :param reward: ``"win"`` or ``"points"``, as for :class:`HalfPintEnv`.
    :param render_mode: What :meth:`render` does. With ``"human"``, each step calls it.
    :raises InvalidPlayersError: There are no opponents.
    :raises InvalidArgumentError: ``opponents`` are not up to 6 bots, or ``rules`` is no ``Rules``.
    :raises EncodingError: There is no such ``reward`` or ``render_mode``.
    :raises BotError: An opponent fails before the learner's first move.

    >>> from halfpint import bots
    >>> from halfpint.env import SoloEnv
    >>> solo = SoloEnv([bots.RandomBot()] * 3)
    >>> observation, info = solo.reset(seed=7)
    >>> observation, reward, terminated, truncated, info = solo.step(258)
    >>> solo.view.predictions[solo.view.seat], solo.action_masks().nonzero()[0].tolist()
    (2, [263, 264, 265])
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponents: Iterable[Bot] | None = None,
        *,
        rules: Rules = DEFAULT_RULES,
        reward: Literal["win", "points"] = "win",
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        check_modes(reward, render_mode)
        if opponents is None:
            opponents = [HeuristicBot()] * 3
        lineup = check_list(opponents, "opponents", MAX_PLAYERS - 1)
        self._players = check_players(len(lineup) + 1)
        self._opponents = tuple(check_bot(bot, "opponents") for bot in lineup)
        self._rules, self._reward, self.render_mode = rules, reward, render_mode
        self._ids = encoding.action_count(rules=rules)
        self.action_space = gymnasium.spaces.Discrete(self._ids)
        self.observation_space = observations_space(self._players, rules)
        self._observer = encoding.Observer()
        self._start(None)

    @property
    def game(self) -> Game:
        """The game with all its secrets: for saving or for a critic, not for the learner."""
        return self._turn.game

    @property
    def view(self) -> View:
        """What the learner knows. Its ``seat`` is where the learner sits in this episode."""
        return self._turn.view

    def action_masks(self) -> NDArray[np.bool_]:
        """Which ids are legal, under the name that sb3-contrib looks for.

        :returns: A truth value for each id; all false once the episode has ended.
        """
        mask = np.zeros(self._ids, np.bool_)
        if not self._ended:
            self._turn.fill(mask)
        return mask

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Start an episode, and let the bots move until the learner is to.

        :param seed: The game's seed. The learner's seat, the first dealer, the bots' chance and
            later resets without a seed follow from it.
        :param options: There are none; any are ignored.
        :returns: The learner's observation, and an ``info`` with its ``"action_mask"`` as int8.
        :raises InvalidSeedError: The seed is out of range.
        :raises BotError: An opponent fails.
        """
        chosen = None if seed is None else check_seed(seed)
        super().reset(seed=chosen)
        self._start(chosen)
        return self._observe(), self._info()

    def _start(self, seed: int | None) -> None:
        seat, dealer = self.np_random.integers(self._players, size=2).tolist()
        if seed is None:
            seed = int.from_bytes(self.np_random.bytes(16))
        self._generators = generators_for(seed, self._players)
        game = new_game(self._players, seed=seed, first_dealer=dealer, rules=self._rules)
        self._let_bots_move(game, seat)
        self._narration = Narration()

    def _let_bots_move(self, game: Game, learner: int) -> None:
        while game.to_act and learner not in game.to_act:
            seat = game.to_act[0]
            bot = self._opponents[(seat - learner) % self._players - 1]
            game = bot_move(game, seat, bot, self._generators[seat])
        self._turn, self._ended = Turn(game, learner), not game.to_act

    def _observe(self) -> NDArray[np.float32]:
        return np.asarray(self._observer.observe(self.view))

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().view(np.int8)}

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        """Make the learner's move, and let the bots move until it is to act again.

        Gymnasium's tools try any id of the action space. One that is not legal therefore forfeits:
        the episode ends with no reward, and ``info["illegal_action"]`` says why.

        :param action: An id that :meth:`action_masks` allows.
        :returns: The observation, the reward, whether the episode has ended, ``False``, and an
            ``info`` as from :meth:`reset`.
        :raises InvalidArgumentError: There is no such id at all.
        :raises GameOverError: The episode has ended.
        :raises BotError: An opponent fails.
        """
        before = self.game
        if self._ended:
            raise GameOverError("over", round=before.round)
        try:
            game = self._turn.after(action)
        except encoding.EncodingError as error:
            self._ended = True
            info = self._info() | {"illegal_action": str(error)}
            return self._observe(), 0.0, True, False, info
        self._let_bots_move(game, self._turn.seat)
        if self.render_mode == "human":
            self.render()
        reward = rewards_between(before, self.game, self._reward)[self._turn.seat]
        return self._observe(), reward, self._ended, False, self._info()

    def render(self) -> str | None:
        """Tell the game as a spectator sees it. For "human", print what has not been printed yet.

        :returns: For "ansi", the whole account so far; else ``None``.
        """
        return self._narration.render(self.game, self.render_mode)


class RegisteredSoloEnv(SoloEnv):
    """What ``gymnasium.make`` makes."""

    def __init__(self, **options: Any) -> None:
        # Stable-Baselines3 asks for pixels first, and goes on without them only after a TypeError.
        if options.get("render_mode") == "rgb_array":
            raise TypeError("halfpint renders text, so render_mode must be 'ansi' or 'human'")
        super().__init__(**options)


gymnasium.register(f"halfpint/Solo-v{encoding.VERSION}", f"{__name__}:RegisteredSoloEnv")
