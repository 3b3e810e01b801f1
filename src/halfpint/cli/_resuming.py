"""Finding the game to resume, or starting one. No other file is ever written over."""

from __future__ import annotations

import os
import re
from argparse import Namespace
from pathlib import Path

import halfpint as hp
from halfpint import records
from halfpint.cli._options import chosen_players, chosen_rules
from halfpint.cli._saves import METADATA_KEY, Players, Saved, create_numbered, load
from halfpint.cli._wording import CommandError, Words

_NUMBERED = re.compile(r"halfpint-([0-9]{1,9})\.json")


def find_or_start(options: Namespace, say: Words) -> tuple[Path, bool]:
    """The file of the game that the options ask for, and whether that game is new."""
    if options.file is None:
        return _find_or_start_numbered(options, say)
    path = Path(options.file)
    if not os.path.lexists(path):
        records.save(_new_record(options, say), path, exclusive=True)
        return path, True
    saved = load(path, say)
    if saved.record.value.result is not None:
        raise CommandError(say("save_finished", file=path))
    if not _fits(saved, options, say):
        raise CommandError(say("save_differs", file=path))
    return path, False


def _find_or_start_numbered(options: Namespace, say: Words) -> tuple[Path, bool]:
    taken = (_NUMBERED.fullmatch(name) for name in os.listdir())
    last = max((int(match[1]) for match in taken if match), default=0)
    path = Path(f"halfpint-{last}.json")
    if path.exists() and not options.new:
        saved = load(path, say)
        if saved.record.value.result is None and _fits(saved, options, say):
            return path, False
    return create_numbered(_new_record(options, say), Path("halfpint.json"), last + 1), True


def _new_record(options: Namespace, say: Words) -> records.Record[hp.Game]:
    players = Players(options.humans or 1, options.bot or "heuristic")
    game = hp.new_game(
        chosen_players(options, players.humans),
        seed=hp.random_seed() if options.seed is None else options.seed,
        first_dealer=options.first_dealer or 0,
        rules=chosen_rules(options, say),
    )
    if players.humans > game.players:
        raise CommandError(say("too_many_humans", count=players.humans, players=game.players))
    names = say.about(game.players, options.name).names
    return records.Record(game, names=names, metadata={METADATA_KEY: players._asdict()})


def _fits(saved: Saved, options: Namespace, say: Words) -> bool:
    """Whether the options given describe this game, as when a command is simply repeated."""
    game, named = saved.record.value, len(options.name)
    return (
        not options.new
        and options.players in (None, game.players)
        and options.seed in (None, game.seed)
        and options.first_dealer in (None, game.first_dealer)
        and options.humans in (None, saved.players.humans)
        and options.bot in (None, saved.players.bot)
        and named <= game.players
        and say.about(game.players, options.name).names[:named] == saved.names[:named]
        and (options.rules is None or chosen_rules(options, say) == game.rules)
        and (not options.happy_hour or bool(game.rules.stickers))
    )
