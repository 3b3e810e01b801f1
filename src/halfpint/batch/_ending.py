"""Section G: runs, the end of the game, and its winners."""

from halfpint.batch._compiling import compiled
from halfpint.batch._state import Config, State


@compiled
def add_mark(game: State, config: Config, seat: int) -> None:
    """G4: each mark of the longest run is worth points."""
    game.runs[seat] += 1
    if game.runs[seat] > game.longest_runs[seat]:
        game.longest_runs[seat] += 1
        game.totals[seat] += config.run_points


@compiled
def _has_gunfight(game: State, config: Config, seat: int) -> bool:
    return bool(game.gunfight_counts[seat] == config.gunfight_run)


@compiled
def is_over(game: State, config: Config) -> bool:
    """G1 and G2: after the last round, or at a gunfight."""
    over = game.round == config.rounds
    for seat in range(config.players):
        over |= _has_gunfight(game, config, seat)
    return over


@compiled
def _rank(game: State, config: Config, seat: int) -> int:
    """G5 and G6: a gunfight comes first, then the total, then the brawls, in one number."""
    points: int = game.totals[seat] << 16 | game.brawls[seat]
    return _has_gunfight(game, config, seat) << 60 | points


@compiled
def name_winners(game: State, config: Config) -> None:
    """G5: seats that are still equal share the win."""
    best = 0
    for seat in range(config.players):
        best = max(best, _rank(game, config, seat))
    for seat in range(config.players):
        game.winners[seat] = _rank(game, config, seat) == best
