import importlib
import pickle
import pkgutil
import re
import tomllib
import typing
from importlib import resources

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import records, text
from tests.helpers.display import (
    AWKWARD_NAMES,
    HAPPY_HOUR,
    in_every_phase,
    pad_ended_early,
    placed,
    states_to_show,
)

TRANSLATIONS = [lang for lang in text.LANGUAGES if lang != "en"]
NEEDS_RL = "halfpint.env"


def source(lang):
    files = (
        resources.files("halfpint.text") / name for name in (f"{lang}.toml", f"cli/{lang}.toml")
    )
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def own_catalogue(body):
    return text.Catalogue(f'language = "xx"\n{body}')


def refusal(call, *args, **options):
    with pytest.raises(hp.HalfPintError) as caught:
        call(*args, **options)
    return caught.value


def error_classes(base=hp.HalfPintError):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("halfpint."):
            yield kind
            yield from error_classes(kind)


def facts_named(message):
    return set(re.findall(r"\{(\w+)", message))


@pytest.mark.parametrize("lang", TRANSLATIONS)
@pytest.mark.parametrize("left_out", [NEEDS_RL, pytest.param(None, marks=pytest.mark.integration)])
def test_every_error_of_every_layer_is_translated(left_out, lang):
    for module in pkgutil.walk_packages(hp.__path__, "halfpint."):
        if module.name != left_out:
            importlib.import_module(module.name)
    translated = tomllib.loads(source(lang))["error"]
    english = {
        (kind.code, reason): (kind, message)
        for kind in error_classes()
        for reason, message in kind._messages.items()
    }
    assert {(code, reason) for code in translated for reason in translated[code]} == set(english)
    for (code, reason), (kind, message) in english.items():
        assert facts_named(translated[code][reason]) <= facts_named(message), (code, reason)
        error = kind(reason, **dict.fromkeys(facts_named(message), 2))
        assert text.describe(error) == str(error)
        assert text.describe(error, lang=lang).startswith(translated[code][reason].split("{")[0])


@pytest.mark.parametrize("lang", text.LANGUAGES)
def test_built_in_catalogues_are_complete(lang):
    assert text.catalogue(lang).missing == ()
    assert text.catalogue(lang).language == lang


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


@pytest.mark.parametrize("lang", text.LANGUAGES)
def test_a_transcript_tells_every_event(lang):
    events = [*hp.events_for(states_to_show(2)[-1], 0), *hp.events_for(states_to_show(3)[-1], 1)]
    assert {type(event) for event in events} == set(typing.get_args(hp.Event))
    for event in events:
        told = text.transcript([event], lang=lang, width=60)
        assert told.split() == text.describe(event, lang=lang).split() != []
        assert max(map(len, told.splitlines())) <= 60


def test_a_transcript_remembers_stickers_of_earlier_rounds():
    revealed = hp.StickerRevealed(0, *placed("2G", hp.SetValue(7)))
    dealt = hp.RoundDealt(2, 1, "2G", "2G", 7, ())
    assert text.transcript([revealed, dealt]).endswith("Table: 2G[7G].")


def test_scores_are_itemised():
    scores = hp.score_round([1, 1], [1, 0], [1, 0])
    assert text.describe(hp.RoundScored(4, scores, (90, -5)), lang="de").splitlines() == [
        "Wertung der Runde 4:",
        "Ursus Ale: 50 Punkte (Stiche 10, Ansage 20, Gegenwette 20), insgesamt 90",
        "Corax Dark: keine Punkte, insgesamt -5",
    ]


def test_a_pad_shows_brawls_and_rounds_that_do_not_count():
    assert text.pad(pad_ended_early(), names=["A", "B"]).splitlines() == [
        "Round         A         B",
        "-------------------------",
        "    1  1/1  30*  1/0  10",
        "    2  1/1  30*  1/0  10",
        "  (3)  0/-   0   3/-  60!",
        "-------------------------",
        "  Run       20         0",
        "Total       80        20",
        "Place        1         2",
        "tricks won / predicted, then points; * hit, ! brawl",
        "Run: points for the longest run of hits and brawls",
        "Rounds in brackets came after the end and do not count.",
        "Gunfight! A wins at once.",
    ]


