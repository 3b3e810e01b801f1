import pytest

import halfpint as hp
from halfpint import Combination
from tests.helpers.games import SHEET, dealt, played, ready, varied_games

TABLE = "9K 3K 7B 8G 12Y"
HANDS = ["2R 5G 9R", "4R 10R 13R"]


def test_the_events_of_a_round():
    game = played(ready(dealt(TABLE, HANDS), [1, 2]), "9R | 4R | 2R")
    assert hp.events_for(game, 0) == (
        hp.RoundDealt(1, dealer=1, turned_up="9K", table=TABLE, hand_size=3, hand=HANDS[0]),
        hp.PredictionsShown((1, 2)),
        hp.BetsShown((1, 0)),
        hp.CardsPlayed(0, "9R", "9K", Combination("9R 9K")),
        hp.CardsPlayed(1, "4R", "", Combination("4R")),
        hp.TrickWon(0, Combination("9R 9K"), sticker_points=0),
        hp.CardsPlayed(0, "2R", "", Combination("2R")),
    )
    assert hp.events_for(game, None)[0].hand == ()
    game = played(game, "10R | 13R | 5G")
    assert hp.events_for(game, 1, since=11) == (
        hp.TrickWon(1, Combination("13R"), sticker_points=0),
        hp.RoundScored(1, hp.score_round([1, 2], [1, 0], [1, 2]), totals=(40, 70)),
    )


@pytest.mark.rule("H3")
def test_the_events_of_stickers_a_brawl_and_the_end():
    game = dealt(TABLE, HANDS, stickers=hp.HOUSE_STICKERS, brawl_tricks=1, rounds=1)
    game = played(ready(game, stickers={0: ("blackout", "5G"), 1: ("bar-tab", "4R")}), "2R | 4R")
    blackout, bar_tab = hp.Placement("5G", SHEET["blackout"]), hp.Placement("4R", SHEET["bar-tab"])
    assert hp.events_for(game, 0, since=2) == (
        hp.StickersShown((SHEET["blackout"], SHEET["bar-tab"]), own=blackout),
        hp.BetsShown((1, 0)),
        hp.CardsPlayed(0, "2R", "", Combination("2R")),
        hp.StickerRevealed(1, bar_tab),
        hp.CardsPlayed(1, "4R", "", Combination("4R", stickers=[bar_tab])),
        hp.TrickWon(1, Combination("4R", stickers=[bar_tab]), sticker_points=-10),
        hp.BrawlWon(1),
        hp.StickerRevealed(0, blackout),
        hp.RoundScored(1, game.history[0].scores, (0, 50)),
        hp.GameEnded(game.result),
    )
    assert hp.events_for(game, None)[2].own is None


def test_events_are_only_ever_appended():
    for games in varied_games():
        for seat in None, 1:
            seen = ()
            for game in games:
                seen += hp.events_for(game, seat, since=len(seen))
                assert seen == hp.events_for(game, seat)


def test_a_client_catches_up_from_any_point():
    for *_, game in varied_games():
        everything = hp.events_for(game, 0)
        assert len(everything) == len(hp.events_for(game, None))
        for since in range(len(everything) + 2):
            assert hp.events_for(game, 0, since=since) == everything[since:]


@pytest.mark.rule("V2")
def test_a_player_is_told_each_of_their_hands():
    for *_, game in varied_games():
        deals = [event for event in hp.events_for(game, 1) if isinstance(event, hp.RoundDealt)]
        assert [event.hand for event in deals] == [deal.hands[1] for deal in game.deals]
