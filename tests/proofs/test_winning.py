"""T5, T6, H8 and K5: which combination is the best."""

import pytest

import halfpint as hp
from halfpint._core.combinations.ranking import strength_from
from halfpint._core.tricks import winning
from halfpint._core.tricks.winning import beats, trick_winner
from tests.proofs.proving import AnyRules, Fault, by_index, law
from tests.proofs.solver import all_of, exceeds


class AnyCombination(hp.Combination):
    """Any strength, with or without winning ties, at some position in a trick."""

    strength = wins_ties = None
    stickers = ()
    __setattr__ = object.__setattr__

    def __init__(self, given, name, position):
        self.strength = given.number(f"{name}.strength")
        self.wins_ties = given.flag(f"{name}.wins_ties")
        self.position = position


def is_better(one, other, rules):
    """T5, H8 and T6 as one order, in which no two plays of a trick are equal."""
    wins_the_tie = (one.position > other.position) == rules.last_wins_ties
    return exceeds(
        (one.strength, one.wins_ties, wins_the_tie), (other.strength, other.wins_ties, False)
    )


def beats_by_its_law(given, later, best, rules):
    if later is best:
        return rules.last_wins_ties
    assert later.position > best.position
    return is_better(later, best, rules)


@pytest.mark.rule("T5", "T6", "H8")
@law(
    Fault(beats, "later.strength > best.strength", "806_736 != later.strength > best.strength"),
    Fault(beats, "later.wins_ties != best.wins_ties", "later.wins_ties"),
    Fault(beats, "return rules.last_wins_ties", "return False"),
)
def test_a_later_play_beats_an_earlier_one_if_it_is_better(given):
    rules, position = AnyRules(given), given.number("position")
    best = AnyCombination(given, "best", position)
    later = AnyCombination(given, "later", given.number("later position", position + 1))
    assert beats(later, best, rules) == is_better(later, best, rules)
    assert beats(best, best, rules) == rules.last_wins_ties


@pytest.mark.rule("T5", "T6")
@law(
    Fault(trick_winner, "played[winner]", "played[0]"),
    Fault(trick_winner, "enumerate(played)", "enumerate(played[:3])"),
    stand_ins=[(winning, "beats", beats_by_its_law)],
)
def test_trick_winner_names_the_best_of_all(given):
    rules = hp.Rules(last_wins_ties=given.choice("last_wins_ties", [False, True]))
    positions = range(given.choice("plays", range(1, 8)))
    trick = [AnyCombination(given, f"play {position}", position) for position in positions]
    best = trick[trick_winner(trick, rules=rules)]
    assert all_of(*(is_better(best, other, rules) for other in trick if other is not best))


def any_digits(given, name):
    """A kind and the values that K3 compares."""
    count = given.choice(f"{name} count", range(1, 6))
    return given.number(f"{name} kind", 0, 10), *by_index(given, name, count, 1, 13)


@pytest.mark.rule("K3", "K5")
@law(
    Fault(strength_from, "place //= _BASE", "place //= _BASE + 1"),
    Fault(strength_from, "for value in values", "for value in values[:4]"),
    Fault(strength_from, "return strength", "return strength + (strength == 3_758_176)"),
)
def test_strengths_are_in_the_order_of_kinds_and_then_of_values(given):
    both = any_digits(given, "one"), any_digits(given, "other")
    one, other = (strength_from(kind, values) for kind, *values in both)
    assert (one > other) == exceeds(*((*digits, 0, 0, 0, 0)[:6] for digits in both))
