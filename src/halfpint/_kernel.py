"""The one way for upper layers into the rules below the public API: masks in, tuples out."""

from halfpint._core.cards import VALUES, WHOLE_DECK, Mask, bits_in, cards_in, mask_of
from halfpint._core.combinations import combination_of
from halfpint._core.dealing import digest, draw
from halfpint._core.entries import check_outcome
from halfpint._core.pad import add_round
from halfpint._core.plays import find_plays
from halfpint._core.ranking import KIND_STEP
from halfpint._core.scoring import Outcome
from halfpint._core.stickers import faces_under, stickers_on
from halfpint._core.tricks import ends_in_brawl, next_leader, next_with_cards, winning_position
from halfpint._match.narration import events_of
from halfpint._match.rounds import with_seed
from halfpint._match.state import plays_in

__all__ = [
    "KIND_STEP",
    "VALUES",
    "WHOLE_DECK",
    "Mask",
    "Outcome",
    "add_round",
    "bits_in",
    "cards_in",
    "check_outcome",
    "combination_of",
    "digest",
    "draw",
    "ends_in_brawl",
    "events_of",
    "faces_under",
    "find_plays",
    "mask_of",
    "next_leader",
    "next_with_cards",
    "plays_in",
    "stickers_on",
    "winning_position",
    "with_seed",
]
