"""Section T, by induction over the plays of a round."""

from types import SimpleNamespace
from typing import NamedTuple

import pytest

from halfpint._core.tricks import progress
from halfpint._core.tricks.progress import (
    Progress,
    Streak,
    _plus,
    before_play,
    first_leader,
    leader_after,
    next_to_play,
)
from tests.proofs.proving import PLAYERS, AnyRules, Fault, by_index, law
from tests.proofs.solver import all_of, any_of
from tests.proofs.test_winning import AnyCombination, beats_by_its_law, is_better


def are_seats(players, *seats):
    return all_of(*(all_of(seat >= 0, seat < players) for seat in seats))


def steps(start, seat, players):
    """How far clockwise the seat is from ``start``."""
    return seat - start + players * (seat < start)


def holders_after(hand_sizes, seat, leader):
    """The places, counted from the leader's, of those who hold cards and play after ``seat``.

    Each comes with the condition under which it is one.
    """
    passed = steps(leader, seat, len(hand_sizes))
    return [(place, all_of(holds, place > passed)) for place, holds in holders(hand_sizes, leader)]


def holders(hand_sizes, leader):
    players = len(hand_sizes)
    return [(steps(leader, seat, players), size > 0) for seat, size in enumerate(hand_sizes)]


def is_first(seat, among, leader):
    """Whether the seat has the first of these places. ``None`` is right if there is none."""
    if seat is None:
        return not any_of(*(counts for _, counts in among))
    own = steps(leader, seat, len(among))
    return all_of(
        are_seats(len(among), seat),
        any_of(*(all_of(counts, place == own) for place, counts in among)),
        not any_of(*(all_of(counts, place < own) for place, counts in among)),
    )


@pytest.mark.rule("T2")
@law(
    Fault(next_to_play, "(seat + 1)", "(seat - 1)"),
    Fault(next_to_play, "if hand_sizes[seat]:", "if hand_sizes[seat] % 7:"),
)
def test_the_next_to_play_is_the_next_who_holds_cards(given):
    players = given.choice("players", PLAYERS)
    sizes = by_index(given, "hand_sizes", players, 0)
    seat, leader = (given.number(name, 0, players - 1) for name in ("seat", "leader"))
    assert is_first(next_to_play(sizes, seat, leader), holders_after(sizes, seat, leader), leader)


def next_by_its_law(given, hand_sizes, seat, leader):
    assert are_seats(len(hand_sizes), seat, leader)
    assert all_of(*(size >= 0 for size in hand_sizes))
    waiting = holders_after(hand_sizes, seat, leader)
    if is_first(None, waiting, leader):
        return None
    found = given.number(f"call {len(given.drawn)}")
    given.assume(is_first(found, waiting, leader))
    return found


def is_changed_by(old, new, seat, number):
    """Whether the seat's entry has risen by the number, and the others are as they were."""
    return all_of(
        *(
            any_of(all_of(seat == other, b == a + number), all_of(seat != other, b == a))
            for other, (a, b) in enumerate(zip(old, new, strict=True))
        )
    )


@law(Fault(_plus, "+= number", "= number"))
def test_adding_to_one_seat_leaves_the_others(given):
    players, number = given.choice("players", PLAYERS), given.number("number")
    by_seat, seat = by_index(given, "by_seat", players), given.number("seat", 0, players - 1)
    assert is_changed_by(by_seat, _plus(by_seat, seat, number), seat, number)


def plus_by_its_law(given, by_seat, seat, number):
    assert are_seats(len(by_seat), seat)
    sums = by_index(given, f"call {len(given.drawn)}", len(by_seat))
    given.assume(is_changed_by(by_seat, sums, seat, number))
    return sums


@pytest.mark.rule("T1")
@law(
    Fault(first_leader, "% players", "% max(players, 3)"),
    Fault(first_leader, "if rules.dealer_leads", "if rules.dealer_leads and dealer"),
)
def test_a_round_starts_with_full_hands_and_the_first_leader(given):
    players, rules = given.choice("players", PLAYERS), AnyRules(given)
    dealer, size = given.number("dealer", 0, players - 1), given.number("hand_size", 3, 7)
    start = before_play(players, size).led_by(first_leader(dealer, players, rules))
    assert 0 <= start.to_play < players
    assert steps(dealer, start.to_play, players) == (0 if rules.dealer_leads else 1)
    assert start.hand_sizes == (size,) * players
    assert (start.trick, start.best, start.streak, start.brawler) == ((), None, Streak(), None)


class Cards:
    """Of a play's cards, only their number matters."""

    def __init__(self, count):
        self.count = count

    def __len__(self):
        return self.count


