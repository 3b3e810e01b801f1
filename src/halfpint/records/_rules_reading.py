"""Reading the TOML file in which a player types house rules, table sizes and stickers."""

from __future__ import annotations

from os import PathLike
from typing import Any

from halfpint import DECK, HOUSE_STICKERS, MAX_PREDICTION, Colour, InvalidRulesError, Rules, Sticker
from halfpint._checks import quoted, read_card
from halfpint._codec.codecs import TEXT
from halfpint._codec.objects import object_of
from halfpint._codec.plain import at, read_choice, read_keys, read_list, read_number, read_object
from halfpint._codec.stored.basics import names_of
from halfpint._codec.stored.rules import EFFECT_KEYS, EFFECTS_BY_TAG, OPTION_KEYS
from halfpint._files import DataError, decode, parse_toml, read_text
from halfpint.records._errors import refusing

MAX_FILE = 100_000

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
        return loads_rules(read_text(path, MAX_FILE))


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
    options = {}
    with refusing(root=""):
        # Text copied from a web page may have no-break spaces.
        typed = parse_toml(decode(text, MAX_FILE).replace("\xa0", " "))
        for name, value in read_keys(_folded(typed), (), OPTION_KEYS).items():
            with at(name):
                options[name] = _read_option(name, value)
                Rules(**{name: options[name]})  # checked alone, so that an error has its place
    return Rules(**options)


def _fold(word: object) -> str:
    """``Gunfight-Run`` is ``gunfight_run``."""
    return "_".join(TEXT.read(word).lower().replace("-", " ").split())


def _folded(table: object) -> dict[str, Any]:
    folded = {}
    for key, value in read_object(table).items():
        if _fold(key) in folded:
            raise DataError("repeated_key", key)
        folded[_fold(key)] = value
    return folded


def _section(table: object) -> dict[str, Any]:
    """In TOML, a rule typed at the end of the file lands under the last heading."""
    folded = _folded(table)
    for key in folded:
        if key in OPTION_KEYS:
            raise DataError("misplaced_rule", key)
    return folded


def _read_option(name: str, value: object) -> Any:
    if name == "stickers":
        return _read_sheet(value)
    if name == "table_sizes" and isinstance(value, dict):
        return _read_table_sizes(_section(value))
    if name == "gunfight_run" and value is False:
        return None
    if name == "gunfight_run" and (type(value) is not int or value == 0):
        raise DataError("not_run")
    return OPTION_KEYS[name].codec.read(value)


def _read_table_sizes(table: dict[str, Any]) -> tuple[int, ...]:
    """``Rules`` reads the table. Its refusals are given their place in the file."""
    try:
        return Rules(table_sizes=table).table_sizes
    except InvalidRulesError as error:
        raise _placed(error, table) from None


def _placed(error: InvalidRulesError, table: dict[str, Any]) -> DataError:
    step = error.name.removeprefix("table_sizes.")
    if error.reason == "missing_card":
        given = {_COLOURS[key] if key in _COLOURS else read_card(key) for key in table}
        missing = tuple(card for card in DECK if given.isdisjoint((card, card.colour)))
        return DataError("missing_cards", cards=missing)
    if error.reason == "repeated_card":
        return DataError("repeated_key", str(error.card))
    if error.reason == "number":
        return DataError("range", step, low=error.low, high=error.high)
    if error.reason == "key":
        key = next(key for key in table if quoted(key) == error.value)
        return DataError("not_card_or_colour", key, known=tuple(names_of(Colour)))
    key = next(key for key in table if _COLOURS.get(key) is _COLOURS[step])
    with at(key):
        return DataError("length", key, count=error.count, actual=len(read_list(table[key])))


def _read_sheet(sheet: object) -> tuple[Sticker, ...]:
    if isinstance(sheet, str) and _fold(sheet) == "house":
        return HOUSE_STICKERS
    if sheet is False or sheet == []:
        return ()
    if not isinstance(sheet, dict):
        raise DataError("not_sheet")
    stickers = []
    for name, table in sheet.items():
        if not isinstance(table, dict):
            if _fold(name) in OPTION_KEYS:
                raise DataError("misplaced_rule", name)
            raise DataError("not_sheet")
        with at(name):
            stickers.append(_read_sticker(name, _section(table)))
    return tuple(stickers)


def _read_sticker(name: str, table: dict[str, Any]) -> Sticker:
    every_key = [key for keys in EFFECT_KEYS.values() for key in keys]
    read_keys(table, ("min_prediction", "effect"), every_key)
    with at("effect"):
        effect = read_choice(_fold(table["effect"]), EFFECTS_BY_TAG)
    read_keys(table, ("min_prediction", "effect", *EFFECT_KEYS[effect]))
    with at("min_prediction"):
        needed = read_number(table["min_prediction"], 0, MAX_PREDICTION)
    details = {key: table[key] for key in EFFECT_KEYS[effect]}
    if "colour" in details:
        with at("colour"):
            details["colour"] = read_choice(_fold(details["colour"]), _COLOURS).name.lower()
    return Sticker(name, needed, object_of(EFFECT_KEYS[effect], effect).read(details))
