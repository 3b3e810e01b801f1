"""V1 to V3: a view shares the public parts of a game, and takes only one seat's secrets."""

from __future__ import annotations

from halfpint._core.checks import check_type
from halfpint._core.seats import check_seat
from halfpint._match.moves.applying import legal_actions
from halfpint._match.state.game import Game
from halfpint._match.state.view import Own, View, unchecked_view


def view_for(game: Game, seat: int | None) -> View:
    """What a seat knows of a game, or a spectator if ``seat`` is ``None``.

    :param game: Any game.
    :param seat: The viewer.
    :returns: A view that holds no other seat's secret, and not the seed.
    :raises InvalidArgumentError: The game is no :class:`Game`.
    :raises InvalidSeatError: It has no such seat.

    >>> view = hp.view_for(hp.new_game(4, seed=7), 0)
    >>> hp.format_cards(view.hand), view.hand_sizes
    ('2K 4B 4K 5R 5Y 8B 11G', (7, 7, 7, 7))
    """
    check_type(game, Game, "game")
    if seat is None:
        return unchecked_view(*game._public(), Own())
    seat, secrets = check_seat(seat, game.players), game._secrets
    own = Own(
        seat=seat,
        dealt=secrets.dealt[seat],
        sealed=secrets.sealed[seat],
        placement=secrets.placements[seat],
        leftovers=secrets.leftovers[seat],
        legal_actions=legal_actions(game, seat),
    )
    return unchecked_view(*game._public(), own)
