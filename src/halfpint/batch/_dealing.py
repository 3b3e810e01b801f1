"""Section D: dealing from a seed."""

from math import perm

import numpy as np

from halfpint import DECK, MAX_PLAYERS, MAX_TRICKS, VISIBLE_CARDS
from halfpint.batch import _sha512
from halfpint.batch._bits import lowest, nth, size
from halfpint.batch._compiling import compiled
from halfpint.batch._state import SEED_WORDS, Numbers, Setting, State

_CARDS = len(DECK)
_MOST_DRAWS = 1 + MAX_PLAYERS * MAX_TRICKS
_ZERO = ord("0")
# D6's draws are the digits of the digest in the bases 65, 64, 63, ... Rather than divide all 512
# bits for each, add up what each 32 bits give to that digit, and carry.
_LIMBS = 16
_DIGITS_OF_LIMBS = np.array(
    [
        [2 ** (32 * limb) // perm(_CARDS, draw) % (_CARDS - draw) for limb in range(_LIMBS)][::-1]
        for draw in range(_MOST_DRAWS)
    ],
    np.uint32,
)


@compiled
def left_of(seat: int, places: int, players: int) -> int:
    """D1: the seat some places to the left, less than once around."""
    return seat + places - players * (seat + places >= players)


def seed_texts(seeds: list[int]) -> Numbers:
    """A row of bytes for each seed: how D6's text begins, followed by zeros."""
    texts = np.array([b"halfpint:%d:" % seed for seed in seeds], f"S{8 * SEED_WORDS}")
    return texts.view(np.uint8).reshape(-1, 8 * SEED_WORDS)


def seed_in(seed_text: Numbers) -> int:
    return int(seed_text.astype(">i8").tobytes().split(b":")[1])


@compiled
def keep_seed(game: State, text: Numbers) -> None:
    game.seed_length = 0
    for word in range(SEED_WORDS):
        game.seed_text[word] = 0
    for byte in text:
        if byte:
            game.seed_length = _sha512.append(game.seed_text, game.seed_length, byte)


@compiled
def deal(game: State, setting: Setting, space: Numbers) -> None:
    """D6: draw the turned-up card, the rest of the table, then the hands from the dealer's left."""
    _hash_round(game, space)
    carry, turned_up = _position(space, 0, 0)
    hand_size = VISIBLE_CARDS - setting.table_sizes[turned_up]  # D3, D4
    game.hand_size = hand_size
    # The other 64 cards fit one word: those above the turned-up card move down by one.
    carry, left, table = _draw(space, carry, ~0, VISIBLE_CARDS - hand_size - 1)
    for place in range(1, setting.players + 1):
        cards = game.cards[left_of(game.dealer, place, setting.players)]
        carry, left, hand = _draw(space, carry, left, hand_size)
        for slot in range(hand_size):
            cards[slot] = lowest(hand) + (lowest(hand) >= turned_up)
            hand &= hand - 1
        _lay_table(cards, hand_size, table, turned_up)


@compiled
def _hash_round(game: State, space: Numbers) -> None:
    """Leave in ``space`` the digest of ``halfpint:<seed>:<round>``."""
    _sha512.begin(space, game.seed_text)
    length = game.seed_length
    for place in (1000, 100, 10, 1):
        if game.round >= place:
            length = _sha512.append(space, length, _ZERO + game.round // place % 10)
    _sha512.digest(space, length)


@compiled
def _position(digest: Numbers, carry: int, draw: int) -> tuple[int, int]:
    """The carry for the next draw, and this one's position among the cards left."""
    total = carry
    for word in range(_LIMBS // 2):
        total += (digest[word] >> 32 & 0xFFFFFFFF) * _DIGITS_OF_LIMBS[draw, 2 * word]
        total += (digest[word] & 0xFFFFFFFF) * _DIGITS_OF_LIMBS[draw, 2 * word + 1]
    carry = np.int64(np.uint64(total) // np.uint64(_CARDS - draw))
    return carry, total - carry * (_CARDS - draw)


@compiled
def _draw(digest: Numbers, carry: int, left: int, count: int) -> tuple[int, int, int]:
    """The next carry, the cards then left, and the cards drawn."""
    before, done = left, _CARDS - size(left)
    for draw in range(done, done + count):
        carry, position = _position(digest, carry, draw)
        left ^= 1 << nth(left, position)
    return carry, left, before ^ left


@compiled
def _lay_table(cards: Numbers, start: int, others: int, turned_up: int) -> None:
    """Fill the slots from ``start`` on in index order."""
    below = 0
    for slot in range(start, VISIBLE_CARDS - 1):
        above = lowest(others) >= turned_up
        cards[slot + above] = lowest(others) + above
        below += not above
        others &= others - 1
    cards[start + below] = turned_up
