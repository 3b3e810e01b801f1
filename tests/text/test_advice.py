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


def choice(best, *, mattered):
    """Cy, who needs one trick, breaks up the straight."""
    played = analysis.Hint(hp.Play(2, "11Y"), 0.25, 0.01, points=4.2)
    better = analysis.Hint(hp.Play(2, best), 0.315, 0.01, points=33.0)
    return analysis.Choice(hp.view_for(AFTER[2], 2), played, better, 0.065, 0.01, mattered)


MISTAKE = choice("10R 11Y 13K", mattered=True)


@pytest.mark.parametrize(
    ("made", "english", "german"),
    [
        (
            MISTAKE,
            ". It was better to play 10R 11Y 13K: a chance of 31.5% instead of 25.0% to win the "
            "game, and 33 points instead of 4 to expect from the round.",
            ". Besser war „10R 11Y 13K spielen“: 31,5 % statt 25,0 % Chance auf den Spielsieg und "
            "im Mittel 33 Punkte statt 4 in der Runde.",
        ),
        (
            choice("3G", mattered=False),
            ". Nothing was clearly better, though it may have helped to play 3G.",
            ". Nichts war klar besser, aber vielleicht hätte „3G spielen“ geholfen.",
        ),
        (choice("11Y", mattered=False), ", and nothing was better.", ", und nichts war besser."),
    ],
)
def test_a_choice_claims_no_more_than_the_review_found(made, english, german):
    assert text.choice(made, names=NAMES) == f"Round 1, trick 1: Cy chose to play 11Y{english}"
    assert text.choice(made, names=NAMES, lang="de") == (
        f"Runde 1, Stich 1: Cy wählte „11Y spielen“{german}"
    )


def test_a_review_shows_what_mattered_with_the_cards_seen_then():
    review = analysis.Review(2, (choice("3G", mattered=False), MISTAKE))
    assert text.review(review, names=NAMES, width=500).splitlines() == [
        "Cy made 2 choices. Judged by what could be known then, this one cost the most.",
        "",
        text.choice(MISTAKE, names=NAMES),
        "  Table: 4R 9B 12G",
        "  Hand of Cy: 3G 5B 10R 11Y 13K",
        "  Tricks so far: 0, predicted: 1",
        "  Ann plays 9R 9G with 9B from the table: three of a kind.",
        "  Ben plays 7R: single.",
    ]
    assert max(map(len, text.review(review, lang="de", width=40).splitlines())) <= 40
    assert refusal(text.review, review, limit=0).name == "limit"


def test_a_review_without_a_mistake_says_so():
    review = analysis.Review(2, (choice("3G", mattered=False),))
    assert text.review(review, names=NAMES) == "Cy made 1 choice, and no clear mistake."
