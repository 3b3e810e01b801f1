"""Stickers named by their ids, as views name them."""

from __future__ import annotations

import halfpint as hp
from halfpint import text
from halfpint.engine._methods import Call
from halfpint.engine._params import CARD
from halfpint.engine._shapes import TEXT, Shape, object_of, ref

PLACEMENT = Shape(
    ref("placement_by_id"), object_of({"card": CARD, "sticker": TEXT}, ("card", "sticker")).read
)


def sticker(call: Call, id: str, rules: hp.Rules) -> hp.Sticker:
    return text.find_sticker(id, rules.stickers or hp.HOUSE_STICKERS, lang=call.lang)


def placed(call: Call, placement: dict[str, str], rules: hp.Rules) -> hp.Placement:
    return hp.Placement(placement["card"], sticker(call, placement["sticker"], rules))
