"""Laws that hold for every game."""

import copy
import pickle
import random
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import testing
from tests import model
from tests.lockstep.pair import Pair
from tests.lockstep.translation import (
    action_of,
    plain_cards,
    plain_move,
)
from tests.model.ranking import subsets

RNGS = st.integers(0, 2**32).map(random.Random)
SHORT_RULES = testing.rules(rounds=st.integers(1, 3))
GAMES = testing.games(rules=SHORT_RULES)
SEALED_PHASES = [hp.Phase.PREDICTING, hp.Phase.STICKERING, hp.Phase.BETTING]
IN_EVERY_PHASE = pytest.mark.parametrize("phase", hp.Phase)


def steps_to_the_end(game, rng):
    """Each deal or move of a random continuation, with the game that it leads to."""
    while game.result is None:
        if game.phase is hp.Phase.DEALING:
            step = hp.deal_round(game.players, seed=rng.getrandbits(32))
        else:
            step = rng.choice(hp.legal_actions(game, rng.choice(game.to_act)))
        game = take(game, step)
        yield step, game


def take(game, step):
    return hp.apply_deal(game, step) if isinstance(step, hp.Deal) else hp.apply(game, step)


def is_accepted(game, move):
    try:
        hp.apply(game, action_of(move))
    except hp.HalfPintError:
        return False
    return True


def conceivable_moves(game, seat):
    """Every move that the seat's cards allow in any phase, and those with a card too many."""
    hand, table = plain_cards(game.hands[seat]), plain_cards(game.table)
    foreign = next(card for card in model.DECK if card not in hand + table)
    yield "skip", seat
    yield from (("predict", seat, tricks) for tricks in range(-1, 8))
    yield from (("bet", seat, against) for against in range(-1, 8))
    for sticker in ["no-such-sticker", *(each.id for each in game.rules.stickers)]:
        yield from (("sticker", seat, sticker, card) for card in (*hand, *table[:1], foreign))
    for cards in subsets((*hand, foreign)):
        yield from (("play", seat, cards, used) for used in subsets(table))


@pytest.mark.slow
@pytest.mark.rule("P1", "P2", "T2", "T3", "T4", "H2")
@IN_EVERY_PHASE
@given(data=st.data())
def test_listed_accepted_and_legal_by_the_model_are_the_same(phase, data):
    game = data.draw(testing.games(rules=testing.rules(rounds=st.integers(1, 2)), phase=phase))
    match = Pair.replaying(game).match
    for seat in {*game.to_act[:1], data.draw(st.integers(0, game.players - 1))}:
        listed = [plain_move(action) for action in hp.legal_actions(game, seat)]
        accepted = [move for move in conceivable_moves(game, seat) if is_accepted(game, move)]
        assert listed == match.legal_moves(seat)
        assert sorted(listed) == sorted(accepted)


@pytest.mark.rule("C1", "D3", "T3")
@given(GAMES, RNGS)
def test_cards_are_conserved(start, rng):
    dealt = {start.round: start.deals[-1]} if start.table else {}
    for _, game in [(None, start), *steps_to_the_end(start, rng)]:
        if game.phase is hp.Phase.PREDICTING:
            dealt.setdefault(game.round, hp.Deal(game.table, game.hands))
        if game.phase is not hp.Phase.DEALING:
            plays = [*(play for trick in game.tricks for play in trick.plays), *game.trick]
            assert game.table == dealt[game.round].table
            for seat, hand in enumerate(game.hands):
                played = [card for play in plays if play.seat == seat for card in play.cards]
                assert tuple(sorted([*hand, *played])) == dealt[game.round].hands[seat]


@pytest.mark.rule("T2", "T8", "G1")
@given(testing.games(), RNGS)
def test_every_game_ends_and_nobody_is_ever_stuck(start, rng):
    # In a round, a seat makes three sealed moves and seven plays at most.
    most_steps = start.rules.rounds * (1 + 10 * start.players)
    for count, (_, game) in enumerate(steps_to_the_end(start, rng), 1):
        assert count <= most_steps
        can_move = tuple(seat for seat in range(game.players) if hp.legal_actions(game, seat))
        assert can_move == game.to_act
        assert bool(can_move) == (game.phase not in (hp.Phase.DEALING, hp.Phase.OVER))
        assert (game.result is not None) == (game.phase is hp.Phase.OVER)


def replay(game, deals, actions, first_dealer):
    """A manual game with the same rules, after these deals and actions."""
    replayed = hp.new_manual_game(game.players, first_dealer=first_dealer, rules=game.rules)
    deals = iter(deals)
    for action in actions:
        if replayed.phase is hp.Phase.DEALING:
            replayed = hp.apply_deal(replayed, next(deals))
        replayed = hp.apply(replayed, action)
    return replayed


@pytest.mark.rule("D1", "D5", "T1", "T7")
@given(testing.games(phase=hp.Phase.OVER), st.integers(1, 6))
def test_rotating_the_seats_rotates_the_result(game, shift):
    def moved(seat):
        return (seat + shift) % game.players

    def rotated(by_seat):
        return tuple(by_seat[(seat - shift) % game.players] for seat in range(game.players))

    def moved_action(action):
        if isinstance(action, hp.Bet):
            return hp.Bet(moved(action.seat), moved(action.against))
        kind, seat, *details = plain_move(action)
        return action_of((kind, moved(seat), *details))

    deals = [hp.Deal(deal.table, rotated(deal.hands)) for deal in game.deals]
    other = replay(game, deals, map(moved_action, game.actions), moved(game.first_dealer))
    winners = tuple(sorted(map(moved, game.result.winners)))
    assert other.result == hp.Result(winners, rotated(game.result.totals), game.result.reason)
    assert [past.scores for past in other.history] == [rotated(p.scores) for p in game.history]


