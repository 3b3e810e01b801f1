import hashlib
import random
import re
import subprocess
import sys
from array import array
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import encoding
from tests.helpers.games import varied_games

HAPPY = hp.Rules(rounds=3, stickers=hp.HOUSE_STICKERS)
DEAL = hp.Deal("9G 2R 9B 4K 5K", ["1R 1G 9R", "13K 12K 3Y", "7R 7G 7B"])


def after(game, *actions):
    for action in actions:
        game = hp.apply(game, action)
    return game


def dealt(rules):
    return hp.apply_deal(hp.new_manual_game(3, first_dealer=2, rules=rules), DEAL)


def playing(rules, *sticker_moves):
    predictions = [hp.Predict(seat, 3 - seat) for seat in range(3)]
    bets = hp.Bet(0, 2), hp.Bet(1, 0), hp.Bet(2, 0)
    return after(dealt(rules), *predictions, *sticker_moves, *bets)


def states_behind_the_pins(players, rules, seed):
    game, rng = hp.new_game(players, seed=seed, rules=rules), random.Random(seed)
    while game.to_act:
        yield game
        legal = hp.legal_actions(game, game.to_act[0])
        game = hp.apply(game, legal[int(rng.random() * len(legal))])
    yield game


def features(game, seat):
    """By name: the entries that are not 0, by index or by (row, column)."""
    numbers = encoding.observation(hp.view_for(game, seat))
    return {
        part.name: {
            (divmod(at, part.shape[1]) if len(part.shape) == 2 else at): value
            for at, value in enumerate(numbers[part.start : part.stop])
            if value
        }
        for part in encoding.observation_layout(game.players, rules=game.rules)
    }


def ones(*places):
    return dict.fromkeys(places, 1)


def indices(cards):
    return [card.index for card in hp.parse_cards(cards)]


@settings(max_examples=12)
@given(st.integers(2, 7), st.booleans(), st.booleans(), st.integers(0, 10**6))
def test_ids_and_legal_actions_correspond_and_observations_stay_in_bounds(
    players, declare, happy, seed
):
    rules = hp.Rules(
        rounds=2,
        declare_table_cards=declare,
        stickers=hp.HOUSE_STICKERS * happy,
        trick_points=10 ** (seed % 7),
    )
    for game in states_behind_the_pins(players, rules, seed):
        view = hp.view_for(game, game.to_act[0] if game.to_act else 0)
        mask = encoding.action_mask(view)
        ids = [encoding.encode_action(view, action) for action in view.legal_actions]
        assert len(mask) == encoding.action_count(rules=rules)
        assert sorted(ids) == [number for number, legal in enumerate(mask) if legal]
        assert tuple(encoding.decode_action(view, number) for number in ids) == view.legal_actions
        numbers = encoding.observation(view)
        assert len(numbers) == encoding.observation_layout(players, rules=rules)[-1].stop
        assert -1 <= min(numbers) < max(numbers) <= 1


def test_an_observer_agrees_over_the_views_of_any_games_in_any_order():
    observer, games = encoding.Observer(), [game for states in varied_games() for game in states]
    for game in games + random.Random(1).sample(games, 100):
        view = hp.view_for(game, 1)
        seen = observer.observe(view)
        assert seen == array("f", encoding.observation(view))
        seen[0] = 9


def test_play_strengths_are_those_of_the_legal_plays_and_there_out_of_turn():
    for game in (game for states in varied_games() for game in states[::3]):
        view = hp.view_for(game, 1)
        found = {at: each for at, each in enumerate(encoding.play_strengths(view)) if each}
        assert bool(found) == bool(view.hand)
        if view.legal_plays:
            strengths = [play.combination.strength for play in view.legal_plays]
            assert found == dict(zip(encoding.actions_by_id(view), strengths, strict=True))


def test_a_play_is_a_mask_over_slots_that_keep_their_cards():
    game = playing(hp.Rules())
    assert encoding.encode_action(hp.view_for(game, 0), hp.Play(0, "1R 1G")) == 0b011
    game = after(game, hp.Play(0, "1R"), hp.Play(1, "3Y"), hp.Play(2, "7R 7G 7B"))
    view = hp.view_for(game, 0)
    assert hp.format_cards(encoding.visible_cards(view)) == "1R 1G 9R 2R 4K 5K 9G 9B"
    assert encoding.decode_action(view, 0b100) == hp.Play(0, "9R")


