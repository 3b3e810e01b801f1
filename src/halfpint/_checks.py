"""The argument checks that the upper layers share with the rules, so that errors read alike."""

from halfpint._core.basics.cards import read_card, read_cards
from halfpint._core.basics.dealing import SEED_LIMIT, check_seed
from halfpint._core.basics.predicting import check_prediction
from halfpint._core.basics.rules import OPTIONS, Option
from halfpint._core.basics.stickers import MAX_ID_LENGTH, check_placements
from halfpint._core.checks import (
    MAX_COUNT,
    as_int,
    check_length,
    check_list,
    check_number,
    check_type,
    quoted,
    wrong_type,
)
from halfpint._core.errors import escaped, facts_by_reason
from halfpint._core.seats import check_players, check_seat
from halfpint._core.tricks.plays import check_play

__all__ = [
    "MAX_COUNT",
    "MAX_ID_LENGTH",
    "OPTIONS",
    "SEED_LIMIT",
    "Option",
    "as_int",
    "check_length",
    "check_list",
    "check_number",
    "check_placements",
    "check_play",
    "check_players",
    "check_prediction",
    "check_seat",
    "check_seed",
    "check_type",
    "escaped",
    "facts_by_reason",
    "quoted",
    "read_card",
    "read_cards",
    "wrong_type",
]
