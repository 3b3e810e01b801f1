"""Actions and views as numbers, for learning agents. Nothing here needs NumPy."""

from typing import Final

from halfpint.encoding._actions import (
    action_count,
    action_mask,
    actions_by_id,
    decode_action,
    encode_action,
    play_strengths,
    visible_cards,
)
from halfpint.encoding._errors import EncodingError
from halfpint.encoding._layout import Feature, observation_layout
from halfpint.encoding._observations import Observer, observation

#: The version of the action ids and of the observation. Store it with a trained model.
VERSION: Final = 1

__all__ = [
    "VERSION",
    "EncodingError",
    "Feature",
    "Observer",
    "action_count",
    "action_mask",
    "actions_by_id",
    "decode_action",
    "encode_action",
    "observation",
    "observation_layout",
    "play_strengths",
    "visible_cards",
]
