import itertools

import attrs
import pytest

import halfpint as hp
from halfpint import text
from tests.helpers.display import (
    pad_decided_by_brawls,
    placed,
    refusal,
    states_to_show,
    worked_round,
)


@pytest.mark.parametrize(
    ("value", "english", "german"),
    [
        (hp.Card(13, hp.Colour.BLACK), "black 13", "Schwarz 13"),
        (hp.Colour.GREEN, "green", "Grün"),
        (hp.Kind.STRAIGHT, "straight", "Straße"),
        (hp.Phase.BETTING, "betting", "Gegenwette"),
        (hp.Predict(0, 0), "predict 0 tricks", "0 Stiche ansagen"),
        (hp.Predict(0, 1), "predict 1 trick", "1 Stich ansagen"),
        (hp.SkipSticker(0), "place no sticker", "keinen Sticker kleben"),
        (hp.PlaceSticker(0, "bar-tab", "7R"), "put Bar Tab on 7R", "Zeche auf 7R kleben"),
        (hp.PlaceSticker(0, "own", "7R"), "put own on 7R", "own auf 7R kleben"),
        (hp.Play(0, "7R"), "play 7R", "7R spielen"),
        (
            hp.Play(0, "7R", "7G"),
            "play 7R with 7G from the table",
            "7R mit 7G aus der Auslage spielen",
        ),
        (
            hp.PredictionsShown((1, 0, 1)),
            "Ursus Ale and Purple Bubble Juice predict 1 trick.\nCorax Dark predicts 0 tricks.",
            "Ursus Ale und Purple Bubble Juice sagen 1 Stich an.\nCorax Dark sagt 0 Stiche an.",
        ),
        (
            hp.BetsShown((1, 0)),
            "Ursus Ale bets against Corax Dark.\nCorax Dark bets against Ursus Ale.",
            "Ursus Ale wettet gegen Corax Dark.\nCorax Dark wettet gegen Ursus Ale.",
        ),
        (hp.ShiftValue(-2), "value -2", "Wert -2"),
        (
            hp.TrickPoints(-1),
            "costs whoever takes the trick 1 point",
            "wer den Stich macht, verliert 1 Punkt",
        ),
        (
            placed("2G", hp.SetColour(hp.Colour.RED))[0],
            "own (colour becomes red) on 2G",
            "own (Farbe wird Rot) auf 2G",
        ),
        (
            hp.legal_plays("9G", "9B")[0],
            "9G with 9B from the table: pair",
            "9G mit 9B aus der Auslage: Paar",
        ),
        (
            hp.Result((1,), (0, 1), hp.Ending.POINTS),
            "Corax Dark wins with 1 point.",
            "Corax Dark gewinnt mit 1 Punkt.",
        ),
        (
            hp.Result((0, 1), (50, 50), hp.Ending.POINTS),
            "Ursus Ale and Corax Dark share the win with 50 points each.",
            "Ursus Ale und Corax Dark teilen sich den Sieg mit je 50 Punkten.",
        ),
        (
            hp.Result((0, 1, 3), (5, 5, 9, 5), hp.Ending.GUNFIGHT),
            "Gunfight! Ursus Ale, Corax Dark and Lovecraft Lager share the win.",
            "Schießerei! Ursus Ale, Corax Dark und Lovecraft Lager teilen sich den Sieg.",
        ),
        (
            refusal(hp.apply, hp.new_game(2, seed=1), hp.Bet(0, 1)),
            "that move belongs to the betting phase, but this is the predicting phase",
            "dieser Zug gehört zur Phase „Gegenwette“, aber das Spiel ist in der Phase „Ansage“",
        ),
        (
            refusal(hp.Combination, "2R 9G"),
            "2R 9G is not a combination; there may be no spare cards",
            "2R 9G ist keine Kombination; Beikarten sind nicht erlaubt",
        ),
    ],
)
def test_words(value, english, german):
    assert (text.describe(value), text.describe(value, lang="de")) == (english, german)


@pytest.mark.parametrize("lang", text.LANGUAGES)
def test_no_two_things_of_a_sort_read_alike(lang):
    effects = [sticker.effect for sticker in hp.HOUSE_STICKERS]
    for values in (hp.DECK, hp.Kind, hp.Phase, hp.HOUSE_STICKERS, effects):
        assert len({text.describe(value, lang=lang) for value in values}) == len(values)


@pytest.mark.parametrize(
    ("effects", "shown"),
    [
        ([hp.ShiftValue(3), hp.ShiftValue(-2)], "12R[11R]"),
        ([hp.AnyColour(), hp.WinTies()], "12R[12*, wins ties]"),
        ([hp.RaiseKind(), hp.RaiseKind(), hp.TrickPoints(20)], "12R[kind +2, +20 pts]"),
        ([hp.SetValue(12)], "12R[sticker]"),
    ],
)
def test_a_stickered_card_shows_its_face(effects, shown):
    assert text.cards("12R 1G", stickers=placed("12R", *effects)) == f"{shown} 1G"


