"""A round as a value: section T without a game."""

import pickle
from itertools import pairwise

import attrs
import pytest

import halfpint as hp
from halfpint import RoundState
from tests.helpers.games import dealt, played, ready, stuck, text, varied_games

DECLARING = hp.Rules(declare_table_cards=True)


def after(state, plays):
    for cards in plays.split("|"):
        state = state.play(cards)
    return state


def states_of_games():
    for games in varied_games():
        yield from (hp.round_state(game) for game in games if game.phase is hp.Phase.PLAYING)


def test_the_attributes_of_a_new_state():
    state = RoundState("9G 2R", ["9R 4B", "13K", ""], leader=1)
    assert (state.players, text(state.table), state.leader, state.to_play) == (3, "2R 9G", 1, 1)
    assert [text(hand) for hand in state.hands] == ["4B 9R", "13K", ""]
    assert state.tricks_won == state.sticker_points == (0, 0, 0)
    assert (state.trick, state.stickers, state.bets) == ((), (), (None,) * 3)
    assert {state.streak, state.brawler, state.winning_seat, state.predictions, state.scores} == {
        None
    }
    assert state.rules == hp.Rules()
    assert state.legal_actions == (hp.Play(1, "13K"),)


@pytest.mark.rule("T2", "T5", "T7", "T8")
def test_a_round_is_played_to_its_end():
    state = RoundState(
        "9G", ["9R", "4B 5B", "13K 2K"], leader=2, predictions=[1, 0, 2], bets=[2, 0, None]
    )
    state = state.play("13K")
    assert (state.leader, state.to_play, state.winning_seat) == (2, 0, 2)
    state = state.play(hp.Play(0, "9R"))
    assert (state.leader, state.to_play, state.winning_seat) == (2, 1, 0)
    assert state.trick[1] == hp.TrickPlay(0, "9R", "9G", hp.Combination("9R 9G"))
    state = state.play("4B")
    assert (state.tricks_won, state.leader, state.streak, state.scores) == (
        (1, 0, 0),
        1,
        None,
        None,
    )
    state = after(state, "5B | 2K")
    assert (state.to_play, state.leader, state.legal_actions, state.legal_plays) == (
        None,
        None,
        (),
        (),
    )
    assert state.scores == hp.score_round([1, 0, 2], [2, 0, None], [1, 1, 0])


@pytest.mark.rule("T9")
def test_a_brawl_is_scored_without_predictions():
    start = RoundState("9G", ["13R 5R", "4B 5B"], leader=0, tricks_won=[2, 0])
    assert start.streak == (0, 2)
    brawl = after(start, "13R | 4B")
    assert (brawl.brawler, brawl.streak, brawl.to_play) == (0, (0, 3), None)
    assert brawl.scores == hp.score_round(None, None, [3, 0], brawler=0)
    assert after(start, "5R | 5B").brawler == 0
    broken = RoundState("9G", ["2R", "4B"], leader=0, tricks_won=[2, 0]).play("2R").play("4B")
    assert (broken.brawler, broken.streak, broken.scores) == (None, None, None)


@pytest.mark.rule("H10")
def test_sticker_points_add_up_and_spent_stickers_drop_out():
    stickers = stuck("9G", hp.TrickPoints(5), "4B", hp.TrickPoints(7), "1K", hp.WinTies())
    state = RoundState(
        "9G",
        ["9R 2R", "4B 5B"],
        leader=0,
        tricks_won=[1, 0],
        sticker_points=[30, 0],
        predictions=[2, 1],
        stickers=stickers,
    )
    assert state.stickers == stickers[:2]
    assert state.legal_plays == hp.legal_plays("9R 2R", "9G", stickers=stickers)
    state = after(state, "9R | 4B")
    assert (state.sticker_points, state.stickers) == ((42, 0), stickers[:1])
    assert after(state, "2R | 5B").scores[0].stickers == 42
    open_trick = RoundState("9G", ["9R", "5B"], leader=1, trick=["4B"], stickers=stickers)
    assert open_trick.stickers == stickers[:2]


