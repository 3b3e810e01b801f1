"""Section D in a match: starting a game, and dealing a round."""

from __future__ import annotations

from halfpint._core.cards import Card, Mask, mask_of
from halfpint._core.checks import check_type
from halfpint._core.dealing import Deal, check_seed, deal_masks
from halfpint._core.errors import InvalidDealError
from halfpint._core.pad import ScorePad
from halfpint._core.progress import before_play
from halfpint._core.rules import DEFAULT_RULES, Rules
from halfpint._core.seats import check_players, check_seat
from halfpint._match.game import Game, Secrets, game_of
from halfpint._match.guards import out_of_phase
from halfpint._match.history import Leftovers
from halfpint._match.public_parts import Board, Phase, Setting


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
    """A game that waits for :func:`apply_deal` before each round.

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
    return open_round(game._setting, game.turn, None, game._secrets.leftovers, cards)


def _start(players: int, seed: int | None, first_dealer: int, rules: Rules) -> Game:
    dealer = check_seat(first_dealer, players, "first_dealer")
    pad = ScorePad(players, rules=rules)
    setting = Setting(players, rules, dealer, pad, sheets=(rules.stickers,) * players)
    return open_round(setting, 0, seed, leftovers=((),) * players)


def open_round(
    setting: Setting,
    turn: int,
    seed: int | None,
    leftovers: tuple[Leftovers, ...],
    cards: tuple[Card, Mask, tuple[Mask, ...]] | None = None,
) -> Game:
    """Clear the table, and lay out the caller's cards or else the seed's, if there are any."""
    players = setting.players
    if seed is not None:
        cards = deal_masks(players, seed, setting.round, setting.dealer, setting.rules)
    nothing = (None,) * players
    turned_up, table, hands = cards or (None, 0, (0,) * players)
    phase, waiting = (Phase.PREDICTING, tuple(range(players))) if cards else (Phase.DEALING, ())
    board = Board(phase, turn, waiting, turned_up, table, nothing, nothing, nothing)
    secrets = Secrets(seed, leftovers, hands, nothing, nothing)
    return game_of(setting, board, before_play(players, hands[0].bit_count()), secrets, None)
