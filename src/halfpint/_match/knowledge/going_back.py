"""V4: going back in a game, by playing it again from its deals and moves."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from halfpint._core.basics.actions import Action, Play
from halfpint._core.basics.dealing import Deal, deal_round
from halfpint._core.checks import check_type
from halfpint._core.errors import CannotTakeBackError
from halfpint._core.seats import check_seat
from halfpint._match.knowledge.viewing import view_for
from halfpint._match.moves.applying import apply, legal_actions
from halfpint._match.moves.round_start import apply_deal, new_manual_game
from halfpint._match.moves.sealed import unseal
from halfpint._match.moves.without_cards import apply_line
from halfpint._match.state.game import Game
from halfpint._match.state.public import Phase


def replay(game: Game) -> Iterator[Game]:
    """Step through a game from its start, in time linear in its length.

    The moves of a sealed phase come in seat order. Deals that the game's seed does not give, as in
    a sampled game, count as supplied by the caller. The last step equals the game.

    :param game: Any game: loaded, manual or sampled, and in any phase.
    :returns: The game at its start, and after each supplied deal, round without cards and move.
    :raises InvalidArgumentError: It is no :class:`Game`.

    >>> game = hp.apply(hp.new_game(2, seed=7), hp.Predict(1, 3))
    >>> [earlier.to_act for earlier in hp.replay(game)]
    [(0, 1), (0,)]
    """
    return (earlier for earlier, _ in _steps(check_type(game, Game, "game")))


def take_back(game: Game, seat: int) -> Game:
    """Withdraw a seat's latest move, as long as that is fair to the others (V4).

    ``turn`` and the numbers of events then repeat, so a server must tell its clients.

    :param game: Any game.
    :param seat: The seat whose move it is. Other seats' sealed moves stay.
    :returns: The game without that move.
    :raises InvalidArgumentError, InvalidSeatError: It is no :class:`Game`, or has no such seat.
    :raises CannotTakeBackError: There is no move, somebody has played since, or it showed a secret.

    >>> game = hp.new_game(3, seed=7)
    >>> hp.take_back(hp.apply(game, hp.Predict(1, 3)), 1) == game
    True
    """
    seat = check_seat(seat, check_type(game, Game, "game").players)
    if game.sealed[seat]:
        return unseal(game, seat)
    since: list[Action] = []
    for move in reversed(game.actions):
        if move.seat == seat:
            break
        since.append(move)
    else:
        raise CannotTakeBackError("no_move", seat=seat)
    if any(isinstance(later, Play) for later in since) or _follows_round_without_cards(game):
        raise CannotTakeBackError("played_since", seat=seat)
    # A sealed move among the actions has been shown. After a play, predicting means a new deal.
    if isinstance(move, Play) and game.phase is not Phase.PREDICTING:
        before, _ = deque(replay(game), maxlen=2)
        if view_for(before, None).stickers == view_for(game, None).stickers:
            return before
    raise CannotTakeBackError("uncovered", seat=seat)


def _follows_round_without_cards(game: Game) -> bool:
    """Whether such a round has been entered since the latest of the game's actions."""
    no_moves_yet = game.turned_up is None or game.phase is Phase.PREDICTING
    return no_moves_yet and game.history[-1].round < len(game.pad.rounds)


def rewind(game: Game, seat: int) -> Game:
    """Go back to a seat's last choice in this round, whatever has happened since.

    This is the undo of one person playing against bots. The seat keeps what it has seen, so
    among people use :func:`take_back`.

    :param game: Any game.
    :param seat: The seat that wants to choose again. Its forced moves are passed over.
    :returns: The game as :func:`replay` has it just before that choice.
    :raises InvalidArgumentError, InvalidSeatError: It is no :class:`Game`, or has no such seat.
    :raises CannotTakeBackError: The seat has had no choice in this round.

    >>> game = hp.new_game(2, seed=7)
    >>> hp.rewind(hp.apply(hp.apply(game, hp.Predict(0, 1)), hp.Predict(1, 3)), 0) == game
    True
    """
    seat = check_seat(seat, check_type(game, Game, "game").players)
    choices = [
        before
        for before, move in _steps(game)
        if before.round == game.round and move is not None and move.seat == seat
        if len(legal_actions(before, seat)) > 1
    ]
    if not choices:
        raise CannotTakeBackError("no_choice", seat=seat)
    return choices[-1]


def _steps(game: Game) -> Iterator[tuple[Game, Action | None]]:
    """Each stage of the game, with the move that came next, if a move did."""
    deals, moves = deque(_supplied_deals(game)), deque((*game.actions, *filter(None, game.sealed)))
    again = new_manual_game(game.players, first_dealer=game.first_dealer, rules=game.rules)
    while True:
        if not deals and again.seed is None and game.seed is not None:
            again = again.with_seed(game.seed)
        if deals and again.phase is Phase.DEALING:
            yield again, None
            if deal := deals.popleft():
                again = apply_deal(again, deal)
            else:
                position = again.round - 1
                line, placements = game.pad.rounds[position], game.placements_by_round[position]
                again = apply_line(again, line, placements)
        elif moves:
            yield again, moves[0]
            again = apply(again, moves.popleft())
        else:
            yield again, None
            return


def _supplied_deals(game: Game) -> list[Deal | None]:
    """By round, up to the last deal that the seed does not give; ``None`` if without cards."""
    dealt, with_cards = iter(game.deals), {finished.round for finished in game.history}
    scored = range(1, len(game.pad.rounds) + 1)
    deals = [next(dealt) if round in with_cards else None for round in scored] + list(dealt)
    while deals and game.seed is not None:
        seeded = deal_round(
            game.players,
            seed=game.seed,
            round=len(deals),
            first_dealer=game.first_dealer,
            rules=game.rules,
        )
        if seeded != deals[-1]:
            break
        deals.pop()
    return deals
