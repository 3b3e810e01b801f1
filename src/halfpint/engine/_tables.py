"""The methods for a game with printed cards: rounds by their numbers, and one seat's view."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypeAlias

import halfpint as hp
from halfpint import records
from halfpint._codec.codecs import TEXT, either, list_of, nullable
from halfpint._codec.stored.rules import PLACEMENT_BY_ID
from halfpint.engine._call import Call
from halfpint.engine._games import Manual, Seed, seed_for
from halfpint.engine._methods import Audience, method
from halfpint.engine._params import (
    CARDS,
    GUARDS,
    SEAT,
    AnyPad,
    Bets,
    Brawler,
    GameId,
    NewId,
    PadId,
    Predictions,
    StickerPoints,
    TricksWon,
    Viewer,
    by_seat,
    stored,
)
from halfpint.engine._results import GameStatus, game_status

_Placements: TypeAlias = Sequence[Mapping[str, Any] | None]
_PLACEMENTS = by_seat(nullable(PLACEMENT_BY_ID))


def _placed(call: Call, given: Any, rules: hp.Rules) -> Any:
    """The same rows, with the sheet's sticker for each id."""
    if isinstance(given, tuple):
        return [_placed(call, each, rules) for each in given]
    if isinstance(given, str):
        return call.sticker(given, rules)
    return None if given is None else call.placed(given, rules)


@method("game.round", Audience.HOST, *GUARDS)
def whole_round(
    call: Call,
    game: GameId,
    predictions: Predictions,
    bets: Bets,
    tricks_won: TricksWon,
    brawler: Brawler = None,
    sticker_points: StickerPoints = None,
    placements: Annotated[
        _Placements | None, _PLACEMENTS, "By seat, the sticker placed in Happy Hour, if any."
    ] = None,
) -> GameStatus:
    """In place of a manual game's next deal, enter a round by its numbers. This starts an epoch."""

    def edit(now: hp.Game) -> hp.Game:
        return hp.apply_round(
            now,
            predictions,
            bets,
            tricks_won,
            brawler=brawler,
            sticker_points=sticker_points,
            placements=_placed(call, placements, now.rules),
        )

    # Nobody has moved, so the turn alone would not show a repeat.
    return game_status(call.change(game, hp.Game, edit, new_epoch=True))


@method("game.from_pad", Audience.HOST)
def from_pad(
    call: Call,
    pad: PadId,
    seed: Seed = None,
    manual: Manual = False,
    placements: Annotated[
        Sequence[_Placements] | None,
        list_of(_PLACEMENTS),
        "By round and seat, the sticker placed in Happy Hour, if any.",
    ] = None,
    id: NewId = None,
) -> GameStatus:
    """Open a game whose rounds so far are those of a pad, to play on."""
    rounds = call.held(pad, hp.ScorePad).value
    placed = _placed(call, placements, rounds.rules)
    game = hp.game_from_pad(rounds, seed=seed_for(seed, manual), placements=placed)
    return game_status(call.open(records.Record(game), id))


@method("game.from_table", Audience.HOST)
def from_table(
    call: Call,
    seat: Viewer,
    table: Annotated[hp.CardsLike, CARDS, "The table cards, the turned-up one first."],
    hand: Annotated[hp.CardsLike, CARDS, "The seat's cards, with or without those played."],
    game: Annotated[str | None, "The earlier rounds: the id of a game that awaits a deal."] = None,
    pad: AnyPad = None,
    predictions: Predictions = None,
    bets: Bets = None,
    plays: Annotated[
        Sequence[hp.CardsLike], list_of(CARDS), "The cards of each play so far, in order."
    ] = (),
    placements: Annotated[
        Sequence[Mapping[str, Any] | str | None] | None,
        by_seat(nullable(either({dict: PLACEMENT_BY_ID, str: TEXT}))),
        "By seat, this round's sticker, if any; only its id while its card is secret.",
    ] = None,
    sealed: Annotated[
        hp.Action | None, stored(hp.Action), "The seat's own move that waits to be shown."
    ] = None,
    to_act: Annotated[
        Sequence[int] | None, by_seat(SEAT), "Who has yet to move, if others have sealed moves."
    ] = None,
    id: NewId = None,
) -> GameStatus:
    """Open a game of which only one seat's view is known, as at a real table. It takes no moves."""
    earlier = call.pad(game, pad)
    view = hp.view_from_table(
        earlier if game is None else call.view(game, seat),
        seat,
        table=table,
        hand=hand,
        predictions=predictions,
        bets=bets,
        plays=plays,
        placements=_placed(call, placements, earlier.rules),
        sealed=sealed,
        to_act=to_act,
    )
    return game_status(call.open(records.Record(view), id))