@pytest.mark.rule("K2", "T5")
@given(testing.games(rules=SHORT_RULES, phase=hp.Phase.PLAYING), RNGS)
def test_unplayed_cards_never_decide_a_trick(start, rng):
    games = (game for _, game in steps_to_the_end(start, rng))
    # Finish the current trick, unless the next round would replace the hands.
    game = next(games)
    while game.trick:
        game = next(games)
    if game.phase not in (hp.Phase.PLAYING, hp.Phase.OVER):
        game = start

    *earlier, deal = game.deals
    placed = {placement.card for placement in game.placements if placement}
    unplayed = {card for hand in game.hands for card in hand} - placed
    seen = {*deal.table, *(card for hand in deal.hands for card in hand)} - unplayed
    others = iter(rng.sample([card for card in hp.DECK if card not in seen], len(unplayed)))
    hands = [[next(others) if card in unplayed else card for card in hand] for hand in deal.hands]
    other = replay(game, [*earlier, hp.Deal(deal.table, hands)], game.actions, game.first_dealer)
    assert (other.tricks, other.trick, other.to_act) == (game.tricks, game.trick, game.to_act)
    assert other.pad == game.pad


@pytest.mark.rule("P1", "P2", "H3", "H12")
@pytest.mark.parametrize("phase", SEALED_PHASES)
@given(data=st.data(), rng=RNGS)
def test_sealed_moves_commute(phase, data, rng):
    start = data.draw(testing.games(rules=SHORT_RULES, phase=phase))
    moves = [rng.choice(hp.legal_actions(start, seat)) for seat in start.to_act]
    first = rng.sample(moves, min(len(moves), 4))
    rest = [move for move in moves if move not in first]
    halfway, outcomes = set(), set()
    for order in permutations(first):
        game = start
        for move in order:
            game = hp.apply(game, move, turn=start.turn)
        halfway.add(game)
        for move in rng.sample(rest, len(rest)):
            game = hp.apply(game, move, turn=start.turn)
        outcomes.add((game, game.actions, hp.events_for(game, 0)))
    assert len(halfway) == len(outcomes) == 1


def use_everything(game, rng):
    """Call what takes a game, refused moves included, and give what came of it."""
    seats = range(game.players)
    views = [hp.view_for(game, seat) for seat in (None, *seats)]
    return (
        views,
        [hp.events_for(game, seat) for seat in (None, *seats)],
        [is_accepted(game, ("play", seat, (model.DECK[0],), ())) for seat in seats],
        hp.sample_game(views[1], seed=1),
        list(steps_to_the_end(game, rng)),
    )


@given(GAMES, st.integers(0, 2**32))
def test_a_game_is_never_mutated(game, seed):
    def attributes():
        found = {name: getattr(game, name) for name in dir(game) if not name.startswith("_")}
        return {name: value for name, value in found.items() if not callable(value)}

    before = copy.deepcopy((game, attributes()))
    first_use = use_everything(game, random.Random(seed))
    assert (game, attributes()) == before
    assert use_everything(game, random.Random(seed)) == first_use


@given(testing.deals(), testing.sheets())
def test_lists_are_neither_mutated_nor_kept(deal, sheet):
    lists = {
        "table": list(reversed(deal.table)),
        "hands": [list(reversed(hand)) for hand in deal.hands],
        "sheet": list(sheet),
        "stickers": [hp.Placement(deal.hands[0][0], sticker) for sticker in sheet],
        "trick": [hp.Combination(hand[0]) for hand in deal.hands],
        "counts": [2, 1],
        "bets": [1, 0],
    }
    before = copy.deepcopy(lists)

    def build(table, hands, sheet, stickers, trick, counts, bets):
        return (
            hp.Deal(table, hands),
            hp.Rules(stickers=sheet),
            hp.Play(0, hands[0], table),
            hp.classify(hands[0], stickers=stickers),
            hp.best_combination(hands[0][-1:], table, stickers=stickers),
            hp.legal_plays(hands[0], table, stickers=stickers),
            hp.trick_winner(trick),
            hp.score_round(counts, bets, counts),
            hp.ScorePad(2).with_round(counts, bets, counts).with_correction(1, bets, bets, counts),
        )

    built = build(**lists)
    assert lists == before
    for each in (*lists["hands"], *lists.values()):
        each.clear()
    assert built == build(**before)


@given(SHORT_RULES, st.integers(2, 7), st.integers(0, 2**32))
def test_the_global_random_state_is_neither_read_nor_changed(rules, players, seed):
    outcomes = []
    for global_seed in (1, 2):
        random.seed(global_seed)
        state = random.getstate()
        hp.random_seed()
        game = hp.new_game(players, seed=seed, rules=rules)
        outcomes.append(use_everything(game, random.Random(seed)))
        assert random.getstate() == state
    assert outcomes[0] == outcomes[1]


@IN_EVERY_PHASE
@given(data=st.data(), rng=RNGS)
def test_pickle_and_deepcopy_play_on_identically(phase, data, rng):
    original = data.draw(testing.games(rules=SHORT_RULES, phase=phase))
    copies = [pickle.loads(pickle.dumps(original)), copy.deepcopy(original)]
    assert {original, *copies} == {original}
    game = original
    for step, game in steps_to_the_end(original, rng):
        copies = [take(each, step) for each in copies]
        for each in copies:
            assert each == game
            for seat in game.to_act[:1]:
                assert hp.legal_actions(each, seat) == hp.legal_actions(game, seat)
    for each in copies:
        assert (each.result, each.deals, each.actions) == (game.result, game.deals, game.actions)
