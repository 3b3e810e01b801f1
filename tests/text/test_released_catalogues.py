import re
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

import halfpint as hp
from halfpint import svg, text
from tests.helpers.display import (
    HAPPY_HOUR,
    error_classes,
    facts_named,
    in_every_phase,
    own_catalogue,
    pad_decided_by_brawls,
    pad_ended_early,
    placed,
    refusal,
    states_to_show,
)

RELEASED = Path(__file__).parent / "catalogues-1.0.0"
GERMAN = text.load_catalogue(RELEASED / "de.toml")


def entries(table, prefix=""):
    for name, value in table.items():
        if isinstance(value, dict):
            yield from entries(value, f"{prefix}{name}.")
        elif prefix:
            yield prefix + name, value


def released(lang):
    return dict(entries(tomllib.loads((RELEASED / f"{lang}.toml").read_text(encoding="utf-8"))))


def everything_said(lang):
    games = (*states_to_show(2), *in_every_phase(7))
    for game in games:
        view = hp.view_for(game, 0)
        yield from (text.describe(action, lang=lang) for action in view.legal_actions[:2])
        yield svg.view(view, lang=lang, width=5000)
    yield text.transcript(hp.events_for(games[-1], 0), lang=lang)
    for pad in (pad_ended_early(), hp.ScorePad(2, rules=hp.Rules(gunfight_run=1))):
        yield text.pad(pad, lang=lang) + svg.pad(pad, lang=lang)
    for rules in (
        HAPPY_HOUR,
        hp.Rules(declare_table_cards=True, last_wins_ties=True, brawls_count_for_gunfight=True),
        hp.Rules(brawl_tricks=8, gunfight_run=None),
    ):
        yield text.reference_card(rules=rules, lang=lang)
    stickers = placed("2G", hp.WinTies(), hp.RaiseKind(), hp.TrickPoints(5))
    yield text.cards("2G 3G", stickers=[*stickers, *placed("3G", hp.SetValue(3))], lang=lang)
    for value in (
        *(hp.Result(winners, (5, 5), reason) for winners in ([0], [0, 1]) for reason in hp.Ending),
        hp.Play(0, "7R", "7G"),
        hp.BrawlWon(0),
        hp.TrickWon(0, hp.Combination("7R"), 10),
        hp.StickersShown((None, None), None),
        hp.RoundScored(1, [hp.Score(10, 20, 20, 30, 5, True, True)] * 2, (95, 95)),
        *stickers,
    ):
        yield text.describe(value, lang=lang)


@pytest.mark.parametrize("lang", ["de", "en"])
def test_every_released_entry_loads_with_its_facts_and_plurals(lang):
    words = text.load_catalogue(RELEASED / f"{lang}.toml")
    for key, template in released(lang).items():
        for count, form in ((1, r"\1"), (2, r"\2")):
            expected = re.sub(r"\{\w+\}", str(count), template)
            expected = re.sub(
                r"\{\w+:([^|}]*)\|([^}]*)\}",
                lambda found: found.expand(form).replace("#", str(count)),  # noqa: B023
                expected,
            )
            facts = dict.fromkeys(facts_named(template), count)
            assert text.phrase(key, lang=words, **facts) == expected


def test_every_released_entry_is_still_used():
    """Each entry becomes one letter of its own, followed by its facts."""
    own = {key: words for key, words in released("de").items() if not re.match("cli|error", key)}
    letters = {key: chr(0x4E00 + place) for place, key in enumerate(own)}
    lines = (
        f'{key} = "{letters[key]} {" ".join(f"{{{fact}}}" for fact in facts_named(words))}"'
        for key, words in own.items()
    )
    said = set("".join(everything_said(own_catalogue("\n".join(lines)))))
    assert [key for key, letter in letters.items() if letter not in said] == []


@pytest.mark.parametrize("names", [None, ["A", "B", "C"]])
def test_every_released_error_keeps_its_translation(names):
    kinds = {kind.code: kind for kind in error_classes()}
    for key in released("de"):
        if key.startswith("error."):
            _, code, reason = key.split(".")
            facts = dict.fromkeys(facts_named(kinds[code]._messages[reason]), 2)
            told = text.describe(kinds[code](reason, **facts), names=names, lang=GERMAN)
            assert told == text.phrase(key, lang=GERMAN, **facts)


def test_its_own_plainer_words_come_before_finer_ones_in_english():
    scored = hp.RoundScored(1, hp.score_round([1, 1], None, [1, 0]), (40, 0))
    hint = SimpleNamespace(action=hp.Predict(0, 1), value=0.25, error=0.005, points=9, exact=False)
    assert "Ursus Ale: 30 Punkte (Stiche 10, Ansage 20), insgesamt 40" in text.describe(
        scored, lang=GERMAN
    )
    assert text.describe(pad_decided_by_brawls().result, lang=GERMAN) == (
        "Corax Dark gewinnt mit 70 Punkten."
    )
    assert text.hint(hint, lang=GERMAN) == "25,0 % (+/- 0,5): 1 Stich ansagen"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: hp.score_round([0, 9], None, [1, 1]), "eine Ansage ist eine ganze Zahl"),
        (lambda: hp.score_round([0, 0], [5, 0], [1, 1]), "bets[0] muss ein Platz von 0 bis 1"),
        (lambda: hp.score_round([0, 0], None, [9, 1]), "tricks_won muss eine ganze Zahl"),
        (lambda: hp.score_round([0, 0], None, [1, 1], sticker_points=[5, 0]), "Stickerpunkte"),
        (lambda: hp.RoundState("1R 2G", ["3Y 4K 5B", "7R"], leader=0).play("3Y 4K"), "3Y 4K ist"),
    ],
)
def test_a_refusal_with_a_finer_reason_stays_in_its_language(call, words):
    for names in (None, ["A", "B"]):
        assert text.describe(refusal(call), names=names, lang=GERMAN).startswith(words)
