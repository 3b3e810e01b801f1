import random
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import testing
from halfpint._search import network
from halfpint._search.features import moves, seats, standings
from halfpint._search.features.inputs import NOW
from halfpint._search.network import layers
from halfpint._search.network.outputs import move_features


def test_the_file_holds_just_the_layers():
    weights = sum((inputs + 1) * outputs for inputs, outputs in layers.SHAPES.values())
    assert len(layers.WEIGHTS_FILE.read_bytes()) == 2 * weights < 300_000


def test_a_packed_layer_is_a_product_of_matrices():
    rng = random.Random(1)
    *rows, biases = [[rng.randint(-(2**15), 2**15 - 1) for _ in range(5)] for _ in range(9)]
    layer = layers.Layer(b"".join(struct.pack("<5h", *row) for row in [*rows, biases]), 5)
    inputs = [rng.randint(-3000, 3000) for _ in rows]
    sums = [
        sum(x * row[column] for x, row in zip(inputs, rows, strict=True)) + 1024 * bias
        for column, bias in enumerate(biases)
    ]
    assert layer.outputs(inputs) == [each / 2**21 for each in sums]
    assert layer.relu(inputs) == [max(each, 0) // 2048 for each in sums]
    assert layer.sums(inputs[3:], 3) == layer.sums([0, 0, 0, *inputs[3:]])


def test_the_features_fill_their_columns():
    game, ends = hp.new_game(4, seed=7), {}
    while len(ends) < 3:
        position = network.position_of(view := hp.view_for(game, game.to_act[0]))
        column, rows = move_features(position)
        ends[column] = column + len(rows[0])
        game = hp.apply(game, view.legal_actions[0])
    assert [0, *sorted(ends.values())] == [*sorted(ends), moves.MOVE_FEATURES]
    assert len(seats.seat_features(position, 1)) == seats.SEAT_FEATURES
    assert len(seats.position_features(position)) == seats.POSITION_FEATURES
    standing = standings.standing_features(position.standings, 0, NOW)
    assert len(standing) == standings.STANDING_FEATURES


@settings(max_examples=settings().max_examples // 2)
@given(testing.games(rules=testing.rules()), st.data())
def test_any_view_gives_small_features_and_true_chances(game, data):
    assert sum(network.win_chances(game.pad)) == pytest.approx(1)
    if not game.to_act:
        return
    seat = data.draw(st.sampled_from([game.to_act[0], None, *range(game.players)]))
    view = hp.view_for(game, seat)
    position = network.position_of(view)
    # Much larger ones would overflow a packed layer.
    assert max(map(abs, seats.position_features(position))) < 20
    values = network.seat_values(position)
    for value, won in zip(values, view.tricks_won, strict=True):
        assert all(0 < chance < 1 for chance in (value.hit, value.brawl))
        assert (len(value.tricks), sum(value.tricks[won:])) == (8, pytest.approx(1))
    if view.legal_actions and view.phase is not hp.Phase.STICKERING:
        found = network.move_values(position)
        assert len(found) == len(view.legal_actions)
        assert all(0 < chance < 1 for value in found for chance in (value.hit, value.win))


def test_stickers_count_by_the_faces_that_they_make():
    def features(deal, stickers=()):
        view = hp.view_for(hp.apply_deal(hp.new_manual_game(2), deal), 0)
        return seats.position_features(network.position_of(view, stickers))

    def set_value(card, value):
        return hp.Placement(card, hp.Sticker(f"to-{value}", 0, hp.SetValue(value)))

    swaps = set_value("1R", 13), set_value("13R", 1), set_value("9G", 4), set_value("4G", 9)
    stickered = features(hp.Deal("9G 2R 6B 11K 12K", ["1R 3G 4B", "13K 12R 3Y"]), swaps)
    assert stickered == features(hp.Deal("4G 2R 6B 11K 12K", ["13R 3G 4B", "13K 12R 3Y"]))


def test_points_and_a_near_gunfight_raise_the_chance_of_winning():
    def chance(*rounds):
        pad = hp.ScorePad(3)
        for predictions, tricks in rounds:
            pad = pad.with_round(predictions, None, tricks)
        return network.win_chances(pad)[0]

    assert chance() == pytest.approx(1 / 3)
    assert chance(([0, 0, 0], [1, 1, 1])) < chance(([1, 0, 0], [2, 1, 1]))
    hit, miss = ([0, 1, 1], [0, 2, 2]), ([1, 1, 1], [0, 2, 2])
    assert chance(miss, hit, hit, hit, hit) > chance(hit, hit, hit, hit, miss) + 0.2


@pytest.mark.parametrize(
    "large", ["trick_points", "bet_points", "brawl_points", "run_points", None]
)
def test_lopsided_points_leave_the_packed_layers_room(large, monkeypatch):
    def unpack(layer, sums, original=layers.Layer._unpack):
        lanes = original(layer, sums)
        assert max(map(abs, lanes)) < 2**29
        return lanes

    monkeypatch.setattr(layers.Layer, "_unpack", unpack)
    points = dict.fromkeys(["trick_points", "bet_points", "brawl_points", "run_points"], 0)
    points |= {large: 10**6} if large else {}
    predictions = [0] * 6 + [10**6]
    rules = hp.Rules(rounds=1000, gunfight_run=None, prediction_points=predictions, **points)
    pad = hp.ScorePad(7, rules=rules)
    for _ in range(40):
        pad = pad.with_round([6, 6, 0, 0, 0, 1, 6], [1] + [0] * 6, [0, 0, 0, 1, 1, 1, 0])
    game = hp.game_from_pad(pad, seed=1)
    while game.round == 41:
        view = hp.view_for(game, game.to_act[0])
        assert len(network.move_values(network.position_of(view))) == len(view.legal_actions)
        game = hp.apply(game, view.legal_actions[-1])
