"""Hypothesis strategies for the tests of programs that embed the library."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, cast

from attrs import evolve

import halfpint as hp
from halfpint import (
    MAX_PLAYERS,
    MAX_PREDICTION,
    MAX_SHEET,
    MAX_TABLE,
    MAX_TRICKS,
    MAX_VALUE,
    MIN_PLAYERS,
    VISIBLE_CARDS,
)
from halfpint._checks import MAX_ID_LENGTH, SEED_LIMIT, check_number, check_players, check_type

try:
    from hypothesis import strategies as st
    from hypothesis.errors import InvalidArgument
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        'halfpint.testing needs Hypothesis: run "pip install hypothesis", '
        'or install halfpint with its "testing" extra',
        name=missing.name,
    ) from missing

__all__ = ["card_sets", "cards", "deals", "games", "rules", "sheets"]

_OVER = hp.Phase.OVER
_TABLE_SIZES = st.integers(1, MAX_TABLE)
_POINTS = st.integers(0, 200)
_IDS = st.text("abcxyzAZ09-_äß", min_size=1, max_size=MAX_ID_LENGTH)
_EFFECTS: st.SearchStrategy[hp.Effect] = st.one_of(
    st.builds(hp.ShiftValue, st.integers(1 - MAX_VALUE, MAX_VALUE - 1)),
    st.builds(hp.SetValue, st.integers(1, MAX_VALUE)),
    st.builds(hp.SetColour, st.sampled_from(hp.Colour)),
    st.just(hp.AnyColour()),
    st.just(hp.WinTies()),
    st.just(hp.RaiseKind()),
    st.builds(hp.TrickPoints, st.integers(-100, 100)),
)


def cards() -> st.SearchStrategy[hp.Card]:
    """Any one card.

    >>> from hypothesis import find
    >>> from halfpint import testing
    >>> find(testing.cards(), lambda card: card.value > 12).value
    13
    """
    return st.sampled_from(hp.DECK)


def card_sets(
    *, min_size: int = 0, max_size: int = VISIBLE_CARDS
) -> st.SearchStrategy[tuple[hp.Card, ...]]:
    """Distinct cards in any order, from none to all 65.

    >>> from hypothesis import find
    >>> from halfpint import testing
    >>> len(find(testing.card_sets(min_size=2, max_size=2), lambda cards: True))
    2
    """
    low, high = _check_sizes(min_size, max_size, len(hp.DECK))
    return st.lists(cards(), min_size=low, max_size=high, unique=True).map(tuple)


def deals(*, players: int | st.SearchStrategy[int] | None = None) -> st.SearchStrategy[hp.Deal]:
    """Deals of every shape (D7), by default for 2 to 7 players.

    >>> from hypothesis import find
    >>> from halfpint import testing
    >>> deal = find(testing.deals(players=3), lambda deal: True)
    >>> [len(deal.table + hand) for hand in deal.hands]
    [8, 8, 8]
    """
    return _deals(_player_counts(players))


def sheets(*, min_size: int = 1, max_size: int = 10) -> st.SearchStrategy[tuple[hp.Sticker, ...]]:
    """Sheets of up to 50 stickers, with every effect.

    >>> from hypothesis import find
    >>> from halfpint import testing
    >>> sheet = find(testing.sheets(min_size=2, max_size=2), lambda sheet: True)
    >>> len(hp.Rules(stickers=sheet).stickers)
    2
    """
    low, high = _check_sizes(min_size, max_size, MAX_SHEET)
    stickers = st.builds(hp.Sticker, _IDS, st.integers(0, MAX_PREDICTION), _EFFECTS)
    listed = st.lists(stickers, min_size=low, max_size=high, unique_by=lambda each: each.id)
    return listed.map(tuple)


def rules(**options: object) -> st.SearchStrategy[hp.Rules]:
    """Rules in which every option varies, with and without stickers, for 1 to 10 rounds.

    A keyword gives that field of :class:`~halfpint.Rules` a value or a strategy of your own.

    >>> from hypothesis import find
    >>> from halfpint import testing
    >>> find(testing.rules(rounds=2, stickers=()), lambda rules: True).rounds
    2
    """
    default = hp.Rules()
    # Refuse a wrong value now, rather than as a failing example of the caller's test.
    fixed: dict[str, Any] = {
        name: option
        for name, option in options.items()
        if not isinstance(option, st.SearchStrategy)
    }
    base = hp.Rules(**fixed)
    varied: dict[str, st.SearchStrategy[object]] = {
        "rounds": st.integers(1, default.rounds),
        "table_sizes": st.just(default.table_sizes) | st.tuples(*[_TABLE_SIZES] * len(hp.DECK)),
        "declare_table_cards": st.booleans(),
        "last_wins_ties": st.booleans(),
        "brawl_tricks": st.just(default.brawl_tricks) | st.integers(1, MAX_TRICKS + 1),
        "trick_points": _POINTS,
        "prediction_points": st.tuples(*[_POINTS] * (MAX_PREDICTION + 1)),
        "bet_points": _POINTS,
        "brawl_points": _POINTS,
        "brawl_ends_runs": st.booleans(),
        "gunfight_run": st.none() | st.integers(1, 6),
        "brawls_count_for_gunfight": st.booleans(),
        "run_points": _POINTS,
        "stickers": st.just(()) | sheets(),
    }
    drawn = {name: option for name, option in (varied | options).items() if name not in fixed}
    return st.builds(evolve, st.just(base), **cast("dict[str, Any]", drawn))


# In ``games`` a parameter hides the name.
_any_rules = rules


def games(
    *,
    players: int | st.SearchStrategy[int] | None = None,
    rules: hp.Rules | st.SearchStrategy[hp.Rules] | None = None,
    phase: hp.Phase | None = None,
    manual: bool | None = None,
) -> st.SearchStrategy[hp.Game]:
    """Games reached by random legal moves, in any round, half-finished sealed phases included.

    Whatever is left at ``None`` varies. ``manual`` chooses between manual and seeded deals.
    ``Phase.DEALING`` needs manual deals, and ``Phase.STICKERING`` needs rules with stickers;
    asking for them without raises Hypothesis's ``InvalidArgument``.

    >>> from hypothesis import find
    >>> from halfpint import testing
    >>> game = find(testing.games(players=3, phase=hp.Phase.BETTING), lambda game: True)
    >>> game.players, game.phase
    (3, Phase.BETTING)
    """
    if phase is not None:
        check_type(phase, hp.Phase, "phase")
    if manual is not None:
        check_type(manual, bool, "manual")
    allowed = _any_rules() if rules is None else rules
    if not isinstance(allowed, st.SearchStrategy):
        allowed = st.just(check_type(allowed, hp.Rules, "rules"))
    if phase is hp.Phase.STICKERING:
        if isinstance(rules, hp.Rules) and not rules.stickers:
            raise InvalidArgument("Phase.STICKERING needs rules with stickers")
        allowed = allowed.filter(lambda drawn: drawn.stickers)
    if phase is hp.Phase.DEALING:
        if manual is False:
            raise InvalidArgument("Phase.DEALING needs manual deals")
        manual = True
    return _games(_player_counts(players), allowed, phase, manual)


def _player_counts(players: int | st.SearchStrategy[int] | None) -> st.SearchStrategy[int]:
    if players is None:
        return st.integers(MIN_PLAYERS, MAX_PLAYERS)
    if isinstance(players, st.SearchStrategy):
        return players.map(check_players)
    return st.just(check_players(players))


def _check_sizes(min_size: int, max_size: int, limit: int) -> tuple[int, int]:
    low = check_number(min_size, "min_size", 0, limit)
    return low, check_number(max_size, "max_size", low, limit)


@st.composite
def _deals(draw: st.DrawFn, player_counts: st.SearchStrategy[int]) -> hp.Deal:
    players, table_size = draw(player_counts), draw(_TABLE_SIZES)
    return _deal(draw(st.permutations(hp.DECK)), players, table_size)


def _deal(deck: Sequence[hp.Card], players: int, table_size: int) -> hp.Deal:
    rest, hand_size = deck[table_size:], VISIBLE_CARDS - table_size
    hands = [rest[seat * hand_size :][:hand_size] for seat in range(players)]
    return hp.Deal(deck[:table_size], hands)


@st.composite
def _games(
    draw: st.DrawFn,
    player_counts: st.SearchStrategy[int],
    allowed: st.SearchStrategy[hp.Rules],
    phase: hp.Phase | None,
    manual: bool | None,
) -> hp.Game:
    players, rules = draw(player_counts), draw(allowed)
    first_dealer = draw(st.integers(0, players - 1))
    if draw(st.booleans()) if manual is None else manual:
        game = hp.new_manual_game(players, first_dealer=first_dealer, rules=rules)
    else:
        seed = draw(st.integers(0, SEED_LIMIT - 1))
        game = hp.new_game(players, seed=seed, first_dealer=first_dealer, rules=rules)
    # One number decides all moves: a draw for each would overrun Hypothesis in a long game.
    rng = Random(draw(st.integers(0, 2**32)))
    positions = _play_round(game, rng)
    if phase is None:
        phase = draw(
            st.sampled_from([*dict.fromkeys(each.phase for each in positions[:-1]), _OVER])
        )
    last_round = rules.rounds if phase is _OVER else draw(st.integers(1, rules.rounds))
    while positions[-1].result is None and positions[0].round < last_round:
        positions = _play_round(positions[-1], rng)
    if phase is _OVER:
        return positions[-1]
    return draw(st.sampled_from([each for each in positions[:-1] if each.phase is phase]))


def _play_round(game: hp.Game, rng: Random) -> list[hp.Game]:
    """Every position of a round, and then the one that follows it."""
    positions = [game]
    while game.result is None and game.round == positions[0].round:
        if game.phase is hp.Phase.DEALING:
            deck = rng.sample(hp.DECK, len(hp.DECK))
            game = hp.apply_deal(game, _deal(deck, game.players, rng.randint(1, MAX_TABLE)))
        else:
            actions = hp.legal_actions(game, rng.choice(game.to_act))
            # Uniform predictions seldom hit, so there would be hardly any runs or gunfights.
            if game.phase is hp.Phase.PREDICTING and rng.getrandbits(1):
                actions = actions[:1]
            game = hp.apply(game, rng.choice(actions))
        positions.append(game)
    return positions
