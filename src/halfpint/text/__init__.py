"""Words for everything that a player sees, in English, German or a catalogue of your own."""

from halfpint._words.catalogue import (
    LANGUAGES,
    Catalogue,
    Language,
    catalogue,
    load_catalogue,
    phrase,
)
from halfpint._words.errors import InvalidCatalogueError
from halfpint._words.layout import printable
from halfpint._words.names import SEAT_NAMES, seat_names
from halfpint.text._advice import choice, hint, hints, review
from halfpint.text._describe import Describable, cards, describe
from halfpint.text._pad import pad
from halfpint.text._pad_data import PadCell, PadData, PadRow, PadSum, pad_data
from halfpint.text._reading import colour_key, find_sticker, parse_cards
from halfpint.text._reference import reference_card
from halfpint.text._reference_data import (
    ReferenceData,
    ReferenceLine,
    ReferenceSection,
    reference_data,
)
from halfpint.text._transcript import transcript
from halfpint.text._tricks import solutions, trick
from halfpint.text._view import game, view

__all__ = [
    "LANGUAGES",
    "SEAT_NAMES",
    "Catalogue",
    "Describable",
    "InvalidCatalogueError",
    "Language",
    "PadCell",
    "PadData",
    "PadRow",
    "PadSum",
    "ReferenceData",
    "ReferenceLine",
    "ReferenceSection",
    "cards",
    "catalogue",
    "choice",
    "colour_key",
    "describe",
    "find_sticker",
    "game",
    "hint",
    "hints",
    "load_catalogue",
    "pad",
    "pad_data",
    "parse_cards",
    "phrase",
    "printable",
    "reference_card",
    "reference_data",
    "review",
    "seat_names",
    "solutions",
    "transcript",
    "trick",
    "view",
]
