"""Reading the TOML file in which a player types house rules, table sizes and stickers."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from halfpint import (
    DECK,
    DEFAULT_RULES,
    HOUSE_STICKERS,
    MAX_PREDICTION,
    MAX_TABLE,
    Card,
    Colour,
    Effect,
    NotationError,
    Rules,
    Sticker,
    _files,
)
from halfpint._checks import read_card
from halfpint.records._converter import names_of, structure, tags_of, unstructure
from halfpint.records._errors import InvalidRecordError
from halfpint.records._fields import FIELDS
from halfpint.records._places import ROOT, at, fault, moved, refusing
from halfpint.records._plain import (
    read_choice,
    read_keys,
    read_list,
    read_number,
    read_object,
    read_text,
    require_length,
)

MAX_FILE = 100_000

_OPTIONS = FIELDS[Rules]
_EFFECTS = tags_of(Effect)
_COLOURS = names_of(Colour) | {colour.letter.lower(): colour for colour in Colour}


def load_rules(path: str | PathLike[str]) -> Rules:
    """Read a :doc:`rules file </howto/house-rules>`.

    :param path: The file.
    :returns: Its rules. Whatever it leaves out keeps its default.
    :raises InvalidArgumentError: ``path`` cannot name a file.
    :raises InvalidRecordError: The file has a mistake, or is past a limit.
    :raises OSError: The file cannot be read.

    >>> from pathlib import Path
    >>> from halfpint import records
    >>> _ = Path("house.toml").write_text("gunfight_run = 6")
    >>> records.load_rules("house.toml")
    Rules(gunfight_run=6)
    """
    with refusing():
        return loads_rules(_files.read_text(path, MAX_FILE))


def loads_rules(text: str | bytes) -> Rules:
    """Read the text of a :doc:`rules file </howto/house-rules>`.

    :param text: The TOML.
    :returns: Its rules. Whatever it leaves out keeps its default.
    :raises InvalidArgumentError: ``text`` is not text or bytes.
    :raises InvalidRecordError: The text has a mistake, or is past a limit.

    >>> from halfpint import records
    >>> records.loads_rules("rounds = 5\\ngunfight_run = false")
    Rules(rounds=5, gunfight_run=None)
    """
    with refusing():
        # Text copied from a web page may have no-break spaces.
        typed = _files.parse_toml(_files.decode(text, MAX_FILE).replace("\xa0", " "))
    try:
        options = {}
        for name, value in read_keys(_folded(typed), (), _OPTIONS).items():
            with at(name):
                options[name] = _read_option(name, value)
                Rules(**{name: options[name]})  # checked alone, so that an error has its place
    except InvalidRecordError as error:
        raise moved(error, error.place.removeprefix(f"{ROOT}.")) from None
    return Rules(**options)


def _fold(word: object) -> str:
    """``Gunfight-Run`` is ``gunfight_run``."""
    return "_".join(read_text(word).lower().replace("-", " ").split())


def _folded(table: object) -> dict[str, Any]:
    folded = {}
    for key, value in read_object(table).items():
        if _fold(key) in folded:
            raise fault("repeated_key", key)
        folded[_fold(key)] = value
    return folded


def _section(table: object) -> dict[str, Any]:
    """In TOML, a rule typed at the end of the file lands under the last heading."""
    folded = _folded(table)
    for key in folded:
        if key in _OPTIONS:
            raise fault("misplaced_rule", key)
    return folded


def _read_option(name: str, value: object) -> Any:
    if name == "stickers":
        return _read_sheet(value)
    if name == "table_sizes" and isinstance(value, dict):
        return _read_table_sizes(_section(value))
    if name == "gunfight_run" and value is False:
        return None
    if name == "gunfight_run" and (type(value) is not int or value == 0):
        raise fault("not_run")
    default = getattr(DEFAULT_RULES, name)
    return structure(value, tuple[int, ...] if isinstance(default, tuple) else type(default))


def _read_table_sizes(table: Mapping[str, Any]) -> list[int]:
    sizes: dict[Card, int] = {}
    for key, value in table.items():
        if key in _COLOURS:
            cards = [card for card in DECK if card.colour is _COLOURS[key]]
            with at(key):
                require_length(read_list(value), len(cards))
            given = list(zip(cards, value, strict=True))
        else:
            given = [(_read_card_key(key), value)]
        for card, size in given:
            with at(str(card)):
                if card in sizes:
                    raise fault("repeated_key")
                sizes[card] = read_number(size, 1, MAX_TABLE)
    if missing := tuple(card for card in DECK if card not in sizes):
        raise fault("missing_cards", cards=missing)
    return [sizes[card] for card in DECK]


def _read_card_key(key: str) -> Card:
    try:
        return read_card(key)
    except NotationError:
        raise fault("not_card_or_colour", key, known=tuple(names_of(Colour))) from None


def _read_sheet(sheet: object) -> tuple[Sticker, ...]:
    if isinstance(sheet, str) and _fold(sheet) == "house":
        return HOUSE_STICKERS
    if sheet is False or sheet == []:
        return ()
    if not isinstance(sheet, dict):
        raise fault("not_sheet")
    stickers = []
    for name, table in sheet.items():
        if not isinstance(table, dict):
            raise fault("misplaced_rule", name) if _fold(name) in _OPTIONS else fault("not_sheet")
        with at(name):
            stickers.append(_read_sticker(name, _section(table)))
    return tuple(stickers)


def _read_sticker(name: str, table: dict[str, Any]) -> Sticker:
    every_key = [key for effect in _EFFECTS.values() for key in FIELDS[effect]]
    read_keys(table, ("min_prediction", "effect"), every_key)
    with at("effect"):
        effect = read_choice(_fold(table["effect"]), _EFFECTS)
    read_keys(table, ("min_prediction", "effect", *FIELDS[effect]))
    with at("min_prediction"):
        needed = read_number(table["min_prediction"], 0, MAX_PREDICTION)
    details = {key: table[key] for key in FIELDS[effect]}
    if "colour" in details:
        with at("colour"):
            details["colour"] = unstructure(read_choice(_fold(details["colour"]), _COLOURS))
    return Sticker(name, needed, structure(details, effect))
