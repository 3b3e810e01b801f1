"""Positions that decide a game and can be worked out from the view, and their working out.

It uses the public API alone, and tries every way in which the unseen cards can lie.
"""

from collections import defaultdict
from fractions import Fraction
from itertools import permutations
from random import Random

import halfpint as hp
from halfpint import bots

RULES = [
    hp.Rules(rounds=1),
    hp.Rules(rounds=2),
    hp.Rules(rounds=2, gunfight_run=2, last_wins_ties=True),
    hp.Rules(rounds=1, brawl_tricks=2),
    hp.Rules(rounds=2, stickers=hp.HOUSE_STICKERS),
]


def hidden_sizes(view):
    return [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat]


def endgames(seed, most_hidden):
    """The views of one game's last round with a choice, in which no opponent holds two cards."""
    rng = Random(seed)
    game = hp.new_game(rng.choice([2, 3, 3, 4, 4, 5]), seed=seed, rules=rng.choice(RULES))
    while game.to_act:
        view = hp.view_for(game, game.to_act[0])
        if view.phase is hp.Phase.PLAYING and view.round == view.rules.rounds:
            hidden = hidden_sizes(view)
            if max(hidden) <= 1 and sum(hidden) <= most_hidden and len(view.legal_actions) > 1:
                yield view
        careless = view.phase is hp.Phase.STICKERING or rng.random() < 0.4
        game = hp.apply(
            game, (bots.RandomBot if careless else bots.HeuristicBot)().choose(view, rng)
        )


def every_case(view):
    """Each game that gives this view."""
    seen = {*view.table, *view.hand, *[card for play in view.plays for card in play.cards]}
    seats = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    for cards in permutations([card for card in hp.DECK if card not in seen], len(seats)):
        held = dict(zip(seats, cards, strict=True))
        hands = [[held[seat]] if seat in held else [] for seat in range(view.players)]
        hands[view.seat] = None
        stickers = [
            hp.PlaceSticker(seat, view.chosen_stickers[seat].id, card)
            for seat, card in held.items()
            if view.chosen_stickers[seat] and not view.placements[seat]
        ]
        yield hp.game_from_view(view, hands, moves=stickers)


def shares(games, seat):
    """The seat's share of the win in each of some games that it cannot tell apart, at best."""
    first = games[0]
    if first.result:
        winners = first.result.winners
        return [Fraction(seat in winners, len(winners))] * len(games)
    if first.to_act == (seat,):
        return max(by_action(games, seat).values(), key=sum)
    shown = defaultdict(list)
    for game in games:
        [action] = hp.legal_actions(game, game.to_act[0])
        shown[action].append(hp.apply(game, action))
    return [share for alike in shown.values() for share in shares(alike, seat)]


def by_action(games, seat):
    return {
        action: shares([hp.apply(game, action) for game in games], seat)
        for action in hp.legal_actions(games[0], seat)
    }


def worked_out(view):
    """By action: the chance of winning. Then the actions that are best in every case, if any."""
    found = by_action(list(every_case(view)), view.seat)
    chances = {action: sum(each) / len(each) for action, each in found.items()}
    most = max(max(each) for each in found.values())
    return chances, [action for action, each in found.items() if min(each) == most]