@pytest.mark.parametrize(("second", "warning"), [(0, "A is one hit"), (1, "A and B are one hit")])
def test_a_pad_warns_of_a_gunfight(second, warning):
    pad = hp.ScorePad(2, rules=hp.Rules(gunfight_run=2)).with_round([1, second], None, [1, 1])
    assert warning in text.pad(pad, names=["A", "B"])


@pytest.mark.parametrize("lang", text.LANGUAGES)
@pytest.mark.parametrize("players", [2, 7])
def test_tables_fit_a_terminal(players, lang):
    names = [AWKWARD_NAMES[0]] * players
    for game in in_every_phase(players):
        shown = text.view(hp.view_for(game, 0), names=names, lang=lang)
        shown += "\n" + text.pad(game.pad, names=names, lang=lang)
        assert max(map(len, shown.splitlines())) <= 80


def test_wide_letters_keep_the_columns_straight():
    heading, _, _, total, *_ = text.pad(hp.ScorePad(2), names=["山田", "e\u0301"]).splitlines()
    assert (heading, total) == ("Round  山田   e\u0301", "Total    0   0")


def test_names_cannot_steer_a_terminal():
    game = states_to_show(7)[-1]
    for shown in (
        text.transcript(hp.events_for(game, 0), names=AWKWARD_NAMES),
        text.view(hp.view_for(game, 4), names=AWKWARD_NAMES),
        text.pad(game.pad, names=AWKWARD_NAMES),
    ):
        assert shown.replace("\n", "").isprintable()
        assert "<script>" in shown


def test_a_view_names_no_card_that_it_does_not_hold():
    for game in states_to_show(3)[::4]:
        shown = text.view(hp.view_for(game, 0))
        named = set(re.findall(r"(?<![\[\d])\d+[RYGBK]\b", shown))
        assert named >= set(map(str, game.hands[0] + game.table))
        assert named.isdisjoint(map(str, game.hands[1] + game.hands[2]))


CHANGES = {
    "rounds": 1,
    "table_sizes": [2] * 65,
    "declare_table_cards": True,
    "last_wins_ties": True,
    "brawl_tricks": 8,
    "trick_points": 1,
    "prediction_points": range(7),
    "bet_points": 1,
    "brawl_points": 1,
    "gunfight_run": None,
    "brawls_count_for_gunfight": True,
    "run_points": 1,
    "stickers": hp.HOUSE_STICKERS[:1],
}


@pytest.mark.parametrize("option", attrs.fields_dict(hp.Rules))
def test_the_reference_card_follows_every_option(option):
    assert "[+]" not in text.reference_card()
    for lang in text.LANGUAGES:
        card = text.reference_card(rules=hp.Rules(**{option: CHANGES[option]}), lang=lang)
        assert card.count("[+]") == 2


def test_the_reference_card_marks_our_rulings_as_ours():
    lines = text.reference_card(rules=attrs.evolve(HAPPY_HOUR, rounds=10), width=500).splitlines()
    ours = " ".join(line for line in lines if line.endswith("[*]"))
    for ruling in ("size of table", "10, 20, 40, 60", "first played wins", "Stickers, with"):
        assert ruling in ours
    assert "Each trick" not in ours
    assert lines[-1] == "[*] Our own ruling, not the publisher's."


def test_the_reference_card_lists_every_kind_in_order():
    lines = text.reference_card().partition("strongest first\n")[2].splitlines()[: len(hp.Kind)]
    rows = [re.split(r"\s{2,}", line.strip()) for line in lines]
    assert [hp.classify(cards).kind for _, cards in rows] == list(reversed(hp.Kind))
    assert [name for name, _ in rows] == [text.describe(kind) for kind in reversed(hp.Kind)]


