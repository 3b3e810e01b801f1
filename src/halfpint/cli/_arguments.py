"""The commands and their options. Whether a value is in range is for the library to say."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn, TypeAlias

import halfpint as hp
from halfpint import text
from halfpint.cli import _games, _play, _positions, _simulate, _tools
from halfpint.cli._options import BOT_NAME, DEFAULT_PLAYERS
from halfpint.cli._wording import Words

_Add: TypeAlias = Callable[..., object]
_Run: TypeAlias = Callable[[argparse.Namespace, Words], int | None]

_BOTS = "random, search, heuristic, or heuristic:0.25 for a skill from 0 to 1"
_FILE = "notes or a record; - for standard input"
_SEAT = "a name, or a number from 0"


class UsageError(Exception):
    """The command line cannot be understood."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog="halfpint",
        description="The card game Half-Pint Heroes (unofficial).",
        epilog="Try: halfpint demo",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"halfpint {hp.__version__}")
    _lang(parser.add_argument, "en")
    commands = parser.add_subparsers(dest="command", title="commands")

    def command(run: _Run, summary: str) -> _Add:
        own = commands.add_parser(
            run.__name__, help=summary, description=summary, allow_abbrev=False
        )
        own.set_defaults(run=run)
        return own.add_argument

    _add_commands(command)
    options, unknown = parser.parse_known_args(argv)
    if unknown:
        advice = "" if unknown[0].startswith("-") else "; put a value with spaces in quotes"
        parser.error(f"unrecognized arguments: {' '.join(unknown)}{advice}")
    if options.command is None:
        parser.error(f"name a command: {', '.join(commands.choices)}")
    if options.command == "replay" and options.notes and (options.review or options.round):
        parser.error("--notes does not go with --review or --round")
    return options


def _add_commands(command: Callable[[_Run, str], _Add]) -> None:
    _for_a_new_game(command(_games.demo, "watch bots play a whole game"))

    add = command(_play.play, "play against bots or each other")
    add("file", nargs="?", help="where the game is kept (default: halfpint-1.json, -2, ...)")
    add("--new", action="store_true", help="start a new game although the last is unfinished")
    add("--humans", type=_count, metavar="N", help="people, who take the first seats (default: 1)")
    add("--bot", type=_bot, help=f"the opponents: {_BOTS} (default: heuristic)")
    add("--first-dealer", type=int, metavar="SEAT", help="seats count from 0 (default: 0)")
    _for_a_new_game(add)

    add = command(_games.score, "print a game's pad and standings")
    add("file", help=_FILE)
    add("--csv", action="store_true", help="print CSV for a spreadsheet")
    add("--delimiter", choices=(",", ";", "tab"), metavar="SIGN", help="for CSV: , or ; or tab")
    _lang(add)

    add = command(_games.hint, "list the best moves for a hand")
    add("file", help=_FILE)
    add("--seat", help=f"whose move: {_SEAT} (default: the seat whose hand is given)")
    add("--top", type=_count, default=5, metavar="N", help="moves to list (default: %(default)s)")
    _lang(add)

    add = command(_games.replay, "check a game, and print or review it")
    add("file", help=_FILE)
    add("--seat", help=f"as this seat saw it: {_SEAT}")
    add("--notes", action="store_true", help="print notes; without --seat, they hold every hand")
    add("--review", action="store_true", help="print only the choices that mattered")
    add("--round", type=_count, metavar="N", help="review this round only")
    _lang(add)

    add = command(_positions.rank, "list the plays of a hand, strongest first")
    add("hand", nargs="+", metavar="CARD", help="the hand, as in 7R 7G 13K or red 7")
    _table(add)
    _for_a_position(add)

    add = command(_positions.trick, "say which play wins a trick, and why")
    add("plays", nargs="+", metavar="PLAY", help='in playing order, as in "9R | 3G 3Y | blue 12"')
    _table(add)
    _names(add)
    _for_a_position(add)

    add = command(_positions.solve, "solve a round with open hands")
    add("position", help="a round in notation, or a file with all hands; - for standard input")
    add("--seat", help=f"whose points count: {_SEAT} (default: the seat to play)")
    add("--budget", type=int, default=1_000_000, metavar="N", help="the most positions to look at")
    _names(add)
    _for_a_position(add)

    add = command(_simulate.simulate, "play many games between bots")
    about = f"one for each player: {_BOTS} (default: four heuristic)"
    lineup = ["heuristic"] * DEFAULT_PLAYERS
    add("--bots", nargs="+", type=_bot, default=lineup, metavar="BOT", help=about)
    add("--games", type=int, metavar="N", help=f"(default: about {_simulate.DEFAULT_GAMES})")
    add("--paired", action="store_true", help="play each deal in every rotation, and compare bots")
    add("--seed", type=int, default=0, metavar="N", help="fixes every game (default: %(default)s)")
    add("--workers", type=_count, default=1, metavar="N", help="processes, one per core at most")
    add("--json", action="store_true", help="print the figures as JSON")
    _rules_and_lang(add)

    add = command(_tools.engine, "answer JSON-RPC on standard input and output")
    add("--openrpc", action="store_true", help="describe every method, and stop")

    add = command(_tools.conformance, "check an implementation against the kit")
    add("--command", dest="program", metavar="CMD", help="a program (default: this library)")
    add("--timeout", type=float, default=10, metavar="SECONDS", help="for each reply (default: 10)")
    add("--section", type=str.lower, action="append", metavar="NAME", help="only these sections")
    add("--case", type=str.lower, action="append", metavar="ID", help="only these, shown in full")
    add("--json", action="store_true", help="print the full report as JSON")


def _count(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {word!r}")
    return int(word)


def _bot(word: str) -> str:
    if not BOT_NAME.fullmatch(name := word.lower().replace(",", ".")):
        raise argparse.ArgumentTypeError(f"expected {_BOTS}, not {word!r}")
    return name


def _lang(add: _Add, default: str = argparse.SUPPRESS) -> None:
    """It may stand before the command or after it."""
    add("--lang", default=default, help=f"{', '.join(text.LANGUAGES)}, or a catalogue's .toml file")


def _rules_and_lang(add: _Add) -> None:
    add("--rules", metavar="FILE", help="house rules, as a TOML file")
    add("--happy-hour", action="store_true", help="use stickers: ours, unless --rules has a sheet")
    _lang(add)


def _for_a_new_game(add: _Add) -> None:
    limits = f"{hp.MIN_PLAYERS} to {hp.MAX_PLAYERS}"
    add("--players", type=int, metavar="N", help=f"{limits} (default: {DEFAULT_PLAYERS})")
    add("--seed", type=int, metavar="N", help="fixes the deals (default: random)")
    _names(add)
    _rules_and_lang(add)


def _names(add: _Add) -> None:
    add("--name", action="append", default=[], help="the next seat's name")


def _for_a_position(add: _Add) -> None:
    about = "a sticker in force, by id or name; give the oldest first"
    add("--sticker", nargs=2, action="append", default=[], metavar=("ID", "CARD"), help=about)
    _rules_and_lang(add)


def _table(add: _Add) -> None:
    add("--table", nargs="+", action="extend", default=[], metavar="CARD", help="the table cards")
