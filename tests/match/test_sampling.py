import math
import random
from collections import Counter

import pytest

import halfpint as hp
from tests.helpers.games import after, dealt, played, predicted, ready, text, varied_games

TABLE = "1K 3K 7B 8G 12Y"
HANDS = ["2R 5G 9R", "4R 10R 13R", "6B 11G 11K"]
SAMPLES = 1500


def assert_uniform(counts, outcomes):
    """A chi-squared test, which a uniform source fails less than once in a thousand seeds."""
    assert set(counts) == set(outcomes)
    expected, freedom = counts.total() / len(counts), len(counts) - 1
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert statistic < freedom + 5 * math.sqrt(2 * freedom) + 3


def samples(game, seat):
    view = hp.view_for(game, seat)
    return [hp.sample_game(view, seed=seed) for seed in range(SAMPLES)]


def test_a_sample_gives_the_view_and_is_a_game_that_can_be_finished():
    rng = random.Random(0)
    for games in varied_games():
        for game in games[::-3]:
            seat = rng.choice([None, *range(game.players)])
            view = hp.view_for(game, seat)
            sample = hp.sample_game(view, seed=game.turn)
            assert hp.view_for(sample, seat) == view
            assert hp.events_for(sample, seat) == hp.events_for(game, seat)
            assert (sample.seed is None) == (game.phase is hp.Phase.DEALING)
            while sample.to_act:
                sample = hp.apply(sample, hp.legal_actions(sample, sample.to_act[0])[-1])
            assert_replays(sample)


def assert_replays(game):
    """Stand-ins for the cards that brawls left must make deals that could have happened."""
    again = hp.new_manual_game(game.players, first_dealer=game.first_dealer, rules=game.rules)
    deals = (hp.Deal(deal.table, deal.hands, turned_up=deal.turned_up) for deal in game.deals)
    for action in game.actions:
        if again.phase is hp.Phase.DEALING:
            again = hp.apply_deal(again, next(deals))
        again = hp.apply(again, action)
    assert again.history == game.history


@pytest.mark.rule("V3")
@pytest.mark.parametrize(
    ("seat", "stand_ins"),
    [(None, ["1R 1G 2R", "1Y 1B 4R", "2Y 2G 6B"]), (0, ["1R 2R 9R", "1Y 1G 4R", "1B 2Y 6B"])],
)
def test_the_lowest_unseen_cards_stand_in_for_those_left_by_a_brawl(seat, stand_ins):
    hands = ["1R 2R 9R", "1Y 4R 13R", HANDS[2]]
    game = dealt(TABLE, hands, stickers=hp.HOUSE_STICKERS, brawl_tricks=1)
    game = played(ready(game, stickers={1: ("blackout", "1Y")}), "2R | 4R | 6B")
    sample = hp.sample_game(hp.view_for(game, seat), seed=0)
    assert (sample.deals, sample.seed) == ((hp.Deal(TABLE, stand_ins),), None)


@pytest.mark.rule("H3")
def test_a_stickered_card_left_by_the_last_brawl_stays_in_its_hand():
    game = dealt(TABLE, HANDS, stickers=hp.HOUSE_STICKERS, brawl_tricks=1, rounds=1)
    game = ready(game, stickers={0: ("bar-tab", "2R"), 1: ("blackout", "13R")})
    view = hp.view_for(played(game, "2R | 4R | 6B"), None)
    hands = ["6Y 6G", "6K 13R", "7R 7Y"]
    assert [text(hand) for hand in hp.game_from_view(view, hands).hands] == hands
    assert hp.DECK[60] in hp.sample_game(view, seed=0).hands[1]


def test_a_sample_can_be_played_on():
    game = played(ready(dealt(TABLE, HANDS)), "2R | 4R | 6B")
    sample = hp.sample_game(hp.view_for(game, 2), seed=0)
    assert hp.legal_actions(sample, 2) == hp.legal_actions(game, 2)
    assert played(sample, "11G 11K").hand_sizes == (2, 2, 0)


def test_hidden_hands_are_uniform_over_all_unseen_cards():
    games = samples(played(ready(dealt(TABLE, HANDS)), "2R | 4R"), 0)
    unseen = set(hp.DECK) - set(hp.parse_cards(f"{TABLE} {HANDS[0]} 4R"))
    for seat in 1, 2:
        assert_uniform(Counter(card for game in games for card in game.hands[seat]), unseen)
    assert len({game.hands for game in games}) == SAMPLES


def test_sealed_moves_are_redrawn_independently():
    game = after(dealt(TABLE, [*HANDS, "2Y 2G 2B"]), *(hp.Predict(seat, 6) for seat in range(3)))
    counts = Counter(sample.predictions for sample in samples(game, 0))
    assert_uniform(counts, [(6, a, b, None) for a in range(7) for b in range(7)])
    game = after(predicted(dealt(TABLE, HANDS)), hp.Bet(1, 0))
    assert_uniform(Counter(sample.bets[1] for sample in samples(game, None)), [0, 2])


def test_a_secret_sticker_is_on_any_card_of_the_sampled_hand():
    game = ready(dealt(TABLE, HANDS, stickers=hp.HOUSE_STICKERS), stickers={1: ("blackout", "4R")})
    where = Counter(each.hands[1].index(each.placements[1].card) for each in samples(game, 0))
    assert_uniform(where, range(3))


@pytest.mark.rule("V3")
def test_future_deals_are_redrawn():
    seeds = {sample.seed for sample in samples(hp.new_game(3, seed=7), 0)}
    assert len(seeds - {7}) == SAMPLES
    assert max(seeds).bit_length() == 128


def test_a_sample_is_the_same_everywhere():
    sample = hp.sample_game(hp.view_for(dealt(TABLE, HANDS), 0), seed=0)
    assert (text(sample.hands[1]), sample.seed % 10**6) == ("2G 2B 13B", 708547)


def test_true_guesses_give_back_the_game():
    for games in varied_games():
        for game in games:
            if game.round > 1:
                break
            view = hp.view_for(game, 0)
            secret = [
                hp.PlaceSticker(seat, placed.sticker.id, placed.card)
                for seat, placed in enumerate(game.placements)
                if placed and not view.placements[seat]
            ]
            moves = [*filter(None, game.sealed[1:]), *secret]
            hands = [None, *game.hands[1:]]
            assert hp.game_from_view(view, hands, moves=moves, seed=game.seed) == game
