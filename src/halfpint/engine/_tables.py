"""The methods for a game with printed cards: rounds by their numbers, and one seat's view."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypeAlias, Unpack

from attrs import evolve

import halfpint as hp
from halfpint import records
from halfpint._codec import PLACEMENT_BY_ID, TEXT, either, list_of, nullable
from halfpint.engine._call import Call
from halfpint.engine._games import Manual, Seed, seed_for
from halfpint.engine._methods import Audience, method
from halfpint.engine._params import (
    CARDS,
    SEAT,
    AnyPad,
    Bets,
    Brawler,
    GameId,
    Guards,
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
from halfpint.engine._store import Held

_Placements: TypeAlias = Sequence[Mapping[str, Any] | None]
_PLACEMENTS = by_seat(nullable(PLACEMENT_BY_ID))


def _placed(call: Call, placements: _Placements, rules: hp.Rules) -> list[hp.Placement | None]:
    return [None if each is None else call.placed(each, rules) for each in placements]


@method("game.round", Audience.HOST)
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
    **guards: Unpack[Guards],
) -> GameStatus:
    """In place of a manual game's next deal, enter a round by its numbers. This starts an epoch."""

    def step(held: Held[hp.Game]) -> Held[hp.Game]:
        held.check(**guards)
        after = hp.apply_round(
            held.value,
            predictions,
            bets,
            tricks_won,
            brawler=brawler,
            sticker_points=sticker_points,
            placements=None if placements is None else _placed(call, placements, held.value.rules),
        )
        # Nobody has moved, so the turn alone would not show a repeat.
        return evolve(held, value=after, epoch=held.epoch + 1)

    return game_status(game, call.change(game, hp.Game, step))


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
    placed = (
        None if placements is None else [_placed(call, row, rounds.rules) for row in placements]
    )
    game = hp.game_from_pad(rounds, seed=seed_for(seed, manual), placements=placed)
    return game_status(*call.open(records.Record(game), id))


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

    def known(each: Mapping[str, Any] | str | None) -> hp.Sticker | hp.Placement | None:
        if isinstance(each, str):
            return call.sticker(each, earlier.rules)
        return None if each is None else call.placed(each, earlier.rules)

    view = hp.view_from_table(
        earlier if game is None else call.view(game, seat),
        seat,
        table=table,
        hand=hand,
        predictions=predictions,
        bets=bets,
        plays=plays,
        placements=None if placements is None else map(known, placements),
        sealed=sealed,
        to_act=to_act,
    )
    return game_status(*call.open(records.Record(view), id))
