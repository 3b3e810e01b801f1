"""Finding, starting and keeping the file of a game. No other file is ever written over."""

from __future__ import annotations

import os
import re
from argparse import Namespace
from pathlib import Path

import attrs

import halfpint as hp
from halfpint import records
from halfpint.cli._shared import BOTS, Refusal, Words, chosen_players, chosen_rules, reading

_NUMBERED = re.compile(r"halfpint-([0-9]{1,9})\.json")
# The key of a record's metadata. It marks the file as one that this command may write to.
_MARK = "halfpint play"


@attrs.define
class Save:
    """A game, who plays it, and the file that it is kept in."""

    path: Path
    game: hp.Game
    names: tuple[str, ...]
    #: People take the first seats.
    humans: int
    bot: str
    #: The file as it was last read or written; ``None`` until there is one.
    content: bytes | None = None

    def keep(self, game: hp.Game, say: Words) -> None:
        path = self.path
        if path.exists() and path.read_bytes() != self.content:
            raise Refusal(say("save_changed", file=self.path))
        setup = {"humans": self.humans, "bot": self.bot}
        records.save(game, path, names=self.names, metadata={_MARK: setup})
        self.game, self.content = game, path.read_bytes()


def open_save(options: Namespace, say: Words) -> Save:
    if options.file is None:
        return _latest_or_next(options, say)
    path = Path(options.file)
    if not os.path.lexists(path):
        return _start(path, options, say)
    save = _load(path, say)
    if save.game.result is not None:
        raise Refusal(say("save_finished", file=path))
    if not _fits(save, options, say):
        raise Refusal(say("save_differs", file=path))
    return save


def _latest_or_next(options: Namespace, say: Words) -> Save:
    taken = (_NUMBERED.fullmatch(name) for name in os.listdir())
    latest = max((int(match[1]) for match in taken if match), default=0)
    path = Path(f"halfpint-{latest}.json")
    if path.exists() and not options.new:
        save = _load(path, say)
        if save.game.result is None and _fits(save, options, say):
            return save
    return _start(Path(f"halfpint-{latest + 1}.json"), options, say)


def _start(path: Path, options: Namespace, say: Words) -> Save:
    humans = options.humans or 1
    seed = hp.random_seed() if options.seed is None else options.seed
    game = hp.new_game(chosen_players(options, humans), seed=seed, rules=chosen_rules(options, say))
    if humans > game.players:
        raise Refusal(say("too_many_humans", count=humans, players=game.players))
    names = say.about(game.players, options.names).names
    return Save(path, game, names, humans, options.bot or "heuristic")


def _load(path: Path, say: Words) -> Save:
    if not path.is_file():
        raise Refusal(say("not_a_save", file=path))
    try:
        with reading(path, say):
            record = records.load(path, records.Record[hp.Game])
    except Refusal as refusal:
        raise Refusal(say("cannot_resume", problem=refusal)) from refusal
    game = record.value
    match (record.metadata or {}).get(_MARK):
        case {"humans": int(humans), "bot": str(bot)} if (
            1 <= humans <= game.players and bot in BOTS and game.seed is not None
        ):
            names = say.about(game.players, record.names).names
            return Save(path, game, names, humans, bot, path.read_bytes())
    raise Refusal(say("not_a_save", file=path))


def _fits(save: Save, options: Namespace, say: Words) -> bool:
    """Whether the options given describe this game, as when a command is simply repeated."""
    game, named = save.game, len(options.names)
    return (
        not options.new
        and options.players in (None, game.players)
        and options.seed in (None, game.seed)
        and options.humans in (None, save.humans)
        and options.bot in (None, save.bot)
        and named <= game.players
        and say.about(game.players, options.names).names[:named] == save.names[:named]
        and (options.rules is None or chosen_rules(options, say) == game.rules)
        and (not options.happy_hour or bool(game.rules.stickers))
    )
