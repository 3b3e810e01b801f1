"""What may be relayed to a player answers alike in games that differ only in others' secrets."""

from random import Random

import pytest

import halfpint as hp
from tests.engine.client import METHODS, Client, data, request
from tests.engine.examples import EXAMPLES
from tests.helpers.games import states_of_random_game

STATES = list(states_of_random_game(3, 5, rounds=2, stickers=hp.HOUSE_STICKERS[:3]))[1:44:4]


def tagged(*tags):
    return [name for name, method in METHODS.items() if method["tags"][0]["name"] in tags]


def takes(method):
    return {param["name"] for param in METHODS[method]["params"]}


METHODS_ON_A_GAME = [name for name in tagged("player", "anyone") if "game" in takes(name)]
QUICK = [name for name in METHODS_ON_A_GAME if not name.startswith("analysis.")]
SLOW = [name for name in METHODS_ON_A_GAME if name not in QUICK]


def answers(methods, game, seat, actions):
    call = Client()
    id = call.open(game)
    for method in methods:
        example = EXAMPLES[method][0]
        params = {key: example[key] for key in ("values", "card", "cards") if key in example}
        params |= {
            key: value
            for key, value in {"seat": seat, "samples": 2}.items()
            if key in takes(method)
        }
        for more in [{"action": data(each)} for each in actions] if "action" in example else [{}]:
            copy = call.send("game.copy", game=id)["result"]["game"]
            reply = call.engine.handle(request(method, game=copy, **params | more))
            yield method, str(reply).replace(copy, "")


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("methods", [QUICK, pytest.param(SLOW, marks=pytest.mark.slow)])
def test_a_relayed_method_tells_no_secret(methods, seat):
    for game in STATES[:: 3 if seat is None else 1]:
        twin = hp.sample_game(hp.view_for(game, seat), seed=game.turn)
        # Another seat's moves are legal in one game only.
        tried = [Random(1).choice(hp.legal_actions(game, each)) for each in game.to_act]
        assert list(answers(methods, game, seat, tried)) == list(
            answers(methods, twin, seat, tried)
        )


def test_the_host_can_set_game_and_seat_in_every_method_for_players():
    assert [name for name in tagged("player") if not {"game", "seat"} <= takes(name)] == []
