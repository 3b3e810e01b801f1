"""Sections K and T, and what stickers do to them: combinations, plays and who takes a trick."""

from functools import lru_cache
from itertools import combinations

KINDS = [
    "single",
    "pair",
    "two_pairs",
    "three_of_a_kind",
    "straight",
    "full_house",
    "flush",
    "four_of_a_kind",
    "straight_flush",
    "five_of_a_kind",
    "royal_flush",
]
ANY = "any"


def effects_on(cards, stickers):
    return [effect for card, effect in stickers if card in cards]


def face(card, stickers=()):
    """H5, H6, H7: the value and the colour, perhaps ``ANY``, that a card shows."""
    value, colour = card
    for effect in effects_on([card], stickers):
        match effect:
            case "shift_value", by:
                value = max(1, min(13, value + by))
            case "set_value", new:
                value = new
            case "set_colour", new:
                colour = new
            case ("any_colour",):
                colour = ANY
    return value, colour


def fitting_kinds(faces):
    """K1 to K4, H11: every kind that these faces fit, with the values that it compares."""
    values = sorted((value for value, _ in faces), reverse=True)
    groups = sorted(set(values), key=lambda value: (values.count(value), value), reverse=True)
    shape = [values.count(value) for value in groups]
    straight = shape == [1, 1, 1, 1, 1] and values[0] - values[4] == 4
    flush = len(faces) == 5 and len({colour for _, colour in faces} - {ANY}) <= 1
    table = [
        ("single", shape == [1], groups),
        ("pair", shape == [2], groups),
        ("two_pairs", shape == [2, 2], groups),
        ("three_of_a_kind", shape == [3], groups),
        ("straight", straight, values[:1]),
        ("full_house", shape == [3, 2], groups),
        ("flush", flush, values),
        ("four_of_a_kind", shape == [4], groups),
        ("straight_flush", straight and flush, values[:1]),
        ("five_of_a_kind", shape == [5], groups),
        ("royal_flush", straight and flush and values[0] == 13, [13]),
    ]
    return [(KINDS.index(kind), compared) for kind, fits, compared in table if fits]


def strength(cards, stickers=()):
    """K5, H9: the strength of exactly these cards, or None if they are no combination."""
    fits = fitting_kinds([face(card, stickers) for card in cards] if stickers else cards)
    if not fits:
        return None
    kind, compared = max(fits)
    kind += effects_on(cards, stickers).count(("raise_kind",))
    if kind >= 10:
        kind, compared = 10, [13]
    return sum(digit * 14 ** (5 - place) for place, digit in enumerate([kind, *compared]))


def kind_of(strength):
    return KINDS[strength // 14**5]


def wins_ties(cards, stickers):
    """H8."""
    return ("win_ties",) in effects_on(cards, stickers)


def subsets(cards):
    """All subsets, as sorted tuples in the order of C3."""
    cards = sorted(cards)
    return sorted(part for size in range(len(cards) + 1) for part in combinations(cards, size))


@lru_cache(maxsize=5000)  # A hand is asked for its plays again and again.
def declared_plays(cards, table, stickers):
    """T3: every ``(strength, cards, table_cards)`` for these hand cards."""
    plays = [(strength(cards + used, stickers), cards, used) for used in subsets(table)]
    return [play for play in plays if cards and play[0] is not None]


def best_play(cards, table, stickers=()):
    """T4, H8: ``(strength, cards, table_cards)``, or None. Of equals, ``max`` keeps the first."""
    return max(
        declared_plays(tuple(sorted(cards)), tuple(table), tuple(stickers)),
        key=lambda play: (play[0], wins_ties(play[1] + play[2], stickers)),
        default=None,
    )


def legal_plays(hand, table, rules, stickers=()):
    """Every ``(strength, cards, table_cards)``, in the order of legal moves."""
    table, stickers = tuple(table), tuple(stickers)
    if rules.declare_table_cards:
        plays = [play for cards in subsets(hand) for play in declared_plays(cards, table, stickers)]
    else:
        plays = [best_play(cards, table, stickers) for cards in subsets(hand)]
    return sorted(play for play in plays if play is not None)


def trick_winner(played, rules, stickers=()):
    """T5, T6, H8: the winner's position, given each combination's cards in playing order."""
    ranks = [(strength(cards, stickers), wins_ties(cards, stickers)) for cards in played]
    best = [position for position, rank in enumerate(ranks) if rank == max(ranks)]
    return best[-1] if rules.last_wins_ties else best[0]


def sticker_points(played, stickers):
    """H10: what the winner of a trick gets, given each combination's cards."""
    effects = effects_on([card for cards in played for card in cards], stickers)
    return sum(effect[1] for effect in effects if effect[0] == "trick_points")
