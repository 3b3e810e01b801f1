"""What the options that several commands share stand for."""

from __future__ import annotations

import re
from argparse import Namespace

import attrs

import halfpint as hp
from halfpint import bots, records, text
from halfpint.cli._wording import CommandError, Words, reading

DEFAULT_PLAYERS = 4
BOT_NAME = re.compile(r"random|search|heuristic(:(0|0?\.[0-9]{1,9}|1|1\.0{1,9}))?")


def bot_named(name: str) -> bots.Bot:
    kind, _, skill = name.partition(":")
    if kind == "heuristic":
        return bots.HeuristicBot(skill=float(skill or 1))
    return bots.RandomBot() if kind == "random" else bots.SearchBot()


def chosen_rules(options: Namespace, say: Words) -> hp.Rules:
    with reading(options.rules, say):
        rules = hp.DEFAULT_RULES if options.rules is None else records.load_rules(options.rules)
    return with_stickers(rules) if options.happy_hour else rules


def with_stickers(rules: hp.Rules) -> hp.Rules:
    return rules if rules.stickers else attrs.evolve(rules, stickers=hp.HOUSE_STICKERS)


def chosen_stickers(options: Namespace, rules: hp.Rules, say: Words) -> list[hp.Placement]:
    sheet, placements = with_stickers(rules).stickers, []
    for name, card in options.sticker:
        try:
            sticker = text.find_sticker(name, sheet, lang=say.lang)
        except hp.UnknownStickerError:
            known = " ".join(each.id for each in sheet)
            raise CommandError(say("unknown_sticker", sticker=name, known=known)) from None
        placements.append(hp.Placement(say.read_card(card), sticker))
    return placements


def chosen_players(options: Namespace, at_least: int = 0) -> int:
    if options.players is None:
        return max(DEFAULT_PLAYERS, len(options.name), at_least)
    return int(options.players)
