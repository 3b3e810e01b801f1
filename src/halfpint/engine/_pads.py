"""The methods of a score pad for real cards."""

from __future__ import annotations

from typing import Annotated, Any

import halfpint as hp
from halfpint import records
from halfpint._codec.codecs import named, nullable, number
from halfpint._codec.objects import Key, object_of
from halfpint.engine._call import Call
from halfpint.engine._methods import Audience, method
from halfpint.engine._params import (
    BETS,
    GUARDS,
    NUMBERS,
    PREDICTIONS,
    SEAT,
    Bets,
    Brawler,
    Format,
    Metadata,
    NewId,
    Options,
    PadId,
    Players,
    Predictions,
    Saved,
    StickerPoints,
    TricksWon,
)
from halfpint.engine._results import LoadedPad, OpenPad, loaded_pad, open_pad

_ENTRIES = {
    "predictions": nullable(PREDICTIONS),
    "bets": nullable(BETS),
    "tricks_won": NUMBERS,
    "brawler": nullable(SEAT),
    "sticker_points": nullable(NUMBERS),
}
_CHANGES = named(
    "changes",
    object_of({name: Key(each, optional=True) for name, each in _ENTRIES.items()}),
    "Entries of a round, as for pad.round.",
)


@method("pad.start", Audience.HOST)
def start(
    call: Call,
    players: Players,
    first_dealer: Annotated[int | None, SEAT, "The seat that deals round 1."] = None,
    rules: Options = hp.DEFAULT_RULES,
    id: NewId = None,
) -> OpenPad:
    """Open an empty pad. It keeps the ``names`` of this call."""
    pad = hp.ScorePad(players, rules=rules, first_dealer=first_dealer)
    return open_pad(call.open(records.Record(pad), id))


@method("pad.get", Audience.ANYONE)
def get(call: Call, pad: PadId) -> OpenPad:
    """Give all that is on a pad."""
    return open_pad(call.held(pad, hp.ScorePad))


@method("pad.predictions", Audience.HOST, *GUARDS)
def predictions(call: Call, pad: PadId, predictions: Predictions) -> OpenPad:
    """Enter or change the next round's predictions."""
    return open_pad(call.change(pad, hp.ScorePad, lambda now: now.with_predictions(predictions)))


@method("pad.bets", Audience.HOST, *GUARDS)
def bets(call: Call, pad: PadId, bets: Bets) -> OpenPad:
    """Enter or change the next round's bets."""
    return open_pad(call.change(pad, hp.ScorePad, lambda now: now.with_bets(bets)))


@method("pad.tricks", Audience.HOST, *GUARDS)
def tricks(
    call: Call,
    pad: PadId,
    tricks_won: TricksWon,
    brawler: Brawler = None,
    sticker_points: StickerPoints = None,
) -> OpenPad:
    """Enter the tricks, and score the round."""

    def edit(now: hp.ScorePad) -> hp.ScorePad:
        return now.with_tricks(tricks_won, brawler=brawler, sticker_points=sticker_points)

    return open_pad(call.change(pad, hp.ScorePad, edit))


@method("pad.round", Audience.HOST, *GUARDS)
def whole_round(
    call: Call,
    pad: PadId,
    predictions: Predictions,
    bets: Bets,
    tricks_won: TricksWon,
    brawler: Brawler = None,
    sticker_points: StickerPoints = None,
) -> OpenPad:
    """Enter and score a whole round at once."""

    def edit(now: hp.ScorePad) -> hp.ScorePad:
        return now.with_round(
            predictions, bets, tricks_won, brawler=brawler, sticker_points=sticker_points
        )

    return open_pad(call.change(pad, hp.ScorePad, edit))


@method("pad.correct", Audience.HOST, *GUARDS)
def correct(
    call: Call,
    pad: PadId,
    round: Annotated[int, number(1, hp.MAX_ROUNDS), "The round, from 1."],
    changes: Annotated[dict[str, Any], _CHANGES, "The entries to replace."],
) -> OpenPad:
    """Correct some entries of a scored round, and keep its others."""
    return open_pad(call.change(pad, hp.ScorePad, lambda now: now.with_changes(round, **changes)))


@method("pad.remove_round", Audience.HOST, *GUARDS)
def remove_round(call: Call, pad: PadId) -> OpenPad:
    """Remove the half-entered round or, if there is none, the last round scored."""
    return open_pad(call.change(pad, hp.ScorePad, hp.ScorePad.without_last_round))


@method("pad.rescore", Audience.HOST, *GUARDS)
def rescore(call: Call, pad: PadId, rules: Options) -> OpenPad:
    """Score the same entries by other rules."""
    return open_pad(call.change(pad, hp.ScorePad, lambda now: now.with_rules(rules)))


@method("pad.save", Audience.HOST)
def save(call: Call, pad: PadId, metadata: Metadata = None, format: Format = records.FORMAT) -> str:
    """Give the text of the pad's record."""
    return call.save(call.held(pad, hp.ScorePad), metadata, format)


@method("pad.load", Audience.HOST)
def load(call: Call, text: Saved, id: NewId = None) -> LoadedPad:
    """Open a saved pad of any format. It keeps its names, its metadata and its epoch."""
    return loaded_pad(call.open(records.loads(text, records.Record[hp.ScorePad]), id))


@method("pad.close", Audience.HOST, *GUARDS)
def close(call: Call, pad: PadId) -> None:
    """Forget a pad."""
    call.store.close(pad, hp.ScorePad, call.turn, call.epoch)
