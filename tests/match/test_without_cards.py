"""Rounds that are entered by their numbers, among rounds that are played."""

import attrs
import pytest

import halfpint as hp
from halfpint import Phase
from tests.helpers.games import HAPPY_HOUR, SHEET, after, dealt, played, predicted, ready

pytestmark = pytest.mark.rule("D8")

TABLE = "1K 3K 7B 8G 12Y"
HANDS = ["2R 5G 9R", "4R 10R 13R"]
NUMBERS = [1, 1], [1, None], [1, 2]
BLACK = hp.Placement("2R", SHEET["blackout"])


def one_round_played(**options):
    return played(ready(dealt(TABLE, HANDS, brawl_tricks=1, **options)), "2R | 4R")


def brawl(game, **more):
    return hp.apply_round(game, None, None, [1, 0], brawler=0, **more)


def test_a_round_goes_on_the_pad_and_nowhere_else():
    before = one_round_played()
    game = brawl(before)
    assert game.pad == before.pad.with_round(None, None, [1, 0], brawler=0)
    assert (game.phase, game.round, game.dealer, game.first_dealer) == (Phase.DEALING, 3, 1, 1)
    for name in "history", "deals", "actions", "turn":
        assert getattr(game, name) == getattr(before, name)
    assert game.placements_by_round == ((None, None),) * 2
    assert hp.events_for(game, 0, since=len(hp.events_for(before, 0))) == (
        hp.BrawlWon(0),
        hp.RoundScored(2, game.pad.rounds[1].scores, game.pad.totals),
    )


@pytest.mark.rule("G1")
def test_a_game_that_it_ends_has_a_bare_table():
    before = one_round_played(rounds=2, stickers=hp.HOUSE_STICKERS)
    game = brawl(before, placements=[BLACK, None])
    view = hp.view_for(game, 1)
    assert (game.phase, game.round, game.result.winners, game.to_act) == (Phase.OVER, 2, (0, 1), ())
    assert (game.turned_up, game.table, game.hands, view.placements) == (
        None,
        (),
        ((), ()),
        (None, None),
    )
    assert (game.deals, game.actions, view.stickers) == (before.deals, before.actions, (BLACK,))
    assert view.dealt_hands == (hp.parse_cards(HANDS[1]),)
    assert hp.events_for(game, 1)[-1] == hp.GameEnded(game.result)
    assert hp.view_for(hp.sample_game(view, seed=1), 1) == view
    with pytest.raises(hp.GameOverError):
        brawl(game)


@pytest.mark.rule("H1", "H2")
def test_its_stickers_leave_the_sheets_and_stay_on_the_cards():
    start = hp.new_manual_game(2, rules=HAPPY_HOUR)
    game = hp.apply_round(start, *NUMBERS, sticker_points=[0, 20], placements=[None, BLACK])
    assert (game.stickers, game.placements_by_round) == ((BLACK,), ((None, BLACK),))
    assert [BLACK.sticker in sheet for sheet in game.unused_stickers] == [True, False]
    assert game.pad.totals == (60, 40)
    assert hp.events_for(game, None)[0] == hp.StickerRevealed(1, BLACK)
    shelf = hp.Placement("9R", SHEET["top-shelf"])
    for placements, error in [
        ([None, BLACK], hp.StickerUsedError),
        ([shelf, None], hp.StickerLockedError),
        ([BLACK, hp.Placement("2R", SHEET["top-up"])], hp.DuplicateCardError),
    ]:
        with pytest.raises(error):
            hp.apply_round(game, *NUMBERS, placements=placements)
    unknown = hp.apply_round(game, None, None, [3, 0], brawler=0, placements=[shelf, None])
    assert unknown.stickers == (BLACK, shelf)


def test_a_pad_is_played_on_with_the_deals_of_its_seed():
    pad = (
        hp.ScorePad(2, first_dealer=1)
        .with_round(*NUMBERS)
        .with_round(None, None, [3, 0], brawler=0)
    )
    assert hp.game_from_pad(pad).phase is Phase.DEALING
    game = hp.game_from_pad(pad, seed=7)
    assert game.pad == attrs.evolve(pad, first_dealer=None)
    assert game.deals == (hp.deal_round(2, seed=7, round=3, first_dealer=1),)
    assert hp.game_from_pad(hp.ScorePad(3), seed=7) == hp.new_game(3, seed=7)
    with pytest.raises(hp.GameOverError):
        hp.game_from_pad(pad.with_rules(hp.Rules(rounds=1)))


def test_a_pad_s_stickers_are_told_by_round():
    pad = (
        hp.ScorePad(2, rules=HAPPY_HOUR)
        .with_round(*NUMBERS)
        .with_round(*NUMBERS, sticker_points=[5, 0])
    )
    game = hp.game_from_pad(pad, placements=[None, [BLACK, None]])
    assert (game.placements_by_round, game.pad) == (((None, None), (BLACK, None)), pad)


def test_replay_takes_such_a_round_in_one_step():
    first = one_round_played(stickers=hp.HOUSE_STICKERS)
    second = brawl(first, placements=[BLACK, None])
    third = brawl(second).with_seed(7)
    game = after(third, hp.Predict(1, 2))
    assert list(hp.replay(game))[-4:] == [first, second, third, game]


@pytest.mark.rule("V4")
def test_nobody_goes_back_past_such_a_round():
    waiting = brawl(one_round_played())
    begun = hp.apply_deal(waiting, hp.Deal(TABLE, HANDS))
    for game, go_back, reason in [
        (brawl(hp.new_manual_game(2, rules=waiting.rules)), hp.take_back, "no_move"),
        (waiting, hp.take_back, "played_since"),
        (begun, hp.take_back, "played_since"),
        (predicted(begun), hp.take_back, "uncovered"),
        (waiting, hp.rewind, "no_choice"),
    ]:
        with pytest.raises(hp.CannotTakeBackError) as raised:
            go_back(game, 1)
        assert raised.value.reason == reason
    assert hp.take_back(played(ready(begun), "2R"), 0) == ready(begun)
