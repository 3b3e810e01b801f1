import json
import re

import attrs
import pytest

import halfpint as hp
from halfpint import text
from tests.helpers.display import HAPPY_HOUR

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
    "brawl_ends_runs": False,
    "run_points": 1,
    "dealer_leads": True,
    "stickers": hp.HOUSE_STICKERS[:1],
}


@pytest.mark.parametrize("option", attrs.fields_dict(hp.Rules))
def test_the_reference_card_follows_every_option(option):
    assert "[+]" not in text.reference_card()
    for lang in text.LANGUAGES:
        card = text.reference_card(rules=hp.Rules(**{option: CHANGES[option]}), lang=lang)
        assert card.count("[+]") == (3 if option == "brawl_ends_runs" else 2)


def test_the_reference_card_marks_our_rulings_as_ours():
    lines = text.reference_card(rules=attrs.evolve(HAPPY_HOUR, rounds=10), width=500).splitlines()
    ours = " ".join(line for line in lines if line.endswith("[*]"))
    for ruling in (
        "number of table cards",
        "10, 20, 40, 60",
        "first played wins",
        "Stickers, with",
    ):
        assert ruling in ours
    assert "Each trick" not in ours
    assert lines[-1] == "[*] Our own ruling, not the publisher's."


def lines_of(**options):
    return [line for section in text.reference_data(**options).sections for line in section.lines]


def test_the_reference_card_lists_every_kind_in_order():
    kinds = [(line.text, hp.classify(line.cards).kind) for line in lines_of() if line.cards]
    assert kinds == [(text.describe(kind), kind) for kind in reversed(hp.Kind)]


@pytest.mark.parametrize("lang", text.LANGUAGES)
@pytest.mark.parametrize("width", [30, 80])
def test_the_printed_card_has_all_of_the_data_and_no_code(width, lang):
    rules = hp.Rules(**CHANGES | {"brawl_tricks": 2, "gunfight_run": 6})
    card = text.reference_card(rules=rules, lang=lang, width=width)
    for line in lines_of(rules=rules, lang=lang):
        for words in (line.text, line.detail, " ".join(line.cards)):
            assert words in " ".join(card.split())
    assert max(map(len, card.splitlines())) <= width
    assert "_" not in card + text.reference_card(lang=lang)


def test_the_card_says_what_a_newcomer_must_know():
    card = text.reference_card(width=500)
    for rule in (
        "In a trick, everyone who holds cards plays once",
        "The round ends when nobody holds cards",
        "The last player with cards plays on alone and wins every remaining trick",
    ):
        assert rule in card


def test_the_size_of_the_table_can_be_worked_out_from_the_card():
    card = text.reference_card(width=500)
    numbers, divisor, plus = re.search(
        r"colour's number \((.*)\), divide by (\d), and take the remainder plus (\d)", card
    ).groups()
    number = dict(each.split() for each in numbers.split(", "))
    sizes = [
        (c.value + int(number[text.describe(c.colour)])) % int(divisor) + int(plus) for c in hp.DECK
    ]
    assert tuple(sizes) == hp.DEFAULT_RULES.table_sizes
    own = hp.Rules(table_sizes=[5 if str(card) == "2Y" else 1 for card in hp.DECK])
    assert f", yellow 1 5{' 1' * 11}, green" in text.reference_card(rules=own, width=500)


@pytest.mark.parametrize(
    ("ends", "counts", "said"),
    [
        (True, False, "restarts everyone's count"),
        (True, True, "The others start again"),
        (False, False, "leaves everyone's count toward a gunfight as it was"),
        (False, True, "The others keep their counts"),
    ],
)
def test_the_card_says_what_a_brawl_does_to_runs_and_gunfights(ends, counts, said):
    rules = hp.Rules(brawl_ends_runs=ends, brawls_count_for_gunfight=counts)
    card = text.reference_card(rules=rules, width=500)
    assert said in card
    assert ("only pauses the other players' runs" in card) != ends


def test_the_data_goes_through_json():
    data = json.loads(json.dumps(attrs.asdict(text.reference_data(rules=HAPPY_HOUR, lang="de"))))
    assert [note["mark"] for note in data["footnotes"]] == ["*", "+"]
    assert data["sections"][-1]["lines"][0] == {
        "text": "Gepanscht",
        "mark": "",
        "detail": "Wert -2",
        "cards": [],
        "sticker": "watered-down",
        "min_prediction": 0,
    }
