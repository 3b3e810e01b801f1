"""Every sequence of trick winners, on the pad and played out in a match."""

from itertools import product

import pytest

import halfpint as hp
from tests import model
from tests.lockstep.translation import itemised, plain_rules

MOST_TRICKS = 7
NO_BRAWLS = 8


def sequences(players, rules, length, start=()):
    """Every order of winners that goes on to a brawl or to ``length`` tricks, and its prefixes."""
    for seat in range(players):
        winners = (*start, seat)
        yield winners
        if len(winners) < length and model.brawler_of(winners, rules) is None:
            yield from sequences(players, rules, length, winners)


def counts_of(winners, players):
    return tuple(winners.count(seat) for seat in range(players))


def all_counts(players, most):
    """Every way to give the seats up to ``most`` tricks in all."""
    if not players:
        return [()]
    return [(n, *rest) for n in range(most + 1) for rest in all_counts(players - 1, most - n)]


@pytest.mark.rule("T8", "T9", "S1", "S2", "S4", "S5")
@pytest.mark.parametrize("brawl_tricks", range(1, NO_BRAWLS + 1))
@pytest.mark.parametrize("players", range(2, 8))
def test_the_pad_takes_exactly_the_rounds_that_some_sequence_gives(players, brawl_tricks):
    rules = hp.Rules(brawl_tricks=brawl_tricks)
    plain, pad = plain_rules(rules), hp.ScorePad(players, rules=rules)
    possible = {
        (counts_of(winners, players), model.brawler_of(winners, plain))
        for winners in sequences(players, plain, MOST_TRICKS)
    }
    predictions = [seat % 3 for seat in range(players)]
    bets = [(seat + 1) % players for seat in range(players)]
    for counts, brawler in product(all_counts(players, MOST_TRICKS + 1), [None, *range(players)]):
        if players <= 3:  # with more, the model's own search through all orders takes too long
            assert model.is_possible_round(counts, brawler, plain) == (
                (counts, brawler) in possible
            )
        if (counts, brawler) in possible:
            [line] = pad.with_round(predictions, bets, counts, brawler=brawler).rounds
            expected = model.score_round(predictions, bets, counts, brawler, plain)
            assert itemised(line.scores) == itemised(expected)
        else:
            with pytest.raises(hp.InvalidRoundError):
                pad.with_round(predictions, bets, counts, brawler=brawler)


def play_out(winners, hand_size, start):
    """Play single cards so that these seats take the tricks; give who led each, and the game."""
    seats = range(start.players)
    low, high, thirteens = iter(hp.DECK[:45]), iter(hp.DECK[45:60]), hp.DECK[60:]
    padded = (*winners, *[0] * hand_size)[:hand_size]
    hands = [[next(high if seat == winner else low) for winner in padded] for seat in seats]
    game = hp.apply_deal(start, hp.Deal(thirteens[: 8 - hand_size], hands))
    for action in OPENINGS[start.players]:
        game = hp.apply(game, action)
    leaders = []
    for trick in range(len(winners)):
        leaders += game.to_act
        for _ in seats:
            [seat] = game.to_act
            game = hp.apply(game, SINGLES[seat][hands[seat][trick].index])
    return leaders, game


SINGLES = [[hp.Play(seat, card) for card in hp.DECK] for seat in range(7)]
OPENINGS = {
    players: [hp.Predict(seat, seat % 3) for seat in range(players)]
    + [hp.Bet(seat, (seat + 1) % players) for seat in range(players)]
    for players in range(2, 8)
}


@pytest.mark.rule("T1", "T5", "T7", "T8", "T9", "S5")
@pytest.mark.parametrize(
    ("players", "brawl_tricks"),
    [*product([2, 3], range(1, NO_BRAWLS + 1)), *product([4, 5, 6, 7], [3])],
)
def test_a_match_plays_out_every_sequence(players, brawl_tricks):
    """With six or seven players, the sequences are taken up to rotation: seat 0 wins first."""
    rules = hp.Rules(rounds=1, brawl_tricks=brawl_tricks)
    plain = plain_rules(rules)
    starts = [hp.new_manual_game(players, first_dealer=d, rules=rules) for d in range(players)]
    played = 0
    for winners in sequences(players, plain, MOST_TRICKS, start=(0,) * (players > 5)):
        brawler = model.brawler_of(winners, plain)
        if brawler is None and len(winners) < 3:
            continue  # a hand has at least three cards
        played += 1
        start = starts[played % players]
        # A brawl also ends a round in which cards are left.
        for hand_size in {max(len(winners), 3), len(winners) if brawler is None else MOST_TRICKS}:
            leaders, game = play_out(winners, hand_size, start)
            [past] = game.history
            assert tuple(trick.winner for trick in past.tricks) == winners
            assert leaders == [(start.dealer + 1) % players, *winners[:-1]]
            facts = past.predictions, past.bets, counts_of(winners, players), brawler
            assert (past.tricks_won, past.brawler) == facts[2:]
            assert itemised(past.scores) == itemised(model.score_round(*facts, plain))
    assert played >= players