def test_scores_are_itemised():
    scores = hp.score_round([1, 1], [1, 0], [1, 0])
    assert text.describe(hp.RoundScored(4, scores, (90, -5)), lang="de").splitlines() == [
        "Wertung der Runde 4:",
        "Ursus Ale: 50 Punkte (Stiche 10, Ansage 20, Gegenwette 20), insgesamt 90",
        "Corax Dark: keine Punkte, insgesamt -5",
    ]


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: text.describe("7R"), "invalid_argument"),
        (lambda: text.describe(hp.Kind.PAIR, lang="fr"), "invalid_catalogue"),
        (lambda: text.describe(hp.Kind.PAIR, lang=None), "invalid_argument"),
        (lambda: text.describe(hp.Bet(0, 2), names=["A", "B"]), "invalid_seat"),
        (lambda: text.describe(hp.Bet(0, 1), names="AB"), "invalid_argument"),
        (lambda: text.pad(hp.ScorePad(3), names=["A", "B"]), "invalid_argument"),
        (lambda: text.pad(hp.ScorePad(2), names=["A", 2]), "invalid_argument"),
        (lambda: text.pad(hp.ScorePad(2), width=0), "invalid_argument"),
        (lambda: text.view(hp.new_game(2, seed=1)), "invalid_argument"),
        (lambda: text.transcript(hp.new_game(2, seed=1)), "invalid_argument"),
        (lambda: text.transcript([hp.Bet(0, 1)]), "invalid_argument"),
        (lambda: text.transcript([], context=hp.ScorePad(2)), "invalid_argument"),
        (lambda: text.game(hp.view_for(hp.new_game(2, seed=1), 0)), "invalid_argument"),
        (lambda: text.pad_data(hp.new_game(2, seed=1)), "invalid_argument"),
        (lambda: text.reference_data(rules=None), "invalid_argument"),
        (lambda: text.parse_cards(7), "invalid_argument"),
        (lambda: text.find_sticker(7, hp.HOUSE_STICKERS), "invalid_argument"),
        (lambda: text.find_sticker("x", ["x"]), "invalid_argument"),
        (lambda: text.hint(hp.Predict(0, 1)), "invalid_argument"),
        (lambda: text.choice(None), "invalid_argument"),
        (lambda: text.review([]), "invalid_argument"),
        (lambda: text.phrase("no.such"), "invalid_catalogue"),
        (lambda: text.phrase("action.predict"), "invalid_catalogue"),
    ],
)
def test_bad_arguments_are_refused(call, code):
    assert refusal(call).code == code


def test_a_preview_says_whether_it_would_win():
    view = hp.view_for(worked_round()[1][2], 2)
    assert text.describe(hp.preview(view, "10R 11Y 13K")) == (
        "10R 11Y 13K with 9B 12G from the table: straight, the best so far"
    )
    assert text.describe(hp.preview(view, "3G"), lang="de") == (
        "3G: Einzelkarte, reicht nicht für den Stich"
    )


def test_a_result_says_when_brawls_decided_it():
    result = pad_decided_by_brawls().result
    assert result.decided_by is hp.Decider.BRAWLS
    assert text.describe(result, names=["A", "B"]) == (
        "B wins with 70 points. Brawls decide: A has as many points, but won fewer brawls."
    )
    shared = hp.Result((0, 1), (9, 9, 9, 9, 8), hp.Ending.POINTS)
    assert text.describe(shared, names=[*"ABCDE"], lang="de").endswith(
        "Die Keilereien entscheiden: C und D haben gleich viele Punkte, aber weniger Keilereien "
        "gewonnen."
    )


def test_a_pad_says_what_decided_between_two_gunfights():
    rules = hp.Rules(gunfight_run=1, brawl_points=0, trick_points=0, run_points=0)
    pad = hp.ScorePad(2, rules=rules).with_round(None, None, [0, 3], brawler=1)
    by_brawls, by_points = (pad.with_round(won, None, won) for won in ([1, 1], [2, 1]))
    assert text.pad_data(by_brawls, names=["A", "B"]).result == (
        "Gunfight! B wins at once. "
        "Brawls decide: A has a gunfight too and as many points, but won fewer brawls."
    )
    assert text.pad_data(by_points, names=["A", "B"]).result == (
        "Gunfight! A wins at once. B has a gunfight too, but fewer points."
    )


def test_a_hand_made_value_with_any_field_gives_words_or_a_coded_error():
    game, view = states_to_show(2)[-1], hp.view_for(worked_round()[1][2], 2)
    events = (*hp.events_for(game, 0), *hp.events_for(states_to_show(3)[-1], 1))
    plays = (view.legal_plays[0], view.trick[0], hp.preview(view, "3G"), *game.actions)
    stickers = (game.stickers[0], *hp.HOUSE_STICKERS, *(each.effect for each in hp.HOUSE_STICKERS))
    junk = (None, "x", -1, 99, 10**5000, 1.5, hp.Card, (), [None], ["x"], [99], [0] * 9, {})
    outcomes = set()
    for value in {type(each): each for each in (*events, *plays, *stickers, game.result)}.values():
        fields = {f.name: getattr(value, f.name) for f in attrs.fields(type(value)) if f.init}
        for name, bad in itertools.product(fields, junk):
            try:
                made = type(value)(**fields | {name: bad})
                text.describe(made)
                text.transcript([made] if isinstance(made, hp.Event) else [], context=game)
                outcomes.add("words")
            except hp.HalfPintError as error:
                outcomes.add(error.code)
    assert outcomes >= {"words", "invalid_argument", "invalid_seat"}
