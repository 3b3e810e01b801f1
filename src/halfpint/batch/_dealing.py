"""Section D: dealing from a seed. Several games are shuffled at once, each in a lane."""

from math import perm
from typing import Annotated

import numpy as np

from halfpint import DECK, MAX_PLAYERS, MAX_TRICKS, VISIBLE_CARDS
from halfpint.batch import _sha512
from halfpint.batch._bits import lowest
from halfpint.batch._compiling import compiled
from halfpint.batch._sha512 import LANES, Hashing
from halfpint.batch._state import SEED_WORDS, Config, Numbers, State

_CARDS = len(DECK)
_MOST_DRAWS = 1 + MAX_PLAYERS * MAX_TRICKS
_ZERO = ord("0")
# A limb is 32 bits of the digest. Sums of limbs times digits stay exact as floats.
_LIMBS = 2 * _sha512.WORDS
#: By draw and limb: the digit of the limb's unit in the bases 65, 64, 63, ...
_DIGITS_OF_UNITS = np.array(
    [
        [2 ** (32 * limb) // perm(_CARDS, draw) % (_CARDS - draw) for limb in range(_LIMBS)][::-1]
        for draw in range(_MOST_DRAWS)
    ],
    np.float64,
)


class Shuffling(Hashing):
    """Working space, by lane last."""

    limbs: Annotated[Numbers, "f8", _LIMBS, LANES]
    carries: Annotated[Numbers, "f8", LANES]
    #: By draw: the position among the cards then left; in the end, among those after the first.
    drawn: Annotated[Numbers, "i1", _MOST_DRAWS, LANES]


@compiled
def left_of(seat: int, places: int, players: int) -> int:
    """D1: the seat some places to the left, at most once around."""
    return seat + places - players * (seat + places >= players)


def seed_texts(seeds: list[int]) -> Numbers:
    """A row for each seed, as ``State.seed_text`` holds it."""
    texts = np.array([b"halfpint:%d:" % seed for seed in seeds], f"S{8 * SEED_WORDS}")
    return texts.view(">i8").astype(np.int64).reshape(-1, SEED_WORDS)


def seed_in(seed_text: Numbers) -> int:
    return int(seed_text.astype(">i8").tobytes().split(b":")[1])


@compiled
def keep_seed(game: State, seed_text: Numbers) -> None:
    game.seed_length = 0
    for index in range(SEED_WORDS):
        game.seed_text[index] = seed_text[index]
        game.seed_length += 8 - lowest(seed_text[index]) // 8


@compiled
def enter(game: State, work: Shuffling, lane: int) -> None:
    """D6: give a lane the text ``halfpint:<seed>:<round>``."""
    _sha512.begin(work, lane, game.seed_text)
    length = game.seed_length
    for place in (1000, 100, 10, 1):
        if game.round >= place:
            length = _sha512.append(work, lane, length, _ZERO + game.round // place % 10)
    _sha512.end(work, lane, length)


@compiled
def shuffle(work: Shuffling, lanes: int, players: int) -> None:
    """D6: in each lane, draw as many cards as a round can need."""
    draws = 1 + players * MAX_TRICKS
    _sha512.digest(work, lanes)
    _find_positions(work, lanes, draws)
    # Putting the cards back, from the last to the second, moves up those at or above each.
    for draw in range(draws - 1, 0, -1):
        for later in range(draw + 1, draws):
            for lane in range(LANES):  # These are bytes, so all lanes cost as little as a few.
                work.drawn[later, lane] += work.drawn[later, lane] >= work.drawn[draw, lane]


@compiled
def _find_positions(work: Shuffling, lanes: int, draws: int) -> None:
    """The remainders of dividing by 65, 64, 63, ... are digits: add up the limbs', and carry."""
    for word in range(_sha512.WORDS):
        for lane in range(lanes):
            work.limbs[2 * word, lane] = work.digest[word, lane] >> 32 & 0xFFFFFFFF
            work.limbs[2 * word + 1, lane] = work.digest[word, lane] & 0xFFFFFFFF
            work.carries[lane] = 0
    for draw in range(draws):
        for lane in range(lanes):
            total = work.carries[lane]
            for limb in range(_LIMBS):
                total += work.limbs[limb, lane] * _DIGITS_OF_UNITS[draw, limb]
            work.carries[lane] = np.floor(total / (_CARDS - draw))
            work.drawn[draw, lane] = total - work.carries[lane] * (_CARDS - draw)


@compiled
def deal(game: State, config: Config, work: Shuffling, lane: int) -> None:
    """D6: the turned-up card, the rest of the table, then the hands from the dealer's left."""
    turned_up = work.drawn[0, lane]
    table_size = config.table_sizes[turned_up]  # D4
    game.hand_size = hand_size = VISIBLE_CARDS - table_size  # D3
    table = _cards(work, lane, 1, table_size - 1)
    for place in range(config.players):
        slots = game.cards[left_of(game.dealer, place + 1, config.players)]
        hand = _cards(work, lane, table_size + place * hand_size, hand_size)
        for slot in range(hand_size):
            slots[slot] = lowest(hand) + (lowest(hand) >= turned_up)
            hand &= hand - 1
        _lay_table(slots, hand_size, table, turned_up)


@compiled
def _cards(work: Shuffling, lane: int, start: int, count: int) -> int:
    """Some draws as a set. Without the turned-up card, the deck just fits a word."""
    cards = 0
    for draw in range(start, start + count):
        cards |= 1 << work.drawn[draw, lane]
    return cards


@compiled
def _lay_table(slots: Numbers, start: int, others: int, turned_up: int) -> None:
    """Fill the slots from ``start`` on, in index order."""
    below = 0
    for slot in range(start, VISIBLE_CARDS - 1):
        above = lowest(others) >= turned_up
        slots[slot + above] = lowest(others) + above
        below += not above
        others &= others - 1
    slots[start + below] = turned_up
