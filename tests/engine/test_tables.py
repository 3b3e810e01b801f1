"""Games with printed cards: rounds by their numbers, and games of which one view is known."""

import pytest

import halfpint as hp
from halfpint import records
from tests.engine.client import Client, data
from tests.engine.examples import EXAMPLES, GAME, NAMES, SCORED, TOLD, VIEW
from tests.helpers.games import HAPPY_HOUR

ONLY_VIEW = 1, "invalid_request.only_view", {}
NEED_ALL_CARDS = {
    *("game.deal", "game.round", "game.move", "game.take_back", "game.rewind", "game.copy"),
    *("game.events", "game.round_state", "text.transcript", "text.game", "svg.game"),
}
ON_A_GAME = [
    name
    for name, (params, _) in EXAMPLES.items()
    if "game" in params and name not in ("game.save", "notes.game")
]


@pytest.fixture
def call():
    return Client()


@pytest.mark.parametrize("method", ON_A_GAME)
def test_a_view_answers_as_its_game_does_or_says_that_it_is_only_a_view(call, method):
    params = EXAMPLES[method][0] | {"game": "id"}
    params |= {"seat": 0} if "seat" in params else {}
    call("game.load", text=records.dumps(VIEW), id="id")
    if method in NEED_ALL_CARDS:
        assert call.refusal(method, **params) == ONLY_VIEW
    else:
        whole = Client()
        whole("game.load", text=records.dumps(GAME), id="id")
        assert call(method, **params) == whole(method, **params)


def test_a_view_is_of_its_own_seat_alone_and_outlasts_a_restart(call):
    opened = call("game.from_table", pad=call.open(SCORED, names=NAMES), seat=0, **TOLD)["game"]
    loaded = call("game.load", text=call("game.save", game=opened))
    assert (loaded["names"], loaded["only_view"], loaded["seat"]) == (NAMES, True, 0)
    view = hp.view_from_table(SCORED, 0, **TOLD)
    assert call("game.view", game=loaded["game"], seat=0) == data(view)
    for seat in 1, None:
        assert call.refusal("game.view", game=opened, seat=seat) == ONLY_VIEW


def test_stickers_go_by_their_ids_from_round_to_round(call):
    first, second = hp.HOUSE_STICKERS[:2]
    entered = {"predictions": [6, 6], "bets": [1, 0], "tricks_won": [1, 2]}
    by_id = [{"card": "9R", "sticker": first.id}, None]
    pad = hp.ScorePad(2, rules=HAPPY_HOUR).with_round(**entered)
    expected = hp.game_from_pad(pad, placements=[[hp.Placement("9R", first), None]])

    game = call("game.start", players=2, manual=True, rules={"stickers": "house"})["game"]
    call("game.round", game=game, placements=by_id, **entered)
    from_pad = call("game.from_pad", pad=call.open(pad), manual=True, placements=[by_id])["game"]
    assert call.game(game) == call.game(from_pad) == expected

    told = TOLD | {"predictions": [6, 6], "plays": []}
    placements = [{"card": "2R", "sticker": second.id}, first.id]
    seen = call("game.from_table", game=game, seat=0, placements=placements, **told)["game"]
    view = hp.view_from_table(expected, 0, placements=[hp.Placement("2R", second), first], **told)
    assert call("game.view", game=seen, seat=0) == data(view)


def test_a_pad_is_played_on_with_a_seed_of_its_own(call):
    game = call.game(call("game.from_pad", pad=call.open(SCORED))["game"])
    assert game.seed is not None
    assert game == hp.game_from_pad(SCORED, seed=game.seed)


def test_a_mistake_in_notes_names_its_line_and_its_player(call):
    notes = "players Ann | Bo\nround 1\npredictions 1 1\nbets Bo | Bo\nwon 1 2"
    error = call.send("pad.from_notes", notes=notes, lang="de")["error"]
    assert (error["code"], error["data"]["code"]) == (1, "invalid_notes")
    assert "Zeile 4" in error["message"]
    assert "Bo" in error["message"]
