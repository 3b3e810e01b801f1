"""The batch as callers see it: it checks arguments, calls the kernels and hands out copies."""

from __future__ import annotations

from collections.abc import Iterable
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from halfpint import DEFAULT_RULES, Game, Phase, Rules, apply, encoding, new_game, view_for
from halfpint._checks import check_length, check_number, check_players, check_type
from halfpint.batch import _kernels
from halfpint.batch._arrays import buffer, check_dealers, check_ids, check_indices, check_seeds
from halfpint.batch._dealing import Shuffling, seed_in, seed_texts
from halfpint.batch._ids import FIRST_PREDICTION, ID_COUNT
from halfpint.batch._loading import MOST_MOVES_IN_A_ROUND, STATE, check_games, states_of
from halfpint.batch._network import Round, Workspace, fill_bot_actions, load_weights
from halfpint.batch._state import Numbers, configs_of, record_type

_SHUFFLING, _ROUND, _WORKSPACE = map(record_type, (Shuffling, Round, Workspace))
_NONE, _NO_SEEDS = np.empty(0, np.int64), seed_texts([])


class Batch:
    """Games that step together, in the action ids and observations of :mod:`halfpint.encoding`.

    Game ``i`` is ``new_game(players, seed=seeds[i], rules=rules)`` with its first dealer. Unlike a
    :class:`~halfpint.Game`, a batch changes in place; ``copy.copy`` and ``pickle`` give an
    independent one, though a pickle opens only in the same release. Every array that it hands out
    is the caller's to keep or change.

    :param players: The number of seats in each game, 2 to 7.
    :param seeds: A seed for each game, for up to 1,000,000 games.
    :param rules: The rules of all games. They must not have stickers.
    :param first_dealer: The seat that deals round 1: one for all games, or a list of one for each.
    :raises InvalidPlayersError: ``players`` is not 2 to 7.
    :raises InvalidSeedError: A seed is out of range.
    :raises InvalidSeatError: A first dealer is no seat.
    :raises InvalidArgumentError: ``seeds`` is no list or is too long, ``first_dealer`` is a list of
        another length, or ``rules`` is no ``Rules``.
    :raises EncodingError: The rules have stickers.

    >>> import numpy as np
    >>> from halfpint.batch import Batch
    >>> games, rng = Batch(4, range(1000)), np.random.default_rng(1)
    >>> while (games.to_act >= 0).any():
    ...     games.step(games.random_actions(rng))
    ...
    >>> games.game(7).result.totals == tuple(games.totals[7])
    True
    """

    def __init__(
        self,
        players: int,
        seeds: Iterable[int],
        *,
        rules: Rules = DEFAULT_RULES,
        first_dealer: int | Iterable[int] = 0,
    ) -> None:
        self._configure(check_players(players), check_type(rules, Rules, "rules"))
        checked = check_seeds(seeds)
        dealers = check_dealers(first_dealer, len(checked), self._players)
        self._hold(np.zeros(len(checked), STATE), {})
        self._change(_NONE, np.arange(len(checked), dtype=np.int64), seed_texts(checked), dealers)

    @classmethod
    def from_games(cls, games: Iterable[Game]) -> Batch:
        """Go on from any positions, such as those of :func:`~halfpint.sample_game`.

        :param games: 1 to 1,000,000 games of the same players and rules. One may come many times.
        :returns: A batch whose :meth:`game` gives those games, until they move.
        :raises InvalidArgumentError: ``games`` is not such a list of games.
        :raises EncodingError: The games differ in players or rules, the rules have stickers, or a
            game that is not over has no seed.

        >>> from halfpint.batch import Batch
        >>> game = hp.apply(hp.new_game(4, seed=7), hp.Predict(0, 2))
        >>> games = Batch.from_games([game] * 3)
        >>> games.to_act.tolist(), games.game(2) == game
        ([1, 1, 1], True)
        """
        checked, batch = check_games(games), cls.__new__(cls)
        batch._configure(checked[0].players, checked[0].rules)
        batch._hold(states_of(checked, batch._configs), dict(enumerate(checked)))
        return batch

    def _configure(self, players: int, rules: Rules) -> None:
        if rules.stickers:
            raise encoding.EncodingError("stickers")
        self._players, self._rules = players, rules
        self._configs = configs_of(players, rules)
        layout = encoding.observation_layout(players)
        self._features = np.dtype([(part.name, np.float32, part.shape) for part in layout])
        self._observation_size = layout[-1].stop
        self._shuffling, self._workspace = np.zeros(1, _SHUFFLING), np.zeros(1, _WORKSPACE)
        # The kernels release the GIL, and two at once on the same games would corrupt them.
        self._lock = Lock()

    def _hold(self, games: Numbers, starts: dict[int, Game]) -> None:
        self._games = games
        #: :meth:`game` replays the low byte of each id played, from a start or else from the seed.
        self._starts = starts
        most_moves = self._rules.rounds * self._players * MOST_MOVES_IN_A_ROUND
        self._moves = np.zeros((len(games), most_moves), np.uint8)
        #: The network's cache, which only :meth:`bot_actions` needs.
        self._rounds = np.zeros(0, _ROUND)

    def _change(
        self,
        ids: Numbers,
        fresh: Numbers = _NONE,
        texts: Numbers = _NO_SEEDS,
        dealers: Numbers = _NONE,
    ) -> int:
        games, configs, work, moves = self._games, self._configs, self._shuffling, self._moves
        return _kernels.change(games, configs, work, moves, ids, fresh, texts, dealers)

    def __len__(self) -> int:
        return len(self._games)

    def __repr__(self) -> str:
        return f"<Batch: {len(self)} games, {self._players} players>"

    def __getstate__(self) -> tuple[Any, ...]:
        with self._lock:
            copies = self._games.tobytes(), self._starts.copy(), self._moves.copy()
        return self._players, self._rules, *copies

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        players, rules, games, starts, moves = state
        self._configure(players, rules)
        self._hold(np.frombuffer(games, STATE).copy(), starts)
        self._moves = moves.copy()

    @property
    def players(self) -> int:
        """The number of seats in each game."""
        return self._players

    @property
    def rules(self) -> Rules:
        """The rules of all games."""
        return self._rules

    @property
    def to_act(self) -> NDArray[np.int64]:
        """By game: the first seat that is to act, or -1 once the game is over."""
        seats = np.empty(len(self), np.int64)
        with self._lock:
            _kernels.fill_to_act(self._games, seats)
        return seats

    @property
    def round(self) -> NDArray[np.int64]:
        """By game: the current round, counted from 1; the last one once the game is over."""
        return self._read("round", np.int64)

    @property
    def totals(self) -> NDArray[np.int64]:
        """By game and seat: the total after the finished rounds, run points included (G4)."""
        return self._read("totals", np.int64)

    @property
    def winners(self) -> NDArray[np.bool_]:
        """By game and seat: whether the seat has won, alone or not. Nobody has before the end."""
        return self._read("winners", np.bool_)

    def _read(self, name: str, dtype: type[np.generic]) -> Numbers:
        field = self._games[name]
        with self._lock:
            return (field if field.ndim == 1 else field[:, : self._players]).astype(dtype)

    def action_masks(self, *, out: NDArray[np.bool_] | None = None) -> NDArray[np.bool_]:
        """Which ids are legal for the seat to act. None are in a game that is over.

        :param out: An array to fill instead of a new one: writable, in C order.
        :returns: A ``bool`` array by game and action id.
        :raises EncodingError: ``out`` has another shape or type, or cannot be filled.

        >>> from halfpint.batch import Batch
        >>> Batch(4, [7]).action_masks()[0].nonzero()[0].tolist()
        [256, 257, 258, 259, 260, 261, 262]
        """
        masks = buffer(out, np.bool_, (len(self), ID_COUNT))
        with self._lock:
            _kernels.fill_masks(self._games, masks.view(np.uint8))
        return masks if out is None else out

    def observations(self, *, out: NDArray[np.float32] | None = None) -> NDArray[np.float32]:
        """What the seat to act knows. A game that is over gives zeros.

        :param out: An array to fill instead of a new one: writable, in C order.
        :returns: A ``float32`` array with each game's :func:`~halfpint.encoding.observation`.
        :raises EncodingError: ``out`` has another shape or type, or cannot be filled.

        >>> from halfpint.batch import Batch
        >>> Batch(4, range(10)).observations().shape
        (10, 765)
        """
        rows = buffer(out, np.float32, (len(self), self._observation_size))
        with self._lock:
            _kernels.fill_observations(self._games, self._configs, rows, rows.view(self._features))
        return rows if out is None else out

    def play_strengths(self, *, out: NDArray[np.int32] | None = None) -> NDArray[np.int32]:
        """What the hand of the seat to act can play, and how strongly. A game that is over gives 0.

        :param out: An array to fill instead of a new one: writable, in C order.
        :returns: An ``int32`` array with each game's :func:`~halfpint.encoding.play_strengths`.
        :raises EncodingError: ``out`` has another shape or type, or cannot be filled.

        >>> from halfpint.batch import Batch
        >>> int(Batch(4, [7]).play_strengths()[0, 0b110]) == hp.Combination("4B 4K").strength
        True
        """
        rows = buffer(out, np.int32, (len(self), FIRST_PREDICTION))
        with self._lock:
            _kernels.fill_strengths(self._games, self._configs, rows)
        return rows if out is None else out

    def random_actions(self, rng: np.random.Generator) -> NDArray[np.int64]:
        """Choose uniformly among each game's legal ids.

        :param rng: The source of chance, as ``numpy.random.default_rng`` gives.
        :returns: An id for each game; 0 for a game that is over.
        :raises InvalidArgumentError: ``rng`` is no NumPy ``Generator``.

        >>> import numpy as np
        >>> from halfpint.batch import Batch
        >>> Batch(4, range(3)).random_actions(np.random.default_rng(1)).tolist()
        [259, 262, 257]
        """
        # The base class's method, since the kernel relies on these lying from 0 to under 1.
        fractions = np.random.Generator.random(
            check_type(rng, np.random.Generator, "rng"), len(self)
        )
        ids = np.empty(len(self), np.int64)
        with self._lock:
            _kernels.fill_actions(self._games, fractions, ids)
        return ids

    def bot_actions(self, rng: np.random.Generator) -> NDArray[np.int64]:
        """Choose as the network of :class:`~halfpint.bots.HeuristicBot` does, in every game.

        That bot also works out endgames, so now and then its move is another.

        :param rng: As for :meth:`random_actions`. Like the bot, this leaves it as it is.
        :returns: An id for each game; 0 for a game that is over.
        :raises InvalidArgumentError: ``rng`` is no NumPy ``Generator``.

        >>> import numpy as np
        >>> from halfpint.batch import Batch
        >>> games, rng = Batch(4, range(100)), np.random.default_rng(1)
        >>> while (games.to_act >= 0).any():  # The bot in seat 0, against random play.
        ...     bot, others = games.bot_actions(rng), games.random_actions(rng)
        ...     games.step(np.where(games.to_act == 0, bot, others))
        ...
        >>> bool(games.winners[:, 0].mean() > 0.8)
        True
        """
        check_type(rng, np.random.Generator, "rng")
        ids, weights = np.empty(len(self), np.int64), load_weights()
        with self._lock:
            if not len(self._rounds):
                self._rounds = np.zeros(len(self), _ROUND)
            fill_bot_actions(
                self._games, self._configs, weights, self._rounds, self._workspace, ids
            )
        return ids

    def step(self, ids: ArrayLike) -> None:
        """Make one move in every game that is not over. If any is refused, no game moves.

        :param ids: An action id for each game. A game that is over ignores its id.
        :raises EncodingError: An id is not legal, or ``ids`` are not one integer for each game.

        >>> from halfpint.batch import Batch
        >>> games = Batch(4, [7, 8])
        >>> games.step([258, 256])
        >>> games.game(0).predictions
        (2, None, None, None)
        """
        given = check_ids(ids, len(self))
        with self._lock:
            refused = self._change(given.astype(np.int64, copy=False))
            if refused < 0:
                return
            mask = np.empty((1, ID_COUNT), np.uint8)
            _kernels.fill_masks(self._games[refused : refused + 1], mask)
        legal = tuple(mask[0].nonzero()[0].tolist())
        raise encoding.EncodingError("game_id", game=refused, id=int(given[refused]), legal=legal)

    def reset(
        self, indices: ArrayLike, seeds: Iterable[int], *, first_dealer: int | Iterable[int] = 0
    ) -> None:
        """Start some games afresh, over or not. If anything is refused, no game changes.

        :param indices: The numbers of those games, or a ``bool`` mask over all games.
        :param seeds: A seed for each of them, in that order.
        :param first_dealer: One seat for all of them, or a list of one for each.
        :raises EncodingError: ``indices`` are not such an array, or name a game that is not there,
            or one twice.
        :raises InvalidArgumentError: ``seeds`` or ``first_dealer`` is a list of another length.
        :raises InvalidSeatError: A first dealer is no seat.
        :raises InvalidSeedError: A seed is out of range.

        >>> from halfpint.batch import Batch
        >>> games = Batch(4, range(3))
        >>> games.reset([2], [7])
        >>> games.game(2) == hp.new_game(4, seed=7)
        True
        """
        chosen = check_indices(indices, len(self))
        texts = seed_texts(check_seeds(check_length(seeds, "seeds", len(chosen))))
        dealers = check_dealers(first_dealer, len(chosen), self._players)
        with self._lock:
            self._change(_NONE, chosen, texts, dealers)
            for index in chosen.tolist() if self._starts else ():
                self._starts.pop(index, None)

    def game(self, index: int) -> Game:
        """One game as an ordinary value, with all its history. It is replayed from its moves.

        :param index: The game's number, from 0.
        :returns: The game as it stands.
        :raises InvalidArgumentError: The batch has no such game.

        >>> from halfpint.batch import Batch
        >>> Batch(4, [7]).game(0)
        <Game: 4 players, round 1, turn 0, predicting>
        """
        number = check_number(index, "index", 0, len(self) - 1)
        with self._lock:
            state, game = self._games[number].copy(), self._starts.get(number)
            moves = self._moves[number, : state["moves"]].tolist()
        if game is None:
            dealer = (int(state["dealer"]) - int(state["round"]) + 1) % self._players  # D5
            seed = seed_in(state["seed_text"])
            game = new_game(self._players, seed=seed, rules=self._rules, first_dealer=dealer)
        for low_byte in moves:
            action_id = low_byte + FIRST_PREDICTION * (game.phase is not Phase.PLAYING)
            game = apply(game, encoding.decode_action(view_for(game, game.to_act[0]), action_id))
        return game
