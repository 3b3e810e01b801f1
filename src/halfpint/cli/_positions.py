"""The commands that take cards on the command line: ``rank``, ``trick`` and ``solve``."""

from __future__ import annotations

import os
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
    rules = chosen_rules(options, say)
    plays = [say.read_play(play) for word in options.plays for play in word.split("|")]
    table, stickers = say.read_cards(" ".join(options.table)), chosen_stickers(options, rules, say)
    settled = hp.settle_trick(plays, table, rules=rules, stickers=stickers)
    players = range(max(len(plays), hp.MIN_PLAYERS))
    numbered = [say("player", number=seat + 1) for seat in players]
    say = say.about(len(players), options.name + numbered[len(options.name) :])
    print(text.trick(settled, **say.style))


def solve(options: Namespace, say: Words) -> None:
    position, names = options.position, options.name
    if " " in position and not os.path.exists(position):
        rules = chosen_rules(options, say)
        stickers = chosen_stickers(options, rules, say)
        rules = with_stickers(rules) if stickers else rules
        state = hp.RoundState.parse(position, rules=rules, stickers=stickers)
        names = names + [say("seat", number=seat) for seat in range(len(names), state.players)]
    else:
        record = File(position, say).load(hp.Game, or_record=hp.RoundState)
        state, names = record.value, names or record.names
        state = hp.round_state(state) if isinstance(state, hp.Game) else state
    say = say.about(state.players, names)
    seat = state.to_play or 0 if options.seat is None else say.read_seat(options.seat)
    print(text.game(state, **say.style), end="\n\n", flush=True)
    solutions = analysis.solve(state, seat, budget=options.budget)
    print(text.solutions(solutions, state, seat, **say.style))
