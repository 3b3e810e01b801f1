"""Section V. Secrecy is a law: games that differ only in a seat's unknowns look the same to it."""

import pickle
import random

import pytest

import halfpint as hp
from halfpint import records, svg
from halfpint._core.tricks import plays
from tests.helpers.games import after, dealt, played, predicted, ready, varied_games

PUBLIC = """players rules phase round turn first_dealer dealer turned_up table hand_sizes to_act
    trick tricks tricks_won history pad result chosen_stickers unused_stickers""".split()  # noqa: SIM905


@pytest.mark.rule("V1", "V2")
def test_a_view_shows_what_is_public_and_the_seats_own_cards():
    for games in varied_games():
        for game in games[::2]:
            spectator, view = hp.view_for(game, None), hp.view_for(game, 1)
            for name in PUBLIC:
                assert getattr(spectator, name) == getattr(view, name) == getattr(game, name)
            assert view.hand_sizes == tuple(map(len, game.hands))
            assert (spectator.seat, spectator.hand, spectator.legal_actions) == (None, (), ())
            assert (view.seat, view.hand) == (1, game.hands[1])
            assert view.legal_actions == hp.legal_actions(game, 1)


@pytest.mark.rule("V2")
def test_a_seat_sees_only_its_own_sealed_move():
    game = after(hp.new_game(3, seed=1), hp.Predict(0, 2), hp.Predict(1, 3))
    assert hp.view_for(game, 1).predictions == (None, 3, None)
    assert hp.view_for(game, 1).sealed == (None, hp.Predict(1, 3), None)
    assert hp.view_for(game, None).predictions == hp.view_for(game, None).sealed == (None,) * 3
    game = after(predicted(hp.new_game(3, seed=1), [1, 2, 3]), hp.Bet(0, 2), hp.Bet(1, 0))
    assert hp.view_for(game, 0).bets == (2, None, None)
    assert hp.view_for(game, 2).predictions == (1, 2, 3)


@pytest.mark.rule("V3")
def test_a_view_has_no_attribute_for_a_secret():
    view = hp.view_for(hp.new_game(2, seed=1), 0)
    assert not [name for name in ("seed", "hands", "deals", "actions") if hasattr(view, name)]


@pytest.mark.rule("V3")
def test_a_pickled_view_does_not_show_what_the_caches_shared():
    def pickled(between_rounds):
        game = played(ready(dealt(*cards, brawl_tricks=1)), "2R | 4R")
        between_rounds()
        game = played(ready(hp.apply_deal(game, hp.Deal(*cards))), "4R | 2R")
        return pickle.dumps(hp.view_for(game, 0))

    cards = "1K 3K 7B 8G 12Y", ["2R 5G 9R", "4R 10R 13R"]
    assert pickled(lambda: None) == pickled(plays._plays_of_one_value.cache_clear)


def twin(game, seat, rng):
    """Replay a game with everything changed that the seat may not know.

    It is built without the library's views or sampling, which are what is under test.
    """
    again = hp.new_manual_game(game.players, first_dealer=game.first_dealer, rules=game.rules)
    swaps = [hidden_swaps(game, number, seat, rng) for number in range(1, len(game.deals) + 1)]

    def deal_if_due():
        if again.phase is not hp.Phase.DEALING or again.round > len(swaps):
            return again
        deal, swap = game.deals[again.round - 1], swaps[again.round - 1]
        hands = [[swap.get(card, card) for card in hand] for hand in deal.hands]
        return hp.apply_deal(again, hp.Deal(deal.table, hands, turned_up=deal.turned_up))

    again = deal_if_due()
    for action in game.actions:
        if isinstance(action, hp.PlaceSticker):
            card = swaps[again.round - 1].get(action.card, action.card)
            action = hp.PlaceSticker(action.seat, action.sticker, card)
        again = hp.apply(again, action)
        again = deal_if_due()
    for move in filter(None, game.sealed):
        other = rng.choice(hp.legal_actions(again, move.seat))
        again = hp.apply(again, move if move.seat == seat else other)
    return again


def hidden_swaps(game, number, seat, rng):
    deal = game.deals[number - 1]
    known = {*deal.table, *(() if seat is None else deal.hands[seat])}
    if number <= len(game.history):
        past = game.history[number - 1]
        known |= {placed.card for placed in past.placements if placed}
        plays = [play for trick in past.tricks for play in trick.plays]
    else:
        plays = [*(play for trick in game.tricks for play in trick.plays), *game.trick]
    known |= {card for play in plays for card in play.cards}
    hidden = [card for card in hp.DECK if card not in known]
    return dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))


def refusals(game, seat):
    """The answer to many a move that a client might try, for its own seat or another."""
    answers = []
    for mover in range(game.players + 1) if seat is None else [seat]:
        moves = [hp.Predict(mover % 7, 1), hp.Bet(mover % 7, 0)]
        if seat is not None:
            moves += [hp.Play(seat, card) for card in hp.DECK[::4]]
            moves += [hp.PlaceSticker(seat, "blackout", card) for card in hp.DECK[::9]]
        for move in moves:
            try:
                hp.apply(game, move)
                answers.append(None)
            except hp.HalfPintError as error:
                answers.append((repr(error), pickle.dumps(error), records.dumps(error)))
    return answers


def all_that_a_seat_can_get(game, seat):
    view, events = hp.view_for(game, seat), hp.events_for(game, seat)
    return {
        "view": (view, hash(view), view.legal_actions, view.stickers, view.predictions, view.bets),
        "repr": (repr(view), repr(game), repr(events)),
        "json": (records.dumps(view), [records.dumps(event) for event in events[-4:]]),
        "pickle": pickle.dumps(view),
        "events": events,
        "pictures": (svg.view(view), game._repr_svg_()),
        "errors": refusals(game, seat),
        "sample": hp.sample_game(view, seed=1),
    }


@pytest.mark.rule("V3", "H3")
@pytest.mark.parametrize("which", range(4))
def test_games_that_differ_only_in_secrets_look_the_same(which):
    rng = random.Random(which)
    games = list(varied_games())[which]
    by_situation = {
        (game.round, game.phase, any(game.sealed), bool(game.trick), bool(game.tricks)): game
        for game in games
    }
    differed = 0
    for game in by_situation.values():
        for seat in None, rng.randrange(game.players):
            plays._plays_of_one_value.cache_clear()  # What the caches share must not show either.
            other = twin(game, seat, rng)
            differed += other.deals != game.deals
            assert all_that_a_seat_can_get(other, seat) == all_that_a_seat_can_get(game, seat)
    assert differed > len(by_situation)


def test_the_games_under_test_have_every_phase_and_brawls():
    games = [game for games in varied_games() for game in games]
    assert {game.phase for game in games} == set(hp.Phase)
    half_done = {game.phase for game in games if any(game.sealed)}
    assert half_done == {hp.Phase.PREDICTING, hp.Phase.STICKERING, hp.Phase.BETTING}
    assert any(game.result and any(game.hands) and game.rules.stickers for game in games)
