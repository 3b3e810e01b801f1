"""The course of a game: what follows each move."""

from halfpint import MAX_PLAYERS
from halfpint.batch import _ids
from halfpint.batch._bits import first, lowest
from halfpint.batch._combinations import find_combinations
from halfpint.batch._compiling import compiled
from halfpint.batch._dealing import left_of
from halfpint.batch._ending import is_over, name_winners
from halfpint.batch._plays import find_plays
from halfpint.batch._scoring import score_brawl, score_round
from halfpint.batch._state import BETTING, DEALING, OVER, PLAYING, PREDICTING, Config, State
from halfpint.batch._tricks import finish_trick, first_leader, open_trick, play


@compiled
def open_game(game: State, dealer: int) -> None:
    game.phase, game.round, game.dealer, game.moves = DEALING, 1, dealer, 0
    for seat in range(MAX_PLAYERS):
        game.totals[seat] = game.runs[seat] = game.longest_runs[seat] = 0
        game.gunfight_counts[seat] = game.brawls[seat] = game.winners[seat] = 0
        game.hits[seat] = game.errors[seat] = 0


@compiled
def open_round(game: State, config: Config) -> None:
    """The cards have been dealt."""
    game.phase, game.to_act = PREDICTING, 0
    game.tricks = game.turns = game.streak = 0
    game.deals += 1
    game.holding = game.waiting = first(config.players)
    for seat in range(config.players):
        game.held[seat] = first(game.hand_size)
        game.tricks_won[seat] = 0
        _ids.assign(game.legal[seat], _ids.PREDICTIONS)
        find_combinations(game, seat)


@compiled
def move(game: State, config: Config, action: int) -> None:
    """Make a move that is known to be legal."""
    seat = game.to_act
    if game.phase == PLAYING:
        play(game, config, seat, action)
        if not game.waiting:
            _after_trick(game, config)
        return
    if game.phase == PREDICTING:  # P1: any number from 0 to 6. The seat's next move is its bet.
        game.predictions[seat] = action - _ids.FIRST_PREDICTION
        _ids.assign(game.legal[seat], _ids.BETS[config.players - 1])
    else:  # P2: against any opponent.
        game.bets[seat] = left_of(seat, 1 + action - _ids.FIRST_BET, config.players)
    game.waiting ^= 1 << seat
    if game.waiting:
        game.to_act = lowest(game.waiting)
    elif game.phase == PREDICTING:
        game.phase, game.to_act, game.waiting = BETTING, 0, game.holding
    else:
        game.phase = PLAYING
        for each in range(config.players):
            find_plays(game, config, each)
        open_trick(game, first_leader(game, config))


@compiled
def _after_trick(game: State, config: Config) -> None:
    if finish_trick(game, config):
        score_brawl(game, config, game.winning)
    elif not game.holding:  # T8
        score_round(game, config)
    else:
        open_trick(game, game.winning)
        return
    if is_over(game, config):
        name_winners(game, config)
        game.phase = OVER
    else:
        game.phase = DEALING
        game.round += 1
        game.dealer = left_of(game.dealer, 1, config.players)  # D5