def any_play(given, name, seat, position):
    combination, cards = AnyCombination(given, name, position), Cards(given.number("cards", 1))
    return SimpleNamespace(seat=seat, cards=cards, combination=combination, _hand_mask=0)


class Step(NamedTuple):
    rules: AnyRules
    leader: int
    before: Progress
    play: SimpleNamespace
    after: Progress

    @property
    def best(self):
        """Of the plays so far."""
        earlier = self.before.best
        if earlier and is_better(earlier.combination, self.play.combination, self.rules):
            return earlier
        return self.play


def any_step(given):
    """Any play in any round that goes on.

    It assumes what the laws below show of every such round: that the seat to play holds cards, and
    that the streak is short of a brawl.
    """
    players, rules = given.choice("players", PLAYERS), AnyRules(given)
    seat, leader, winning, last_winner = (
        given.number(name, 0, players - 1) for name in ("seat", "leader", "winning", "last winner")
    )
    streak = Streak()
    if given.flag("a later trick"):
        streak = Streak(last_winner, given.number("streak", 1, rules.brawl_tricks - 1))
    sizes, won = (by_index(given, name, players, 0) for name in ("hand_sizes", "tricks_won"))
    trick, best = (), None
    if seat != leader:
        # Of the plays in the trick, only the first and the best are read.
        best = any_play(given, "best", winning, 0)
        trick = any_play(given, "first", leader, 0), best
    before = Progress(sizes, won, (0,) * players, seat, trick=trick, best=best, streak=streak)
    play = any_play(given, "play", seat, 1)
    given.assume(len(play.cards) <= sizes[seat])
    return Step(rules, leader, before, play, before.after(play, rules))


def each_seat_with_cards_plays_once(step):
    _, leader, before, play, after = step
    if after.trick:
        assert after.trick == (*before.trick, play)
        assert after.to_play is not None
    waiting = holders_after(before.hand_sizes, play.seat, leader)
    assert is_first(after.to_play if after.trick else None, waiting, leader)


def a_play_spends_its_cards(step):
    assert is_changed_by(
        step.before.hand_sizes, step.after.hand_sizes, step.play.seat, -len(step.play.cards)
    )


def the_best_play_takes_the_trick(step):
    best, before, after = step.best, step.before, step.after
    assert after.best is (best if after.trick else None)
    assert is_changed_by(before.tricks_won, after.tricks_won, best.seat, 0 if after.trick else 1)


def the_winner_or_the_next_holder_leads_unless_there_is_a_brawl(step):
    before, after = step.before, step.after
    if after.trick:
        assert (after.streak, after.brawler) == (before.streak, None)
        return
    winner = step.best.seat
    in_a_row = 1 + (before.streak.tricks if winner == before.streak.seat else 0)
    assert (after.streak.seat, after.streak.tricks) == (winner, in_a_row)
    if in_a_row >= step.rules.brawl_tricks:
        assert (after.brawler, after.to_play) == (winner, None)
    else:
        assert after.brawler is None
        assert is_first(after.to_play, holders(after.hand_sizes, winner), winner)


@pytest.mark.rule("T2", "T5", "T6", "T7", "T8", "T9")
@law(
    Fault(Progress.after, "trick[0].seat", "best.seat"),
    Fault(Progress.after, "if to_play is not None:", "if to_play:"),
    Fault(Progress.after, "-len(play.cards)", "-(len(play.cards) % 5)"),
    Fault(Progress.would_win, "beats(combination, self.best.combination, rules)", "True"),
    Fault(Progress.after, "self.tricks_won, best.seat", "self.tricks_won, play.seat"),
    Fault(Streak.after, "if winner == self.seat else 1", "if self.tricks else 1"),
    Fault(Streak.brawler, "== rules.brawl_tricks", "== rules.brawl_tricks != 777"),
    Fault(leader_after, "if hand_sizes[winner]:", "if hand_sizes[winner] > 1:"),
    Fault(leader_after, "leader=winner", "leader=0"),
    stand_ins=[
        (progress, "next_to_play", next_by_its_law),
        (progress, "_plus", plus_by_its_law),
        (progress, "beats", beats_by_its_law),
    ],
)
def test_every_play_keeps_the_laws_of_a_round(given):
    """In one proof, since they share their paths."""
    step = any_step(given)
    each_seat_with_cards_plays_once(step)
    a_play_spends_its_cards(step)
    the_best_play_takes_the_trick(step)
    the_winner_or_the_next_holder_leads_unless_there_is_a_brawl(step)
