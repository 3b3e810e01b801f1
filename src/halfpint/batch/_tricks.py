"""Section T: who plays next, who wins a trick, and when winning is a brawl."""

from halfpint import MAX_PLAYERS
from halfpint.batch._bits import lowest
from halfpint.batch._compiling import compiled
from halfpint.batch._dealing import left_of
from halfpint.batch._plays import give_up, strength_of
from halfpint.batch._state import Config, State


@compiled
def _first_from(seat: int, seats: int) -> int:
    """The first of a set of seats, going clockwise from this one."""
    # The set is laid out twice over, so that the search goes on past the last seat.
    return (seat + lowest((seats | seats << 8) >> seat)) % 8


@compiled
def first_leader(game: State, config: Config) -> int:
    """T1: the seat to the left of the dealer, or else the dealer."""
    return left_of(game.dealer, 0 if config.dealer_leads else 1, config.players)


@compiled
def open_trick(game: State, seat: int) -> None:
    """T7: the seat leads, or if it has no cards, the next to its left that has."""
    game.leader = game.winning = game.to_act = _first_from(seat, game.holding)
    game.waiting = game.holding
    for each in range(MAX_PLAYERS):
        game.strengths[each] = 0


@compiled
def play(game: State, config: Config, seat: int, slots: int) -> None:
    """T2: each seat that holds cards plays once, clockwise."""
    strength = strength_of(game, config, seat, slots)
    # T5, T6: the strongest wins; of equals the first, or else the last.
    wins = strength + config.last_wins_ties > game.strengths[game.winning]
    game.winning = seat if wins else game.winning
    game.strengths[seat] = strength
    game.turn_plays[game.turns] = strength * 8 + seat
    game.turns += 1
    give_up(game, seat, slots)
    game.holding ^= (game.held[seat] == 0) << seat
    game.waiting ^= 1 << seat
    game.to_act = _first_from(seat, game.waiting)


@compiled
def finish_trick(game: State, config: Config) -> bool:
    """Give the trick to its winner, and say whether that is a brawl (T9)."""
    again: bool = game.trick_winners[max(game.tricks - 1, 0)] == game.winning
    game.streak = 1 + again * game.streak
    game.trick_winners[game.tricks] = game.winning
    game.tricks += 1
    game.tricks_won[game.winning] += 1
    return game.streak == config.brawl_tricks
