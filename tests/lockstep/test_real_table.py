"""Games from a pad and views from a table, by the library and by the model."""

from collections import Counter
from copy import deepcopy
from functools import partial
from itertools import chain
from random import Random

import pytest

import halfpint as hp
from halfpint.conformance._writing import write
from tests import model
from tests.generators.kit import wire
from tests.lockstep import steering
from tests.lockstep.agreeing import agree, by_library, by_model
from tests.lockstep.pair import Pair
from tests.lockstep.translation import placement_of


def after_some_rounds(rng):
    """A pair that waits for a deal, or is over, after rounds without cards."""
    flags = "dealer_leads", "declare_table_cards", "last_wins_ties"
    rules = hp.Rules(
        **{flag: rng.random() < 0.3 for flag in flags},
        rounds=3,
        brawl_tricks=rng.choice([2, 3]),
        stickers=rng.choice([(), hp.HOUSE_STICKERS]),
    )
    players = rng.randint(2, 7)
    pair = Pair(players, rules, None, rng.randrange(players))
    for _ in range(rng.randrange(6)):
        pair.enter_round(*steering.round_without_cards(pair.match, rng))
    return pair


@pytest.mark.rule("D8")
def test_a_game_from_a_pad_deals_on_as_the_model_does():
    rng = Random(1)
    for seed in range(30):
        pair = after_some_rounds(rng)
        game, match = pair.game, pair.match
        pad = hp.ScorePad(game.players, rules=game.rules, first_dealer=game.first_dealer)
        for line in game.pad.rounds:
            pad = pad.with_round(**{field: getattr(line, field) for field in model.Entry._fields})
        pair.game = hp.game_from_pad(pad, seed=seed, placements=game.placements_by_round)
        if not match.result:
            table, hands = model.deal(game.players, seed, match.round, match.dealer, match.rules)
            match.deal(table, hands, table[0])
        pair.compare()


def moments(start, viewer, rng):
    """The match at each point of a round, and what the viewer can tell of it."""
    match, (table, hands) = deepcopy(start), steering.stacked_deal(start, rng)
    match.deal(table, hands, table[0])
    predictions, bets, placed, plays = match.predictions, match.bets, match.placed, []
    while True:
        is_open = match.round == start.round and not match.result
        hand = [] if viewer is None else hands[viewer]
        if rng.random() < 0.5:
            hand = [card for card in hand if not any(card in cards for cards in plays)]
        stickers = [placed[seat][:2] if seat in placed else None for seat in match.seats]
        for seat, (name, card, _) in placed.items():
            if is_open and seat != viewer and card in match.hands[seat] and rng.random() < 0.8:
                stickers[seat] = name, None
        if match.phase == "predicting" or (match.phase == "stickering" and not placed):
            stickers = None
        # Sealed stickers and skips cannot be told.
        if match.phase != "stickering" or match.to_act == match.seats:
            told = viewer, table, hand, list(predictions), list(bets), list(plays), stickers
            yield match, model.Told(*told)
        if not is_open:
            return
        move = steering.eager_move(match.legal_moves(rng.choice(match.to_act)), rng)
        match.apply(move)
        if move[0] == "play":
            plays.append([*move[2], *move[3]])


def spoilt(told, rng):
    """With one thing misheard. It may still fit some game."""
    card = rng.choice([*chain(told.table, told.hand, *told.plays), *rng.sample(model.DECK, 5)])

    def changed(values, *others):
        place = rng.randrange(len(values) or 1)
        return [*values[:place], *others, *values[place + 1 :]]

    changes = [
        {"hand": changed(told.hand)},
        {"hand": sorted({*told.hand, card})},
        {"predictions": changed(told.predictions, None)},
        {"bets": changed(told.bets, None)},
        {"plays": changed(told.plays)},
        {"plays": changed(told.plays, [card])},
        {"plays": [*told.plays, [card]]},
        {"plays": [*told.plays, [each for each in model.DECK if each[0] == card[0]][:3]]},
    ]
    if told.placed:
        changes.append({"placed": [each and (each[0], None) for each in told.placed]})
    return told._replace(**rng.choice(changes))


def view_by_model(start, told):
    match = deepcopy(start)
    model.follow(match, told)
    return wire.write_view(match, told.viewer)


def view_by_library(game, told):
    view = hp.view_from_table(
        game,
        told.viewer,
        table=model.name(told.table),
        hand=model.name(told.hand),
        predictions=told.predictions,
        bets=told.bets,
        plays=[model.name(cards) for cards in told.plays],
        placements=told.placed and [placement_of(each, game.rules) for each in told.placed],
    )
    return write(view)


@pytest.mark.rule("V6")
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_a_view_from_the_table_is_the_true_one_and_both_refuse_alike(seed):
    rng, reached = Random(seed), Counter()
    for _ in range(25):
        pair = after_some_rounds(rng)
        game, start = pair.game, pair.match
        if start.result:
            continue
        for match, told in moments(start, rng.choice([None, *start.seats]), rng):
            true = wire.write_view(match, told.viewer)
            assert view_by_model(start, told) == true
            agree(view=(view_by_library(game, told), true))
            wrong = spoilt(told, rng)
            expected = by_model(partial(view_by_model, start, wrong))
            assert by_library(partial(view_by_library, game, wrong)) == expected, wrong
            reached.update([match.phase, expected[1]])
    phases = {"dealing", "predicting", "stickering", "betting", "playing", "over"}
    assert reached.keys() >= {*phases, "invalid_table", "duplicate_card", None}
