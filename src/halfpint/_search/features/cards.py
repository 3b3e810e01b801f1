"""How good cards are with this table: how a play ranks, and what a hand can make."""

from halfpint import MAX_TRICKS, MAX_VALUE, Kind
from halfpint._search.features.inputs import Position, Table
from halfpint._search.features.standings import Features

_BASE = MAX_VALUE + 1
_KIND_STEP: int = _BASE**5
_STRAIGHT = 5
_LOW_SINGLE = 4 * _BASE**4
_OF_ONE_VALUE = tuple(
    Kind[name].value
    for name in ("SINGLE", "PAIR", "THREE_OF_A_KIND", "FOUR_OF_A_KIND", "FIVE_OF_A_KIND")
)


def _strength(kind: int, value: int, second: int) -> int:
    """K5, for the kinds of which K3 compares one value or two."""
    return ((kind * _BASE + value) * _BASE + second) * _BASE**3


def _of_a_straight(table: Table, top: int, value: int) -> int:
    """How many of the five values up to ``top`` the table shows, together with one more."""
    found = 0
    for each in range(top - _STRAIGHT + 1, top + 1):
        found += table.counts[each] > 0 or each == value
    return found


def _likely_strength(table: Table, value: int, cards: int) -> int:
    """What unseen cards of one value would make with the table, whatever their colours."""
    alike = min(table.counts[value] + cards, len(_OF_ONE_VALUE))
    best = _strength(_OF_ONE_VALUE[alike - 1], value, 0)
    for other in range(1, _BASE):
        if alike > 1 and other != value and table.counts[other] > 1:
            if alike > 2:
                best = max(best, _strength(Kind.FULL_HOUSE.value, value, other))
            elif table.counts[other] > 2:
                best = max(best, _strength(Kind.FULL_HOUSE.value, other, value))
            else:
                high, low = max(value, other), min(value, other)
                best = max(best, _strength(Kind.TWO_PAIRS.value, high, low))
    if cards == 1 and table.most_of_a_straight >= _STRAIGHT - 1:
        for top in range(max(value, _STRAIGHT), min(value + _STRAIGHT, _BASE)):
            if _of_a_straight(table, top, value) == _STRAIGHT:
                best = max(best, _strength(Kind.STRAIGHT.value, top, 0))
    return best


def read_table(table: Table) -> None:
    table.most_of_a_straight = 0
    for top in range(_STRAIGHT, _BASE):
        table.most_of_a_straight = max(table.most_of_a_straight, _of_a_straight(table, top, 0))
    for value in range(1, _BASE):
        table.singles[value] = _likely_strength(table, value, 1)
        table.pairs[value] = _likely_strength(table, value, 2)


def table_features(position: Position) -> Features:
    table, n = position.table, position.table.counts
    size = values = unseen = low = matching = 0
    for value in range(1, _BASE):
        size += n[value]
        values += n[value] > 0
        unseen += position.unseen[value]
        low += position.unseen[value] * (table.singles[value] <= _LOW_SINGLE)
        matching += position.unseen[value] * (table.singles[value] >= _KIND_STEP)
    return (
        *(n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9], n[10], n[11], n[12], n[13]),
        *(size == 1, size == 2, size == 3, size == 4, size == 5),
        *(size - values > 0, size - values > 1, max(table.most_of_a_colour - 2, 0)),
        *(table.most_of_a_straight > 2, table.most_of_a_straight > 3),
        *(3 * low / unseen, 3 * matching / unseen),
    )


def kind_features(strength: int) -> Features:
    kind = strength // _KIND_STEP
    return kind == 0 and strength > 0, kind == 1, kind == 2, kind == 3, kind > 3


def shares_beaten(position: Position, strength: int) -> tuple[float, float]:
    """The share of the unseen cards that would lose to a strength: alone, and in a pair."""
    table, unseen = position.table, position.unseen
    limit = strength - position.standings.rules.last_wins_ties
    cards = singles = pairs = 0
    for value in range(1, _BASE):
        cards += unseen[value]
        if table.singles[value] <= limit:
            singles += unseen[value]
        if table.pairs[value] <= limit:
            pairs += unseen[value]
    return singles / cards, pairs / cards


def percentile(strength: int, singles: float, pairs: float) -> float:
    """From a strength and its ``shares_beaten``: about the share of all plays that are weaker."""
    return 0.8 * singles + 0.14 * pairs + 0.01 * min(strength // _KIND_STEP, 6)


def opponents_holding(position: Position) -> int:
    count = 0
    for seat in range(position.standings.players):
        count += seat != position.viewer and position.hand_sizes[seat] > 0
    return count


def rate_plays(position: Position) -> None:
    """A play wins about as often as it ranks above one play of each opponent."""
    rivals = 0.75 * (1 + opponents_holding(position))
    for play in range(position.plays):
        singles, pairs = shares_beaten(position, position.play_strengths[play])
        position.play_shares_beaten[play] = singles
        position.play_percentiles[play] = percentile(position.play_strengths[play], singles, pairs)
        position.play_chances[play] = position.play_percentiles[play] ** rivals


def played_out(position: Position, hand: int, largest: int) -> Features:
    """How a hand fares if it always makes its strongest play of up to ``largest`` cards.

    The first three numbers are rough chances of winning no trick, one and two.
    """
    none, one, two = 1.0, 0.0, 0.0
    first = second = third = tricks = weakest = next_weakest = 0.0
    count = 0
    for play in range(position.plays - 1, -1, -1):
        if position.play_cards[play] & ~hand or position.play_sizes[play] > largest:
            continue
        hand ^= position.play_cards[play]
        chance = position.play_chances[play]
        two += (one - two) * chance
        one += (none - one) * chance
        none -= none * chance
        tricks += chance
        count += 1
        if count == 1:
            first = chance
        elif count == 2:
            second = chance
        elif count == 3:
            third = chance
        weakest, next_weakest = 1 - position.play_shares_beaten[play], weakest
    return (
        *(none, one, two, tricks / 2, count / 3),
        *(first, first**4, second, third, weakest, weakest**6, next_weakest),
    )


def choices(position: Position, hand: int) -> Features:
    """How many plays of several cards a hand has, the largest, and how low it can go."""
    several, largest, lowest = 0, 1, 0.0
    for play in range(position.plays):
        if not position.play_cards[play] & ~hand:
            several += position.play_sizes[play] > 1
            largest = max(largest, position.play_sizes[play])
            lowest = max(lowest, 1 - position.play_percentiles[play])
    return min(several, 6) / 4, (largest - 1) / 2, lowest


def hand_features(position: Position, hand: int) -> Features:
    quickly, slowly = played_out(position, hand, MAX_TRICKS), played_out(position, hand, 1)
    return quickly + slowly + choices(position, hand)
