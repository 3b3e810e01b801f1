"""Rules as a player types them."""

import re

import attrs
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import records, testing
from tests.records.samples import EXAMPLES, FIXTURES, caught

SIZES = [1 + card.index * 7 % 11 % 5 for card in hp.DECK]
ROWS = "".join(f"{colour.name} = {SIZES[colour::5]}\n" for colour in hp.Colour)
SEVEN = '[stickers.seven]\nmin_prediction = 1\neffect = "set_value"\nvalue = 7\n'


def test_the_examples_in_the_manual():
    assert records.load_rules(EXAMPLES / "table-sizes.toml") == hp.Rules()
    assert records.load_rules(EXAMPLES / "sticker-sheet.toml").stickers == (
        hp.Sticker("plus-two", 0, hp.ShiftValue(2)),
        hp.Sticker("always-nine", 1, hp.SetValue(9)),
        hp.Sticker("blue-moon", 1, hp.SetColour(hp.Colour.BLUE)),
        hp.Sticker("rainbow", 2, hp.AnyColour()),
        hp.Sticker("tie-breaker", 2, hp.WinTies()),
        hp.Sticker("spilt-drink", 2, hp.TrickPoints(-20)),
        hp.Sticker("promotion", 3, hp.RaiseKind()),
    )


def test_every_option_in_a_file_that_loads_for_good():
    assert records.load_rules(FIXTURES / "format-1" / "rules.toml") == hp.Rules(
        rounds=4,
        table_sizes=[1, 2, 3, 4, 5] * 13,
        declare_table_cards=True,
        last_wins_ties=True,
        brawl_tricks=4,
        trick_points=1,
        prediction_points=range(7),
        bet_points=2,
        brawl_points=3,
        gunfight_run=None,
        brawls_count_for_gunfight=True,
        run_points=5,
        stickers=[hp.Sticker("Glücksbier", 6, hp.SetColour(hp.Colour.BLACK))],
    )


@pytest.mark.rule("D4")
@pytest.mark.parametrize(
    "text",
    [
        f"table_sizes = {SIZES}",
        f"[table_sizes]\n{ROWS}",
        "[Table-Sizes]\n" + "".join(f"{card} = {SIZES[card.index]}\n" for card in hp.DECK[::-1]),
        f"[table_sizes]\n{ROWS.split('BLACK')[0]}"
        + "".join(f"k{card.value} = {SIZES[card.index]}\n" for card in hp.DECK[4::5]),
    ],
    ids=["by index", "by colour", "by card", "mixed"],
)
def test_table_sizes(text):
    assert records.loads_rules(text) == hp.Rules(table_sizes=SIZES)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_what_people_type_and_editors_save(encoding, newline):
    text = '# Größe\n\n\tGunfight-Run=6\n"Bet Points" =\xa05\n' + SEVEN.replace("set_v", "Set V")
    sheet = [hp.Sticker("seven", 1, hp.SetValue(7))]
    rules = records.loads_rules(text.replace("\n", newline).encode(encoding))
    assert rules == hp.Rules(gunfight_run=6, bet_points=5, stickers=sheet)


@pytest.mark.parametrize("text", ["", "# nothing", "stickers = false", "stickers = []"])
def test_defaults(text):
    assert records.loads_rules(text) == hp.Rules()


