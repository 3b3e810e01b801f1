"""A view made from what a seat sees at a table is the view that the game would give it."""

from itertools import islice

import pytest

import halfpint as hp
from halfpint import Phase
from tests.helpers.games import (
    HAPPY_HOUR,
    SHEET,
    dealt,
    played,
    ready,
    told_at_the_table,
    varied_games,
)

pytestmark = pytest.mark.rule("V6")

TABLE = "9G 4K 4B 12Y 1R"
HANDS = ["2R 9R 13K", "3G 5Y 6B"]
PAD = hp.ScorePad(2, first_dealer=1)


def at_table(pad=PAD, seat=0, **told):
    return hp.view_from_table(pad, seat, **{"table": TABLE, "hand": HANDS[0]} | told)


@pytest.fixture(scope="module", params=range(4))
def games(request):
    return next(islice(varied_games(), request.param, None))


def manual(game):
    """The game that waited for this round's deal."""
    again = hp.new_manual_game(game.players, first_dealer=game.first_dealer, rules=game.rules)
    moves = iter(game.actions)
    for deal in game.deals[: game.round - 1]:
        again = hp.apply_deal(again, deal)
        while again.to_act:
            again = hp.apply(again, next(moves))
    return again


def test_told_everything_it_equals_the_true_view(games):
    last = {game.round: game for game in games}
    before = {round: manual(game) for round, game in last.items()}
    for number, game in enumerate(games):
        if game.turned_up:
            seat = [*range(game.players), None][number % (game.players + 1)]
            view, earlier = hp.view_for(game, seat), before[game.round]
            told = told_at_the_table(view, hp.view_for(earlier, seat) if number % 3 else earlier)
            assert told == view
            assert told.legal_plays == view.legal_plays


def test_finished_rounds_can_be_told_one_after_another(games):
    view, told = hp.view_for(games[-1], 1), manual(games[0])
    for finished, hand in zip(view.history, view.dealt_hands, strict=True):
        told = hp.view_from_table(
            told,
            1,
            table=sorted(finished.table, key=lambda card: card != finished.turned_up),
            hand=hand,
            predictions=finished.predictions,
            bets=finished.bets,
            plays=[play.cards + play.table_cards for play in finished.plays],
            placements=finished.placements,
        )
    assert told == view


def test_the_hand_may_include_the_played_cards():
    true = hp.view_for(played(ready(dealt(TABLE, HANDS)), "9R | 3G | 2R"), 0)
    told = {"predictions": [0, 0], "bets": [1, 0], "plays": ["9R", hp.Play(1, "3G"), "2R"]}
    for hand in "13K", "13k, 9r", HANDS[0]:
        assert at_table(hand=hand, **told) == true


def test_the_pad_gives_the_standings_the_dealer_and_what_is_pending():
    pad = PAD.with_round([1, 1], None, [1, 2]).with_predictions([2, 0]).with_bets([1, 0])
    view = at_table(pad)
    assert (view.round, view.dealer, view.pad.totals, view.history) == (2, 0, (40, 20), ())
    assert (view.predictions, view.bets, view.to_act) == ((2, 0), (1, 0), (1,))
    view = at_table(pad, predictions=[1, 1], bets=[None, None])
    assert (view.predictions, view.phase) == ((1, 1), Phase.BETTING)


@pytest.mark.rule("V2")
def test_the_entries_of_an_incomplete_list_are_sealed():
    view = at_table(hp.ScorePad(3, first_dealer=0), predictions=[2, None, 1])
    assert (view.predictions, view.to_act) == ((2, None, None), (1,))
    assert at_table(sealed=hp.Predict(0, 2)) == at_table(predictions=[2, None])


@pytest.mark.rule("H3")
def test_stickering_is_open_until_something_later_is_told():
    pad, told = PAD.with_rules(HAPPY_HOUR), {"predictions": [1, 1]}
    assert at_table(pad, **told).phase is Phase.STICKERING
    for later in {"placements": [None, None]}, {"bets": [1, None]}, {"sealed": hp.Bet(0, 1)}:
        assert at_table(pad, **told, **later).phase is Phase.BETTING
    view = at_table(pad, **told, placements=[None, hp.Placement("3G", SHEET["top-up"])])
    assert view == at_table(pad, **told, placements=[None, SHEET["top-up"]])
    assert (view.chosen_stickers, view.stickers) == ((None, SHEET["top-up"]), ())
