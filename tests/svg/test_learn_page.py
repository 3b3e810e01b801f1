"""The page that teaches the game, and the README's picture, agree with the library."""

import re

import halfpint as hp
from halfpint import text
from tests.generators import readme_picture
from tests.helpers.display import LEARN_PAGE, worked_round

PAGE = LEARN_PAGE.read_text(encoding="utf-8")
PROSE = " ".join(PAGE.split())


def table(heading):
    rows = re.search(rf"   \* - {heading}\n(.*?)\n\n", PAGE, re.DOTALL)[1].split("   * - ")[1:]
    return [[cell.strip() for cell in row.split("     - ")] for row in rows]


def test_the_kinds_are_in_order_and_their_examples_right():
    kinds = [(kind.split(":")[0], hp.classify(cards).kind) for kind, cards in table("Kind")]
    assert kinds == [(text.describe(kind), kind) for kind in reversed(hp.Kind)]


def test_the_numbers_are_those_of_the_default_rules():
    rules = hp.DEFAULT_RULES
    *hits, best_hit = rules.prediction_points
    for claim in (
        f"Each trick that you win is {rules.trick_points} points",
        f"{', '.join(map(str, hits))} or {best_hit} for a hit on 0 to {hp.MAX_PREDICTION}",
        f"does not hit is {rules.bet_points} points",
        f"Winning {rules.brawl_tricks} tricks in a row",
        f"tricks plus {rules.brawl_points} points",
        f"A game has {rules.rounds} rounds",
        f"longest run adds {rules.run_points} points",
        f"But {rules.gunfight_run} hits in a row",
    ):
        assert claim in PROSE


def test_the_worked_round_is_dealt_predicted_and_bet_as_told():
    names, (game, *_) = worked_round()
    size = game.rules.table_sizes[hp.DECK.index(game.turned_up)]
    assert (len(game.table), len(game.hands[0])) == (size, hp.hand_size(size))
    dealt = f"{names[game.dealer]} deals and turns up {game.turned_up}, which makes a table of"
    assert f"{dealt} {size} cards and hands of {hp.hand_size(size)}." in PROSE
    assert tuple(map(int, re.findall(r"predicts (\d)", PROSE))) == game.predictions
    bets = [(names[seat], names[against]) for seat, against in enumerate(game.bets)]
    assert re.findall(r"(\b[A-Z]\w+) (?:bets )?against (\b[A-Z]\w+)", PROSE) == bets


def test_the_worked_round_is_played_as_told():
    names, after = worked_round()
    events = hp.events_for(after[-1], None)
    told = [
        re.sub(r"(wins the trick): .*", r"\1.", text.describe(event, names=names))
        for event in events
        if isinstance(event, hp.CardsPlayed | hp.TrickWon)
    ]
    assert re.findall(r"^(?:\* )?(\w+ (?:plays .*|wins the trick\.))", PAGE, re.MULTILINE) == told


def test_the_play_not_made_would_have_won():
    cards = re.search(r"could beat them with a full house, from (.*?) and", PROSE)[1]
    preview = hp.preview(hp.view_for(worked_round()[1][1], 1), cards)
    assert (preview.combination.kind, preview.winning) == (hp.Kind.FULL_HOUSE, True)


def test_the_worked_round_is_scored_as_told():
    pad = worked_round()[1][-1].pad
    items = {"Tricks": "tricks", "Hit": "prediction", "Bet": "bet", "Round": "total"}
    assert table("Points") == [
        [label, *(str(getattr(score, item)) for score in pad.rounds[0].scores)]
        for label, item in items.items()
    ]
    assert pad.run_points_in(1) == (0, 10, 10)


def test_the_readmes_picture_is_current():
    stored = readme_picture.PATH.read_text(encoding="utf-8")
    assert stored == readme_picture.picture(), "run python -m tests.generators.readme_picture"
