import pytest

import halfpint as hp
from halfpint import Phase, Placement, PlaceSticker, SkipSticker
from tests.helpers.games import SHEET, after, dealt, played, predicted, ready

TABLE = "1K 3K 7B 8G 12Y"
HANDS = ["2R 5G 9R", "4R 10R 13R"]


def start(**options):
    return dealt(TABLE, HANDS, stickers=hp.HOUSE_STICKERS, **options)


@pytest.mark.rule("H2", "H12")
def test_predictions_unlock_stickers():
    game = predicted(start(), [0, 3])
    assert (game.phase, game.turn, game.to_act) == (Phase.STICKERING, 1, (0, 1))
    assert hp.legal_actions(game, 0) == (
        SkipSticker(0),
        *(
            PlaceSticker(0, sticker, card)
            for sticker in ("watered-down", "blackout", "bar-tab")
            for card in HANDS[0].split()
        ),
    )
    assert len(hp.legal_actions(game, 1)) == 1 + 10 * 3
    assert game.actions == (hp.Predict(0, 0), hp.Predict(1, 3))


@pytest.mark.rule("H3", "H12")
def test_the_sticker_is_shown_and_its_card_stays_secret_until_played():
    game = after(predicted(start(), [1, 1]), PlaceSticker(1, "top-up", "4R"))
    assert (game.chosen_stickers, game.stickers) == ((None, None), ())
    game = after(game, SkipSticker(0))
    placed = Placement("4R", SHEET["top-up"])
    assert (game.phase, game.turn, game.stickers) == (Phase.BETTING, 2, (placed,))
    assert game.actions[2:] == (SkipSticker(0), PlaceSticker(1, "top-up", "4R"))
    assert hp.view_for(game, 1).placements == (None, placed)

    game = played(after(game, hp.Bet(0, 1), hp.Bet(1, 0)), "2R | 10R")
    view = hp.view_for(game, 0)
    assert (view.chosen_stickers, view.stickers) == ((None, SHEET["top-up"]), ())
    assert [len(sheet) for sheet in view.unused_stickers] == [10, 9]
    assert hp.view_for(played(game, "4R"), None).stickers == (placed,)


@pytest.mark.rule("H3", "V3")
@pytest.mark.parametrize("rounds", [1, 2])
def test_a_brawl_reveals_a_stickered_card(rounds):
    game = ready(start(brawl_tricks=1, rounds=rounds), stickers={0: ("blackout", "9R")})
    view = hp.view_for(played(game, "2R | 4R"), 1)
    placed = Placement("9R", SHEET["blackout"])
    assert (view.stickers, view.history[0].placements) == ((placed,), (placed, None))


@pytest.mark.rule("H1", "H2")
def test_a_sticker_stays_on_its_card_in_any_hand_and_on_the_table():
    game = ready(start(brawl_tricks=1), [1, 0], {0: ("lucky-seven", "2R"), 1: ("blackout", "4R")})
    game = played(game, "2R | 13R")
    assert game.history[0].tricks[0].combination.kind is hp.Kind.PAIR

    on_table = hp.apply_deal(game, hp.Deal("2R 3K 5B 8G 12Y", ["4Y 6G 9R", "7R 10R 13R"]))
    assert played(ready(on_table), "7R").trick[0].combination.kind is hp.Kind.PAIR

    in_hand = hp.apply_deal(game, hp.Deal(TABLE, ["4Y 6G 9R", "2R 10R 13R"]))
    choices = hp.legal_actions(predicted(in_hand, [1, 1]), 0)
    assert "lucky-seven" not in {choice.sticker for choice in choices[1:]}
    stacked = played(ready(in_hand, [0, 1], {1: ("top-up", "2R")}), "2R")
    assert stacked.trick[0].combination.strength == hp.Combination("8R 8G").strength
    assert hp.view_for(stacked, 0).placements == (None, Placement("2R", SHEET["top-up"]))
    assert hp.view_for(stacked, 0).stickers == stacked.stickers

    elsewhere = played(ready(in_hand, [0, 1], {1: ("top-up", "10R")}), "2R")
    assert hp.view_for(elsewhere, 0).placements == (None, None)


@pytest.mark.rule("H10")
def test_the_winner_of_a_trick_takes_its_points():
    game = ready(start(), [2, 0], {0: ("tip-jar", "2R"), 1: ("bar-tab", "13R")})
    game = played(game, "2R | 10R | 4R | 5G | 9R | 13R")
    assert [trick.sticker_points for trick in game.history[0].tricks] == [20, 0, -10]
    assert [score.stickers for score in game.history[0].scores] == [0, 10]
