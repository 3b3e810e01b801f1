"""The commands and their options. Whether a value is in range is for the library to say."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from typing import NoReturn

import halfpint as hp
from halfpint import text
from halfpint.cli._options import BOTS, DEFAULT_PLAYERS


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
    parser.set_defaults(lang="en")
    commands = parser.add_subparsers(dest="command", title="commands")
    for name, summary, groups in (
        ("demo", "watch bots play a whole game", (_table, _rules, _language)),
        ("play", "play against bots or each other", (_play, _table, _rules, _language)),
        ("rank", "list the plays of a hand, strongest first", (_rank, _rules, _language)),
        ("replay", "check a saved game and print it", (_replay, _language)),
        ("simulate", "play many games between bots", (_simulate, _rules, _language)),
        ("engine", "answer JSON-RPC on standard input and output", (_engine,)),
        ("conformance", "check an implementation against the kit", (_conformance,)),
    ):
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        for add_options in groups:
            add_options(command)
    options = parser.parse_args(argv)
    if options.command is None:
        parser.error(f"name a command: {', '.join(commands.choices)}")
    return options


def _count(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {word!r}")
    return int(word)


def _language(command: argparse.ArgumentParser) -> None:
    known = ", ".join(text.LANGUAGES)
    command.add_argument("--lang", default="en", help=f"{known}, or a catalogue's .toml file")


def _rules(command: argparse.ArgumentParser) -> None:
    command.add_argument("--rules", metavar="FILE", help="house rules, as a TOML file")
    command.add_argument(
        "--happy-hour", action="store_true", help="use stickers: ours, unless --rules has a sheet"
    )


def _table(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--players",
        type=int,
        metavar="N",
        help=f"{hp.MIN_PLAYERS} to {hp.MAX_PLAYERS} (default: {DEFAULT_PLAYERS})",
    )
    add(
        "--name",
        action="append",
        dest="names",
        default=[],
        metavar="NAME",
        help="the next seat's name",
    )
    add("--seed", type=int, metavar="N", help="fixes the deals (default: random)")


def _play(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("file", nargs="?", help="where the game is kept (default: halfpint-1.json, -2, ...)")
    add("--new", action="store_true", help="start a new game although the last is unfinished")
    add("--humans", type=_count, metavar="N", help="people, who take the first seats (default: 1)")
    add("--bot", type=str.lower, choices=BOTS, help="the opponents (default: heuristic)")
    add("--first-dealer", type=int, metavar="SEAT", help="seats count from 0 (default: 0)")


def _rank(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("hand", nargs="+", metavar="CARD", help="the hand, as in 7R 7G 13K or red 7")
    add("--table", nargs="+", action="extend", default=[], metavar="CARD", help="the table")
    add(
        "--sticker",
        nargs=2,
        action="append",
        dest="stickers",
        default=[],
        metavar=("ID", "CARD"),
        help="a sticker in force, by id or name; give the oldest first",
    )


def _replay(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", help="the record of a game")
    command.add_argument(
        "--seat", type=int, metavar="N", help="show this seat's hands too; seats count from 0"
    )
    command.add_argument(
        "--review",
        action="store_true",
        help="print only the choices that mattered: of --seat, or else of the people who played",
    )


def _simulate(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--bots",
        nargs="+",
        type=str.lower,
        choices=BOTS,
        default=["heuristic"] * DEFAULT_PLAYERS,
        metavar="BOT",
        help=f"one for each player: {', '.join(BOTS)} (default: four heuristic)",
    )
    add("--games", type=int, default=200, metavar="N", help="(default: %(default)s)")
    add("--seed", type=int, default=0, metavar="N", help="fixes every game (default: %(default)s)")
    add("--workers", type=_count, default=1, metavar="N", help="processes, one per core at most")
    add("--json", action="store_true", help="print the figures as JSON")


def _engine(command: argparse.ArgumentParser) -> None:
    command.add_argument("--openrpc", action="store_true", help="describe every method, and stop")


def _conformance(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--command", dest="program", metavar="CMD", help="a program (default: this library)")
    add(
        "--timeout",
        type=float,
        default=10.0,
        metavar="SECONDS",
        help="for each reply (default: 10)",
    )
    add(
        "--section",
        type=str.lower,
        action="append",
        dest="sections",
        metavar="NAME",
        help="only these sections",
    )
    add(
        "--case",
        type=str.lower,
        action="append",
        dest="cases",
        metavar="ID",
        help="only these cases, each shown in full",
    )
    add("--json", action="store_true", help="print the full report as JSON")
