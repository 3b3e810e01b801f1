"""Section S: the points and marks of one round."""

from halfpint.batch._bits import signed
from halfpint.batch._compiling import compiled
from halfpint.batch._ending import add_mark
from halfpint.batch._state import Config, State


@compiled
def _hit(game: State, seat: int) -> bool:
    """S2: a prediction met exactly."""
    return bool(game.predictions[seat] == game.tricks_won[seat])


@compiled
def _count_error(game: State, seat: int) -> None:
    game.errors[seat] += abs(signed(game.predictions[seat]) - signed(game.tricks_won[seat]))


@compiled
def score_round(game: State, config: Config) -> None:
    """A round that ended without a brawl."""
    for seat in range(config.players):
        _count_error(game, seat)
        game.totals[seat] += game.tricks_won[seat] * config.trick_points  # S1
        game.totals[seat] += (not _hit(game, game.bets[seat])) * config.bet_points  # S4
        if _hit(game, seat):
            game.totals[seat] += config.prediction_points[game.predictions[seat]]  # S3
            add_mark(game, config, seat)
            game.gunfight_counts[seat] += 1  # G2
            game.hits[seat] += 1
        else:
            game.runs[seat] = game.gunfight_counts[seat] = 0


@compiled
def score_brawl(game: State, config: Config, brawler: int) -> None:
    """S5 and S6: the brawler alone gets points and a mark."""
    game.totals[brawler] += game.tricks_won[brawler] * config.trick_points + config.brawl_points
    game.brawls[brawler] += 1
    add_mark(game, config, brawler)
    for seat in range(config.players):
        _count_error(game, seat)
        if seat == brawler and config.brawls_count_for_gunfight:  # G3
            game.gunfight_counts[seat] += 1
        elif config.brawl_ends_runs:
            game.gunfight_counts[seat] = 0
            game.runs[seat] *= seat == brawler
