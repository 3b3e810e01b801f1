import re
import tomllib
from pathlib import Path
from types import SimpleNamespace

import attrs
import pytest

import halfpint as hp
from halfpint import analysis, svg, text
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
    worked_round,
)

RELEASES = "1.0.0", "1.1.0", "1.2.0"


def path_of(release, lang):
    return Path(__file__).parent / f"catalogues-{release}" / f"{lang}.toml"


GERMAN = text.load_catalogue(path_of("1.0.0", "de"))


def entries(table, prefix=""):
    for name, value in table.items():
        if isinstance(value, dict):
            yield from entries(value, f"{prefix}{name}.")
        elif prefix:
            yield prefix + name, value


def released(release, lang):
    return dict(entries(tomllib.loads(path_of(release, lang).read_text(encoding="utf-8"))))


def said_since_1_1_0(lang):
    _, after = worked_round()
    view = hp.view_for(after[2], 2)
    yield from (text.describe(hp.preview(view, each.cards), lang=lang) for each in view.legal_plays)
    yield text.describe(hp.preview(hp.view_for(after[0], 0), "9R"), lang=lang)
    low, high = (
        analysis.Hint(move, n / 9, 0.1, n) for n, move in enumerate(view.legal_actions[:2])
    )
    yield text.hint(low, lang=lang) + text.hint(attrs.evolve(low, exact=True), lang=lang)
    choices = [
        analysis.Choice(seen, low, best, 0.1, 0.0, mattered)
        for seen in (view, hp.view_for(hp.new_game(3, seed=1), 2))
        for best, mattered in ((low, False), (high, False), (high, True))
    ]
    yield from (text.choice(each, lang=lang) for each in choices)
    for count in 0, 1, 3:
        yield text.review(analysis.Review(2, tuple(choices[:count])), lang=lang)
    state = hp.RoundState.parse("table 9G / hands 4B | 13K / leader 1 / won 0 1 / streak 1 1")
    yield svg.game(state, lang=lang) + text.game(state.play("13K").play("4B"), lang=lang)
    yield text.game(hp.apply(hp.new_game(2, seed=1), hp.Predict(0, 1)), lang=lang)
    yield svg.pad(hp.ScorePad(2, first_dealer=0).with_predictions([1, 1]), lang=lang)
    yield text.pad(pad_decided_by_brawls(), lang=lang)
    for brawls_count in False, True:
        rules = hp.Rules(brawl_ends_runs=False, brawls_count_for_gunfight=brawls_count)
        yield text.reference_card(rules=rules, lang=lang)
    yield text.reference_card(rules=hp.Rules(table_sizes=[1] * 65), lang=lang)
    yield text.game(
        hp.RoundState.parse(
            "table 9G / hands 4B | 13K / leader 1 / won 0 1 / points 0 5", rules=HAPPY_HOUR
        ),
        lang=lang,
    )
    yield text.pad_data(pad_decided_by_brawls(), lang=lang).rows[0].cells[1].run
    rules = hp.Rules(gunfight_run=1, brawl_points=0, trick_points=0, run_points=0)
    brawled = hp.ScorePad(2, rules=rules).with_round(None, None, [0, 3], brawler=1)
    for won in [1, 1], [2, 1]:
        yield text.pad(brawled.with_round(won, None, won), lang=lang)
    yield text.describe(
        hp.RoundScored(1, [hp.Score(0, 0, 0, 0, 0, True, True)] * 2, (10, 10)), lang=lang
    )


