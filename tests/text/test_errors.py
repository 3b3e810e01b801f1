import re
import tomllib

import pytest

import halfpint as hp
from halfpint import records, text
from tests.helpers.display import (
    NEED_EXTRAS,
    catalogue_source,
    error_classes,
    facts_named,
    own_catalogue,
    refusal,
    worked_round,
)


def test_an_error_whose_translation_names_other_facts_stays_english():
    outdated = own_catalogue('error.duplicate_card.twice = "{gone}"')
    error = refusal(hp.parse_cards, "7R 7R")
    assert text.describe(error, lang=outdated) == str(error)


def test_the_cause_of_an_error_is_translated_too():
    told = text.describe(refusal(records.loads_rules, "rounds = 0"), lang="de")
    assert "die Regel rounds muss eine ganze Zahl von 1 bis 1000 sein, nicht 0" in told


NAMES = ["Ann", "Ben", "Cy"]


def reasons(*left_out):
    return {
        (kind.code, reason): (kind, message)
        for kind in error_classes(*left_out)
        for reason, message in kind._messages.items()
    }


@pytest.mark.parametrize("lang", [lang for lang in text.LANGUAGES if lang != "en"])
@pytest.mark.parametrize("left_out", [NEED_EXTRAS, pytest.param((), marks=pytest.mark.integration)])
def test_every_error_of_every_layer_is_translated(left_out, lang):
    translated, english = (
        tomllib.loads(catalogue_source(lang))["error"],
        reasons(left_out),
    )
    assert {(code, reason) for code in translated for reason in translated[code]} == set(english)
    for (code, reason), (kind, message) in english.items():
        assert facts_named(translated[code][reason]) <= facts_named(message), (code, reason)
        error = kind(reason, **dict.fromkeys(facts_named(message), 2))
        assert text.describe(error) == str(error)
        assert text.describe(error, lang=lang).startswith(translated[code][reason].split("{")[0])


@pytest.mark.parametrize("lang", text.LANGUAGES)
def test_every_error_that_mentions_a_seat_can_name_it(lang):
    mentions = 0
    for (code, reason), (kind, message) in reasons().items():
        seats = dict(zip(re.findall(r"\bseat \{(\w+)\}", message), (1, 2), strict=False))
        facts = dict.fromkeys(facts_named(message), 0) | {"name": "tricks_won", "sticker": "x"}
        told = text.describe(kind(reason, **facts | seats), names=NAMES, lang=lang)
        assert {name for name in NAMES if name in told} == {NAMES[s] for s in seats.values()}, (
            code,
            reason,
        )
        assert not re.search(r"\b(seat|Platz) \d", told), (code, reason)
        mentions += bool(seats)
    assert mentions >= 29


def after_plays(count):
    return worked_round()[1][count]


@pytest.mark.parametrize(
    ("call", "english", "german"),
    [
        (
            lambda: hp.apply(after_plays(1), hp.Play(0, "2Y")),
            "Ben is to play, not Ann",
            "Ben ist am Zug, nicht Ann",
        ),
        (
            lambda: hp.ScorePad(3).with_round([0, 0, 0], None, [0, 9, 0]),
            "the entry for Ben under Tricks must be a whole number from 0 to 7, not 9",
            "der Eintrag für Ben unter „Stiche“ muss eine ganze Zahl von 0 bis 7 sein, nicht 9",
        ),
        (
            lambda: hp.take_back(after_plays(2), 0),
            "Ann cannot take that move back: somebody has played since",
            "Ann kann den Zug nicht zurücknehmen: Seitdem wurde weitergespielt",
        ),
        (
            lambda: hp.RoundState("1R 2G 9B 11K 13K", ["3Y 4K 5B", "7R 8R 9R"], leader=0).play(
                hp.Play(0, "3Y 4K")
            ),
            "3Y 4K is not a combination yet; add 5B, or play fewer cards",
            "3Y 4K ist noch keine Kombination; nimm 5B dazu oder spiele weniger Karten",
        ),
    ],
)
def test_a_refusal_as_a_player_reads_it(call, english, german):
    told = [text.describe(refusal(call), names=NAMES, lang=lang) for lang in ("en", "de")]
    assert told == [english, german]


def test_a_sticker_is_called_by_its_name():
    error = hp.StickerUsedError("used", seat=2, sticker="bar-tab")
    assert text.describe(error, names=NAMES, lang="de").startswith("Cy hat Zeche schon verbraucht")


def test_a_seat_without_a_name_keeps_its_number():
    error = hp.WrongSeatError("seat", seat=5, expected=0)
    assert text.describe(error, names=NAMES) == "seat 0 is to play, not seat 5"


def test_the_cause_of_an_error_names_its_seat_too():
    cause = hp.WrongSeatError("seat", seat=1, expected=0)
    error = records.InvalidRecordError("refused", place="data", cause=cause)
    assert text.describe(error, names=NAMES) == "data: Ann is to play, not Ben"
