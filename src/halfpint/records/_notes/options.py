"""The lines ``rule`` and ``sheet``: the options that differ from the defaults."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from attrs import astuple, evolve, fields

import halfpint as hp
from halfpint._codec.stored.basics import names_of
from halfpint._codec.stored.rules import EFFECT, EFFECTS_BY_TAG
from halfpint.records._notes.lines import Line

_OPTIONS = [option.name for option in fields(hp.Rules) if option.name != "stickers"]
_FLAGS = {"true": True, "false": False, "yes": True, "no": False}
_COLOURS = names_of(hp.Colour)


def read_rules(lines: Iterable[Line]) -> hp.Rules:
    rules = hp.DEFAULT_RULES
    given: dict[str, int] = {}
    for line in lines:
        with line.blamed():
            if line.word == "sheet":
                rules = evolve(rules, stickers=rules.stickers + _read_stickers(line))
                continue
            name, values = _read_name(line, line.words(), _OPTIONS)
            if given.setdefault(name, line.number) != line.number:
                raise line.error("repeated", word=name, earlier=given[name])
            rules = evolve(rules, **{name: _read_option(line, name, values)})
    return rules


def _read_name(line: Line, words: list[str], known: Collection[str]) -> tuple[str, list[str]]:
    """The name that the words begin with, be it ``set_value`` or ``set value``, and the rest."""
    for length in range(1, 5):
        if (name := "_".join(words[:length]).lower().replace("-", "_")) in known:
            return name, words[length:]
    return line.read_choice("_".join(filter(str.isidentifier, words)), known), []


def _read_option(line: Line, name: str, values: list[str]) -> Any:
    default, typed = getattr(hp.DEFAULT_RULES, name), " ".join(values)
    if isinstance(default, tuple):
        return [line.read_number(value) for value in values]
    if isinstance(default, bool):
        return _FLAGS[line.read_choice(typed, _FLAGS)]
    if name == "gunfight_run" and _FLAGS.get(typed.lower()) is False:
        return None
    return line.read_number(typed)


def _read_stickers(line: Line) -> tuple[hp.Sticker, ...]:
    if line.whole().lower() == "house":
        return hp.HOUSE_STICKERS
    words = line.words()
    if len(words) < 3:
        raise line.misfit(line.whole())
    needed = line.read_number(words[1])
    name, values = _read_name(line, words[2:], EFFECTS_BY_TAG)
    effect: Any = EFFECTS_BY_TAG[name]
    if len(values) != len(fields(effect)):
        raise line.misfit(line.whole())
    if effect is hp.SetColour:
        details: list[object] = [_COLOURS[line.read_choice(values[0], _COLOURS)]]
    else:
        details = [line.read_number(value) for value in values]
    return (hp.Sticker(words[0], needed, effect(*details)),)


def write_rules(rules: hp.Rules) -> Iterator[str]:
    for name in _OPTIONS:
        if (value := getattr(rules, name)) != getattr(hp.DEFAULT_RULES, name):
            yield f"rule {name} {_write_value(value)}"
    if rules.stickers == hp.HOUSE_STICKERS:
        yield "sheet house"
        return
    for sticker in rules.stickers:
        name = EFFECT.write(sticker.effect)["type"]
        details = map(_write_value, astuple(sticker.effect))
        yield " ".join(["sheet", sticker.id, str(sticker.min_prediction), name, *details])


def _write_value(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    if isinstance(value, hp.Colour):
        return value.name.lower()
    return "false" if value is None else str(value).lower()
