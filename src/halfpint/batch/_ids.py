"""The action ids of ``encoding``, and the set of those that a seat may use at its next move."""

from collections.abc import Iterable

import numpy as np

from halfpint import MAX_PLAYERS, MAX_PREDICTION, VISIBLE_CARDS, encoding
from halfpint.batch._bits import BITS_OF_BYTES, WORD, nth, size
from halfpint.batch._compiling import compiled
from halfpint.batch._state import ID_WORDS, Numbers

ID_COUNT = encoding.action_count()
#: A play's id is its set of slots, so this is also the number of such sets.
FIRST_PREDICTION = 1 << VISIBLE_CARDS
#: The bet against the next seat to the left.
FIRST_BET = FIRST_PREDICTION + MAX_PREDICTION + 1


def _sets(members: Iterable[Iterable[int]]) -> Numbers:
    sets = [sum(1 << number for number in ids).to_bytes(8 * ID_WORDS, "little") for ids in members]
    return np.frombuffer(b"".join(sets), "<i8").astype(np.int64).reshape(-1, ID_WORDS)


_PLAYS = range(1, FIRST_PREDICTION)
#: By a set of slots: the plays of no other slots.
PLAYS_WITHIN = _sets(
    [play for play in _PLAYS if play & slots == play] for slots in range(FIRST_PREDICTION)
)
NOTHING, PREDICTIONS = _sets([(), range(FIRST_PREDICTION, FIRST_BET)])
#: By the number of opponents.
BETS = _sets(range(FIRST_BET, FIRST_BET + opponents) for opponents in range(MAX_PLAYERS))


@compiled
def assign(ids: Numbers, others: Numbers) -> None:
    for word in range(ID_WORDS):
        ids[word] = others[word]


@compiled
def include(ids: Numbers, others: Numbers) -> None:
    for word in range(ID_WORDS):
        ids[word] |= others[word]


@compiled
def keep(ids: Numbers, others: Numbers) -> None:
    for word in range(ID_WORDS):
        ids[word] &= others[word]


@compiled
def exclude(ids: Numbers, others: Numbers) -> None:
    for word in range(ID_WORDS):
        ids[word] &= ~others[word]


@compiled
def add(ids: Numbers, number: int) -> None:
    ids[number // WORD] |= 1 << number % WORD


@compiled
def contains(ids: Numbers, number: int) -> bool:
    return 0 <= number < ID_COUNT and bool(ids[number // WORD] >> number % WORD & 1)


@compiled
def count(ids: Numbers) -> int:
    found = 0
    for word in range(ID_WORDS):
        found += size(ids[word])
    return found


@compiled
def pick(ids: Numbers, fraction: float) -> int:
    """The id that lies this far, from 0 to just under 1, through the set."""
    wanted = int(fraction * count(ids))
    found = skipped = so_far = 0
    for word in range(ID_WORDS - 1):
        so_far += size(ids[word])
        found += so_far <= wanted
        skipped += (so_far <= wanted) * size(ids[word])
    return found * WORD + nth(ids[found], wanted - skipped)


@compiled
def put_mask(ids: Numbers, out: Numbers) -> None:
    for word in range(ID_WORDS):
        members = ids[word]
        for start in range(word * WORD, min(word * WORD + WORD, ID_COUNT), 8):
            for bit in range(min(8, ID_COUNT - start)):
                out[start + bit] = BITS_OF_BYTES[members & 0xFF, bit]
            members >>= 8