def test_a_new_language_brings_its_own_plurals():
    polish = own_catalogue(
        'plural = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"\n'
        'action.predict = "{tricks:# lewa|# lewy|# lew}"'
    )
    words = [text.describe(hp.Predict(0, tricks), lang=polish) for tricks in (0, 1, 2, 5)]
    assert words == ["0 lew", "1 lewa", "2 lewy", "5 lew"]
    assert text.describe(hp.Kind.PAIR, lang=polish) == "pair"
    assert "kind.pair" in polish.missing
    assert pickle.loads(pickle.dumps(polish)) == polish
    assert hash(polish) == hash(pickle.loads(pickle.dumps(polish)))


def test_english_fills_gaps_with_its_own_plurals():
    no_plurals = own_catalogue('plural = "0"')
    assert text.describe(hp.Predict(0, 2), lang=no_plurals) == "predict 2 tricks"


def test_an_error_whose_translation_names_other_facts_stays_english():
    outdated = own_catalogue('error.duplicate_card.twice = "{gone}"')
    error = refusal(hp.parse_cards, "7R 7R")
    assert text.describe(error, lang=outdated) == str(error)


def test_the_cause_of_an_error_is_translated_too():
    told = text.describe(refusal(records.loads_rules, "rounds = 0"), lang="de")
    assert "die Regel rounds muss eine ganze Zahl von 1 bis 1000 sein, nicht 0" in told


def test_a_catalogue_saved_on_windows_loads(tmp_path):
    path = tmp_path / "de.toml"
    path.write_bytes(source("de").replace("\n", "\r\n").encode("utf-8-sig"))
    assert text.load_catalogue(path) == text.catalogue("DE_de")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "tag"),
        (b'language = "<x>"', "tag"),
        (b"language = ", "syntax"),
        (b"a = " + b"[\n" * 5000, "syntax"),
        (b"[" + b"a." * 90_000 + b"a]", "long_line"),
        ('language = "fr"'.encode("utf-16"), "encoding"),
        (b" " * 200_001, "too_long"),
        (b'language = "fr"\nplural = "import os"', "plural"),
        (b'language = "fr"\nplural = "n / 0"', "plural"),
        (b'language = "fr"\nplural = 2', "plural"),
        (b'language = "fr"\nkind.paire = "paire"', "key"),
        (b'language = "fr"\nkind.pair = 2', "entry"),
        (b'language = "fr"\nkind.pair = "\\u001b[2J"', "entry"),
        (b'language = "fr"\ncard.name = "{value.real}"', "entry"),
        (b'language = "fr"\ncard.name = "{valeur}"', "fact"),
    ],
    ids=lambda value: repr(value[-20:]),
)
def test_a_malformed_catalogue_is_refused(tmp_path, content, reason):
    (tmp_path / "fr.toml").write_bytes(content)
    error = refusal(text.load_catalogue, tmp_path / "fr.toml")
    assert (error.code, error.reason) == ("invalid_catalogue", reason)


@given(st.text("n0123 ()?:!=<>%/&|*+-", max_size=12), st.integers(0, 6))
def test_any_plural_rule_gives_a_form_or_a_coded_error(plural, tricks):
    try:
        words = own_catalogue(f'plural = "{plural}"\naction.predict = "{{tricks:a|b}}"')
        outcome = text.describe(hp.Predict(0, tricks), lang=words)
    except text.InvalidCatalogueError as error:
        outcome = error.reason
    assert outcome in ("a", "b", "plural")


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
        (lambda: text.phrase("no.such"), "invalid_catalogue"),
        (lambda: text.phrase("action.predict"), "invalid_catalogue"),
    ],
)
def test_bad_arguments_are_refused(call, code):
    assert refusal(call).code == code
