"""``halfpint play``: finding a game to resume, or starting one. No other file is written over."""

from __future__ import annotations

import os
import re
from argparse import Namespace
from contextlib import closing
from pathlib import Path

import halfpint as hp
from halfpint import records, text
from halfpint.cli._options import chosen_players, chosen_rules
from halfpint.cli._saves import METADATA_KEY, Players, Save, create_numbered, load, locked
from halfpint.cli._terminal import INTERRUPTED, command_line, unwinding_on
from halfpint.cli._wording import CommandError, Words, require

_NUMBERED = re.compile(r"halfpint-([0-9]{1,9})\.json")


def play(options: Namespace, say: Words) -> int:
    require(say, "rich", "filelock")
    from halfpint.cli._screen import Screen
    from halfpint.cli._session import Quit, Session

    screen = Screen()
    path, is_new = _find_or_start(options, say)
    with (
        unwinding_on("SIGTERM", "SIGHUP", "SIGQUIT"),
        locked(path, say),
        closing(Save(path, say, screen.warn)) as save,
    ):
        say = Words(say.lang, save.names)
        try:
            screen.show(say("started" if is_new else "resumed", file=text.printable(str(path))))
            screen.show(say("people", names=say.series(save.names[: save.players.humans])))
            Session(save, screen, say).play()
        except (Quit, EOFError, KeyboardInterrupt) as stop:
            save.close()
            file = text.printable(str(save.path))
            words = ["halfpint", "play", f"./{file}" if file.startswith("-") else file]
            screen.show_unbroken("\n" + say("stopped", command=command_line(words)))
            return INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0
    return 0


def _find_or_start(options: Namespace, say: Words) -> tuple[Path, bool]:
    """The file of the game that the options ask for, and whether that game is new."""
    if options.file is None:
        taken = (_NUMBERED.fullmatch(name) for name in os.listdir())
        last = max((int(match[1]) for match in taken if match), default=0)
        path = Path(f"halfpint-{last}.json")
        if path.exists() and not options.new and not _obstacle(path, options, say):
            return path, False
        return create_numbered(_new_record(options, say), Path("halfpint.json"), last + 1), True
    path = Path(options.file)
    if not os.path.lexists(path):
        records.save(_new_record(options, say), path, exclusive=True)
        return path, True
    if obstacle := _obstacle(path, options, say):
        raise CommandError(obstacle)
    return path, False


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


def _obstacle(path: Path, options: Namespace, say: Words) -> str | None:
    """Why a save is not resumed. Options may describe its game, as when a command is repeated."""
    record, players = load(path, say)
    game, named = record.value, len(options.name)
    if game.result is not None:
        return say("save_finished", file=path)
    names = say.about(game.players, record.names).names
    fits = (
        not options.new
        and options.players in (None, game.players)
        and options.seed in (None, game.seed)
        and options.first_dealer in (None, game.first_dealer)
        and options.humans in (None, players.humans)
        and options.bot in (None, players.bot)
        and named <= game.players
        and say.about(game.players, options.name).names[:named] == names[:named]
        and (options.rules is None or chosen_rules(options, say) == game.rules)
        and (not options.happy_hour or bool(game.rules.stickers))
    )
    return None if fits else say("save_differs", file=path)
