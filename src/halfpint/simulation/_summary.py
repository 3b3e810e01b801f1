"""What is counted in each game, and what the counts come to."""

from __future__ import annotations

from collections import Counter, defaultdict
from math import lcm
from typing import cast

from attrs import Factory, define, frozen

from halfpint import MAX_PLAYERS, Ending, Game, Kind, Result
from halfpint.simulation._statistics import Measurement, Ratio

# A win in so many parts can be shared evenly by any number of winners.
_WIN = lcm(*range(1, MAX_PLAYERS + 1))


@frozen(kw_only=True)
class Summary:
    """What :func:`simulate` found. ``attrs.asdict`` makes it ready for JSON.

    "By bot" is the order in which the bots were given. Shares run from 0 to 1 and have Wilson
    intervals. Means have normal intervals, which are too narrow below about 30 games. Both
    allow for the rounds of one game depending on each other. The constructor is not API.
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


@define
class Tally:
    """The running sums of any number of games, by name and position."""

    games: int = 0
    _ratios: defaultdict[tuple[str, int], Ratio] = Factory(lambda: defaultdict(Ratio))

    def add(self, game: Game, bot_by_seat: list[int]) -> None:
        self.games += 1
        ratios, history, result = self._ratios, game.history, cast("Result", game.result)
        rounds = len(history)
        for seat, bot in enumerate(bot_by_seat):
            won = _WIN // len(result.winners) if seat in result.winners else 0
            ratios["wins", bot].add(won, _WIN)
            ratios["seat wins", seat].add(won, _WIN)
            ratios["totals", bot].add(result.totals[seat], 1)
            ratios["hits", bot].add(sum(past.scores[seat].hit for past in history), rounds)
        ratios["rounds", 0].add(rounds, 1)
        ratios["brawls", 0].add(sum(past.brawler is not None for past in history), rounds)
        ratios["gunfights", 0].add(result.reason is Ending.GUNFIGHT, 1)
        tricks = [trick for past in history for trick in past.tricks]
        played = Counter(play.combination.kind for trick in tricks for play in trick.plays)
        winning = Counter(trick.combination.kind for trick in tricks)
        for kind in Kind:
            ratios["played", kind].add(played[kind], played.total())
            ratios["won", kind].add(winning[kind], len(tricks))

    def merge(self, other: Tally) -> None:
        self.games += other.games
        for key, ratio in other._ratios.items():
            self._ratios[key].merge(ratio)

    def summary(self, players: int) -> Summary:
        ratios, everyone = self._ratios, range(players)
        return Summary(
            games=self.games,
            win_rates=tuple(ratios["wins", bot].share(_WIN) for bot in everyone),
            totals=tuple(ratios["totals", bot].mean() for bot in everyone),
            hit_rates=tuple(ratios["hits", bot].share() for bot in everyone),
            seat_win_rates=tuple(ratios["seat wins", seat].share(_WIN) for seat in everyone),
            rounds=ratios["rounds", 0].mean(),
            brawl_rate=ratios["brawls", 0].share(),
            gunfight_rate=ratios["gunfights", 0].share(),
            kinds_played=tuple(ratios["played", kind].share() for kind in Kind),
            kinds_won=tuple(ratios["won", kind].share() for kind in Kind),
        )
