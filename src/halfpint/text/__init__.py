"""Words for everything that a player sees, in English, German or a catalogue of your own."""

from halfpint.text._catalogue import (
    LANGUAGES,
    Catalogue,
    Language,
    catalogue,
    load_catalogue,
    phrase,
)
from halfpint.text._describe import Describable, describe, transcript
from halfpint.text._errors import InvalidCatalogueError
from halfpint.text._layout import printable
from halfpint.text._reference import reference_card
from halfpint.text._speaker import SEAT_NAMES, cards, seat_names
from halfpint.text._tables import pad, view

__all__ = [
    "LANGUAGES",
    "SEAT_NAMES",
    "Catalogue",
    "Describable",
    "InvalidCatalogueError",
    "Language",
    "cards",
    "catalogue",
    "describe",
    "load_catalogue",
    "pad",
    "phrase",
    "printable",
    "reference_card",
    "seat_names",
    "transcript",
    "view",
]
