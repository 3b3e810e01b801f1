"""Hypothesis strategies for the tests of programs that embed the library."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, cast

from attrs import evolve

import halfpint as hp
from halfpint._checks import (
    MAX_ID_LENGTH,
    OPTIONS,
    SEED_LIMIT,
    check_number,
    check_players,
    check_type,
)
from halfpint._kernel import apply_line, table_as_laid

try:
    from hypothesis import strategies as st
    from hypothesis.errors import InvalidArgument
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        'halfpint.testing needs Hypothesis: run "pip install hypothesis", '
        'or install halfpint with its "testing" extra',
        name=missing.name,
    ) from missing

__all__ = [
    "card_sets",
    "cards",
    "deals",
    "games",
    "pads",
    "round_states",
    "rules",
    "sheets",
    "table_views",
]

_OVER = hp.Phase.OVER
_MISSING = 0.1  # The share of bets that a score-keeper leaves out.
_TABLE_SIZES = st.integers(1, hp.MAX_TABLE)
_POINTS = st.integers(0, 200)
_IDS = st.text("abcxyzAZ09-_äß", min_size=1, max_size=MAX_ID_LENGTH)
_EFFECTS: st.SearchStrategy[hp.Effect] = st.one_of(
    st.builds(hp.ShiftValue, st.integers(1 - hp.MAX_VALUE, hp.MAX_VALUE - 1)),
    st.builds(hp.SetValue, st.integers(1, hp.MAX_VALUE)),
    st.builds(hp.SetColour, st.sampled_from(hp.Colour)),
    st.just(hp.AnyColour()),
    st.just(hp.WinTies()),
    st.just(hp.RaiseKind()),
    st.builds(hp.TrickPoints, st.integers(-100, 100)),
)


def cards() -> st.SearchStrategy[hp.Card]:
    """Any one card.

    :returns: A strategy that shrinks toward the first card of the deck.

    >>> from hypothesis import given
    >>> from halfpint import testing
    >>> @given(testing.cards())
    ... def test_card(card):
    ...     assert card in hp.DECK
    ...
    >>> test_card()
    """
    return st.sampled_from(hp.DECK)


def card_sets(
    *, min_size: int = 0, max_size: int = hp.VISIBLE_CARDS
) -> st.SearchStrategy[tuple[hp.Card, ...]]:
    """Distinct cards in any order, from none to all 65.

    :param min_size: The fewest cards.
    :param max_size: The most cards.
    :returns: A strategy for tuples of cards.
    :raises InvalidArgumentError: A size is out of range, or the least is above the greatest.

    >>> from hypothesis import given
    >>> from halfpint import testing
    >>> @given(testing.card_sets(min_size=2, max_size=5))
    ... def test_cards(cards):
    ...     assert hp.parse_cards(hp.format_cards(cards)) == cards
    ...
    >>> test_cards()
    """
    low, high = _check_sizes(min_size, max_size, len(hp.DECK))
    return st.lists(cards(), min_size=low, max_size=high, unique=True).map(tuple)


def deals(*, players: int | st.SearchStrategy[int] | None = None) -> st.SearchStrategy[hp.Deal]:
    """Deals of every shape (D7).

    :param players: The number of hands, or a strategy for it; by default 2 to 7.
    :returns: A strategy for deals.
    :raises InvalidPlayersError: The number of players is not 2 to 7.

    >>> from hypothesis import given
    >>> from halfpint import testing
    >>> @given(testing.deals(players=3))
    ... def test_deal(deal):
    ...     assert [len(deal.table + hand) for hand in deal.hands] == [8, 8, 8]
    ...
    >>> test_deal()
    """
    return _deals(_player_counts(players))


def sheets(*, min_size: int = 1, max_size: int = 10) -> st.SearchStrategy[tuple[hp.Sticker, ...]]:
    """Sheets of up to 50 stickers, with every effect.

    :param min_size: The fewest stickers.
    :param max_size: The most stickers.
    :returns: A strategy for values of :attr:`Rules.stickers <halfpint.Rules.stickers>`.
    :raises InvalidArgumentError: A size is out of range, or the least is above the greatest.

    >>> from hypothesis import given
    >>> from halfpint import testing
    >>> @given(testing.sheets(max_size=2))
    ... def test_sheet(sheet):
    ...     assert hp.Rules(stickers=sheet).stickers == sheet
    ...
    >>> test_sheet()
    """
    low, high = _check_sizes(min_size, max_size, hp.MAX_SHEET)
    stickers = st.builds(hp.Sticker, _IDS, st.integers(0, hp.MAX_PREDICTION), _EFFECTS)
    listed = st.lists(stickers, min_size=low, max_size=high, unique_by=lambda each: each.id)
    return listed.map(tuple)


def rules(**options: object) -> st.SearchStrategy[hp.Rules]:
    """Rules in which every option varies, with and without stickers, for 1 to 10 rounds.

    :param options: For any field of :class:`~halfpint.Rules`, a value or a strategy of your own.
    :returns: A strategy for rules.
    :raises InvalidRulesError: A value is not allowed for its option.

    >>> from hypothesis import given
    >>> from halfpint import testing
    >>> @given(testing.rules(rounds=2, stickers=()))
    ... def test_rules(rules):
    ...     assert hp.new_game(2, seed=1, rules=rules).rules.rounds == 2
    ...
    >>> test_rules()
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
        **{name: st.booleans() for name in OPTIONS if isinstance(getattr(default, name), bool)},
        "rounds": st.integers(1, default.rounds),
        "table_sizes": st.just(default.table_sizes) | st.tuples(*[_TABLE_SIZES] * len(hp.DECK)),
        "brawl_tricks": st.just(default.brawl_tricks) | st.integers(1, hp.MAX_TRICKS + 1),
        "trick_points": _POINTS,
        "prediction_points": st.tuples(*[_POINTS] * (hp.MAX_PREDICTION + 1)),
        "bet_points": _POINTS,
        "brawl_points": _POINTS,
        "gunfight_run": st.none() | st.integers(1, 6),
        "run_points": _POINTS,
        "stickers": st.just(()) | sheets(),
    }
    drawn = {name: option for name, option in (varied | options).items() if name not in fixed}
    return st.builds(evolve, st.just(base), **cast("dict[str, Any]", drawn))


