"""Each method gives the library's answer, in the shape that the description promises."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from jsonschema import Draft7Validator

import halfpint as hp
from halfpint import bots, engine, records, svg
from tests.engine.client import DOCUMENT, METHODS, Client, data, request
from tests.engine.examples import EXAMPLES, GAME, NAMES, PAD, PLAY, params_of
from tests.helpers.games import HAPPY_HOUR, dealt, ready, states_of_random_game

ROOT = Path(__file__).parents[2]


@pytest.fixture
def call():
    return Client()


def test_every_method_has_an_example():
    assert set(EXAMPLES) == set(METHODS)


@pytest.mark.parametrize("method", EXAMPLES)
def test_a_method_answers_as_the_library_does(call, method):
    result = call(method, lang="de", **params_of(method, call))
    if isinstance(result, dict) and method != "game.view":
        result = {key: value for key, value in result.items() if key not in ("game", "pad")}
    assert result == EXAMPLES[method][1]()


@pytest.mark.parametrize("method", EXAMPLES)
def test_handle_gives_just_what_a_json_parser_would(call, method):
    reply = call.engine.handle(request(method, **params_of(method, call)))
    assert "result" in reply
    assert repr(reply) == repr(json.loads(json.dumps(reply)))


def test_the_description_is_sound():
    schemas = DOCUMENT["components"]["schemas"]
    assert DOCUMENT["info"]["version"] == engine.VERSION
    assert set(re.findall(r'"\$ref": "#/components/schemas/(\w+)"', json.dumps(DOCUMENT))) <= set(
        schemas
    )
    assert len({schema["title"] for schema in schemas.values()}) == len(schemas)
    Draft7Validator.check_schema({"definitions": schemas})
    for method in METHODS.values():
        needed = [param["required"] for param in method["params"]]
        assert needed == sorted(needed, reverse=True), "OpenRPC puts optional params last"
        assert method["description"].endswith(".")


def test_a_whole_game_is_the_library_s(call):
    rules = {"rounds": 2, "stickers": "house"}
    status = call("game.start", players=3, seed=str(2**255), first_dealer=2, rules=rules)
    game = hp.new_game(
        3, seed=2**255, first_dealer=2, rules=hp.Rules(rounds=2, stickers=hp.HOUSE_STICKERS)
    )
    id, heard = status["game"], []
    while status["result"] is None:
        seat = status["to_act"][0]
        rng = Random(f"{game.seed}:{game.turn}:{seat}")
        expected = bots.HeuristicBot().choose(hp.view_for(game, seat), rng)
        action = call("bot.choose", game=id, seat=seat)
        status = call("game.move", game=id, action=action, turn=status["turn"])
        game = hp.apply(game, expected)
        heard += call("game.events", game=id, seat=1, since=len(heard))["events"]
        if status["turn"] % 4 == 0:
            call("game.light_view", game=id, seat=seat)
    assert (call.game(id), heard) == (game, data(hp.events_for(game, 1)))
    assert status["result"] == call("game.view", game=id, seat=None)["result"]


def test_a_game_without_a_seed_gets_its_own(call):
    first, second = (call.game(call("game.start", players=2)["game"]) for _ in range(2))
    assert None is not first.seed != second.seed
    assert call.game(call("game.start", players=2, manual=True)["game"]) == hp.new_manual_game(2)


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/fixtures/format-1/game-*.json")), ids=lambda path: path.stem
)
def test_a_released_save_comes_back_whole(call, path):
    saved = path.read_text(encoding="utf-8")
    assert call("game.save", game=call("game.load", text=saved)["game"], format=1) == saved


def test_names_and_metadata_stay_with_what_is_open(call):
    extras = {"names": NAMES, "metadata": {"note": "Friday"}}
    game, pad = call.open(GAME, **extras), call.open(PAD, **extras)
    call("game.move", game=game, action=data(PLAY), names=["Cy", "Di"])
    call("pad.bets", pad=pad, bets=[1, 0])
    copy = call("game.copy", game=game)["game"]
    assert call("game.save", game=copy) == records.dumps(hp.apply(GAME, PLAY), **extras)
    assert call("pad.save", pad=pad) == records.dumps(PAD.with_bets([1, 0]), **extras)
    assert call("text.pad_data", game=game, names=["Cy", ""])["names"] == ["Cy", "Corax Dark"]
    started = call("pad.start", players=2, names=NAMES)["pad"]
    assert call("text.pad_data", pad=started)["names"] == NAMES


def test_a_card_shows_only_the_stickers_that_the_seat_knows_of(call):
    table = dealt("1K 3K 7B 8G 12Y", ["2R 5G 9R", "4R 10R 13R"], stickers=HAPPY_HOUR.stickers)
    game = ready(table, stickers={1: ("blackout", "4R")})
    pictures = [call("svg.card", card="4R", game=call.open(game), seat=seat) for seat in (0, 1)]
    assert (
        pictures == [svg.card("4R"), svg.card("4R", stickers=game.stickers)] != [svg.card("4R")] * 2
    )


def test_a_review_tells_of_its_progress():
    told = []
    call = Client(notify=told.append)
    total = len(call("analysis.review", game=call.open(GAME), seat=1, samples=2)["choices"])
    assert total > 0
    assert told == [
        {"jsonrpc": "2.0", "method": "progress", "params": {"id": 1, "done": done, "total": total}}
        for done in range(total + 1)
    ]


def test_a_whole_number_may_be_written_with_a_point(call):
    assert call.game(
        call("game.start", players=2.0, seed=7.0, rules={"rounds": 10.0})["game"]
    ) == hp.new_game(2, seed=7)
    pad = call.open(PAD)
    assert call("pad.tricks", pad=pad, tricks_won=[1.0, 2.0])["data"] == data(
        PAD.with_tricks([1, 2])
    )


def test_what_generated_clients_write_for_unset_keys_is_taken_as_absent(call):
    unset = dict.fromkeys(["tricks", "card", "sticker", "against", "table_cards"])
    as_from_rust, as_from_go = data(PLAY) | unset, {"type": "play", "seat": 0, "cards": ["9R"]}
    for action in as_from_rust, as_from_go:
        game = call.open(GAME)
        assert "result" in call.send("game.move", game=game, action=action, turn=None, lang=None)
        assert call.game(game) == hp.apply(GAME, PLAY)
    rules = dict.fromkeys(data(hp.DEFAULT_RULES)) | {"rounds": 2}
    started = call.send("game.start", players=2, manual=None, rules=rules)["result"]
    assert call.game(started["game"]).rules == hp.Rules(rounds=2, gunfight_run=None)


def test_a_light_view_shows_a_round_s_last_trick(call):
    game = next(each for each in states_of_random_game(3, 5) if each.round == 2)
    shown = call("game.light_view", game=call.open(game), seat=0)["last_trick"]
    assert (shown["round"], shown["winner"]) == (1, game.history[0].tricks[-1].winner)


def test_the_bot_and_its_skill_decide_the_move(call):
    game = hp.new_game(4, seed=7)
    id, view, moves = call.open(game), hp.view_for(game, 0), []
    for params, bot in [
        ({"bot": "random"}, bots.RandomBot()),
        ({"skill": 0}, bots.HeuristicBot(skill=0)),
        ({}, bots.HeuristicBot()),
    ]:
        moves.append([call("bot.choose", game=id, seat=0, seed=n, **params) for n in range(20)])
        assert moves[-1] == [data(bot.choose(view, Random(n))) for n in range(20)]
    assert moves[0] != moves[1] != moves[2]