def test_declared_table_cards_are_part_of_the_mask():
    view = hp.view_for(playing(hp.Rules(declare_table_cards=True)), 0)
    assert encoding.decode_action(view, 0b1000_0100) == hp.Play(0, "9R", "9B")
    assert encoding.decode_action(view, 0b0000_0100) == hp.Play(0, "9R")


def test_the_ids_of_stickers_and_bets():
    game = after(dealt(HAPPY), *(hp.Predict(seat, 1) for seat in range(3)))
    view = hp.view_for(game, 1)
    assert encoding.decode_action(view, 0) == hp.SkipSticker(1)
    assert encoding.decode_action(view, 269 + 7 * 3 + 2) == hp.PlaceSticker(1, "top-up", "13K")
    view = hp.view_for(after(game, *map(hp.SkipSticker, range(3))), 1)
    assert [encoding.decode_action(view, number).against for number in (263, 264)] == [2, 0]


def test_the_largest_sheet_fits():
    rules = hp.Rules(stickers=[hp.Sticker(f"s{n}", 0, hp.WinTies()) for n in range(50)])
    game = after(hp.new_game(2, seed=7, rules=rules), hp.Predict(0, 0), hp.Predict(1, 0))
    assert encoding.action_mask(hp.view_for(game, 0))[269:] == (True,) * 350


def test_an_observation_in_full():
    plays = [(0, "1R"), (1, "3Y"), (2, "7R 7G 7B"), (0, "9R")]
    game = after(playing(hp.Rules()), *(hp.Play(*play) for play in plays))
    # Seat 1 looks, so seat 2 is place 1 and seat 0 is place 2.
    assert features(game, 1) == {
        "phase": ones(4),
        "to_act": ones(0),
        "dealer": ones(1),
        "rounds_left": {0: 0.9},
        "slot_values": ones(*enumerate([2, 11, 12, 1, 3, 4, 8, 8])),
        "slot_colours": ones(*enumerate([1, 4, 4, 0, 4, 4, 2, 3])),
        "slot_places": ones((1, 0), (2, 0), *((slot, 1) for slot in range(3, 8))),
        "hand": ones(*indices("12K 13K")),
        "table": ones(*indices("9G 2R 9B 4K 5K")),
        "played": ones((0, 11), (1, 30), (1, 32), (1, 33), (2, 0), (2, 40)),
        "hand_sizes": {0: 2 / 7, 2: 1 / 7},
        "predictions": ones((0, 2), (1, 1), (2, 3)),
        "bets": ones((0, 2), (1, 2), (2, 1)),
        "tricks_won": ones((0, 0), (1, 1), (2, 0)),
        "trick_winners": ones((0, 1)),
        "trick_leader": ones(2),
        "trick_best": ones(2),
        "trick_kinds": ones((2, hp.Kind.THREE_OF_A_KIND)),
        "trick_values": {(2, 0): 9 / 13},
        "totals": {},
        "runs": {},
    }


def test_the_pad_in_an_observation():
    plays = [(0, "1R 1G"), (1, "3Y"), (2, "7R 7G 7B"), (0, "9R"), (1, "12K"), (1, "13K")]
    game = after(playing(hp.Rules()), *(hp.Play(*play) for play in plays))
    assert game.pad.totals == (10, 30, 60)
    found = features(game, 2)
    assert found["totals"] == {0: 60 / 260, 1: 10 / 210, 2: 30 / 230}
    assert found["runs"] == {(0, 0): 0.1, (0, 1): 0.1, (0, 2): 0.1}
    assert found["phase"] == ones(0)


def test_a_sticker_shows_to_its_owner_at_once_and_to_others_when_played():
    moves = hp.PlaceSticker(0, "tip-jar", "9R"), hp.PlaceSticker(1, "cocktail", "3Y")
    game = playing(HAPPY, *moves, hp.SkipSticker(2))
    assert features(game, 0)["slot_effects"] == {(2, 2): 0.5}
    found = features(game, 1)
    assert found["chosen_stickers"] == ones((0, 5), (2, 7))
    assert len(found["unused_stickers"]) == 28
    assert all((0, colour) in found["slot_colours"] for colour in range(5))
    assert found["deck_effects"] == {}
    found = features(after(game, hp.Play(0, "9R")), 1)
    assert (found["deck_effects"], found["trick_points"]) == ({(40, 2): 0.5}, {0: 0.5})
    game = after(game, hp.Play(0, "9R"), hp.Play(1, "3Y"), hp.Play(2, "7R"))
    assert features(game, 1)["sticker_points"] == {2: 0.5}


