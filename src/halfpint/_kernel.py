"""The rules' own functions on masks of cards, for the layers above.

They are for searches, which make millions of plays that need no checking. Nothing here checks its
arguments, and nothing here is a rule: these are the functions that the match itself runs.
"""

from halfpint._core.basics.cards import WHOLE_DECK as WHOLE_DECK
from halfpint._core.basics.cards import Mask as Mask
from halfpint._core.basics.cards import bits_in as bits_in
from halfpint._core.basics.cards import cards_in as cards_in
from halfpint._core.basics.cards import mask_of as mask_of
from halfpint._core.basics.dealing import digest as digest
from halfpint._core.basics.dealing import table_as_laid as table_as_laid
from halfpint._core.basics.stickers import stickers_on as stickers_on
from halfpint._core.combinations.classifying import unchecked_combination
from halfpint._core.positions.state import RoundState
from halfpint._core.scoring.pad import add_round as add_round
from halfpint._core.scoring.points import Outcome as Outcome
from halfpint._core.scoring.points import scores_of as scores_of
from halfpint._core.tricks.plays import LegalPlay
from halfpint._core.tricks.plays import plays_of as plays_of
from halfpint._core.tricks.progress import Progress as Progress
from halfpint._core.tricks.progress import first_leader as first_leader
from halfpint._core.tricks.winning import TrickPlay
from halfpint._core.tricks.winning import beats as beats
from halfpint._core.tricks.winning import trick_play as trick_play
from halfpint._match.moves.without_cards import apply_line as apply_line
from halfpint._match.state.attributes import GameOrView


def progress_of(position: GameOrView | RoundState) -> Progress:
    return position._progress


def stand_in(seat: int, cards: int, strength: int) -> TrickPlay:
    """A play of so many unknown cards, for a search that asks what such a play would do."""
    mask, play = (1 << cards) - 1, object.__new__(LegalPlay)
    play._fill(mask, 0, unchecked_combination(mask, strength, ()))
    return trick_play(seat, play)
