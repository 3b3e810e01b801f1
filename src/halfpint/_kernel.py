"""The rules' own functions on masks of cards, for the layers above.

They are for searches, which make millions of plays that need no checking. Nothing here checks its
arguments, and nothing here is a rule: these are the functions that the match itself runs.
"""

from __future__ import annotations

from halfpint._core.basics.cards import WHOLE_DECK, Mask, bits_in, cards_in, mask_of
from halfpint._core.basics.dealing import digest
from halfpint._core.basics.stickers import stickers_on
from halfpint._core.combinations.classifying import unchecked_combination
from halfpint._core.positions.state import RoundState
from halfpint._core.scoring.pad import add_round
from halfpint._core.scoring.points import Outcome, scores_of
from halfpint._core.tricks.plays import LegalPlay, plays_of
from halfpint._core.tricks.progress import Progress, first_leader
from halfpint._core.tricks.winning import TrickPlay, beats, trick_play
from halfpint._match.state.attributes import GameOrView

__all__ = [
    "WHOLE_DECK",
    "Mask",
    "Outcome",
    "Progress",
    "add_round",
    "beats",
    "bits_in",
    "cards_in",
    "digest",
    "first_leader",
    "mask_of",
    "plays_of",
    "progress_of",
    "scores_of",
    "stand_in",
    "stickers_on",
    "trick_play",
]


def progress_of(position: GameOrView | RoundState) -> Progress:
    return position._progress


def stand_in(seat: int, cards: int, strength: int) -> TrickPlay:
    """A play of so many unknown cards, for a search that asks what such a play would do."""
    mask, play = (1 << cards) - 1, object.__new__(LegalPlay)
    play._fill(mask, 0, unchecked_combination(mask, strength, ()))
    return trick_play(seat, play)
