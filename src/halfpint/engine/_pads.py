"""The methods of a score pad for real cards."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, TypedDict, Unpack

from attrs import evolve

import halfpint as hp
from halfpint import records
from halfpint._checks import check_prediction
from halfpint.engine._methods import Audience, Call, method
from halfpint.engine._params import (
    SEAT,
    Format,
    Guards,
    Metadata,
    NewId,
    Options,
    PadId,
    Param,
    Players,
    Saved,
)
from halfpint.engine._results import data_of
from halfpint.engine._saving import Extras, extras_of, held_from, saved
from halfpint.engine._shapes import left_to_library, list_of, number, object_of, or_null, ref
from halfpint.engine._store import Held

_PREDICTIONS = list_of(
    or_null(left_to_library(ref("prediction"), lambda data, _: check_prediction(data))),
    hp.MAX_PLAYERS,
)
_BETS = list_of(or_null(SEAT), hp.MAX_PLAYERS)
_NUMBERS = list_of(left_to_library({"type": "integer"}, number().read), hp.MAX_PLAYERS)
_CHANGES = object_of(
    {
        "predictions": or_null(_PREDICTIONS),
        "bets": or_null(_BETS),
        "tricks_won": _NUMBERS,
        "brawler": or_null(SEAT),
        "sticker_points": or_null(_NUMBERS),
    }
)

Predictions: TypeAlias = Annotated[
    list[int | None] | None, Param(_PREDICTIONS, "The tricks predicted; null where missing.")
]
Bets: TypeAlias = Annotated[
    list[int | None] | None, Param(_BETS, "The seat that each seat bet against; null for no bet.")
]
TricksWon: TypeAlias = Annotated[list[int], Param(_NUMBERS, "The tricks won by each seat.")]
Brawler: TypeAlias = Annotated[int | None, Param(SEAT, "The seat that won a brawl.")]
StickerPoints: TypeAlias = Annotated[
    list[int] | None, Param(_NUMBERS, "What each seat's tricks gave it in Happy Hour.")
]


class OpenPad(TypedDict):
    """A pad's id, its turn and epoch, and all that is on it."""

    pad: str
    turn: int
    epoch: int
    data: Annotated[Any, "pad"]


class LoadedPad(OpenPad, Extras):
    """A loaded pad, with the names and the metadata of its record."""


def _shown(id: str, held: Held[hp.ScorePad]) -> OpenPad:
    return {"pad": id, "turn": held.turn, "epoch": held.epoch, "data": data_of(held.value)}


def _change(
    call: Call, id: str, guards: Guards, edit: Callable[[hp.ScorePad], hp.ScorePad]
) -> OpenPad:
    def step(held: Held[hp.ScorePad]) -> Held[hp.ScorePad]:
        held.check(**guards)
        after = evolve(held, value=edit(held.value))
        # A change that does not lead on has replaced or removed an entry.
        return after if after.turn > held.turn else evolve(after, epoch=held.epoch + 1)

    return _shown(id, call.change(id, hp.ScorePad, step))


@method("pad.start", Audience.HOST)
def start(
    call: Call,
    players: Players,
    first_dealer: Annotated[int | None, Param(SEAT, "The seat that deals round 1.")] = None,
    rules: Options = hp.DEFAULT_RULES,
    id: NewId = None,
) -> OpenPad:
    """Open an empty pad. It keeps the ``names`` of this call."""
    pad = hp.ScorePad(players, rules=rules, first_dealer=first_dealer)
    held = held_from(call, records.Record(pad))
    return _shown(call.store.open(held, id), held)


@method("pad.get", Audience.ANYONE)
def get(call: Call, pad: PadId) -> OpenPad:
    """Give all that is on a pad."""
    return _shown(pad, call.held(pad, hp.ScorePad))


@method("pad.predictions", Audience.HOST)
def predictions(
    call: Call, pad: PadId, predictions: Predictions, **guards: Unpack[Guards]
) -> OpenPad:
    """Enter or change the next round's predictions."""
    return _change(call, pad, guards, lambda now: now.with_predictions(predictions))


@method("pad.bets", Audience.HOST)
def bets(call: Call, pad: PadId, bets: Bets, **guards: Unpack[Guards]) -> OpenPad:
    """Enter or change the next round's bets."""
    return _change(call, pad, guards, lambda now: now.with_bets(bets))


@method("pad.tricks", Audience.HOST)
def tricks(
    call: Call,
    pad: PadId,
    tricks_won: TricksWon,
    brawler: Brawler = None,
    sticker_points: StickerPoints = None,
    **guards: Unpack[Guards],
) -> OpenPad:
    """Enter the tricks, and score the round."""
    return _change(
        call,
        pad,
        guards,
        lambda now: now.with_tricks(tricks_won, brawler=brawler, sticker_points=sticker_points),
    )


@method("pad.round", Audience.HOST)
def whole_round(
    call: Call,
    pad: PadId,
    predictions: Predictions,
    bets: Bets,
    tricks_won: TricksWon,
    brawler: Brawler = None,
    sticker_points: StickerPoints = None,
    **guards: Unpack[Guards],
) -> OpenPad:
    """Enter and score a whole round at once."""
    return _change(
        call,
        pad,
        guards,
        lambda now: now.with_round(
            predictions, bets, tricks_won, brawler=brawler, sticker_points=sticker_points
        ),
    )


@method("pad.correct", Audience.HOST)
def correct(
    call: Call,
    pad: PadId,
    round: Annotated[int, Param(number(1, hp.MAX_ROUNDS), "The round, from 1.")],
    changes: Annotated[dict[str, Any], Param(_CHANGES, "The entries to replace.")],
    **guards: Unpack[Guards],
) -> OpenPad:
    """Correct some entries of a scored round, and keep its others."""
    return _change(call, pad, guards, lambda now: now.with_changes(round, **changes))


@method("pad.remove_round", Audience.HOST)
def remove_round(call: Call, pad: PadId, **guards: Unpack[Guards]) -> OpenPad:
    """Remove the half-entered round or, if there is none, the last round scored."""
    return _change(call, pad, guards, hp.ScorePad.without_last_round)


@method("pad.rescore", Audience.HOST)
def rescore(call: Call, pad: PadId, rules: Options, **guards: Unpack[Guards]) -> OpenPad:
    """Score the same entries by other rules."""
    return _change(call, pad, guards, lambda now: now.with_rules(rules))


@method("pad.save", Audience.HOST)
def save(call: Call, pad: PadId, metadata: Metadata = None, format: Format = records.FORMAT) -> str:
    """Give the text of the pad's record."""
    return saved(call, call.held(pad, hp.ScorePad), metadata, format)


@method("pad.load", Audience.HOST)
def load(call: Call, text: Saved, id: NewId = None) -> LoadedPad:
    """Open a saved pad of any format. It keeps its names, its metadata and its epoch."""
    held = held_from(call, records.loads(text, records.Record[hp.ScorePad]))
    return {**extras_of(held), **_shown(call.store.open(held, id), held)}


@method("pad.close", Audience.HOST)
def close(call: Call, pad: PadId, **guards: Unpack[Guards]) -> None:
    """Forget a pad."""
    call.store.close(pad, hp.ScorePad, **guards)
