"""Section P: predictions and bets. Seats move in order, and no observation shows a sealed move."""

from halfpint.batch import _ids
from halfpint.batch._compiling import compiled
from halfpint.batch._dealing import left_of
from halfpint.batch._state import Config, State


@compiled
def predict(game: State, config: Config, seat: int, action: int) -> None:
    """P1: any number from 0 to 6. The seat's next move is its bet."""
    game.predictions[seat] = action - _ids.FIRST_PREDICTION
    _ids.assign(game.legal[seat], _ids.BETS[config.players - 1])


@compiled
def bet(game: State, config: Config, seat: int, action: int) -> None:
    """P2: against any opponent."""
    game.bets[seat] = left_of(seat, 1 + action - _ids.FIRST_BET, config.players)
