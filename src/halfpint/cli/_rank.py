"""``halfpint rank``: the plays of a hand and a table."""

from __future__ import annotations

from argparse import Namespace

import halfpint as hp
from halfpint import text
from halfpint.cli._options import chosen_rules, with_stickers
from halfpint.cli._wording import CommandError, Words


def run(options: Namespace, say: Words) -> int:
    rules = chosen_rules(options, say)
    sheet = with_stickers(rules).stickers
    stickers = [
        hp.Placement(say.read_card(card), _sticker(name, sheet, say))
        for name, card in options.stickers
    ]
    hand, table = (say.read_cards(" ".join(words)) for words in (options.hand, options.table))
    plays = hp.legal_plays(hand, table, rules=rules, stickers=stickers)
    if not plays:
        raise CommandError(say("no_cards"))
    print(*map(say.describe, reversed(plays)), sep="\n")
    return 0


def _sticker(name: str, sheet: tuple[hp.Sticker, ...], say: Words) -> hp.Sticker:
    try:
        return text.find_sticker(name, sheet, lang=say.lang)
    except hp.UnknownStickerError:
        known = " ".join(sticker.id for sticker in sheet)
        raise CommandError(say("unknown_sticker", sticker=name, known=known)) from None