# In the functions below, a parameter hides the name.
_any_rules = rules


def games(
    *,
    players: int | st.SearchStrategy[int] | None = None,
    rules: hp.Rules | st.SearchStrategy[hp.Rules] | None = None,
    phase: hp.Phase | None = None,
    manual: bool | None = None,
    without_cards: bool = False,
) -> st.SearchStrategy[hp.Game]:
    """Games reached by random legal moves, in any round, half-finished sealed phases included.

    Whatever is left at ``None`` varies. ``Phase.DEALING`` needs manual deals, and
    ``Phase.STICKERING`` needs rules with stickers; asking for them without raises Hypothesis's
    ``InvalidArgument``.

    :param players: The number of seats, or a strategy for it.
    :param rules: The rules, or a strategy for them.
    :param phase: The phase that every game is in.
    :param manual: Whether the deals come from the caller rather than from a seed.
    :param without_cards: Whether to enter some of the finished rounds by
        :func:`~halfpint.apply_round`.
    :returns: A strategy for games.
    :raises InvalidPlayersError: The number of players is not 2 to 7.
    :raises InvalidArgumentError: Another argument has the wrong type.

    >>> from hypothesis import given
    >>> from halfpint import testing
    >>> @given(testing.games(players=3, phase=hp.Phase.BETTING))
    ... def test_game(game):
    ...     assert None not in game.predictions
    ...
    >>> test_game()
    """
    if phase is not None:
        check_type(phase, hp.Phase, "phase")
    manuals, allowed = _flags(manual, "manual"), _allowed(rules)
    if phase is hp.Phase.STICKERING:
        if isinstance(rules, hp.Rules) and not rules.stickers:
            raise InvalidArgument("Phase.STICKERING needs rules with stickers")
        allowed = allowed.filter(lambda drawn: drawn.stickers)
    if phase is hp.Phase.DEALING:
        if manual is False:
            raise InvalidArgument("Phase.DEALING needs manual deals")
        manuals = st.just(True)
    games = _games(_player_counts(players), allowed, phase, manuals)
    if check_type(without_cards, bool, "without_cards"):
        return _with_rounds_entered(games)
    return games


