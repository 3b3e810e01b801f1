"""The commands that tell of a game: ``demo``, ``replay``, ``score`` and ``hint``."""

from __future__ import annotations

import io
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

import halfpint as hp
from halfpint import analysis, records, simulation, text
from halfpint.cli._input import File, open_game
from halfpint.cli._options import bot_named, chosen_players, chosen_rules
from halfpint.cli._wording import CommandError, Words

# Nothing is secret in a demo, and a short seed is easy to type again.
_DEMO_SEEDS = 1_000_000
_DELIMITERS: dict[str, Literal[",", ";", "\t"]] = {",": ",", ";": ";", "tab": "\t"}


def demo(options: Namespace, say: Words) -> None:
    players = chosen_players(options)
    say = say.about(players, options.name)
    seed = hp.random_seed() % _DEMO_SEEDS if options.seed is None else options.seed
    lineup = [bot_named("heuristic")] * players
    game = simulation.play_game(lineup, seed=seed, rules=chosen_rules(options, say))
    print(say("demo", players=players, seed=seed), _account(game, None, say), sep="\n\n")


def replay(options: Namespace, say: Words) -> None:
    reviewing = options.review or options.round is not None
    value, names, seat, people, say = open_game(options, say, needs_cards=reviewing)
    if options.notes:
        if isinstance(value, hp.Game) and seat is not None:
            value = hp.view_for(value, seat)
        _print_file(records.dumps_notes(value, names=names))
    elif isinstance(value, hp.ScorePad):
        print(text.pad(value, **say.style))
    elif not reviewing:
        print(_account(value, seat, say))
    elif isinstance(value, hp.View) and seat is None:
        raise CommandError(say("no_hand", round=value.round))
    else:
        _check_has_cards(value, options.round, say)
        for number, each in enumerate(people if seat is None else [seat]):
            with _progress(say) as progress:
                review = analysis.review(value, each, round=options.round, progress=progress)
            print("\n" * (number > 0) + text.review(review, **say.style), flush=True)


def score(options: Namespace, say: Words) -> None:
    record = File(options.file, say).load(hp.ScorePad, or_record=hp.Game | hp.View)
    pad = record.value if isinstance(record.value, hp.ScorePad) else record.value.pad
    if options.csv or options.delimiter:
        delimiter = _DELIMITERS[options.delimiter or ","]
        _print_file(records.pad_csv(pad, names=record.names, delimiter=delimiter))
        return
    say = say.about(pad.players, record.names)
    print(text.pad(pad, **say.style), end="\n\n")
    for each in sorted(pad.standings, key=lambda standing: standing.place):
        print(say("standing", place=each.place, name=say.names[each.seat], points=each.total))


def hint(options: Namespace, say: Words) -> None:
    value, _, seat, people, say = open_game(options, say, needs_cards=True)
    if isinstance(value, hp.Game):
        if seat is None:
            seat = next((each for each in value.to_act if each in people), 0)
        value = hp.view_for(value, seat)
    if not isinstance(value, hp.View) or seat is None or value.phase is hp.Phase.DEALING:
        round = len(value.rounds) + 1 if isinstance(value, hp.ScorePad) else value.round
        raise CommandError(say("no_hand", round=round))
    print(text.view(value, **say.style), flush=True)  # So that a slip in the notes shows.
    if value.to_act and seat not in value.to_act:
        others = say.series(say.names[each] for each in value.to_act)
        raise CommandError(say("not_to_move", name=say.names[seat], others=others))
    print("\n" + text.hints(analysis.hints(value), value, limit=options.top, **say.style))


def _check_has_cards(game: hp.Game | hp.View, round: int | None, say: Words) -> None:
    """A review passes over rounds without cards, and would say that there was no choice to make."""
    without_cards = set(range(1, len(game.pad.rounds) + 1)) - {past.round for past in game.history}
    if round in without_cards:
        raise CommandError(say("round_without_cards", round=round))
    if round == game.round and not game.table:
        raise CommandError(say("no_hand", round=round))
    if round is None and without_cards and not game.history and not game.table:
        raise CommandError(say("game_without_cards"))


def _account(value: hp.Game | hp.View, seat: int | None, say: Words) -> str:
    """The game so far. The pad names the winner, so the last event need not."""
    view = value if isinstance(value, hp.View) else hp.view_for(value, seat)
    # Every game that fits a view has told its seat the same events.
    game = value if isinstance(value, hp.Game) else hp.sample_game(view, seed=0)
    events = [each for each in hp.events_for(game, seat) if not isinstance(each, hp.GameEnded)]
    parts = [text.transcript(events, context=view, **say.style), text.pad(view.pad, **say.style)]
    if view.result is None:
        parts.append(text.view(view, **say.style))
    return "\n\n".join(filter(None, parts))


def _print_file(content: str) -> None:
    """What will be stored is UTF-8, whatever the terminal can show."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    print(content, end="")


@contextmanager
def _progress(say: Words) -> Iterator[Callable[[int, int], None]]:
    """One line on a terminal, which is gone afterwards. This command does without Rich."""
    shown = ""

    def rewrite(line: str) -> None:
        nonlocal shown
        if sys.stderr.isatty():
            print(f"\r{' ' * len(shown)}\r{line}", end="", file=sys.stderr, flush=True)
            shown = line

    try:
        yield lambda done, total: rewrite(say("reviewing", done=done, total=total))
    finally:
        rewrite("")
