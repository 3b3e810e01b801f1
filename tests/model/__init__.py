"""A naive model of the game, to be read beside the specification. It shares no code with src/.

Everything is plain data:

- a card is ``(value, colour)``, so sorting cards puts them in index order;
- an effect is ``("shift_value", by)``, ``("set_value", value)``, ``("set_colour", colour)``,
  ``("any_colour",)``, ``("win_ties",)``, ``("raise_kind",)`` or ``("trick_points", points)``;
- a sheet lists ``(id, min_prediction, effect)``;
- the stickers in force are a list of ``(card, effect)``, oldest first;
- a move is ``("predict", seat, tricks)``, ``("skip", seat)``, ``("sticker", seat, id, card)``,
  ``("bet", seat, against)`` or ``("play", seat, cards, table_cards)``, with sorted tuples of cards.
"""

from tests.model.cards import DECK, name, parse
from tests.model.dealing import deal
from tests.model.match import Match
from tests.model.pad import Entry, Pad, score_entry
from tests.model.ranking import (
    KINDS,
    best_play,
    face,
    kind_of,
    legal_plays,
    sticker_points,
    strength,
    trick_winner,
    wins_ties,
)
from tests.model.refusing import Refused
from tests.model.round import Position, Round
from tests.model.rules import Rules
from tests.model.scoring import (
    Score,
    brawler_of,
    counted_rounds,
    is_possible_round,
    result,
    score_round,
    totals,
)
from tests.model.table import Told, follow

__all__ = [
    "DECK",
    "KINDS",
    "Entry",
    "Match",
    "Pad",
    "Position",
    "Refused",
    "Round",
    "Rules",
    "Score",
    "Told",
    "best_play",
    "brawler_of",
    "counted_rounds",
    "deal",
    "face",
    "follow",
    "is_possible_round",
    "kind_of",
    "legal_plays",
    "name",
    "parse",
    "result",
    "score_entry",
    "score_round",
    "sticker_points",
    "strength",
    "totals",
    "trick_winner",
    "wins_ties",
]