def test_the_open_trick_may_be_given_in_any_form():
    start = RoundState("9G 9B", ["9R 2R", "", "4B", "5B"], leader=0, rules=DECLARING)
    state = start.play(hp.Play(0, "9R", "9B")).play("4B")
    moves = [hp.Play(0, "9R", "9B"), hp.Play(2, "4B")]
    by_hand = [attrs.evolve(play) for play in state.trick]
    for trick in state.trick, by_hand, moves, [moves[0], "", "4B"]:
        assert RoundState("9G 9B", state.hands, leader=0, trick=trick, rules=DECLARING) == state
    wrapped = RoundState("9G", ["", "1R", "2R"], leader=2, trick=["3R", "4R"])
    assert [play.seat for play in wrapped.trick] == [2, 0]


@pytest.mark.parametrize(
    ("parts", "streak", "brawler"),
    [
        ("hands 1R | 2R / leader 0 / won 2 1", (0, 1), None),
        ("hands 1R | 2R / leader 0 / won 2 1 / streak 0 2", (0, 2), None),
        ("hands 1R | 2R / leader 0 / won 4 1", (0, 2), None),
        ("hands 1R | - / leader 0 / won 1 1", None, None),
        ("hands 1R | - / leader 0 / won 1 2 / streak 1 2", None, None),
        ("hands 1R | - / leader 0 / won 1 1 / streak 0 1", (0, 1), None),
        ("hands - | - / leader - / won 3 1", None, None),
        ("hands - | - / leader - / won 3 1 / streak 0 3", (0, 3), 0),
        ("hands - | - / leader - / won 0 3", (1, 3), 1),
        ("hands 1R | - / leader - / won 3 1", (0, 3), 0),
        ("hands - | - / leader - / won 3 4 / streak 1 3", (1, 3), 1),
        ("hands - | - / leader - / won 4 3", None, None),
    ],
)
def test_the_streak_is_the_one_named_or_the_shortest_possible(parts, streak, brawler):
    state = RoundState.parse(f"table 9G / {parts}")
    assert (state.streak, state.brawler) == (streak, brawler)


def test_lines_of_play_that_meet_give_one_state():
    start = RoundState("9G", ["2R 5R 13R", "3B 4B 6B"], leader=0)
    first, second = after(start, "2R | 3B | 4B | 5R"), after(start, "2R | 4B | 3B | 5R")
    assert (first, hash(first)) == (second, hash(second))
    assert after(start, "5R | 3B | 2R | 4B") != first
    by_hand = RoundState("9G", ["13R", "6B"], leader=0, tricks_won=[1, 1])
    assert (first, hash(first)) == (by_hand, hash(by_hand))
    ends = (
        after(start, "13R | 3B | 2R | 4B | 6B | 5R"),
        after(start, "2R | 3B | 4B | 13R | 5R | 6B"),
    )
    assert len(set(ends)) == 1


def test_states_that_differ_in_any_attribute_are_unequal():
    state = RoundState("9G", ["1R", "2R"], leader=0, tricks_won=[2, 1], predictions=[0, 0])
    changes = {
        "table": "8G",
        "hands": ["1R", "3R"],
        "trick": ["5R"],
        "tricks_won": [2, 2],
        "streak": (0, 2),
        "sticker_points": [1, 0],
        "predictions": [0, 1],
        "bets": [1, 0],
        "rules": DECLARING,
        "stickers": stuck("1R", hp.WinTies()),
    }
    others = [attrs.evolve(state, **{name: value}) for name, value in changes.items()]
    others.append(attrs.evolve(state, leader=1, streak=None))
    assert [other for other in others if other == state] == []
    assert attrs.evolve(state) == state != str(state)
    assert len({hash(each) for each in (state, *others[1:5], others[-1])}) == 6
    assert hash(others[2]) != hash(attrs.evolve(state, trick=["6R"]))


def test_a_games_round_plays_as_its_state_does():
    for games in varied_games():
        for game, later in pairwise(games):
            if game.phase is not hp.Phase.PLAYING:
                continue
            state, view = hp.round_state(game), hp.view_for(game, game.to_act[0])
            for name in "table", "hands", "trick", "tricks_won", "predictions", "bets", "rules":
                assert getattr(state, name) == getattr(game, name)
            assert (state.legal_actions, state.legal_plays) == (
                view.legal_actions,
                view.legal_plays,
            )
            if later.phase is hp.Phase.PLAYING:
                assert state.play(later.plays[-1]) == hp.round_state(later)
            else:
                assert state.play(later.history[-1].plays[-1]).scores == later.history[-1].scores


