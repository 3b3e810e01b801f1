"""Finding the game to resume, or starting one. No other file is ever written over."""

from __future__ import annotations

import os
import re
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import attrs

import halfpint as hp
from halfpint import records
from halfpint.cli._journal import InUse, Journal
from halfpint.cli._keeping import Keeper
from halfpint.cli._shared import BOTS, Refusal, Words, chosen_players, chosen_rules, reading

_NUMBERED = re.compile(r"halfpint-([0-9]{1,9})\.json")
# The key of a record's metadata. It marks the file as one that this command may write to.
_MARK = "halfpint play"


class Players(NamedTuple):
    #: People take the first seats.
    humans: int
    bot: str


def players_of(record: records.Record[hp.Game]) -> Players | None:
    """Who plays a game that ``halfpint play`` saved; ``None`` for any other record."""
    game = record.value
    match (record.metadata or {}).get(_MARK):
        case {"humans": int(humans), "bot": str(bot)} if (
            1 <= humans <= game.players and bot in BOTS and game.seed is not None
        ):
            return Players(humans, bot)
    return None


@attrs.frozen
class Save:
    """A game as it was found or started."""

    path: Path
    record: records.Record[hp.Game]
    names: tuple[str, ...]
    players: Players
    is_new: bool = False


@contextmanager
def open_save(options: Namespace, say: Words) -> Iterator[tuple[Save, Keeper]]:
    """The game that the options ask for. No other copy can play it until the block ends."""
    save, journal = _claim_numbered(options, say) if options.file is None else _claim(options, say)
    with closing(journal):
        if save.is_new:
            records.save(save.record, save.path, exclusive=True)
            journal.clear()
        else:  # Until the claim, another copy could still move.
            save = _load(save.path, say)
        with closing(Keeper(save.path, save.record, journal, say)) as keeper:
            yield save, keeper


def _claim(options: Namespace, say: Words) -> tuple[Save, Journal]:
    path = Path(options.file)
    if not os.path.lexists(path):
        return _new_save(path, options, say), Journal(path, say)
    save = _load(path, say)
    if save.record.value.result is not None:
        raise Refusal(say("save_finished", file=path))
    if not _fits(save, options, say):
        raise Refusal(say("save_differs", file=path))
    return save, Journal(path, say)


def _claim_numbered(options: Namespace, say: Words) -> tuple[Save, Journal]:
    taken = (_NUMBERED.fullmatch(name) for name in os.listdir())
    number = max((int(match[1]) for match in taken if match), default=0)
    path = Path(f"halfpint-{number}.json")
    if path.exists() and not options.new:
        save = _load(path, say)
        if save.record.value.result is None and _fits(save, options, say):
            return save, Journal(path, say)
    while True:  # Other copies may be taking the next numbers at this moment.
        number += 1
        save = _new_save(Path(f"halfpint-{number}.json"), options, say)
        with suppress(InUse):
            journal = Journal(save.path, say)
            if not os.path.lexists(save.path):
                return save, journal
            journal.close()


def _new_save(path: Path, options: Namespace, say: Words) -> Save:
    players = Players(options.humans or 1, options.bot or "heuristic")
    game = hp.new_game(
        chosen_players(options, players.humans),
        seed=hp.random_seed() if options.seed is None else options.seed,
        first_dealer=options.first_dealer or 0,
        rules=chosen_rules(options, say),
    )
    if players.humans > game.players:
        raise Refusal(say("too_many_humans", count=players.humans, players=game.players))
    names = say.about(game.players, options.names).names
    record = records.Record(game, names=names, metadata={_MARK: players._asdict()})
    return Save(path, record, names, players, is_new=True)


def _load(path: Path, say: Words) -> Save:
    if not path.is_file():
        raise Refusal(say("not_a_save", file=path))
    try:
        with reading(path, say):
            record = records.load(path, records.Record[hp.Game])
    except Refusal as refusal:
        raise Refusal(say("cannot_resume", problem=refusal)) from refusal
    if (players := players_of(record)) is None:
        raise Refusal(say("not_a_save", file=path))
    return Save(path, record, say.about(record.value.players, record.names).names, players)


def _fits(save: Save, options: Namespace, say: Words) -> bool:
    """Whether the options given describe this game, as when a command is simply repeated."""
    game, named = save.record.value, len(options.names)
    return (
        not options.new
        and options.players in (None, game.players)
        and options.seed in (None, game.seed)
        and options.first_dealer in (None, game.first_dealer)
        and options.humans in (None, save.players.humans)
        and options.bot in (None, save.players.bot)
        and named <= game.players
        and say.about(game.players, options.names).names[:named] == save.names[:named]
        and (options.rules is None or chosen_rules(options, say) == game.rules)
        and (not options.happy_hour or bool(game.rules.stickers))
    )
