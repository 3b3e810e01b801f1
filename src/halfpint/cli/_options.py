"""What the options that several commands share stand for."""

from __future__ import annotations

from argparse import Namespace

import attrs

import halfpint as hp
from halfpint import bots, records
from halfpint.cli._wording import Words, reading

DEFAULT_PLAYERS = 4
BOTS: dict[str, bots.Bot] = {
    "random": bots.RandomBot(),
    "heuristic": bots.HeuristicBot(),
    "search": bots.SearchBot(),
}


def chosen_rules(options: Namespace, say: Words) -> hp.Rules:
    with reading(options.rules, say):
        rules = hp.DEFAULT_RULES if options.rules is None else records.load_rules(options.rules)
    return with_stickers(rules) if options.happy_hour else rules


def with_stickers(rules: hp.Rules) -> hp.Rules:
    return rules if rules.stickers else attrs.evolve(rules, stickers=hp.HOUSE_STICKERS)


def chosen_players(options: Namespace, at_least: int = 0) -> int:
    if options.players is None:
        return max(DEFAULT_PLAYERS, len(options.names), at_least)
    return int(options.players)
