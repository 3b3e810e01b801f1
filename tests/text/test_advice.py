import pytest

import halfpint as hp
from halfpint import analysis, text
from tests.helpers.display import refusal, worked_round

NAMES, AFTER = worked_round()


@pytest.mark.parametrize(
    ("value", "exact", "english", "german"),
    [
        (0.262, False, "26.2% (+/- 0.5)", "26,2 % (+/- 0,5)"),
        (1.0, False, ">99% (+/- 0.5)", ">99 % (+/- 0,5)"),
        (0.0, False, "<1% (+/- 0.5)", "<1 % (+/- 0,5)"),
        (0.9999, True, ">99% (exact)", ">99 % (exakt)"),
        (1.0, True, "100% (exact)", "100 % (exakt)"),
        (0.0, True, "0% (exact)", "0 % (exakt)"),
    ],
)
def test_only_an_exact_hint_claims_certainty(value, exact, english, german):
    hint = analysis.Hint(hp.Bet(0, 1), value, 0.005, points=0.6, exact=exact)
    assert text.hint(hint, names=NAMES) == f"{english}, 1 point: bet against Ben"
    assert text.hint(hint, names=NAMES, lang="de") == f"{german}, 1 Punkt: gegen Ben wetten"


@pytest.mark.parametrize(
    "fields", [("7R", 0.5, 0.0), (hp.Bet(0, 1), "0.5", 0.0), (hp.Bet(0, 1), 0.5, float("nan"))]
)
def test_a_mistyped_hint_is_refused(fields):
    assert refusal(lambda: text.hint(analysis.Hint(*fields))).code == "invalid_argument"


@pytest.fixture(scope="module")
def review():
    """Cy, who needs one trick, breaks up the straight."""
    game = hp.apply(AFTER[2], hp.Play(2, "11Y"))
    return analysis.review(game, 2, samples=24)


def test_a_choice_says_when_it_was_and_what_was_better(review):
    choice = review.choices[-1]
    told = text.choice(choice, names=NAMES)
    assert told.startswith("Round 1, trick 1: Cy chose to play 11Y. It was better to ")
    assert text.describe(choice.best.action) in told
    assert f"{100 * choice.best.value:.1f}% instead of {100 * choice.played.value:.1f}%" in told
    assert f"{choice.best.points:.0f} points instead of {choice.played.points:.0f}" in told
    assert text.choice(review.choices[0], names=NAMES, lang="de").startswith(
        "Runde 1, Ansage: Cy wählte „1 Stich ansagen“"
    )


def test_a_review_shows_what_mattered_with_the_cards_seen_then(review):
    told = text.review(review, names=NAMES, width=500).split("\n\n")
    assert told[0].startswith("Cy made 3 choices. Judged by what could be known then")
    assert len(told) == 1 + len(review.mattered())
    assert told[-1].splitlines() == [
        text.choice(review.choices[-1], names=NAMES),
        "  Table: 4R 9B 12G",
        "  Hand of Cy: 3G 5B 10R 11Y 13K",
        "  Tricks so far: 0, predicted: 1",
        "  Ann plays 9R 9G with 9B from the table: three of a kind.",
        "  Ben plays 7R: single.",
    ]
    assert max(map(len, text.review(review, lang="de", width=40).splitlines())) <= 40
