"""The reference card: short rules and the order of combinations."""

from __future__ import annotations

from collections.abc import Iterator

import halfpint as hp
from halfpint import DEFAULT_RULES, MAX_TRICKS
from halfpint._checks import check_type
from halfpint.text._catalogue import Language
from halfpint.text._layout import check_width, fold, hang, row, widths_of
from halfpint.text._speaker import Speaker

_OURS, _CHANGED = "[*]", "[+]"
_EXAMPLES = (
    "13K",
    "7R 7G",
    "4Y 4B 9R 9K",
    "5R 5G 5K",
    "3R 4G 5G 6B 7K",
    "2R 2K 8Y 8G 8B",
    "1B 4B 6B 9B 12B",
    "6R 6Y 6G 6K",
    "4G 5G 6G 7G 8G",
    "3R 3Y 3G 3B 3K",
    "9R 10R 11R 12R 13R",
)


def reference_card(
    *, rules: hp.Rules = DEFAULT_RULES, lang: Language = "en", width: int = 80
) -> str:
    """The short rules, the order of combinations and the stickers, under the rules in force.

    Our own rulings are marked ``[*]``, and what ``rules`` changes is marked ``[+]``.

    >>> from halfpint import text
    >>> print(text.reference_card(rules=hp.Rules(gunfight_run=6)))
    Half-Pint Heroes: reference card
    ...
    - Gunfight: 6 hits in a row win the game at once. [+]
    ...
    """
    check_type(rules, hp.Rules, "rules")
    say, width = Speaker(lang), check_width(width)
    lines = [say("reference.title"), ""]
    for rule in (*_playing(say, rules), *_scoring(say, rules)):
        lines += hang("- ", rule, width)
    strongest_first = sorted(map(hp.Combination, _EXAMPLES), reverse=True)
    kinds = [[say.term(each.kind), say.cards(each.cards)] for each in strongest_first]
    lines += ["", say("reference.kinds")]
    lines += ["  " + row(cells, widths_of(kinds), "<<") for cells in kinds]
    lines += fold(say("reference.within_kind"), width)
    lines += fold(f"{say('reference.compared')} {_OURS}", width)
    if rules.stickers:
        mark = _OURS if rules.stickers == hp.HOUSE_STICKERS else _CHANGED
        lines += ["", *fold(f"{say('reference.sheet')} {mark}", width)]
    for sticker in rules.stickers:
        lines += hang(f"  {sticker.min_prediction}+  ", say.sticker(sticker), width)
    changed = any(line.endswith(_CHANGED) for line in lines)
    lines += ["", *hang(f"{_OURS} ", say("reference.ours"), width)]
    if changed:
        lines += hang(f"{_CHANGED} ", say("reference.changed"), width)
    return "\n".join(lines)


def _marked(text: str, rules: hp.Rules, *options: str, ours: bool = False) -> str:
    if any(getattr(rules, option) != getattr(DEFAULT_RULES, option) for option in options):
        return f"{text} {_CHANGED}"
    return f"{text} {_OURS}" if ours else text


def _playing(say: Speaker, rules: hp.Rules) -> Iterator[str]:
    colours = say.series(f"{colour.letter} {say.term(colour)}" for colour in hp.Colour)
    yield say("reference.deal")
    yield _marked(say("reference.table_sizes"), rules, "table_sizes", ours=True)
    yield _marked(say("reference.colours", colours=colours), rules, ours=True)
    yield say("reference.predict")
    if rules.stickers:
        yield say("reference.sticker")
    yield say("reference.play")
    table = "reference.table_declared" if rules.declare_table_cards else "reference.table_joins"
    yield _marked(say(table), rules, "declare_table_cards", ours=True)
    ties = "reference.last_wins_ties" if rules.last_wins_ties else "reference.first_wins_ties"
    yield _marked(say(ties), rules, "last_wins_ties", ours=True)


def _scoring(say: Speaker, rules: hp.Rules) -> Iterator[str]:
    yield _marked(say("reference.trick_points", points=rules.trick_points), rules, "trick_points")
    hits = say("reference.prediction_points", points=say.series(map(str, rules.prediction_points)))
    yield _marked(hits, rules, "prediction_points", ours=True)
    yield _marked(say("reference.bet_points", points=rules.bet_points), rules, "bet_points")
    brawls = rules.brawl_tricks <= MAX_TRICKS
    key = "reference.brawl" if brawls else "reference.no_brawl"
    brawl = say(key, tricks=rules.brawl_tricks, points=rules.brawl_points)
    yield _marked(brawl, rules, "brawl_tricks", "brawl_points")
    key = "reference.gunfight" if rules.gunfight_run else "reference.no_gunfight"
    yield _marked(say(key, hits=rules.gunfight_run), rules, "gunfight_run")
    if brawls and rules.gunfight_run:
        counts = rules.brawls_count_for_gunfight
        key = "reference.brawl_counts" if counts else "reference.brawl_restarts"
        yield _marked(say(key), rules, "brawls_count_for_gunfight", ours=True)
    end = say("reference.end", rounds=rules.rounds, points=rules.run_points)
    yield _marked(end, rules, "rounds", "run_points")