def table_views(
    *,
    players: int | st.SearchStrategy[int] | None = None,
    rules: hp.Rules | st.SearchStrategy[hp.Rules] | None = None,
) -> st.SearchStrategy[hp.View]:
    """A seat's views as :func:`~halfpint.view_from_table` gives them: no earlier round has cards.

    :param players: The number of seats, or a strategy for it.
    :param rules: The rules, or a strategy for them.
    :returns: A strategy for views in any phase that has cards on the table.
    :raises InvalidPlayersError: The number of players is not 2 to 7.
    :raises InvalidArgumentError: The rules have the wrong type.

    >>> from hypothesis import given
    >>> from halfpint import testing
    >>> @given(testing.table_views(players=3))
    ... def test_view(view):
    ...     assert len(view.table + view.dealt_hand) == 8
    ...
    >>> test_view()
    """
    return _table_views(games(players=players, rules=rules, manual=False))


def round_states(
    *,
    players: int | st.SearchStrategy[int] | None = None,
    rules: hp.Rules | st.SearchStrategy[hp.Rules] | None = None,
    over: bool | None = None,
) -> st.SearchStrategy[hp.RoundState]:
    """Positions reached by random legal plays, with and without predictions and bets.

    Whatever is left at ``None`` varies.

    :param players: The number of seats, or a strategy for it.
    :param rules: The rules, or a strategy for them.
    :param over: Whether the round has been played to its end.
    :returns: A strategy for round states.
    :raises InvalidPlayersError: The number of players is not 2 to 7.
    :raises InvalidArgumentError: Another argument has the wrong type.

    >>> from hypothesis import given
    >>> from halfpint import testing
    >>> @given(testing.round_states(players=2, over=False))
    ... def test_state(state):
    ...     assert state.legal_actions
    ...
    >>> test_state()
    """
    in_play = games(players=players, rules=rules, phase=hp.Phase.PLAYING)
    return _round_states(in_play, _flags(over, "over"))


def pads(
    *,
    players: int | st.SearchStrategy[int] | None = None,
    rules: hp.Rules | st.SearchStrategy[hp.Rules] | None = None,
    pending: bool | None = None,
) -> st.SearchStrategy[hp.ScorePad]:
    """Pads as a score-keeper leaves them: empty, half filled or finished.

    Some have a first dealer, missing bets, or rounds left uncounted (S9). Whatever is left at
    ``None`` varies.

    :param players: The number of seats, or a strategy for it.
    :param rules: The rules, or a strategy for them.
    :param pending: Whether a round is half entered (S8).
    :returns: A strategy for score pads.
    :raises InvalidPlayersError: The number of players is not 2 to 7.
    :raises InvalidArgumentError: Another argument has the wrong type.

    >>> from hypothesis import given
    >>> from halfpint import testing
    >>> @given(testing.pads(players=2, pending=True))
    ... def test_pad(pad):
    ...     assert pad.without_last_round().totals == pad.totals
    ...
    >>> test_pad()
    """
    return _pads(_player_counts(players), _allowed(rules), _flags(pending, "pending"))


def _allowed(rules: hp.Rules | st.SearchStrategy[hp.Rules] | None) -> st.SearchStrategy[hp.Rules]:
    if isinstance(rules, st.SearchStrategy):
        return rules
    return _any_rules() if rules is None else st.just(check_type(rules, hp.Rules, "rules"))


def _flags(flag: bool | None, name: str) -> st.SearchStrategy[bool]:
    return st.booleans() if flag is None else st.just(check_type(flag, bool, name))


def _player_counts(players: int | st.SearchStrategy[int] | None) -> st.SearchStrategy[int]:
    if players is None:
        return st.integers(hp.MIN_PLAYERS, hp.MAX_PLAYERS)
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
    rest, hand_size = deck[table_size:], hp.VISIBLE_CARDS - table_size
    hands = [rest[seat * hand_size :][:hand_size] for seat in range(players)]
    return hp.Deal(deck[:table_size], hands)


@st.composite
def _games(
    draw: st.DrawFn,
    player_counts: st.SearchStrategy[int],
    allowed: st.SearchStrategy[hp.Rules],
    phase: hp.Phase | None,
    manuals: st.SearchStrategy[bool],
) -> hp.Game:
    players, rules = draw(player_counts), draw(allowed)
    first_dealer = draw(st.integers(0, players - 1))
    if draw(manuals):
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