def test_no_sealed_move_shows_even_to_the_seat_that_made_it():
    phases = set()
    for game in states_behind_the_pins(3, HAPPY, 1):
        if len(game.to_act) > 1:
            phases.add(game.phase)
            legal = hp.legal_actions(game, game.to_act[0])
            first, last = hp.apply(game, legal[0]), hp.apply(game, legal[-1])
            assert all(features(first, seat) == features(last, seat) for seat in range(3))
    assert phases == {"predicting", "stickering", "betting"}


def test_the_reference_lists_every_feature_in_order_with_its_shape():
    page = Path(__file__).parents[2] / "docs" / "api" / "encoding.rst"
    rows = re.findall(r"^``(\w+)`` +(\w+(?:, \w+)?)  ", page.read_text("utf-8"), re.MULTILINE)
    listed = [(name, shape.replace("P", "3").replace("S", "10")) for name, shape in rows]
    layout = encoding.observation_layout(3, rules=HAPPY)
    assert listed == [(part.name, ", ".join(map(str, part.shape))) for part in layout]


def test_version_1_never_changes():
    digest = hashlib.sha256()
    for players, rules in [(4, hp.Rules(rounds=3, declare_table_cards=True)), (3, HAPPY)]:
        for game in states_behind_the_pins(players, rules, 2):
            view = hp.view_for(game, 1)
            digest.update(repr((encoding.observation(view), encoding.action_mask(view))).encode())
    assert (encoding.VERSION, digest.hexdigest()[:16]) == (1, "cd24a624e895eed6")


@pytest.mark.parametrize(
    ("function", "seat", "arguments", "code", "reason"),
    [
        (encoding.decode_action, 0, [0b101], "bad_encoding", "id"),
        (encoding.decode_action, 1, [1], "bad_encoding", "idle"),
        (encoding.decode_action, 0, [269], "invalid_argument", "number"),
        (encoding.decode_action, 0, [-1], "invalid_argument", "number"),
        (encoding.decode_action, 0, [True], "invalid_argument", "number"),
        (encoding.encode_action, 0, [hp.Play(0, "13K")], "bad_encoding", "action"),
        (encoding.encode_action, None, [hp.Play(0, "1R")], "bad_encoding", "idle"),
        (encoding.encode_action, 0, [1], "invalid_argument", "type"),
        (encoding.observation, None, [], "bad_encoding", "spectator"),
    ],
)
def test_refusals(function, seat, arguments, code, reason):
    with pytest.raises(hp.HalfPintError) as caught:
        function(hp.view_for(playing(hp.Rules()), seat), *arguments)
    assert (caught.value.code, caught.value.reason) == (code, reason)


@pytest.mark.parametrize("function", [encoding.observation, encoding.action_mask])
def test_a_game_is_refused_since_it_holds_secrets(function):
    with pytest.raises(hp.InvalidArgumentError, match="View"):
        function(hp.new_game(2, seed=1))


def test_without_the_extra_encoding_works_and_the_environment_says_what_to_install():
    program = (
        "import sys; sys.modules['numpy'] = None;"
        "import halfpint.encoding as e; print(e.action_count()); import halfpint.env"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "269\n"
    advice = r'needs (numpy|gymnasium), which comes with the rl extra: run pip install "\.\[rl\]"'
    assert re.search(advice, done.stderr)


def test_when_the_dealer_leads_only_the_seat_to_act_differs():
    seen = []
    for rules in hp.Rules(), hp.Rules(dealer_leads=True):
        game = hp.new_game(3, seed=7, rules=rules)
        while game.phase is not hp.Phase.PLAYING:
            game = hp.apply(game, hp.legal_actions(game, game.to_act[0])[0])
        numbers = encoding.observation(hp.view_for(game, 0))
        layout = encoding.observation_layout(3, rules=rules)
        seen.append({part.name: numbers[part.start : part.stop] for part in layout})
    assert seen[0]["to_act"] == (0, 1, 0)
    assert seen[1] == seen[0] | {"to_act": (1, 0, 0)}
