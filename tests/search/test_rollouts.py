"""Rollouts agree with the library, and the deals that they are played on fit the view."""

from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean

from hypothesis import given, settings
from hypothesis import strategies as st

import halfpint as hp
from halfpint import testing
from halfpint._kernel import cards_in, mask_of
from halfpint._search.determinization import deals, weighted_choice
from halfpint._search.hands import Hand
from halfpint._search.network import policy, position_of
from halfpint._search.rollouts import Rollouts
from tests.bots.obvious_moves import TABLE, opened, two_players
from tests.helpers.games import ready


@settings(max_examples=25)
@given(game=testing.games(phase=hp.Phase.PLAYING, rules=testing.rules(stickers=())), data=st.data())
def test_a_rollout_of_the_true_deal_is_the_round_that_the_library_plays(game, data):
    view = hp.view_for(game, game.to_act[0])
    play = data.draw(st.integers(0, len(view.legal_actions) - 1))
    hands = [
        Hand(seat, mask_of(hand), mask_of(game.table), game.stickers, game.rules)
        for seat, hand in enumerate(game.hands)
    ]
    end = Rollouts(view, view.seat, 10**6).play_out(hands, hands[view.seat].moves[play])

    game = hp.apply(game, view.legal_actions[play])
    while game.phase is hp.Phase.PLAYING:
        view = hp.view_for(game, game.to_act[0])
        logits = policy(position_of(view))
        game = hp.apply(game, view.legal_actions[logits.index(max(logits))])
    line = game.pad.rounds[-1]
    assert (end.tricks_won, end.brawler) == (line.tricks_won, line.brawler)


@settings(max_examples=20)
@given(game=testing.games(phase=hp.Phase.PLAYING))
def test_sampled_hands_fit_the_view(game):
    view = hp.view_for(game, game.to_act[0])
    hands = [cards_in(hand.cards) for hand in next(deals(view, view.seat, Random(1)))]
    stickers = [
        hp.PlaceSticker(seat, sticker.id, hands[seat][0])
        for seat, sticker in enumerate(view.chosen_stickers)
        if sticker and not view.placements[seat]
    ]
    assert hp.view_for(hp.game_from_view(view, hands, moves=stickers), view.seat) == view


def test_the_same_hand_is_sampled_with_its_secret_sticker_on_either_card():
    game = two_players(stickers=[hp.Sticker("six", 0, hp.SetValue(6))])
    game = ready(
        hp.apply_deal(game, hp.Deal(TABLE, ["1R 3G 4B", "5R 5G 7B"])), None, {1: ("six", "7B")}
    )
    view = hp.view_for(hp.apply(game, hp.Play(1, "5R")), 0)
    hands = [hands[1] for hands in islice(deals(view, 0, Random(1)), 300)]
    ways = {(hand.cards, tuple(move.legal_play for move in hand.moves)) for hand in hands}
    assert len(ways) > len({hand.cards for hand in hands})
    assert len(list(Rollouts(view, 0, 1000).sample([0, 1], Random(1)))) > 10


def test_a_bold_prediction_suggests_high_cards():
    deal = hp.Deal(TABLE, ["1R 3G 4B", "5R 5G 7B", "8R 8G 10B"])
    view = hp.view_for(opened(hp.new_manual_game(3, first_dealer=2), deal, [0, 0, 2]), 0)
    sampled = list(islice(deals(view, 0, Random(1)), 100))
    timid, bold = (
        fmean(card.value for hands in sampled for card in cards_in(hands[seat].cards))
        for seat in (1, 2)
    )
    assert bold > timid + 1


def test_a_weighted_choice_goes_by_the_weights():
    rng = Random(1)
    counts = Counter(weighted_choice([0, 3, 0, 1, 0], rng) for _ in range(2000))
    assert counts.keys() == {1, 3}
    assert 1400 < counts[1] < 1600
