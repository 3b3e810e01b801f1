"""Short ways to set up positions by hand, and to play at random."""

import random

import halfpint as hp

SHEET = {sticker.id: sticker for sticker in hp.HOUSE_STICKERS}
HAPPY_HOUR = hp.Rules(stickers=hp.HOUSE_STICKERS)
text = hp.format_cards


def stuck(*cards_and_effects):
    """``stuck("7R", effect, "8G", effect)`` gives those stickers in force."""
    pairs = zip(cards_and_effects[::2], cards_and_effects[1::2], strict=True)
    return tuple(
        hp.Placement(card, hp.Sticker(f"s{number}", 0, effect))
        for number, (card, effect) in enumerate(pairs)
    )


def after(game, *actions):
    for action in actions:
        game = hp.apply(game, action)
    return game


def dealt(table, hands, **options):
    """A manual game in which seat 0 leads."""
    game = hp.new_manual_game(len(hands), first_dealer=len(hands) - 1, rules=hp.Rules(**options))
    return hp.apply_deal(game, hp.Deal(table, hands))


def predicted(game, predictions=None):
    predictions = predictions or [0] * game.players
    return after(game, *(hp.Predict(seat, tricks) for seat, tricks in enumerate(predictions)))


def ready(game, predictions=None, stickers=None):
    """On to the first play; everyone bets against the next seat."""
    game, seats = predicted(game, predictions), range(game.players)
    if game.phase is hp.Phase.STICKERING:
        stickers = stickers or {}
        moves = (
            hp.PlaceSticker(seat, *stickers[seat]) if seat in stickers else hp.SkipSticker(seat)
            for seat in seats
        )
        game = after(game, *moves)
    return after(game, *(hp.Bet(seat, (seat + 1) % game.players) for seat in seats))


def played(game, plays):
    """``plays`` is like ``"7R 7G | 2B"``: each is made by whoever is to act."""
    for cards in plays.split("|"):
        game = hp.apply(game, hp.Play(game.to_act[0], cards))
    return game


def states_of_random_game(players, seed, *, manual=False, **options):
    """Every position of a random game, with sealed moves arriving in any order."""
    rng, rules = random.Random(seed), hp.Rules(**options)
    common = {"first_dealer": seed % players, "rules": rules}
    if manual:
        game = hp.new_manual_game(players, **common)
    else:
        game = hp.new_game(players, seed=seed, **common)
    yield game
    while game.result is None:
        if game.phase is hp.Phase.DEALING:
            deal = hp.deal_round(players, seed=seed, round=game.round, **common)
            game = hp.apply_deal(game, deal)
        else:
            game = hp.apply(game, rng.choice(hp.legal_actions(game, rng.choice(game.to_act))))
        yield game


def varied_games():
    """Short games that between them have every phase, brawls, and stacked stickers."""
    yield list(states_of_random_game(2, 1, rounds=3, brawl_tricks=2))
    yield list(states_of_random_game(3, 2, rounds=3, brawl_tricks=1, stickers=hp.HOUSE_STICKERS))
    yield list(states_of_random_game(4, 3, rounds=2, manual=True, declare_table_cards=True))
    yield list(states_of_random_game(7, 4, rounds=3, brawl_tricks=2, stickers=hp.HOUSE_STICKERS))


def told_at_the_table(view, before, **changes):
    """``view_from_table``, told what the view knows of its round."""
    shown = view.phase not in (hp.Phase.PREDICTING, hp.Phase.STICKERING)
    stickers = zip(view.placements, view.chosen_stickers, strict=True)
    told = {
        "table": sorted(view.table, key=lambda card: card != view.turned_up),
        "hand": view.hand,
        "predictions": view.predictions,
        "bets": view.bets,
        "plays": view.plays,
        "placements": [placed or sticker for placed, sticker in stickers] if shown else None,
        "sealed": None if view.seat is None else view.sealed[view.seat],
        "to_act": view.to_act,
    }
    return hp.view_from_table(before, view.seat, **told | changes)
