"""Section P: what may be predicted, and against whom one may bet."""

from halfpint._core.checks import check_number
from halfpint._core.errors import InvalidPredictionError, SelfBetError
from halfpint._core.seats import check_seat

MAX_PREDICTION = 6


def check_prediction(tricks: object) -> int:
    """P1: any number from 0 to 6, even one that cannot be met."""
    return check_number(tricks, "prediction", 0, MAX_PREDICTION, InvalidPredictionError)


def check_bet(seat: int, against: object, players: int, name: str = "against") -> int:
    """P2: a bet is against an opponent."""
    opponent = check_seat(against, players, name)
    if opponent == seat:
        raise SelfBetError("self", seat=seat)
    return opponent
