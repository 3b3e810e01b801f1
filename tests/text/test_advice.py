import pytest

import halfpint as hp
from halfpint import analysis, text
from tests.helpers.display import HAPPY_HOUR, refusal, worked_round

NAMES, AFTER = worked_round()


@pytest.mark.parametrize(
    ("value", "error", "exact", "english", "german"),
    [
        (0.262, 0.0, False, "26%", "26 %"),
        (0.262, 0.004, False, "26%", "26 %"),
        (0.262, 0.031, False, "26% (+/- 3)", "26 % (+/- 3)"),
        (1.0, 0.0, False, ">99%", ">99 %"),
        (0.0, 0.0, False, "<1%", "<1 %"),
        (0.9999, 0.0, True, ">99% (exact)", ">99 % (exakt)"),
        (1.0, 0.0, True, "100% (exact)", "100 % (exakt)"),
        (0.0, 0.0, True, "0% (exact)", "0 % (exakt)"),
    ],
)
def test_a_hint_claims_no_more_than_is_known(value, error, exact, english, german):
    hint = analysis.Hint(hp.Bet(0, 1), value, error, points=0.6, exact=exact)
    assert text.hint(hint, names=NAMES) == f"{english}, 1 point: bet against Ben"
    assert text.hint(hint, names=NAMES, lang="de") == f"{german}, 1 Punkt: gegen Ben wetten"


@pytest.mark.parametrize(("second", "by_points"), [(0.25, False), (0.304, True)])
def test_a_list_of_hints_says_when_points_decide_the_order(second, by_points):
    moves = [("10R 11Y 13K", 0.3, 33), ("11Y", second, 4), ("3G", 0.1, 0)]
    hints = [analysis.Hint(hp.Play(2, cards), value, 0.0, points) for cards, value, points in moves]
    _, best, *rest = text.hints(hints, hp.view_for(AFTER[2], 2), limit=2).splitlines()
    assert best == "  30%, 33 points: play 10R 11Y 13K with 9B 12G from the table (straight)"
    assert rest[1:] == ["Moves with the same chance are listed by their points."] * by_points


@pytest.mark.parametrize(
    "fields", [("7R", 0.5, 0.0), (hp.Bet(0, 1), "0.5", 0.0), (hp.Bet(0, 1), 0.5, float("nan"))]
)
def test_a_mistyped_hint_is_refused(fields):
    assert refusal(lambda: text.hint(analysis.Hint(*fields))).code == "invalid_argument"


def choice(best, *, mattered, value=0.32, points=33.0):
    """Cy, who needs one trick, breaks up the straight."""
    played = analysis.Hint(hp.Play(2, "11Y"), 0.25, 0.0, points=4.2)
    better = analysis.Hint(hp.Play(2, best), value, 0.0, points=points)
    return analysis.Choice(hp.view_for(AFTER[2], 2), played, better, value - 0.25, 0.0, mattered)


MISTAKE = choice("3G", mattered=True)


@pytest.mark.parametrize(
    ("made", "english", "german"),
    [
        (
            MISTAKE,
            ". It was better to play 3G (single): a chance of 32% instead of 25% to win the "
            "game, and 33 points instead of 4 to expect from the round.",
            ". Besser war „3G spielen (Einzelkarte)“: 32 % statt 25 % Chance auf den Spielsieg und "
            "im Mittel 33 Punkte statt 4 in der Runde.",
        ),
        (
            choice("3G", mattered=True, points=3.9),
            ". It was better to play 3G (single): a chance of 32% instead of 25% to win the game.",
            ". Besser war „3G spielen (Einzelkarte)“: 32 % statt 25 % Chance auf den Spielsieg.",
        ),
        (
            choice("3G", mattered=True, value=0.253),
            ". It was better to play 3G (single), for the points alone: 33 instead of 4 to expect "
            "from the round. The chance of winning the game was 25% either way.",
            ". Nur nach Punkten war „3G spielen (Einzelkarte)“ besser: im Mittel 33 statt 4 in der "
            "Runde. Die Chance auf den Spielsieg war in beiden Fällen 25 %.",
        ),
        (
            choice("3G", mattered=False),
            ". Nothing was clearly better, though it may have helped to play 3G (single).",
            ". Nichts war klar besser, aber vielleicht hätte „3G spielen (Einzelkarte)“ geholfen.",
        ),
        (choice("11Y", mattered=False), ", and nothing was better.", ", und nichts war besser."),
    ],
)
def test_a_choice_claims_no_more_than_the_review_found(made, english, german):
    assert (
        text.choice(made, names=NAMES)
        == f"Round 1, trick 1: Cy chose to play 11Y (single){english}"
    )
    assert text.choice(made, names=NAMES, lang="de") == (
        f"Runde 1, Stich 1: Cy wählte „11Y spielen (Einzelkarte)“{german}"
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
        "  Earlier in this trick: Ann plays 9R 9G with 9B from the table: three of a kind.",
        "  Earlier in this trick: Ben plays 7R: single.",
    ]
    lines = [line.strip() for line in text.review(review, names=NAMES, width=500).splitlines()]
    assert text.choice(MISTAKE, names=NAMES, situation=True).splitlines() == lines[2:]
    assert max(map(len, text.review(review, lang="de", width=40).splitlines())) <= 40
    assert refusal(text.review, review, limit=0).name == "limit"


def entry(view, played, best):
    hints = analysis.Hint(played, 0.2, 0.0, 5), analysis.Hint(best, 0.3, 0.0, 25)
    review = analysis.Review(view.seat, (analysis.Choice(view, *hints, 0.1, 0.0, True),))
    return text.review(review, names=["Ann", "Bo"], width=500)


def test_a_review_shows_the_predictions_at_a_bet_and_the_stickers_on_a_play():
    game = hp.new_game(2, seed=7, rules=HAPPY_HOUR)
    for move in hp.Predict(0, 1), hp.Predict(1, 2):
        game = hp.apply(game, move)
    sticker = hp.PlaceSticker(1, "lucky-seven", game.hands[1][0])
    told = entry(hp.view_for(game, 1), hp.SkipSticker(1), sticker)
    assert told.endswith("  Ann predicts 1 trick.\n  Bo predicts 2 tricks.")
    for move in hp.SkipSticker(0), sticker, hp.Bet(0, 1), hp.Bet(1, 0):
        game = hp.apply(game, move)
    card, view = sticker.card, hp.view_for(game, 1)
    told = entry(view, view.legal_actions[-1], hp.Play(1, [card]))
    assert f"better to play {card}[7{card.colour.letter}] (single)" in told


def test_a_review_without_a_mistake_says_so():
    review = analysis.Review(2, (choice("3G", mattered=False),))
    assert text.review(review, names=NAMES) == "Cy made 1 choice, and no clear mistake."
