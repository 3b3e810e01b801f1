"""``halfpint rank``: the plays of a hand and a table."""

from __future__ import annotations

from argparse import Namespace

import halfpint as hp
from halfpint.cli._shared import Refusal, Words, chosen_rules, with_stickers


def run(options: Namespace, say: Words) -> int:
    rules = chosen_rules(options, say)
    sheet = {sticker.id: sticker for sticker in with_stickers(rules).stickers}
    stickers = [hp.Placement(card, _sticker(name, sheet, say)) for name, card in options.stickers]
    hand, table = " ".join(options.hand), " ".join(options.table)
    plays = hp.legal_plays(hand, table, rules=rules, stickers=stickers)
    if not plays:
        raise Refusal(say("no_cards"))
    print(*map(say.describe, reversed(plays)), sep="\n")
    return 0


def _sticker(name: str, sheet: dict[str, hp.Sticker], say: Words) -> hp.Sticker:
    """By its id, or by something like it: ``Lucky Seven`` is ``lucky-seven``."""
    if name in sheet:
        return sheet[name]
    alike = [sticker for sticker in sheet.values() if _folded(sticker.id) == _folded(name)]
    if len(alike) != 1:
        raise Refusal(say("unknown_sticker", sticker=name, known=" ".join(sheet)))
    return alike[0]


def _folded(name: str) -> list[str]:
    return name.casefold().replace("-", " ").replace("_", " ").split()
