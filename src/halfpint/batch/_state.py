"""A game and its rules as records of fixed size, which compiled code reads like objects.

A seat's eight cards lie in the *slots* of ``encoding``: its hand as dealt, then the table.
"""

from typing import Annotated, Any, TypeAlias, get_args, get_origin, get_type_hints

import numpy as np
from attrs import asdict
from numpy.typing import NDArray

from halfpint import DECK, MAX_PLAYERS, MAX_PREDICTION, MAX_TRICKS, VISIBLE_CARDS, Phase, Rules
from halfpint._search.features.inputs import NEVER

Numbers: TypeAlias = NDArray[Any]

# The places of the members of `Phase`.
DEALING, PREDICTING, _, BETTING, PLAYING, OVER = range(len(Phase))
NOBODY = -1
#: The words in a set of action ids.
ID_WORDS = 5
#: The words that hold ``halfpint:<seed>:`` for the largest seed.
SEED_WORDS = 11
# Two fours of a kind give the most: 36 two pairs and 48 full houses.
_MOST_MIXED = 84


class State:
    """One game. Each field has its NumPy type and its shape; arrays are by seat first."""

    phase: Annotated[int, "u1"]
    to_act: Annotated[int, "u1"]
    dealer: Annotated[int, "u1"]
    hand_size: Annotated[int, "u1"]
    round: Annotated[int, "i2"]
    #: How many moves the game has had in the batch.
    moves: Annotated[int, "u4"]
    #: How many deals this place in the batch has had. It tells whether a cache is of this round.
    deals: Annotated[int, "u4"]

    #: The set of seats that hold cards.
    holding: Annotated[int, "u1"]
    #: The set of seats that have yet to predict, to bet, or to play to the trick.
    waiting: Annotated[int, "u1"]
    leader: Annotated[int, "u1"]
    #: The seat that is winning the trick.
    winning: Annotated[int, "u1"]
    #: How many tricks the round has had.
    tricks: Annotated[int, "u1"]
    #: How many plays the round has had.
    turns: Annotated[int, "u1"]
    #: How many of the latest tricks went to one seat.
    streak: Annotated[int, "u1"]
    #: By trick.
    trick_winners: Annotated[Numbers, "u1", MAX_TRICKS]
    #: The set of slots still in the hand.
    held: Annotated[Numbers, "u1", MAX_PLAYERS]
    predictions: Annotated[Numbers, "u1", MAX_PLAYERS]
    bets: Annotated[Numbers, "u1", MAX_PLAYERS]
    tricks_won: Annotated[Numbers, "u1", MAX_PLAYERS]
    mixed_count: Annotated[Numbers, "u1", MAX_PLAYERS]
    #: Of the play in the trick (K5), or 0.
    strengths: Annotated[Numbers, "i4", MAX_PLAYERS]
    #: The index of the card in each slot.
    cards: Annotated[Numbers, "u1", MAX_PLAYERS, VISIBLE_CARDS]
    #: For each slot, the set of slots of the same value.
    same_value: Annotated[Numbers, "u1", MAX_PLAYERS, VISIBLE_CARDS]
    #: The set of action ids that the seat may use at its next move.
    legal: Annotated[Numbers, "i8", MAX_PLAYERS, ID_WORDS]

    totals: Annotated[Numbers, "i8", MAX_PLAYERS]
    runs: Annotated[Numbers, "i2", MAX_PLAYERS]
    longest_runs: Annotated[Numbers, "i2", MAX_PLAYERS]
    gunfight_counts: Annotated[Numbers, "i2", MAX_PLAYERS]
    brawls: Annotated[Numbers, "i2", MAX_PLAYERS]
    winners: Annotated[Numbers, "u1", MAX_PLAYERS]
    #: How often the seat has hit, and by how many tricks its predictions were off. For the network.
    hits: Annotated[Numbers, "i2", MAX_PLAYERS]
    errors: Annotated[Numbers, "i2", MAX_PLAYERS]
    #: The round's plays in order, as strength * 8 + seat.
    turn_plays: Annotated[Numbers, "i4", MAX_PLAYERS * MAX_TRICKS]
    #: How D6's text begins in every round, ``halfpint:<seed>:``, as SHA-512 reads it.
    seed_text: Annotated[Numbers, "i8", SEED_WORDS]
    seed_length: Annotated[int, "i8"]
    #: The combinations of several values: strength * 256 + slots. By seat last, so that the few
    #: entries of a usual deal lie together.
    mixed: Annotated[Numbers, "i4", _MOST_MIXED, MAX_PLAYERS]


class Config:
    """What the games of a batch share: the number of players and the fields of ``Rules``."""

    players: Annotated[int, "i8"]
    rounds: Annotated[int, "i8"]
    table_sizes: Annotated[Numbers, "i1", len(DECK)]
    declare_table_cards: Annotated[bool, "?"]
    dealer_leads: Annotated[bool, "?"]
    last_wins_ties: Annotated[bool, "?"]
    brawl_tricks: Annotated[int, "i8"]
    trick_points: Annotated[int, "i8"]
    prediction_points: Annotated[Numbers, "i8", MAX_PREDICTION + 1]
    bet_points: Annotated[int, "i8"]
    brawl_points: Annotated[int, "i8"]
    brawl_ends_runs: Annotated[bool, "?"]
    #: ``NEVER`` for no gunfights.
    gunfight_run: Annotated[int, "i8"]
    brawls_count_for_gunfight: Annotated[bool, "?"]
    run_points: Annotated[int, "i8"]


def record_type(kind: type) -> np.dtype[np.void]:
    hints = get_type_hints(kind, include_extras=True).items()
    return np.dtype([(name, _field_type(hint)) for name, hint in hints], align=True)


def _field_type(hint: Any) -> np.dtype[Any]:
    """The network's inputs give no NumPy types: their fields are as wide as Python's."""
    if get_origin(hint) is not Annotated:
        plain = hint in (bool, int, float)
        return np.dtype(hint) if plain else record_type(Config if hint is Rules else hint)
    element, *shape = get_args(hint)
    if isinstance(shape[0], str):
        element = shape.pop(0)
    while get_origin(element) is list:
        (element,) = get_args(element)
    return np.dtype((element, tuple(shape)))


def configs_of(players: int, rules: Rules) -> Numbers:
    """An array of one ``Config``."""
    options = asdict(rules) | {"players": players, "gunfight_run": rules.gunfight_run or NEVER}
    return np.array([tuple(options[name] for name in _CONFIG.names or ())], _CONFIG)


_CONFIG = record_type(Config)
