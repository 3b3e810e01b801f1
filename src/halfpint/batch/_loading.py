"""From the library's games to the batch's: copy the pad and the cards, and replay the round."""

from collections.abc import Iterable, Sequence

import numpy as np

from halfpint import MAX_PLAYERS, MAX_TRICKS, Game, hand_size
from halfpint._checks import check_list, check_number, check_type
from halfpint._search.network.pads import figures_of
from halfpint.batch._arrays import MAX_GAMES
from halfpint.batch._compiling import Kernel
from halfpint.batch._dealing import keep_seed, seed_texts
from halfpint.batch._ids import FIRST_BET, FIRST_PREDICTION
from halfpint.batch._match import move, open_round
from halfpint.batch._state import NOBODY, OVER, Numbers, State, record_type
from halfpint.encoding import EncodingError

#: A prediction, a bet, and at most one play for each card.
MOST_MOVES_IN_A_ROUND = 2 + MAX_TRICKS
STATE = record_type(State)
#: In the order of ``figures_of``.
_FIGURES = "totals", "runs", "longest_runs", "gunfight_counts", "hits", "errors"


def check_games(games: Iterable[Game]) -> tuple[Game, ...]:
    checked = check_list(games, "games", MAX_GAMES)
    check_number(len(checked), "len(games)", 1, MAX_GAMES)
    for index, game in enumerate(checked):
        check_type(game, Game, f"games[{index}]")
        if game.players != checked[0].players:
            raise EncodingError("mixed_games", game=index, name="players")
        if game.rules is not checked[0].rules and game.rules != checked[0].rules:
            raise EncodingError("mixed_games", game=index, name="rules")
        if game.seed is None and game.result is None:
            raise EncodingError("no_seed", game=index)
    return checked


def states_of(games: Sequence[Game], configs: Numbers) -> Numbers:
    # Rollouts give one game many times, and reading it takes far longer than copying its state.
    _, firsts, copies = np.unique(list(map(id, games)), return_index=True, return_inverse=True)
    distinct = [games[index] for index in firsts]
    states = np.zeros(len(distinct), STATE)
    moves = np.full((len(distinct), MAX_PLAYERS * MOST_MOVES_IN_A_ROUND, 2), NOBODY)
    for game, state, row in zip(distinct, states, moves, strict=True):
        _put_pad(game, state)
        if game.result is None:
            slots = _slots(game)
            state["hand_size"] = hand_size(len(game.table))
            state["cards"][: game.players] = slots
            for turn, seat_and_id in enumerate(_moves(game, slots)):
                row[turn] = seat_and_id
    _replay(states, configs, seed_texts([game.seed or 0 for game in distinct]), moves)
    return states[copies]


def _put_pad(game: Game, state: np.void) -> None:
    state["round"], state["dealer"] = game.round, game.dealer
    for name, figures in zip(_FIGURES, zip(*figures_of(game.pad), strict=True), strict=True):
        state[name][: game.players] = figures
    for line in game.pad.rounds:
        if line.brawler is not None:
            state["brawls"][line.brawler] += 1
    if game.result is not None:
        state["phase"] = OVER
        state["winners"][list(game.result.winners)] = True


def _slots(game: Game) -> list[list[int]]:
    """By seat: the indices of its hand as dealt, and then of the table."""
    hands = [[card.index for card in hand] for hand in game.hands]
    for play in game.plays:
        hands[play.seat] += [card.index for card in play.cards]
    return [sorted(hand) + [card.index for card in game.table] for hand in hands]


def _moves(game: Game, slots: list[list[int]]) -> Iterable[tuple[int, int]]:
    """The round's moves, sealed ones too, each as a seat and an id."""
    for seat, tricks in enumerate(game.predictions):
        if tricks is not None:
            yield seat, FIRST_PREDICTION + tricks
    for seat, against in enumerate(game.bets):
        if against is not None:
            yield seat, FIRST_BET + (against - seat - 1) % game.players
    for play in game.plays:
        named = play.cards + play.table_cards * game.rules.declare_table_cards
        yield play.seat, sum(1 << slots[play.seat].index(card.index) for card in named)


@Kernel
def _replay(games: Numbers, configs: Numbers, seed_texts: Numbers, moves: Numbers) -> None:
    for index in range(len(games)):
        game = games[index]
        if game.phase != OVER:
            keep_seed(game, seed_texts[index])
            open_round(game, configs[0])
            for seat, action in moves[index]:
                if seat != NOBODY:
                    game.to_act = seat
                    move(game, configs[0], action)
