"""``halfpint rank``: the plays of a hand and a table."""

from __future__ import annotations

from argparse import Namespace

import halfpint as hp
from halfpint.cli._shared import Words, chosen_rules, with_stickers


def run(options: Namespace, say: Words) -> int:
    rules = chosen_rules(options, say)
    sheet = {sticker.id: sticker for sticker in with_stickers(rules).stickers}
    stickers = []
    for name, card in options.stickers:
        if name not in sheet:
            raise hp.UnknownStickerError("id", sticker=name, known=tuple(sheet))
        stickers.append(hp.Placement(card, sheet[name]))
    hand, table = " ".join(options.hand), " ".join(options.table)
    plays = hp.legal_plays(hand, table, rules=rules, stickers=stickers)
    if not plays:
        raise hp.NoCombinationError("empty", cards=())
    print(*map(say.describe, reversed(plays)), sep="\n")
    return 0
