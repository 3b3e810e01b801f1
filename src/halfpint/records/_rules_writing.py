"""Writing rules as a commented TOML file, for a player to edit."""

from __future__ import annotations

import json
from collections.abc import Iterator

from halfpint import DECK, HOUSE_STICKERS, Colour, Rules, Sticker
from halfpint._checks import OPTIONS, check_type
from halfpint._codec.stored.basics import names_of
from halfpint._codec.stored.rules import EFFECT

_OWN = "The default is halfpint's own."

#: The options that take one line, in the order of a round.
_COMMENTS = {
    "rounds": "the length of a game.",
    "dealer_leads": "whether the dealer leads, and not the player to the dealer's left.",
    "declare_table_cards": "whether a player names the table cards of a play.",
    "last_wins_ties": f"whether the last of equal combinations wins.\n{_OWN}",
    "brawl_tricks": "the tricks in a row that make a brawl; 8 for no brawls.",
    "trick_points": "the points for each trick.",
    "prediction_points": f"the points for a hit on 0, 1, 2, 3, 4, 5 and 6 tricks.\n{_OWN}",
    "bet_points": "the points for a bet against a player who did not hit.",
    "brawl_points": "the brawler's bonus.",
    "brawl_ends_runs": f"whether a brawl ends the others' runs, or pauses them.\n{_OWN}",
    "gunfight_run": "the hits in a row that win at once; false for no gunfights.",
    "brawls_count_for_gunfight": f"whether a brawler's mark counts for a gunfight.\n{_OWN}",
    "run_points": "the points for each mark of the longest run.",
}
_SHEET = (
    'H1: Happy Hour. "house" is halfpint\'s own sheet. For yours, leave\n'
    "that line out and give each sticker a heading [stickers.NAME]."
)
_TABLE_SIZES = f"D4: the number of table cards when each card is turned up.\n{_OWN}"


def dumps_rules(rules: Rules) -> str:
    """Write a :doc:`rules file </howto/house-rules>` with every option and a comment on each.

    :param rules: The rules.
    :returns: TOML that :func:`loads_rules` reads as equal rules. Save it as UTF-8.
    :raises InvalidArgumentError: ``rules`` is not a :class:`~halfpint.Rules`.

    >>> from halfpint import records
    >>> print(records.dumps_rules(hp.Rules(rounds=5)))
    # Rules for halfpint. Whatever you leave out keeps its default.
    <BLANKLINE>
    # G1: the length of a game.
    rounds = 5
    ...
    """
    check_type(rules, Rules, "rules")
    return "\n\n".join(_paragraphs(rules)) + "\n"


def _paragraphs(rules: Rules) -> Iterator[str]:
    yield _comment("Rules for halfpint. Whatever you leave out keeps its default.")
    for name, comment in _COMMENTS.items():
        heading = _comment(f"{OPTIONS[name].rule}: {comment}")
        yield f"{heading}\n{_setting(name, getattr(rules, name))}"
    is_house = rules.stickers == HOUSE_STICKERS
    yield f"{_comment(_SHEET)}\n{'' if is_house else '# '}{_setting('stickers', 'house')}"
    yield "\n".join([_comment(_TABLE_SIZES), *_table_sizes(rules)])
    if not is_house:
        yield from map(_sticker, rules.stickers)


def _comment(text: str) -> str:
    return "\n".join(f"# {line}" for line in text.split("\n"))


def _setting(name: str, value: object) -> str:
    # TOML spells these values as JSON does, but has no null.
    return f"{name} = {json.dumps(False if value is None else value)}"


def _table_sizes(rules: Rules) -> Iterator[str]:
    yield "[table_sizes]"
    yield "# value:" + "".join(f"{card.value:3}" for card in DECK if card.colour is Colour.RED)
    for name, colour in names_of(Colour).items():
        row = [rules.table_sizes[card.index] for card in DECK if card.colour is colour]
        yield _setting(name.ljust(len("yellow")), row)


def _sticker(sticker: Sticker) -> str:
    details = EFFECT.write(sticker.effect)
    settings = {"min_prediction": sticker.min_prediction, "effect": details.pop("type"), **details}
    name = sticker.id if sticker.id.isascii() else f'"{sticker.id}"'
    return "\n".join([f"[stickers.{name}]", *map(_setting, settings, settings.values())])
