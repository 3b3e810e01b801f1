"""A game is saved as its deals and moves, and loaded by playing them again."""

from __future__ import annotations

import re
from typing import Any

from attrs import frozen

from halfpint import (
    Action,
    Card,
    Deal,
    Game,
    HalfPintError,
    Phase,
    Rules,
    apply,
    apply_deal,
    new_manual_game,
)
from halfpint._checks import SEED_LIMIT, check_players
from halfpint.records._converter import Shape, structure, unstructure
from halfpint.records._places import at, below, fault

_DECIMAL = re.compile(rf"[0-9]{{1,{len(str(SEED_LIMIT))}}}")


@frozen(repr=False)
class _Deal(Shape):
    turned_up: Card
    table: tuple[Card, ...]
    hands: tuple[tuple[Card, ...], ...]


@frozen(repr=False)
class _Game(Shape):
    players: int
    first_dealer: int
    seed: Any
    rules: Rules
    deals: tuple[Deal, ...]
    actions: tuple[Action, ...]
    sealed: tuple[Action, ...]


def write_deal(deal: Deal) -> Any:
    return unstructure(_Deal(deal.turned_up, deal.table, deal.hands))


def read_deal(data: object) -> Deal:
    saved = structure(data, _Deal)
    return Deal(saved.table, saved.hands, turned_up=saved.turned_up)


def write_game(game: Game) -> Any:
    seed = None if game.seed is None else str(game.seed)
    sealed = tuple(filter(None, game.sealed))
    return unstructure(
        _Game(game.players, game.first_dealer, seed, game.rules, game.deals, game.actions, sealed)
    )


def read_game(data: object) -> Game:
    saved = structure(data, _Game)
    seed = _read_seed(saved.seed)
    game = _replay(saved)
    turn = game.turn
    for position, action in enumerate(saved.sealed):
        with at("sealed", position):
            game = apply(game, action)
            if game.turn != turn:
                raise fault("inconsistent")
    return game if seed is None else game.with_seed(seed)


def start(players: int, first_dealer: int, rules: Rules) -> Game:
    with at("players"):
        check_players(players)
    with at("first_dealer"):
        return new_manual_game(players, first_dealer=first_dealer, rules=rules)


def _read_seed(text: object) -> int | None:
    if text is None:
        return None
    if not isinstance(text, str) or not _DECIMAL.fullmatch(text) or int(text) >= SEED_LIMIT:
        raise fault("seed", "seed")
    return int(text)


def _replay(saved: _Game) -> Game:
    game = start(saved.players, saved.first_dealer, saved.rules)
    made = 0
    for number, deal in enumerate(saved.deals):
        with at("deals", number):
            game = apply_deal(game, deal)
        while made < len(saved.actions) and game.phase is not Phase.DEALING:
            try:
                game = apply(game, saved.actions[made])
            except HalfPintError as error:
                raise below(error, "actions", made) from None
            made += 1
    if made < len(saved.actions):
        raise fault("missing_key", "deals", len(saved.deals))
    return game