def test_the_notation_the_repr_and_a_pickle_give_the_state_back():
    for state in list(states_of_games())[::3]:
        read = RoundState.parse(str(state), rules=state.rules, stickers=state.stickers)
        for again in read, eval(repr(state), vars(hp)), pickle.loads(pickle.dumps(state)):
            assert (again, hash(again), str(again)) == (state, hash(state), str(state))
            assert again.legal_plays == state.legal_plays


@pytest.mark.parametrize(
    "written",
    [
        "table 9G / hands 1R | 2R / leader 1",
        "table 9G / hands - | - / leader - / won 1 0 / predictions 0 0",
        "table 2R 9G / hands 4B 7K | - | 12K | 1R | 3R / leader 4 / trick 9R | 5B | - | 2B",
        "table 9G / hands 1R | 2R / leader 0 / won 1 1 / streak 0 1 / points -20 0 / bets - 0",
    ],
)
def test_written_notation_is_read_and_written_alike(written):
    assert str(RoundState.parse(written)) == written
    assert repr(RoundState.parse(written)) == f"RoundState.parse({written!r})"


def test_table_cards_are_written_only_where_they_are_declared():
    written = "table 9G 9B / hands 1R | 2R / leader 0 / trick 9R + 9B"
    assert str(RoundState.parse(written, rules=DECLARING)) == written
    assert str(RoundState("9G 9B", ["1R", "2R"], leader=0, trick=["9R"])).endswith("trick 9R")


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeffTABLE: g9 /Hands=r1,4b|k2;/\r\n\r\nLeader:1/ trick 3r/won 0|1 /streak 1,1/ ",
        "/ won 0, 1 / leader1 / trick 3R / hands 4B 1R | 2K // table9G / bets - - / points 0 0",
    ],
)
def test_the_notation_is_forgiving(typed):
    expected = "table 9G / hands 1R 4B | 2K / leader 1 / trick 3R / won 0 1 / streak 1 1"
    assert str(RoundState.parse(typed)) == expected


@pytest.mark.parametrize("trick", ["trick", "trick -"])
def test_an_empty_trick_may_be_written(trick):
    over = "table 9G / hands - | - / leader - / won 1 0"
    assert RoundState.parse(f"{over} / {trick}") == RoundState.parse(over)


def test_the_largest_hands_and_the_most_tricks_are_possible():
    assert RoundState(hp.DECK[:5], [hp.DECK[5:8]] + [""] * 6, leader=0).players == 7
    no_brawls = hp.Rules(brawl_tricks=8)
    assert RoundState(
        "9G", ["", ""], leader=None, tricks_won=[7, 0], streak=(0, 7), rules=no_brawls
    )


def test_a_state_of_a_game_has_its_stickers_and_no_past():
    game = ready(
        dealt("1K 3K 7B 8G 12Y", ["2R 5G 9R", "4R 10R 13R"], stickers=hp.HOUSE_STICKERS),
        [1, 2],
        {0: ("blackout", "2R"), 1: ("bar-tab", "13R")},
    )
    state = hp.round_state(played(game, "2R | 4R"))
    assert str(state) == (
        "table 1K 3K 7B 8G 12Y / hands 5G 9R | 10R 13R / leader 1 / won 0 1 / streak 1 1"
        " / predictions 1 2 / bets 1 0"
    )
    assert state.stickers == game.stickers[1:]


@pytest.mark.parametrize(
    "text",
    [
        "table 9G\nhands 2R 3B | 4B\nleader 0",
        "\ufeffTABLE: 9g\r\n\r\n  Hands 2R,\r\n b3 |\r\n4B\r\n; leader=0\r\n",
        "table 9G /\nhands 2R 3B | 4B\rleader\n0",
    ],
)
def test_a_part_may_begin_a_line_and_go_on_over_several(text):
    assert hp.RoundState.parse(text) == hp.RoundState("9G", ["2R 3B", "4B"], leader=0)


def test_the_limit_on_notation_is_on_all_its_lines_together():
    with pytest.raises(hp.NotationError, match="at most 10000"):
        hp.RoundState.parse("table 9G / hands 2R | 4B / leader 0" + "\n" * 10_000)
