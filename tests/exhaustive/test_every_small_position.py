"""Every count of tricks, leader and streak for two and three seats, with and without cards."""

from itertools import product

import pytest

from halfpint.conformance._library import answer
from tests.generators.kit import oracle

MOST_TRICKS = {2: 7, 3: 6}


def positions(players):
    seats = range(players)
    hands = product(*([f"{seat + 1}R", "-"] for seat in seats))
    counts = [won for won in product(range(8), repeat=players) if sum(won) <= MOST_TRICKS[players]]
    streaks = ["", *(f"/ streak {seat} {tricks}" for seat in seats for tricks in (1, 2, 3))]
    for held, won, leader, streak in product(hands, counts, ["-", *seats], streaks):
        tricks = " ".join(map(str, won))
        yield f"table 9G / hands {'|'.join(held)} / leader {leader} / won {tricks} {streak}"


@pytest.mark.rule("T7", "T8", "T9")
@pytest.mark.parametrize("brawl_tricks", [2, 3])
@pytest.mark.parametrize(("players", "count"), [(2, 3_024), (3, 26_880)])
def test_the_same_positions_are_possible_with_the_same_streak(players, count, brawl_tricks):
    texts = list(positions(players))
    assert len(texts) == count
    for text in texts:
        given = {"text": text, "options": {"brawl_tricks": brawl_tricks}, "stickers": []}
        assert answer("state_notation", given) == oracle.answer("state_notation", given), text
