"""The commands that take cards on the command line: ``rank``, ``trick`` and ``solve``."""

from __future__ import annotations

import os
import re
from argparse import Namespace

import halfpint as hp
from halfpint import analysis, text
from halfpint.cli._input import File
from halfpint.cli._options import chosen_rules, chosen_stickers, with_stickers
from halfpint.cli._wording import CommandError, Words


def rank(options: Namespace, say: Words) -> None:
    rules = chosen_rules(options, say)
    hand, table = (say.read_cards(" ".join(words)) for words in (options.hand, options.table))
    plays = hp.legal_plays(hand, table, rules=rules, stickers=chosen_stickers(options, rules, say))
    if not plays:
        raise CommandError(say("no_cards"))
    print(*map(say.describe, reversed(plays)), sep="\n")


def trick(options: Namespace, say: Words) -> None:
    rules, typed = chosen_rules(options, say), _split(options.plays, "[|/]")
    names = _split(options.name, "[|/,]")
    names += [say("player", number=seat + 1) for seat in range(len(names), len(typed))]
    # As in notes, a player without cards is written as "-".
    plays = {seat: say.read_play(play) for seat, play in enumerate(typed) if play != "-"}
    if len(plays) < 2:
        raise CommandError(say("one_play"))
    table, stickers = say.read_cards(" ".join(options.table)), chosen_stickers(options, rules, say)
    for cards in plays.values():
        if cards and set(cards) <= set(table):
            raise CommandError(say("only_table_cards", cards=hp.format_cards(cards)))
    settled = hp.settle_trick(plays.values(), table, rules=rules, stickers=stickers)
    names = [name for seat, name in enumerate(names) if seat in plays or seat >= len(typed)]
    print(text.trick(settled, **say.about(len(plays), names).style))


def solve(options: Namespace, say: Words) -> None:
    position, names = options.position, _split(options.name, "[|/,]")
    if " " in position and not os.path.exists(position):
        rules = chosen_rules(options, say)
        stickers = chosen_stickers(options, rules, say)
        rules = with_stickers(rules) if stickers else rules
        state = hp.RoundState.parse(position, rules=rules, stickers=stickers)
        names += [say("seat", number=seat) for seat in range(len(names), state.players)]
    else:
        record = File(position, say).load(hp.Game, or_record=hp.RoundState)
        state, names = record.value, names or list(record.names or ())
        state = hp.round_state(state) if isinstance(state, hp.Game) else state
    say = say.about(state.players, names)
    seat = state.to_play or 0 if options.seat is None else say.read_seat(options.seat)
    print(text.game(state, **say.style), end="\n\n", flush=True)
    solutions = analysis.solve(state, seat, budget=options.budget)
    print(text.solutions(solutions, state, seat, **say.style))


def _split(words: list[str], separator: str) -> list[str]:
    return [part.strip() for word in words for part in re.split(separator, word)]
