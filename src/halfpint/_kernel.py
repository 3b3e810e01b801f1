"""The one way for upper layers into the rules below the public API: masks in, tuples out.

It is for searches, which make millions of plays that need no checking. Nothing here checks its
arguments, and nothing here is a rule: these are the functions that the match itself runs.
"""

from __future__ import annotations

from halfpint._core.cards import WHOLE_DECK, Mask, bits_in, cards_in, mask_of
from halfpint._core.dealing import digest, draw
from halfpint._core.pad import add_round
from halfpint._core.plays import Option, options_of
from halfpint._core.progress import Progress, Streak, before_play, first_leader, next_to_play
from halfpint._core.round_state import RoundState
from halfpint._core.scoring import Outcome, scores_of
from halfpint._core.stickers import stickers_on
from halfpint._core.tricks import beats, trick_play
from halfpint._match.common_attributes import GameOrView

__all__ = [
    "WHOLE_DECK", "Mask", "Option", "Outcome", "Progress", "Streak", "add_round", "beats", "before_play",
    "bits_in", "cards_in", "digest", "draw", "first_leader", "mask_of", "next_to_play", "options_of", "progress_of",
    "scores_of", "stickers_on", "trick_play",
]


def progress_of(position: GameOrView | RoundState) -> Progress:
    return position._progress


# Going: the names below are replaced by public ones, or by those above.
from types import SimpleNamespace as _N  # noqa: E402
from halfpint._core.combinations import combination_of  # noqa: E402
from halfpint._core.ranking import _KIND_STEP as KIND_STEP  # noqa: E402
from halfpint._core.tricks import trick_winner as _tw  # noqa: E402
from halfpint._core.dealing import hand_size as _hs  # noqa: E402
next_with_cards = next_to_play
def faces_under(s): return s
def find_plays(h, t, s, r): return [_N(_own=o.own, _used=o.used, _strength=o.strength) for o in options_of(h, t, s, r)]
def ends_in_brawl(w, n): return w[-n:].count(w[-1]) == n
def next_leader(h, w): return w if h[w] else next_to_play(h, w, w)
def winning_position(c, r): return _tw(c, rules=r)
def plays_in(tricks, trick=()): return [p for t in tricks for p in t.plays] + list(trick)
def with_seed(game, seed): return game.with_seed(seed)
def events_of(view):
    from halfpint._match.events import RoundDealt
    rounds = [*zip(view.history, view.dealt_hands)]
    if view.result is None and view.turned_up: rounds.append((view, view.dealt_hand))
    return [RoundDealt(r.round, r.dealer, r.turned_up, r.table, _hs(len(r.table)), h) for r, h in rounds]