@st.composite
def _with_rounds_entered(draw: st.DrawFn, games: st.SearchStrategy[hp.Game]) -> hp.Game:
    """One of these games, with the cards of some finished rounds forgotten."""
    game = draw(games)
    again = hp.new_manual_game(game.players, first_dealer=game.first_dealer, rules=game.rules)
    deals, moves = game.deals, iter((*game.actions, *filter(None, game.sealed)))
    for position, deal in enumerate(deals):
        before, again = again, hp.apply_deal(again, deal)
        while again.to_act and (move := next(moves, None)):
            again = hp.apply(again, move)
        if position < len(game.history) and draw(st.booleans()):
            line, placements = game.pad.rounds[position], game.placements_by_round[position]
            again = apply_line(before, line, placements)
    return again if game.seed is None else again.with_seed(game.seed)


@st.composite
def _table_views(draw: st.DrawFn, games: st.SearchStrategy[hp.Game]) -> hp.View:
    game = draw(games)
    view = hp.view_for(game, seat := draw(st.integers(0, game.players - 1)))
    earlier = game.round - 1
    pad = evolve(game.pad, first_dealer=game.first_dealer, rounds=game.pad.rounds[:earlier])
    shown = view.phase not in (hp.Phase.PREDICTING, hp.Phase.STICKERING)
    return hp.view_from_table(
        hp.game_from_pad(pad, placements=game.placements_by_round[:earlier]),
        seat,
        table=table_as_laid(view.table, view.turned_up),
        hand=view.hand,
        predictions=view.predictions,
        bets=view.bets,
        plays=view.plays,
        placements=game.placements if shown else None,
        sealed=view.sealed[seat],
        to_act=view.to_act,
    )


@st.composite
def _round_states(
    draw: st.DrawFn, in_play: st.SearchStrategy[hp.Game], overs: st.SearchStrategy[bool]
) -> hp.RoundState:
    state = hp.round_state(draw(in_play))
    if draw(st.booleans()):
        state = evolve(state, predictions=None, bets=None)
    if draw(overs):
        while state.legal_actions:
            state = state.play(draw(st.sampled_from(state.legal_actions)))
    return state


@st.composite
def _pads(
    draw: st.DrawFn,
    player_counts: st.SearchStrategy[int],
    allowed: st.SearchStrategy[hp.Rules],
    pendings: st.SearchStrategy[bool],
) -> hp.ScorePad:
    players, rules = draw(player_counts), draw(allowed)
    seats, rng = st.integers(0, players - 1), Random(draw(st.integers(0, 2**32)))
    # The rounds of a game that nothing ends, some of which the real rules then leave uncounted.
    endless = evolve(rules, rounds=hp.MAX_ROUNDS, gunfight_run=None)
    game = hp.new_manual_game(players, rules=endless)
    pad = hp.ScorePad(players, rules=endless, first_dealer=draw(st.none() | seats))
    for _ in range(draw(st.integers(0, min(rules.rounds + 1, hp.MAX_ROUNDS - 1)))):
        game = _play_round(game, rng)[-1]
        past = game.history[-1]
        pad = pad.with_round(
            past.predictions,
            [None if rng.random() < _MISSING else bet for bet in past.bets],
            past.tricks_won,
            brawler=past.brawler,
            sticker_points=[score.stickers for score in past.scores],
        )
    if draw(pendings):
        predictions = st.none() | st.integers(0, hp.MAX_PREDICTION)
        pad = pad.with_predictions(draw(st.tuples(*[predictions] * players)))
        if draw(st.booleans()):
            bets = [draw(st.none() | seats) for _ in range(players)]
            pad = pad.with_bets([None if bet == seat else bet for seat, bet in enumerate(bets)])
    return pad.with_rules(rules)


def _play_round(game: hp.Game, rng: Random) -> list[hp.Game]:
    """Every position of a round, and then the one that follows it."""
    positions = [game]
    while game.result is None and game.round == positions[0].round:
        if game.phase is hp.Phase.DEALING:
            deck = rng.sample(hp.DECK, len(hp.DECK))
            game = hp.apply_deal(game, _deal(deck, game.players, rng.randint(1, hp.MAX_TABLE)))
        else:
            actions = hp.legal_actions(game, rng.choice(game.to_act))
            # Uniform predictions seldom hit, so there would be hardly any runs or gunfights.
            if game.phase is hp.Phase.PREDICTING and rng.getrandbits(1):
                actions = actions[:1]
            game = hp.apply(game, rng.choice(actions))
        positions.append(game)
    return positions