def said_since_1_2_0(lang):
    rules = hp.Rules(dealer_leads=True, last_wins_ties=True)
    game = hp.apply(hp.new_game(2, seed=1, rules=rules), hp.Predict(0, 1))
    yield text.view(hp.view_for(game, 0), lang=lang) + text.reference_card(rules=rules, lang=lang)
    game = hp.apply_round(hp.new_manual_game(2), [1, 1], [1, 0], [1, 1])
    yield text.transcript(hp.events_for(game, 0), lang=lang)
    for plays in ["7R 7G", "9R"], ["8R", "9R"], ["9R", "9G"]:
        for each in hp.DEFAULT_RULES, rules:
            yield text.trick(hp.settle_trick(plays, rules=each), lang=lang)
    yield text.trick(hp.settle_trick(["9R", "9G"], stickers=placed("9G", hp.WinTies())), lang=lang)
    state = hp.RoundState.parse("table 9G / hands 4B 13R | 12K / leader 0 / predictions 1 1")
    yield text.solutions(analysis.solve(state, 0), state, 0, lang=lang)
    view = hp.view_for(worked_round()[1][2], 2)
    low, high = (
        analysis.Hint(move, 0.5, 0, 20 * n) for n, move in enumerate(view.legal_actions[:2])
    )
    yield text.hints([high, low], view, lang=lang)
    for best in high, attrs.evolve(high, value=0.6, points=0):
        yield text.choice(analysis.Choice(view, low, best, 0, 0, True), situation=True, lang=lang)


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
    yield from said_since_1_1_0(lang)
    yield from said_since_1_2_0(lang)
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
@pytest.mark.parametrize("release", RELEASES)
def test_every_released_entry_loads_with_its_facts_and_plurals(release, lang):
    words = text.load_catalogue(path_of(release, lang))
    for key, template in released(release, lang).items():
        for count, form in ((1, r"\1"), (2, r"\2")):
            expected = re.sub(r"\{\w+\}", str(count), template)
            expected = re.sub(
                r"\{\w+:([^|}]*)\|([^}]*)\}",
                lambda found: found.expand(form).replace("#", str(count)),  # noqa: B023
                expected,
            )
            facts = dict.fromkeys(facts_named(template), count)
            assert text.phrase(key, lang=words, **facts) == expected


@pytest.mark.parametrize("release", RELEASES)
def test_every_released_entry_is_still_used(release):
    """Each entry becomes one letter of its own, followed by its facts."""
    own = {
        key: words
        for key, words in released(release, "de").items()
        if not re.match("cli|error|named|advice.decimal", key)
    }
    letters = {key: chr(0x4E00 + place) for place, key in enumerate(own)}
    lines = (
        f'{key} = "{letters[key]} {" ".join(f"{{{fact}}}" for fact in facts_named(words))}"'
        for key, words in own.items()
    )
    said = set("".join(everything_said(own_catalogue("\n".join(lines)))))
    assert [key for key, letter in letters.items() if letter not in said] == []


@pytest.mark.parametrize("names", [None, ["A", "B", "C"]])
@pytest.mark.parametrize("release", RELEASES)
def test_every_released_error_keeps_its_translation(release, names):
    words = text.load_catalogue(path_of(release, "de"))
    kinds = {kind.code: kind for kind in error_classes()}
    entries_then = released(release, "de")
    for key in entries_then:
        if key.startswith("error."):
            _, code, reason = key.split(".")
            facts = dict.fromkeys(facts_named(kinds[code]._messages[reason]), 2)
            facts |= {k: v for k, v in (("name", "tricks_won"), ("sticker", "x")) if k in facts}
            told = text.describe(kinds[code](reason, **facts), names=names, lang=words)
            named = f"named.{code}.{reason}"
            if names and named in entries_then:
                key, facts = named, facts | {f"{fact}_name": "C" for fact in facts}
                facts |= {"column": "Stiche", "sticker_name": "x"}
            assert told == text.phrase(key, lang=words, **facts)


@pytest.mark.parametrize("lang", ["de", "en"])
def test_released_words_for_colours_and_stickers_are_still_read(lang):
    """Notes that people have stored may hold them."""
    words = released("1.1.0", lang)
    for colour in hp.Colour:
        typed = words[f"colour.{colour.name.lower()}"]
        assert text.parse_cards(f"{typed} 7") == hp.parse_cards(f"7{colour.letter}")
    for sticker in hp.HOUSE_STICKERS:
        assert text.find_sticker(words[f"sticker_name.{sticker.id}"], hp.HOUSE_STICKERS) == sticker


def test_its_own_plainer_words_come_before_finer_ones_in_english():
    scored = hp.RoundScored(1, hp.score_round([1, 1], None, [1, 0]), (40, 0))
    hint = SimpleNamespace(action=hp.Predict(0, 1), value=0.25, error=0.0, points=9, exact=False)
    assert "Ursus Ale: 30 Punkte (Stiche 10, Ansage 20), insgesamt 40" in text.describe(
        scored, lang=GERMAN
    )
    assert text.describe(pad_decided_by_brawls().result, lang=GERMAN) == (
        "Corax Dark gewinnt mit 70 Punkten."
    )
    assert text.hint(hint, lang=GERMAN) == "25 % (+/- <1): 1 Stich ansagen"
    later = text.load_catalogue(path_of("1.1.0", "de"))
    assert text.hint(hint, lang=later) == "25 % (+/- <1), 9 Punkte: 1 Stich ansagen"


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
