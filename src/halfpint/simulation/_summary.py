"""What is counted in each game, and what the counts come to."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import lcm
from typing import cast

from attrs import Factory, define, field, frozen

from halfpint import MAX_PLAYERS, Ending, Game, Kind, Result
from halfpint.simulation._statistics import Measurement, Ratio

# A win in so many parts can be shared evenly by any number of winners.
_WIN = lcm(*range(1, MAX_PLAYERS + 1))
#: The name of a figure, and the bots, seat or kind that it is about.
_Key = tuple[str | int, ...]


@frozen(kw_only=True)
class GameResult:
    """How one game of a paired simulation ended. The constructor is not API.

    Bots are numbered in the order in which they were given. To see the moves, seat the bots as
    ``seats`` says, and call :func:`play_game` with ``seed``.
    """

    #: The game's own seed. The games of one deal share it.
    seed: int
    #: By bot: where it sat.
    seats: tuple[int, ...]
    #: The bots that won.
    winners: tuple[int, ...]
    #: By bot: its total.
    totals: tuple[int, ...]
    #: Why the game ended.
    reason: Ending


@frozen(kw_only=True)
class Summary:
    """What :func:`simulate` found. ``attrs.asdict`` makes it ready for JSON.

    "By bot" is the order in which the bots were given. Shares run from 0 to 1 and have Wilson
    intervals. Means and differences have normal intervals, which are too narrow below about 30
    deals. Every interval is taken over deals, since the games and rounds of one deal depend on
    each other. The constructor is not API.
    """

    #: The number of games played.
    games: int
    #: By bot: the share of games won. A shared win is split evenly.
    win_rates: tuple[Measurement, ...]
    #: By bot: the mean total at the end of a game.
    totals: tuple[Measurement, ...]
    #: By bot: the share of rounds in which it hit its prediction.
    hit_rates: tuple[Measurement, ...]
    #: By seat, whichever bot sat there: the share of games won. Seat 0 deals first.
    seat_win_rates: tuple[Measurement, ...]
    #: The mean number of rounds in a game.
    rounds: Measurement
    #: The share of rounds that ended in a brawl.
    brawl_rate: Measurement
    #: The share of games that ended in a gunfight.
    gunfight_rate: Measurement
    #: By :class:`~halfpint.Kind`: its share of all plays.
    kinds_played: tuple[Measurement, ...]
    #: By :class:`~halfpint.Kind`: the share of tricks that it won.
    kinds_won: tuple[Measurement, ...]
    #: ``win_differences[a][b]`` is the win rate of bot ``a`` minus that of bot ``b``. An interval
    #: that lies above 0 shows that ``a`` is the stronger one at this table.
    win_differences: tuple[tuple[Measurement, ...], ...] = ()
    #: The same for their mean totals.
    total_differences: tuple[tuple[Measurement, ...], ...] = ()
    #: Each game of a paired simulation, in the order played. Otherwise it is empty.
    results: tuple[GameResult, ...] = field(default=(), repr=False)


def result_of(game: Game, seats: Sequence[int]) -> GameResult:
    result = cast("Result", game.result)
    return GameResult(
        seed=cast("int", game.seed),
        seats=tuple(seats),
        winners=tuple(bot for bot, seat in enumerate(seats) if seat in result.winners),
        totals=tuple(result.totals[seat] for seat in seats),
        reason=result.reason,
    )


def _counts(game: Game, seats: Sequence[int]) -> Iterator[tuple[_Key, int, int]]:
    """For each figure: its key, how often it happened in this game, and in how many trials."""
    history, result = game.history, result_of(game, seats)
    rounds, totals, bots = len(history), result.totals, range(game.players)
    wins = [_WIN // len(result.winners) if bot in result.winners else 0 for bot in bots]
    for bot, seat in enumerate(seats):
        yield ("wins", bot), wins[bot], _WIN
        yield ("seat wins", seat), wins[bot], _WIN
        yield ("totals", bot), totals[bot], 1
        yield ("hits", bot), sum(past.scores[seat].hit for past in history), rounds
        for other in bots:
            yield ("win lead", bot, other), wins[bot] - wins[other], _WIN
            yield ("total lead", bot, other), totals[bot] - totals[other], 1
    yield ("rounds",), rounds, 1
    yield ("brawls",), sum(past.brawler is not None for past in history), rounds
    yield ("gunfights",), result.reason is Ending.GUNFIGHT, 1
    tricks = [trick for past in history for trick in past.tricks]
    played = Counter(play.combination.kind for trick in tricks for play in trick.plays)
    winning = Counter(trick.combination.kind for trick in tricks)
    for kind in Kind:
        yield ("played", kind), played[kind], played.total()
        yield ("won", kind), winning[kind], len(tricks)


@define
class Sums:
    """The running sums of any number of deals."""

    games: int = 0
    results: list[GameResult] = Factory(list)
    _ratios: defaultdict[_Key, Ratio] = Factory(lambda: defaultdict(Ratio))

    def add_deal(self, games: Sequence[tuple[Game, Sequence[int]]]) -> None:
        """The games of one deal depend on each other, so together they are one observation."""
        self.games += len(games)
        events: Counter[_Key] = Counter()
        trials: Counter[_Key] = Counter()
        for game, seats in games:
            for key, happened, possible in _counts(game, seats):
                events[key] += happened
                trials[key] += possible
        for key in trials:
            self._ratios[key].add(events[key], trials[key])

    def merge(self, other: Sums) -> None:
        self.games += other.games
        self.results += other.results
        for key, ratio in other._ratios.items():
            self._ratios[key].merge(ratio)

    def summary(self, players: int, paired: bool) -> Summary:
        ratios, everyone = self._ratios, range(players)
        # Paired games can tell more about a bot than as many independent games would.
        parts = 1 if paired else _WIN

        def differences(name: str) -> tuple[tuple[Measurement, ...], ...]:
            return tuple(tuple(ratios[name, a, b].mean() for b in everyone) for a in everyone)

        return Summary(
            games=self.games,
            win_rates=tuple(ratios["wins", bot].share(parts) for bot in everyone),
            totals=tuple(ratios["totals", bot].mean() for bot in everyone),
            hit_rates=tuple(ratios["hits", bot].share() for bot in everyone),
            seat_win_rates=tuple(ratios["seat wins", seat].share(_WIN) for seat in everyone),
            rounds=ratios["rounds",].mean(),
            brawl_rate=ratios["brawls",].share(),
            gunfight_rate=ratios["gunfights",].share(),
            kinds_played=tuple(ratios["played", kind].share() for kind in Kind),
            kinds_won=tuple(ratios["won", kind].share() for kind in Kind),
            win_differences=differences("win lead"),
            total_differences=differences("total lead"),
            results=tuple(self.results),
        )
