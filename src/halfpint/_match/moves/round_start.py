"""Section D in a match: starting a game, and dealing a round."""

from __future__ import annotations

from halfpint._core.basics.cards import mask_of
from halfpint._core.basics.dealing import Deal, check_seed
from halfpint._core.basics.rules import DEFAULT_RULES, Rules
from halfpint._core.checks import check_type
from halfpint._core.errors import InvalidDealError
from halfpint._core.scoring.pad import ScorePad
from halfpint._core.seats import check_players, check_seat
from halfpint._match.moves.guards import out_of_phase
from halfpint._match.state.game import Game, start_round
from halfpint._match.state.public import Past, Phase


def new_game(
    players: int, *, seed: int, first_dealer: int = 0, rules: Rules = DEFAULT_RULES
) -> Game:
    """A game that deals for itself.

    :param players: 2 to 7.
    :param seed: A whole number of up to 256 bits. For a real game, use :func:`random_seed`.
    :param first_dealer: The seat that deals round 1.
    :param rules: The options.
    :returns: The game with round 1 dealt, waiting for the predictions.
    :raises InvalidPlayersError, InvalidSeedError, InvalidSeatError: That argument is out of range.
    :raises InvalidArgumentError: The rules are no :class:`Rules`.

    >>> game = hp.new_game(4, seed=7)
    >>> game.phase, game.to_act
    (Phase.PREDICTING, (0, 1, 2, 3))
    """
    return _start(check_players(players), check_seed(seed), first_dealer, rules)


def new_manual_game(players: int, *, first_dealer: int = 0, rules: Rules = DEFAULT_RULES) -> Game:
    """A game that waits for :func:`apply_deal`, or :func:`apply_round`, in each round.

    :param players: 2 to 7.
    :param first_dealer: The seat that deals round 1.
    :param rules: The options.
    :returns: The game, waiting for its first deal.
    :raises InvalidPlayersError, InvalidSeatError: That argument is out of range.
    :raises InvalidArgumentError: The rules are no :class:`Rules`.

    >>> game = hp.new_manual_game(2)
    >>> game.phase, game.to_act
    (Phase.DEALING, ())
    """
    return _start(check_players(players), None, first_dealer, rules)


def apply_deal(game: Game, deal: Deal) -> Game:
    """Start the round that a manual game is waiting for (D7).

    :param game: A game in :attr:`Phase.DEALING`.
    :param deal: The table, and a hand for each seat.
    :returns: The game, waiting for the predictions.
    :raises InvalidArgumentError: An argument is of the wrong type.
    :raises GameOverError, WrongPhaseError: The game is not waiting for a deal.
    :raises InvalidDealError: The deal is for another number of players.

    >>> deal = hp.Deal("9G 2R 9B 4K 5K", ["1R 1G 7B", "13K 12K 3Y"])
    >>> hp.apply_deal(hp.new_manual_game(2), deal).hand_sizes
    (3, 3)
    """
    check_type(game, Game, "game")
    check_type(deal, Deal, "deal")
    if game.phase is not Phase.DEALING:
        raise out_of_phase(game, Phase.DEALING)
    if len(deal.hands) != game.players:
        raise InvalidDealError("players", expected=game.players, count=len(deal.hands))
    cards = deal.turned_up, mask_of(deal.table), tuple(map(mask_of, deal.hands))
    return start_round(game._past, game.turn, None, game._secrets.leftovers, cards)


def _start(players: int, seed: int | None, first_dealer: int, rules: Rules) -> Game:
    first_dealer = check_seat(first_dealer, players, "first_dealer")
    past = Past(first_dealer, ScorePad(players, rules=rules), sheets=(rules.stickers,) * players)
    return start_round(past, 0, seed, leftovers=((),) * players)
