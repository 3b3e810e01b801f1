"""A game is saved as its deals and moves, and loaded by playing them again."""

from __future__ import annotations

import halfpint as hp
from halfpint._checks import check_players
from halfpint._codec.codecs import TEXT, named, nullable
from halfpint._codec.objects import Key, Keys, define, union_of
from halfpint._codec.plain import MAX_ENTRIES, at, below
from halfpint._codec.stored.basics import (
    CARD,
    CARDS,
    DECIMAL_SEED,
    PLAYERS,
    PREDICTION,
    SEAT,
    by_seat,
    listed,
)
from halfpint._codec.stored.rules import RULES
from halfpint._codec.stored.without_cards import (
    ROUNDS_WITHOUT_CARDS,
    RoundWithoutCards,
    enter,
    entered,
)
from halfpint._files import DataError

ACTION_KEYS: dict[type, Keys] = {
    hp.Predict: {"seat": SEAT, "tricks": PREDICTION},
    hp.PlaceSticker: {"seat": SEAT, "sticker": TEXT, "card": CARD},
    hp.SkipSticker: {"seat": SEAT},
    hp.Bet: {"seat": SEAT, "against": SEAT},
    hp.Play: {
        "seat": SEAT,
        "cards": CARDS,
        "table_cards": Key(CARDS, "Empty unless the rules have declare_table_cards."),
    },
}
ACTION = named("action", union_of(ACTION_KEYS))
DEAL = define(
    "deal",
    hp.Deal,
    turned_up=CARD,
    table=listed(CARD, 1, hp.MAX_TABLE),
    hands=by_seat(listed(CARD, hp.hand_size(hp.MAX_TABLE), hp.MAX_TRICKS)),
)


def start(players: int, first_dealer: int, rules: hp.Rules) -> hp.Game:
    with at("players"):
        check_players(players)
    with at("first_dealer"):
        return hp.new_manual_game(players, first_dealer=first_dealer, rules=rules)


def _replay(
    players: int,
    first_dealer: int,
    seed: int | None,
    rules: hp.Rules,
    deals: tuple[hp.Deal, ...],
    rounds_without_cards: tuple[RoundWithoutCards, ...],
    actions: tuple[hp.Action, ...],
    sealed: tuple[hp.Action, ...],
) -> hp.Game:
    game = enter(start(players, first_dealer, rules), rounds_without_cards)
    made = 0
    for number, deal in enumerate(deals):
        with at("deals", number):
            game = hp.apply_deal(game, deal)
        while made < len(actions) and game.phase is not hp.Phase.DEALING:
            try:
                game = hp.apply(game, actions[made])
            except hp.HalfPintError as error:
                raise below(error, "actions", made) from None
            made += 1
        game = enter(game, rounds_without_cards)
    if entered(game) < len(rounds_without_cards):
        raise DataError("inconsistent", "rounds_without_cards", entered(game), "round")
    if made < len(actions):
        raise DataError("missing_key", "deals", len(deals))
    turn = game.turn
    for position, action in enumerate(sealed):
        with at("sealed", position):
            game = hp.apply(game, action)
            if game.turn != turn:
                raise DataError("inconsistent")
    return game if seed is None else game.with_seed(seed)


GAME = define(
    "game",
    _replay,
    "A game with all its secrets.",
    players=PLAYERS,
    first_dealer=SEAT,
    seed=Key(nullable(DECIMAL_SEED), "Deals the rounds to come; null if the caller deals."),
    rules=RULES,
    deals=listed(DEAL, 0, hp.MAX_ROUNDS),
    rounds_without_cards=ROUNDS_WITHOUT_CARDS,
    actions=Key(listed(ACTION, 0, MAX_ENTRIES), "Every move shown so far, in order."),
    sealed=Key(
        listed(ACTION, 0, hp.MAX_PLAYERS - 1),
        "The moves that wait to be shown.",
        get=lambda game: filter(None, game.sealed),
    ),
)
