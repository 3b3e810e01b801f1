"""D8: rounds of which only the numbers are known, as on a pad from a real table."""

from __future__ import annotations

from collections.abc import Iterable

from halfpint._core.basics.cards import check_disjoint
from halfpint._core.basics.stickers import Placement, Sticker
from halfpint._core.checks import check_length, check_type
from halfpint._core.errors import InvalidRoundError, UnknownStickerError
from halfpint._core.scoring.entries import by_seat_or_none, check_outcome
from halfpint._core.scoring.lines import PadRound
from halfpint._core.scoring.pad import ScorePad, add_round
from halfpint._match.moves.guards import out_of_phase
from halfpint._match.moves.round_start import new_manual_game
from halfpint._match.moves.sealed import usable_sticker
from halfpint._match.state.game import Game, start_round
from halfpint._match.state.public import Phase


def apply_round(
    game: Game,
    predictions: Iterable[int | None] | None,
    bets: Iterable[int | None] | None,
    tricks_won: Iterable[int],
    *,
    brawler: int | None = None,
    sticker_points: Iterable[int] | None = None,
    placements: Iterable[Placement | None] | None = None,
) -> Game:
    """Enter a round by its numbers alone, in place of the deal that a manual game is waiting for.

    The round goes on the pad, and not into :attr:`~Game.history` (D8). Lists go by seat.

    :param game: A game in :attr:`Phase.DEALING`.
    :param predictions: The tricks predicted. After a brawl any, or all, may be ``None``.
    :param bets: The seat that each seat bet against. Any of them, or all, may be ``None``.
    :param tricks_won: The number of tricks won.
    :param brawler: The seat that won a brawl (T9), if one did.
    :param sticker_points: What each seat's tricks gave it in Happy Hour; ``None`` for all 0.
    :param placements: The sticker that each seat placed, and its card; ``None`` for none.
    :returns: The game, waiting for the next deal, or over.
    :raises InvalidArgumentError: An argument is of the wrong type.
    :raises GameOverError, WrongPhaseError: The game is not waiting for a deal.
    :raises InvalidPredictionError, InvalidSeatError, SelfBetError: As for a pad's ``with_round``.
    :raises InvalidRoundError: No round could have produced these entries.
    :raises UnknownStickerError, StickerUsedError, StickerLockedError: A sticker breaks H2.
    :raises DuplicateCardError: Two seats placed their stickers on one card.

    >>> game = hp.apply_round(hp.new_manual_game(3), [2, 0, 1], [2, 0, 1], [2, 0, 2])
    >>> game.round, game.pad.totals, game.history
    (2, (90, 20, 20), ())
    """
    if check_type(game, Game, "game").phase is not Phase.DEALING:
        raise out_of_phase(game, Phase.DEALING)
    outcome = check_outcome(
        game.players, game.rules, predictions, bets, tricks_won, brawler, sticker_points
    )
    placed = by_seat_or_none(placements, "placements", game.players)
    for seat, placement in enumerate(placed):
        if placement is not None:
            sticker = check_type(placement, Placement, "placements").sticker
            check_sticker(game, seat, sticker, outcome.predictions[seat])
    check_disjoint(placement.card._bit for placement in placed if placement)
    past = game._past.after(add_round(game.pad, outcome), placed)
    return start_round(past, game.turn, None, game._secrets.leftovers)


def check_sticker(game: Game, seat: int, sticker: Sticker, prediction: int | None) -> None:
    if usable_sticker(game, seat, sticker.id, prediction) != sticker:
        raise UnknownStickerError("different", sticker=sticker.id)


def apply_line(game: Game, line: PadRound, placements: Iterable[Placement | None] | None) -> Game:
    return apply_round(
        game,
        line.predictions,
        line.bets,
        line.tricks_won,
        brawler=line.brawler,
        sticker_points=line.sticker_points,
        placements=placements,
    )


def game_from_pad(
    pad: ScorePad,
    *,
    seed: int | None = None,
    placements: Iterable[Iterable[Placement | None] | None] | None = None,
) -> Game:
    """The game whose rounds so far are those of a pad, each entered as by :func:`apply_round`.

    :param pad: Any pad without a pending round. If it has no first dealer, that was seat 0.
    :param seed: The seed of the deals to come. Without one, the game waits for them.
    :param placements: In Happy Hour, as in :attr:`Game.placements_by_round`; ``None`` for none.
    :returns: The game at the start of the next round, or over.
    :raises InvalidArgumentError, InvalidSeedError: An argument has the wrong type, size or range.
    :raises InvalidRoundError: A round is pending, or its placements are not one for each seat.
    :raises GameOverError: The pad has rounds that are not counted.
    :raises UnknownStickerError, StickerUsedError, StickerLockedError: A sticker breaks H2.
    :raises DuplicateCardError: Two seats placed their stickers on one card in one round.

    >>> pad = hp.ScorePad(3, first_dealer=2).with_round([2, 0, 1], [2, 0, 1], [2, 0, 2])
    >>> game = hp.game_from_pad(pad, seed=7)
    >>> game.round, game.dealer, game.phase
    (2, 0, Phase.PREDICTING)
    """
    if check_type(pad, ScorePad, "pad").pending is not None:
        raise InvalidRoundError("pending", round=len(pad.rounds) + 1)
    rounds = len(pad.rounds)
    placed = [None] * rounds if placements is None else placements
    game = new_manual_game(pad.players, first_dealer=pad.first_dealer or 0, rules=pad.rules)
    for line, stickers in zip(pad.rounds, check_length(placed, "placements", rounds), strict=True):
        game = apply_line(game, line, stickers)
    return game if seed is None else game.with_seed(seed)
