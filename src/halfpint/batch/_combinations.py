"""Section K: the combinations among a seat's eight cards, and their strengths."""

from itertools import accumulate, chain, combinations

import numpy as np

from halfpint import DECK, MAX_VALUE, VISIBLE_CARDS, Colour, Kind
from halfpint.batch._bits import highest, lowest, size
from halfpint.batch._compiling import compiled
from halfpint.batch._state import Numbers, State

#: By card index (C3).
VALUES = np.array([card.value for card in DECK], np.uint8)
COLOURS = np.array([card.colour for card in DECK], np.uint8)
#: K5: a strength is the kind and five more digits.
BASE = MAX_VALUE + 1

_COLOURS = len(Colour)
_FIVE = 5
#: By the number of cards.
_OF_ONE_VALUE = np.array(
    [0, Kind.SINGLE, Kind.PAIR, Kind.THREE_OF_A_KIND, Kind.FOUR_OF_A_KIND, Kind.FIVE_OF_A_KIND]
)


def _list_subsets() -> tuple[Numbers, Numbers]:
    """All subsets of each set of slots, by size; and where each list starts."""
    slots = [1 << slot for slot in range(VISIBLE_CARDS)]
    lists = [
        list(map(sum, combinations([slot for slot in slots if slot & whole], count)))
        for whole in range(1 << VISIBLE_CARDS)
        for count in range(_FIVE + 1)
    ]
    starts = list(accumulate(map(len, lists), initial=0))
    return np.array(list(chain(*lists)), np.uint8), np.array(starts, np.int16)


_SUBSETS, _STARTS = _list_subsets()


@compiled
def _choose(slots: int, count: int) -> Numbers:
    """Every way to choose ``count`` of the slots."""
    entry = slots * (_FIVE + 1) + count
    return _SUBSETS[_STARTS[entry] : _STARTS[entry + 1]]


@compiled
def _strength(kind: int, value: int, second: int) -> int:
    """K5, for the kinds of which K3 compares one value or two."""
    return ((kind * BASE + value) * BASE + second) * BASE**3


@compiled
def of_one_value(count: int, value: int) -> int:
    """K1: the strength of a single, a pair, or three, four or five of a kind."""
    return _strength(_OF_ONE_VALUE[count], value, 0)


@compiled
def find_combinations(game: State, seat: int) -> None:
    """K1: fill in ``same_value``, of which any part is a combination, and list the ``mixed`` ones.

    Cards that fit several kinds may be listed for each; a play counts as the strongest.
    """
    cards, same_value = game.cards[seat], game.same_value[seat]
    values = paired = by_colour = 0
    for slot in range(VISIBLE_CARDS):
        value = VALUES[cards[slot]]
        same_value[slot] = _showing(cards, 1 << value)
        paired |= values & (1 << value)
        values |= 1 << value
        by_colour |= 1 << (8 * COLOURS[cards[slot]] + slot)  # A byte of slots for each.
    game.mixed_count[seat] = 0
    if size(paired) > 1:
        _list_two_values(game, seat, paired)
    if _tops_of_runs(values):
        _list_straights(game, seat, _tops_of_runs(values))
    for colour in range(_COLOURS):
        slots = (by_colour >> 8 * colour) & 0xFF
        if size(slots) >= _FIVE:
            _list_flushes(game, seat, slots)


@compiled
def _showing(cards: Numbers, values: int) -> int:
    """The slots that show one of a set of values."""
    slots = 0
    for slot in range(VISIBLE_CARDS):
        slots |= (values >> VALUES[cards[slot]] & 1) << slot
    return slots


@compiled
def _values_in(cards: Numbers, slots: int) -> int:
    values = 0
    for slot in range(VISIBLE_CARDS):
        values |= (slots >> slot & 1) << VALUES[cards[slot]]
    return values


@compiled
def _tops_of_runs(values: int) -> int:
    """K4: the values that have the four below them, without wrapping around."""
    return values & (values << 1) & (values << 2) & (values << 3) & (values << 4)


@compiled
def _list(game: State, seat: int, slots: int, strength: int) -> None:
    game.mixed[game.mixed_count[seat], seat] = strength << VISIBLE_CARDS | slots
    game.mixed_count[seat] += 1


@compiled
def _list_two_values(game: State, seat: int, paired: int) -> None:
    cards = game.cards[seat]
    while paired:
        low = lowest(paired)
        paired ^= 1 << low
        lows, higher = _showing(cards, 1 << low), paired
        while higher:
            high = lowest(higher)
            higher ^= 1 << high
            highs = _showing(cards, 1 << high)
            _join(game, seat, highs, 2, lows, _strength(Kind.TWO_PAIRS, high, low))
            if size(highs | lows) >= _FIVE:
                _join(game, seat, highs, 3, lows, _strength(Kind.FULL_HOUSE, high, low))
                _join(game, seat, lows, 3, highs, _strength(Kind.FULL_HOUSE, low, high))


@compiled
def _join(game: State, seat: int, slots: int, count: int, others: int, strength: int) -> None:
    """List any ``count`` of the slots with any pair of the others."""
    for part in _choose(slots, count):
        for pair in _choose(others, 2):
            _list(game, seat, part | pair, strength)


@compiled
def _list_straights(game: State, seat: int, tops: int) -> None:
    cards = game.cards[seat]
    while tops:
        top = lowest(tops)
        tops ^= 1 << top
        run = 0b11111 << (top - 4)
        for five in _choose(_showing(cards, run), _FIVE):
            if _values_in(cards, five) == run:
                _list(game, seat, five, _strength(Kind.STRAIGHT, top, 0))


@compiled
def _list_flushes(game: State, seat: int, one_colour: int) -> None:
    for five in _choose(one_colour, _FIVE):
        values = _values_in(game.cards[seat], five)
        if _tops_of_runs(values):
            top = highest(values)
            kind = Kind.ROYAL_FLUSH if top == MAX_VALUE else Kind.STRAIGHT_FLUSH
            strength = _strength(kind, top, 0)
        else:
            strength = Kind.FLUSH.value
            while values:  # K3: all values, from the top.
                strength = strength * BASE + highest(values)
                values ^= 1 << highest(values)
        _list(game, seat, five, strength)
