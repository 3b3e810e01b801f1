"""The library and the model take the same positions for possible, and read the same notation."""

from collections import Counter
from random import Random

import pytest

from halfpint.conformance._library import answer
from tests.generators.kit import oracle
from tests.generators.kit.round_cases import random_rounds
from tests.model import round_notation

TYPED = [*" -|+/:,012379", "7R", " 1 ", " - ", " | ", "streak 0 1 /", "/ won 1 1", "/ trick 13K"]


def mistyped(text, rng):
    """With one character or word added, left out or replaced."""
    pieces = rng.choice([list(text), [f"{word} " for word in text.split()]])
    place = rng.randrange(len(pieces))
    pieces[place : place + rng.randrange(2)] = rng.choice([[], [rng.choice(TYPED)]])
    return "".join(pieces)


def verdict(output):
    """Of several faults, the specification only says that bad notation comes first."""
    return "refused" if output.get("error") not in (None, "bad_notation") else output


@pytest.mark.rule("T7", "T8", "T9")
@pytest.mark.slow
def test_mistyped_positions_are_read_or_refused_alike():
    rng, codes = Random(1), Counter()
    for _, beside, positions, _ in random_rounds(rng, 60):
        for position in rng.choices(positions, k=40):
            given = beside | {"text": mistyped(round_notation.write(position), rng)}
            expected = oracle.answer("state_notation", given)
            assert verdict(answer("state_notation", given)) == verdict(expected), given
            codes[expected.get("error")] += 1
    assert codes.keys() >= {None, "bad_notation", "invalid_state", "invalid_round", "invalid_seat"}
