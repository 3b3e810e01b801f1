"""What all values have in common: frozen, equal, hashable, picklable, with a useful repr."""

import copy
import enum
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import attrs
import numpy as np
import pytest

import halfpint as hp
from tests.helpers.games import HAPPY_HOUR, states_of_random_game, stuck

REBUILT = [
    "Card(7, Colour.RED)",
    "Kind.PAIR",
    "Phase.OVER",
    "Ending.POINTS",
    "Rules()",
    "Rules(rounds=3, gunfight_run=None)",
    "Deal('9G 2R 4K 5K 9B', ['1R 1G 7B', '3Y 12K 13K'])",
    "Combination('7R 7G')",
    "Combination('7R', stickers=(Placement(card='7R', sticker="
    "Sticker(id='a', min_prediction=0, effect=WinTies())),))",
    "LegalPlay('7R', '7G', Combination('7R 7G'))",
    "TrickPlay(seat=1, cards='7R', table_cards='7G', combination=Combination('7R 7G'))",
    "Play(seat=1, cards='7R')",
    "Play(seat=1, cards='7R', table_cards='7G')",
    "PlaceSticker(seat=1, sticker='a', card='7R')",
]


@pytest.mark.parametrize("source", REBUILT)
def test_a_repr_rebuilds_the_value(source):
    assert repr(eval(source, vars(hp))) == source


def test_large_values_have_a_summary_as_repr():
    game = hp.new_game(3, seed=123456)
    assert repr(game) == "<Game: 3 players, round 1, turn 0, predicting>"
    assert repr(hp.view_for(game, 1)) == "<View for seat 1: 3 players, round 1, turn 0, predicting>"
    assert repr(hp.view_for(game, None)).startswith("<View for a spectator: 3")
    assert repr(game.pad) == "<ScorePad: 3 players, 0 rounds, (0, 0, 0)>"


def values():
    *_, middle, game = states_of_random_game(3, 1, rounds=2, stickers=hp.HOUSE_STICKERS)
    past = game.history[0]
    yield from (middle, game, hp.view_for(game, 0), game.pad, past, past.line, past.tricks[0])
    yield from (past.tricks[0].plays[0], past.tricks[0].combination, game.deals[0], game.result)
    yield from (HAPPY_HOUR, hp.DECK[9], *hp.legal_plays("7R", "7G"))
    yield from {type(each): each for each in (*game.actions, *hp.events_for(game, 0))}.values()
    yield from (hp.round_state(middle), hp.card_face("7R"))
    yield hp.preview(hp.view_for(hp.new_game(2, seed=7), 0), hp.deal_round(2, seed=7).hands[0][0])
    yield from hp.legal_actions(middle, middle.to_act[0])[:1]


def test_values_are_frozen_and_survive_copying():
    for value in values():
        assert type(value).__name__ in hp.__all__
        assert not hasattr(value, "__dict__")
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(value, attrs.fields(type(value))[0].name, None)
        for again in copy.deepcopy(value), pickle.loads(pickle.dumps(value)):
            assert (again, hash(again)) == (value, hash(value))
        assert value != "something else"


def test_evolve_rebuilds_a_value_or_says_that_it_cannot():
    for value in values():
        if isinstance(value, hp.Game | hp.View):
            with pytest.raises(hp.InvalidArgumentError, match="field by field"):
                attrs.evolve(value)
        else:
            assert attrs.evolve(value) == value
    assert attrs.evolve(hp.Combination("7R"), cards="2R 2G").kind is hp.Kind.PAIR


def test_a_combination_can_be_matched_by_position():
    match hp.Combination("7R 7G"):
        case hp.Combination(cards, strength, stickers, wins_ties):
            found = hp.format_cards(cards), strength, stickers, wins_ties
    assert found == ("7R 7G", 806_736, (), False)


def test_different_positions_are_unequal_and_hash_apart():
    games = list(states_of_random_game(3, 1, rounds=2))
    for group in games, [hp.view_for(game, 0) for game in games]:
        assert len({hash(each) for each in group}) == len(group)
        assert all(group.count(each) == 1 for each in group)


def test_numpy_integers_become_plain_ones():
    one = np.int64(1)
    rules = hp.Rules(rounds=one, gunfight_run=one, prediction_points=np.arange(7))
    game = hp.new_game(np.int8(3), seed=np.uint64(5), first_dealer=one, rules=rules)
    game = hp.apply(game, hp.Predict(one, one), turn=np.int32(0))
    numbers = [rules.rounds, rules.gunfight_run, *rules.prediction_points, game.players, game.seed]
    numbers += [game.dealer, game.predictions[1], hp.view_for(game, one).seat]
    assert {type(number) for number in numbers} == {int}
    assert hp.legal_actions(game, np.int64(2)) == hp.legal_actions(game, 2) != ()


def test_lists_and_enum_members_become_plain_values():
    assert hash(hp.Result([0], [10, 0], hp.Ending.POINTS)) == hash(
        hp.Result((0,), (10, 0), hp.Ending.POINTS)
    )
    assert hp.BetsShown([1, 0]) == hp.BetsShown((1, 0))
    tip = enum.Enum("Names", {"TIP": "tip"}, type=str).TIP
    for name in hp.Sticker(tip, 0, hp.WinTies()).id, hp.PlaceSticker(0, tip, "7R").sticker:
        assert (type(name), name) == (str, "tip")


def test_no_private_field_can_be_matched_by_position():
    for name in hp.__all__:
        assert "_" not in [field[0] for field in getattr(getattr(hp, name), "__match_args__", ())]


def test_rules_accept_their_limits():
    counts = ["rounds", "brawl_tricks", "gunfight_run"]
    points = ["trick_points", "bet_points", "brawl_points", "run_points"]
    for count, point in (1, 0), (1000, 10**6):
        options = dict.fromkeys(counts, count) | dict.fromkeys(points, point)
        rules = hp.Rules(prediction_points=[point] * 7, **options)
        assert {name: getattr(rules, name) for name in options} == options


def test_a_notebook_gets_pictures():
    from halfpint import svg

    game = hp.new_game(2, seed=1)
    view, pair = hp.view_for(game, 0), hp.Combination("7R", stickers=stuck("7R", hp.WinTies()))
    assert hp.DECK[0]._repr_svg_() == svg.card(hp.DECK[0])
    assert pair._repr_svg_() == svg.combination(pair)
    assert game.pad._repr_svg_() == svg.pad(game.pad)
    assert view._repr_svg_() == svg.view(view)
    state = hp.RoundState("9G", ["1R", "2R"], leader=0)
    assert state._repr_svg_() == svg.game(state)
    assert game._repr_svg_() == svg.view(hp.view_for(game, None))


def test_threads_get_the_results_of_a_single_thread():
    def last(seed):
        return list(states_of_random_game(4, seed, rounds=3))[-1]

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            together = list(pool.map(last, range(16)))
    finally:
        sys.setswitchinterval(interval)
    assert together == [last(seed) for seed in range(16)]


def test_importing_loads_only_the_lower_layers():
    script = "import sys, halfpint; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    ours = {name.split(".")[1] for name in loaded if name.startswith("halfpint.")}
    assert ours == {"_core", "_match"}
    assert not {"cattrs", "numpy", "rich"} & set(loaded)


def test_the_entries_of_an_events_list_become_plain_numbers():
    assert repr(hp.PredictionsShown([hp.Kind.PAIR, np.int8(0)])) == repr(
        hp.PredictionsShown([1, 0])
    )
