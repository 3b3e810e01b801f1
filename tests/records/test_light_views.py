"""A light view says what the whole one says of the present, in under 4 KB."""

import json

import pytest
from jsonschema import Draft202012Validator

import halfpint as hp
from halfpint import records
from tests.helpers.games import varied_games
from tests.records.crowded import crowded_views, size_of
from tests.records.samples import caught, samples

GAMES = list(varied_games())
VIEW = samples()["view-playing"].value


def views_in(games):
    return [hp.view_for(game, seat) for game in games for seat in (*game.to_act[:1], None)]


def offered(light):
    """What a client makes of ``choices``: each action, and for a play its kind and standing."""
    seat, hand, choices = light["seat"], light["hand"], light["choices"]
    offers = [hp.Predict(seat, tricks) for tricks in choices["predictions"]]
    offers += [hp.Bet(seat, against) for against in choices["bets"]]
    offers += [hp.PlaceSticker(seat, id, card) for id in choices["stickers"] for card in hand]
    if light["phase"] == "stickering" and seat in light["to_act"]:
        offers.append(hp.SkipSticker(seat))
    plays = {}
    for group in choices["plays"]:
        for cards in map(str.split, group["combinations"]):
            own = [card for card in cards if card in hand]
            declared = set(cards) - set(own) if choices["declare_table_cards"] else ()
            plays[hp.Play(seat, own, declared)] = group["kind"], group["winning"]
    return dict.fromkeys(offers) | plays


@pytest.mark.parametrize("games", GAMES)
def test_the_choices_are_the_legal_actions(games):
    for view in views_in(games):
        offers = offered(records.to_dict(view, light=True)["data"])
        assert set(offers) == set(view.legal_actions)
        for play in (action for action in offers if isinstance(action, hp.Play)):
            seen = hp.preview(view, play.cards, play.table_cards)
            assert offers[play] == (seen.combination.kind.name.lower(), seen.winning)


@pytest.mark.parametrize("games", GAMES)
def test_it_agrees_with_the_whole_view(games):
    def lightened(plays):
        return [
            {key: play[key] for key in ("seat", "cards", "table_cards")}
            | {"kind": play["combination"]["kind"]}
            for play in plays
        ]

    for view in views_in(games[::3]):
        whole = records.to_dict(view)["data"]
        in_sight = {*view.table, *view.hand, *(card for play in view.plays for card in play.cards)}
        expected = whole | whole["pad"]
        expected |= {
            "rounds": view.rules.rounds,
            "sealed": None if view.seat is None else whole["sealed"][view.seat],
            "trick": lightened(whole["trick"]),
            "tricks": [trick | {"plays": lightened(trick["plays"])} for trick in whole["tricks"]],
            "faces": [face for face in whole["faces"] if face["card"] in map(str, in_sight)],
        }
        light = records.to_dict(view, light=True)["data"]
        del light["choices"], light["last_trick"]
        assert light == {key: expected[key] for key in light}


def test_the_last_trick_outlasts_its_round():
    for game in GAMES[1]:
        done = [(past.round, trick) for past in game.history for trick in past.tricks]
        done += [(game.round, trick) for trick in game.tricks]
        shown = records.to_dict(hp.view_for(game, None), light=True)["data"]["last_trick"]
        assert (shown is None) == (not done)
        for round, trick in done[-1:]:
            assert (shown["round"], shown["winner"]) == (round, trick.winner)
            assert shown["plays"][-1]["cards"] == list(map(str, trick.plays[-1].cards))


@pytest.mark.rule("V1", "V2", "V3")
@pytest.mark.parametrize("games", GAMES)
def test_its_text_is_the_same_whatever_is_hidden(games):
    for view in views_in(games[::5]):
        other = hp.view_for(hp.sample_game(view, seed=view.turn), view.seat)
        assert records.dumps(other, light=True) == records.dumps(view, light=True)


def test_it_fits_the_schema_only_when_asked():
    validator = Draft202012Validator(
        records.json_schema(hp.View, format=records.FORMAT, light=True)
    )
    for view in views_in(GAMES[1][::6] + GAMES[1][-1:]):
        validator.validate(json.loads(records.dumps(view, light=True)))
    light = records.to_dict(VIEW, light=True)
    assert not Draft202012Validator(records.json_schema()).is_valid(light)


def test_four_players_need_under_4_kb_even_with_over_100_plays():
    views = list(crowded_views())
    assert max(len(view.legal_actions) for view in views) > 100
    assert max(map(size_of, views)) < 4_000


def test_it_is_one_line_with_names_and_metadata():
    text = records.dumps(VIEW, light=True, names=["a\n", "</script>", "c"], metadata={"id": 1})
    assert (text.count("\n"), text.count("<")) == (1, 0)
    assert json.loads(text)["names"] == ["a\n", "</script>", "c"]


def test_refusals():
    text = records.dumps(VIEW, light=True)
    assert caught(records.loads, text, hp.View).reason == "light_view"
    assert caught(lambda: records.dumps(VIEW, light=True, format=1)).reason == "older_format"
    assert caught(lambda: records.dumps(GAMES[0][0], light=True)).code == "invalid_argument"
    assert caught(lambda: records.dumps(VIEW, light="no")).code == "invalid_argument"
