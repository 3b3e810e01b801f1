"""Section C: cards and their notation."""

import re

from tests.model.refusing import require

COLOURS = "RYGBK"  # C2
DECK = [(value, colour) for value in range(1, 14) for colour in range(5)]  # C1, C3
SEPARATOR = "[,;\ufeff\\s]"
CARD = "(1[0-3]|[1-9])([RYGBKrygbk])|([RYGBKrygbk])(1[0-3]|[1-9])"


def name(cards):
    return " ".join(f"{value}{COLOURS[colour]}" for value, colour in cards)


def parse(text):
    found = [re.fullmatch(CARD, word) for word in re.split(SEPARATOR, text) if word]
    require(all(found), "bad_notation")
    cards = tuple((int(m[1] or m[4]), COLOURS.index((m[2] or m[3]).upper())) for m in found)
    require_distinct(cards)
    return cards


def require_distinct(*groups):
    cards = [card for group in groups for card in group]
    require(len(set(cards)) == len(cards), "duplicate_card")