MISTAKES = [
    ("round = 5", "misspelt_key", "round"),
    ("[rules]\nrounds = 5", "unknown_key", "rules"),
    ("rounds = 5\nrounds = 6\n", "toml_repeated", "2:11"),
    ("rounds = 5\nRounds = 6", "repeated_key", "Rounds"),
    (SEVEN.replace("seven", "glückssieben"), "toml_unquoted", "1:13"),
    (SEVEN.replace("seven", "glu\u0308ck"), "toml_unquoted", "1:14"),
    ("größe = 5", "toml_unquoted", "1:3"),
    ("stickers = überall", "toml_syntax", "1:12"),
    ("rounds = 5 Stück", "toml_syntax", "1:12"),
    ("rounds: 5", "toml_syntax", "1:7"),
    ("last_wins_ties = True", "toml_syntax", "1:18"),
    ("stickers = \u201chouse\u201d", "toml_syntax", "1:12"),
    ("prediction_points = [1, 2\n\n", "toml_syntax", "1:26"),
    ('rounds = "5"', "not_number", "rounds"),
    ("bet_points = 1.000", "not_number", "bet_points"),
    ("rounds = 2026-01-02", "not_number", "rounds"),
    ("rounds = 1001", "refused", "rounds"),
    ("last_wins_ties = 1", "not_flag", "last_wins_ties"),
    ("gunfight_run = true", "not_run", "gunfight_run"),
    ("gunfight_run = 0", "not_run", "gunfight_run"),
    ("prediction_points = [1, 2]", "refused", "prediction_points"),
    (f"[table_sizes]\n{ROWS}7R = 1", "repeated_key", "table_sizes.7R"),
    (f"[table_sizes]\n{ROWS}rounds = 1", "misplaced_rule", "table_sizes.rounds"),
    ("[table_sizes]\n7R = 1", "missing_cards", "table_sizes"),
    ("[table_sizes]\nred = [1, 2]", "length", "table_sizes.red"),
    (f"[table_sizes]\nred = {[1] * 12 + [6]}", "range", "table_sizes.13R"),
    ("[table_sizes]\npurple = 1", "not_card_or_colour", "table_sizes.purple"),
    ("stickers = true", "not_sheet", "stickers"),
    ("[[stickers]]\nid = 'a'", "not_sheet", "stickers"),
    ("[stickers]\nrounds = 1", "misplaced_rule", "stickers.rounds"),
    (SEVEN + SEVEN, "toml_repeated", "5:16"),
    (f'stickers = "house"\n{SEVEN}', "toml_repeated", "2:16"),
    (SEVEN + "rounds = 3", "misplaced_rule", "stickers.seven.rounds"),
    (SEVEN + "by = 3", "unknown_key", "stickers.seven.by"),
    (SEVEN.replace("value = 7", ""), "missing_key", "stickers.seven.value"),
    (SEVEN.replace("value = 7", "color = 7"), "misspelt_key", "stickers.seven.color"),
    (SEVEN.replace("set_value", "explode"), "choice", "stickers.seven.effect"),
    (SEVEN.replace("= 1", "= 7"), "range", "stickers.seven.min_prediction"),
    (SEVEN.replace("= 7", "= 14"), "refused", "stickers.seven"),
    (SEVEN.replace("seven", '"a b"'), "refused", "stickers['a b']"),
    ("".join(SEVEN.replace("seven", f"s{n}") for n in range(51)), "refused", "stickers"),
    ("\n# Größe".encode("cp1252"), "encoding", "2:5"),
    ("a." * 40_000 + "a = 1", "long_line", "1:1001"),
    ("a = " + "[\n" * 40_000, "too_deep", "$"),
    ("\n" * 100_001, "too_large", "$"),
]


@pytest.mark.parametrize(("text", "reason", "place"), MISTAKES, ids=range(len(MISTAKES)))
def test_mistakes(text, reason, place):
    error = caught(records.loads_rules, text)
    assert (error.code, error.reason, error.place) == ("invalid_record", reason, place)


WORDS = [
    "stickers",
    "table_sizes",
    "rounds",
    "gunfight_run",
    "effect",
    "min_prediction",
    "colour",
    "by",
    "red",
    "7R",
    "a",
]
KEYS = st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(".".join)
VALUES = st.sampled_from(["1", "-1", "nan", "true", "[]", "[[1]]", "{}", "'house'", "'set_colour'"])


@given(st.lists(st.tuples(KEYS, VALUES).map(" = ".join) | st.text() | st.just(SEVEN), max_size=4))
def test_any_text_gives_rules_or_an_error(lines):
    try:
        rules = records.loads_rules("\n".join(lines))
    except records.InvalidRecordError as error:
        message = str(error)
    else:
        message = repr(rules)
    assert message.isprintable()


def test_an_accent_may_be_a_character_of_its_own():
    rules = records.loads_rules(SEVEN.replace("seven", '"glu\u0308ck"'))
    assert [sticker.id for sticker in rules.stickers] == ["gl\u00fcck"]


def sheet_of(*ids):
    return [hp.Sticker(id, 0, hp.SetColour(hp.Colour.RED)) for id in ids]


@given(testing.rules())
@example(hp.Rules(stickers=hp.HOUSE_STICKERS, gunfight_run=None, brawl_ends_runs=False))
@example(hp.Rules(stickers=hp.HOUSE_STICKERS[::-1], table_sizes=SIZES))
@example(hp.Rules(stickers=sheet_of("rounds", "A", "a", "7", "-", "glück", "हिन्दी", "\u212b")))
def test_written_rules_read_back_equal(rules):
    assert records.loads_rules(records.dumps_rules(rules).encode()) == rules


def test_every_option_is_written_with_a_comment():
    text = records.dumps_rules(hp.Rules(stickers=hp.HOUSE_STICKERS))
    commented = re.findall(r"^#.*\n\[?(\w+)(?: = |\])", text, re.MULTILINE)
    assert sorted(commented) == sorted(attrs.fields_dict(hp.Rules))


def test_the_file_for_owners_changes_nothing_and_takes_a_sheet_at_its_end():
    text = (EXAMPLES / "house-rules.toml").read_text(encoding="utf-8")
    assert text == records.dumps_rules(hp.Rules())
    assert records.loads_rules(text) == hp.Rules()
    assert records.loads_rules(text + SEVEN) == records.loads_rules(SEVEN)
    assert records.loads_rules(text.replace("# stickers", "stickers")).stickers == hp.HOUSE_STICKERS


def test_only_rules_are_written():
    assert caught(records.dumps_rules, {"rounds": 5}).code == "invalid_argument"
