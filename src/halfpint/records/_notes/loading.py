"""Reading notes as the kind of value that the caller asks for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from typing import TypeVar, cast

import halfpint as hp
from halfpint._checks import check_seat
from halfpint._files import DataError, decode, read_text
from halfpint.records._kinds import TypeForm, classes_of, is_record
from halfpint.records._notes.errors import InvalidNotesError
from halfpint.records._notes.lines import MAX_SIZE, example
from halfpint.records._notes.parsing import Notes, parse, split
from halfpint.records._notes.replaying import TOO_LITTLE, Replay
from halfpint.records._record import Record

T = TypeVar("T")


def loads_notes(text: str | bytes, kind: TypeForm[T], *, seat: int | None = None) -> T:
    """Read and check :doc:`notes </spec/notes>`.

    :param text: The notes.
    :param kind: ``Game``, ``View`` or ``ScorePad``, or a union, which gives the first of these
        that the notes tell enough for. ``Record[kind]`` gives the names too.
    :param seat: Whose view to give; by default the one that the notes name, or whose hand is given.
    :returns: A value of that kind.
    :raises InvalidArgumentError: ``text`` is not text or bytes, or notes hold no such kind.
    :raises InvalidSeatError: The notes have no such seat.
    :raises InvalidNotesError: They have a mistake, or tell too little for that kind.

    >>> from halfpint import records
    >>> notes = '''
    ... players Ann | Bo
    ... dealer Bo
    ... round 1
    ... table 9G 4K 4B 12Y 1R
    ... hands ? | 2R 9R 13K
    ... '''
    >>> records.loads_notes(notes, hp.View)
    <View for seat 1: 2 players, round 1, turn 0, predicting>
    """
    kinds = classes_of(kind)
    if not {hp.Game, hp.View, hp.ScorePad}.intersection(kinds):
        facts = {"expected": "Game | View | ScorePad", "actual": kinds[0].__name__}
        raise hp.InvalidArgumentError("type", name="kind", **facts)
    with _decoding():
        players, head, rounds = split(decode(text, MAX_SIZE))
    if seat is not None:
        seat = check_seat(seat, players.count)
    try:
        value = _fullest(parse(players, head, rounds), kinds, seat)
    except InvalidNotesError as error:
        if error.reason != "refused" or players.names is None:
            raise
        raise InvalidNotesError("refused", **error.facts, names=players.names) from None
    return cast(T, Record(value, names=players.names) if is_record(kind) else value)


def load_notes(path: str | PathLike[str], kind: TypeForm[T], *, seat: int | None = None) -> T:
    """Read a file as :func:`loads_notes` reads text.

    :param path: The file.
    :param kind: What to read it as, as for :func:`loads_notes`.
    :param seat: Whose view to give, as for :func:`loads_notes`.
    :returns: A value of that kind.
    :raises InvalidArgumentError: ``path`` cannot name a file, or notes hold no such kind.
    :raises InvalidSeatError: The notes have no such seat.
    :raises InvalidNotesError: They have a mistake, or tell too little for that kind.
    :raises OSError: The file cannot be read.

    >>> from pathlib import Path
    >>> from halfpint import records
    >>> _ = Path("friday.txt").write_text("players 2\\nround 1\\npredictions 1 1\\nwon 1 2")
    >>> records.load_notes("friday.txt", hp.ScorePad).totals
    (40, 20)
    """
    with _decoding():
        text = read_text(path, MAX_SIZE)
    return loads_notes(text, kind, seat=seat)


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except DataError as error:
        if error.reason == "too_large":
            raise InvalidNotesError("too_large", line=1, limit=MAX_SIZE) from None
        raise InvalidNotesError("encoding", line=error.facts["line"]) from None


def _fullest(
    notes: Notes, kinds: Sequence[type], seat: int | None
) -> hp.Game | hp.View | hp.ScorePad:
    takes_pad = hp.ScorePad in kinds
    is_pad = not notes.rounds_to_last_table() and notes.lines.keys().isdisjoint(("seat", "seed"))
    if takes_pad and (is_pad or {hp.Game, hp.View}.isdisjoint(kinds)):
        return _pad(notes)
    try:
        return _game_or_view(notes, kinds, seat)
    except InvalidNotesError as error:
        if takes_pad and error.reason in TOO_LITTLE:
            return _pad(notes)
        raise


def _game_or_view(notes: Notes, kinds: Sequence[type], seat: int | None) -> hp.Game | hp.View:
    replay = Replay(notes, notes.rounds)
    game = replay.game if notes.seed is None else replay.game.with_seed(notes.seed)
    for round in notes.rounds[len(game.pad.rounds) :]:
        if not round.table and len(round.lines) > 1:
            raise round.lacks("table")
    is_whole = not replay.gaps and "seat" not in notes.lines
    if hp.Game in kinds and (is_whole or hp.View not in kinds):
        replay.require(range(game.players))
        return game
    if seat is None:
        seat = _viewer(notes, or_spectator=hp.ScorePad in kinds)
    if seat is not None:
        replay.require([seat])
    return hp.view_for(game, seat)


def _viewer(notes: Notes, *, or_spectator: bool) -> int | None:
    if "seat" in notes.lines:
        return notes.seat
    for round in reversed(notes.rounds):
        if seats := [seat for seat, hand in enumerate(round.hands) if hand is not None]:
            if len(seats) == 1:
                return seats[0]
            break
    if or_spectator:
        return None
    if not notes.rounds:
        raise notes.lines["players"].error("no_seat", example=example("seat"))
    last = notes.rounds[-1]
    if any(any(round.hands) for round in notes.rounds):
        raise last.line("hands").error("no_seat", example=example("seat"))
    raise last.lacks("hands" if last.table else "table")


def _pad(notes: Notes) -> hp.ScorePad:
    """Rounds after the game's end stay on a pad, so only those up to the last cards are played."""
    played = notes.rounds_to_last_table()
    lines = list(Replay(notes, played).game.pad.rounds) if played else []
    pending = None
    for round in notes.rounds[len(lines) :]:
        if round.numbers is not None:
            lines.append(round.numbers)
            continue
        notes.require_last(round)
        if round.lines.keys() & {"predictions", "bets"}:
            bets = round.bets if "bets" in round.lines else None
            pending = hp.PendingRound(round.predictions, bets)
    return hp.ScorePad(
        notes.players.count,
        rules=notes.rules,
        first_dealer=notes.first_dealer,
        rounds=lines,
        pending=pending,
    )
