"""V5, and the attributes that save a front end from working anything out."""

import pytest

import halfpint as hp
from halfpint import Play
from tests.helpers.games import dealt, played, predicted, ready, text, varied_games

TABLE = "1R 2G 9B 11K 13K"
HANDS = ["3Y 4K 5B", "9R 4R 6G", "9G 7Y 12Y"]


def answer(check, *arguments, **keywords):
    try:
        check(*arguments, **keywords)
    except hp.HalfPintError as error:
        return type(error), error.reason, error.facts
    return None


def tries(game, seat):
    hand = game.hands[seat] or hp.DECK[:1]
    yield from (hp.Predict(seat, 1), hp.SkipSticker(seat), hp.Bet(seat, 0), hp.Bet(seat, 6))
    for sticker in "blackout", "top-shelf", "none":
        yield from (hp.PlaceSticker(seat, sticker, card) for card in (hand[0], "1R"))
    yield from (Play(seat, cards) for cards in ("", "1R", hand[:1], hand[:2], hand))
    yield Play(seat, hand[:1], set(game.table[:1]) - {hand[0]})


@pytest.mark.rule("V5")
@pytest.mark.parametrize("which", range(4))
def test_a_view_refuses_just_what_the_game_does(which):
    games = list(varied_games())[which]
    for game in [*games[:60:3], games[-1]]:
        for seat in {*game.to_act[:1], 1}:
            view = hp.view_for(game, seat)
            for move in tries(game, seat):
                assert answer(hp.check_action, view, move) == answer(hp.apply, game, move)
            assert answer(hp.check_action, view, move, turn=3) == answer(
                hp.apply, game, move, turn=3
            )


@pytest.mark.rule("V5")
def test_another_seats_move_gets_one_answer_whatever_it_holds():
    view = hp.view_for(ready(dealt(TABLE, HANDS)), 1)
    refusal = hp.NotYourSeatError, "other", {"seat": 0, "viewer": 1}
    assert [answer(hp.check_action, view, Play(0, cards)) for cards in ("3Y", "8B")] == [
        refusal
    ] * 2
    assert answer(hp.check_action, view, Play(2, "9G"))[0] is hp.WrongSeatError


@pytest.mark.rule("V5", "T6")
@pytest.mark.parametrize("last_wins", [False, True])
def test_a_preview_says_whether_cards_would_be_winning(last_wins):
    game = played(ready(dealt(TABLE, HANDS, last_wins_ties=last_wins)), "4K")
    view = hp.view_for(game, 1)
    assert hp.preview(view, "9r") == hp.Preview("9R", "9B", hp.Combination("9R 9B"), True)
    assert hp.preview(view, "4R").winning is last_wins
    assert hp.preview(hp.view_for(game, 0), "3Y").winning is False
    assert hp.preview(hp.view_for(game, 2), "7Y").winning is True
    assert (game.winning_seat, played(game, "4R").winning_seat) == (0, int(last_wins))


@pytest.mark.rule("V5", "H8")
def test_a_preview_heeds_stickers_and_declared_cards_in_any_phase():
    start = dealt(TABLE, HANDS, stickers=hp.HOUSE_STICKERS, declare_table_cards=True)
    for game in start, predicted(start):
        assert hp.preview(hp.view_for(game, 1), "9R").combination == hp.Combination("9R")
    assert text(hp.preview(hp.view_for(start, 1), "9R", "9B").table_cards) == "9B"
    game = played(ready(start, [0, 2, 0], {1: ("last-word", "4R")}), "4K")
    seen = hp.preview(hp.view_for(game, 1), "4R")
    assert (seen.winning, seen.combination.stickers) == (True, game.stickers)


@pytest.mark.parametrize(
    ("cards", "options", "missing"),
    [
        ("3Y 4K", {}, "5B"),
        ("3Y 5B", {}, "4K"),
        ("3Y 4K", {"declare_table_cards": True}, "1R 2G 5B"),
    ],
)
def test_advice_names_what_is_missing(cards, options, missing):
    game = ready(dealt(TABLE, HANDS, **options))
    facts = {"cards": hp.parse_cards(cards), "missing": hp.parse_cards(missing)}
    assert answer(hp.apply, game, Play(0, cards)) == (hp.NoCombinationError, "incomplete", facts)


def test_advice_names_the_fewest_cards_and_none_that_are_spent():
    state = hp.RoundState("13K", ["3R 3G 3B 4R 4G", "1R 2R"], leader=0)
    assert text(answer(state.play, "3R 3G 4R")[2]["missing"]) == "4G"
    state = hp.RoundState("13K", ["3R 4R 5R 6R 7G", "1R 2R"], leader=0)
    assert text(answer(state.play, "3R 4R 5R")[2]["missing"]) == "6R 7G"
    state = hp.RoundState("1R 13R", ["2G 3G 4R 5R 6B 12R", "1G"], leader=0)
    assert text(answer(state.play, "4R 5R")[2]["missing"]) == "12R"
    state = hp.RoundState("1K 2K", ["3R 4R 5G", "1R 2R"], leader=0).play("5G").play("1R")
    state = state.play("2R")
    assert answer(state.play, "3R 4R")[1] == "with_table"


def test_a_view_spells_out_its_plays_and_hands():
    for games in varied_games():
        for game in [*games[::5], games[-1]]:
            view, spectator = hp.view_for(game, 1), hp.view_for(game, None)
            hands = [deal.hands[1] for deal in game.deals]
            assert view.dealt_hands == tuple(hands[: len(game.history)])
            assert view.dealt_hand == (hands[-1] if game.table else ())
            assert {spectator.dealt_hand, *spectator.dealt_hands, spectator.legal_plays} == {()}
            assert game.plays == (
                *(play for trick in game.tricks for play in trick.plays),
                *game.trick,
            )
            to_play = game.phase is hp.Phase.PLAYING and game.to_act == (1,)
            plays = hp.legal_plays(view.hand, view.table, rules=game.rules, stickers=game.stickers)
            assert view.legal_plays == (plays if to_play else ())
