"""Actions and views as numbers, for learning agents. Nothing here needs NumPy."""

from typing import Final

from halfpint.encoding._actions import (
    EncodingError,
    action_count,
    action_mask,
    decode_action,
    encode_action,
    play_strengths,
    visible_cards,
)
from halfpint.encoding._observations import Feature, observation, observation_layout

#: The version of the action ids and of the observation. Store it with a trained model.
VERSION: Final = 1

__all__ = [
    "VERSION",
    "EncodingError",
    "Feature",
    "action_count",
    "action_mask",
    "decode_action",
    "encode_action",
    "observation",
    "observation_layout",
    "play_strengths",
    "visible_cards",
]
