"""Catalogues: reading and checking them, and filling in their entries."""

from __future__ import annotations

import gettext
import os
import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib import resources
from typing import Any, TypeAlias

from attrs import field, frozen

from halfpint._checks import as_int, check_type, quoted, wrong_type
from halfpint._files import DataError, decode, parse_toml, read_text
from halfpint._words.errors import InvalidCatalogueError
from halfpint._words.layout import printable

LANGUAGES: tuple[str, ...] = ("de", "en")

_MAX_BYTES = 200_000
_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_TAG = re.compile(r"[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8}){0,4}")
# Keys that en.toml need not have: a sheet may have any ids, and errors have English of their own.
_OPEN_SECTIONS = ("sticker_name.", "error.", "named.")
_plural_rule = lru_cache(maxsize=32)(gettext.c2py)


@frozen(init=False, repr=False)
class Catalogue:
    """The words of one language, read from the text of a TOML file.

    Entries that it leaves out appear in English, so it keeps working when a release adds some.
    It may have 200,000 bytes, in lines of up to 1,000 characters.

    :param toml: The text of the file.
    :raises InvalidCatalogueError: if it is too long or malformed, or has an unknown key or fact.
    :raises InvalidArgumentError: if ``toml`` is not text.

    >>> from halfpint import text
    >>> french = text.Catalogue('language = "fr"\\nkind.pair = "paire"')
    >>> text.describe(hp.Combination("7R 7G"), lang=french)
    'paire (7R 7G)'
    """

    #: The language's tag, such as ``"de"``.
    language: str
    _plural: str
    _entries: dict[str, str] = field(hash=False)

    def __init__(self, toml: str) -> None:
        self.__attrs_init__(*_parse(check_type(toml, str, "toml")))
        for key, template in self._entries.items():
            if not key.startswith(_OPEN_SECTIONS):
                if key not in _english_entries():
                    raise InvalidCatalogueError("key", key=quoted(key))
                _check_facts(key, template, facts_in(_english_entries()[key]))

    @property
    def missing(self) -> tuple[str, ...]:
        """The keys of the English catalogue that this one leaves out."""
        return tuple(key for key in _english_entries() if key not in self._entries)

    def __repr__(self) -> str:
        return f"<Catalogue: {self.language}>"


#: What ``lang`` accepts.
Language: TypeAlias = str | Catalogue


def catalogue(lang: Language) -> Catalogue:
    """The catalogue for one of :data:`LANGUAGES`. Letter case and a region are ignored.

    :param lang: A language's tag, or a catalogue, which is returned as it is.
    :returns: The catalogue.
    :raises InvalidCatalogueError: if the package has no such language.
    :raises InvalidArgumentError: if ``lang`` has another type.

    >>> from halfpint import text
    >>> text.catalogue("de-AT")
    <Catalogue: de>
    """
    if isinstance(lang, Catalogue):
        return lang
    if not isinstance(lang, str):
        raise wrong_type(lang, "str or Catalogue", "lang")
    language = lang.replace("_", "-").partition("-")[0].lower()
    if language not in LANGUAGES:
        raise InvalidCatalogueError("language", value=quoted(lang), known=LANGUAGES)
    return _built_in(language)


def load_catalogue(path: str | os.PathLike[str]) -> Catalogue:
    """Read a :class:`Catalogue` from a file.

    :param path: A TOML file.
    :returns: The catalogue.
    :raises InvalidCatalogueError: if it is too long or malformed, or has an unknown key or fact.
    :raises InvalidArgumentError: if ``path`` is not a path.
    :raises OSError: if the file cannot be read.

    >>> from pathlib import Path
    >>> from halfpint import text
    >>> _ = Path("fr.toml").write_text('language = "fr"')
    >>> text.load_catalogue("fr.toml")
    <Catalogue: fr>
    """
    try:
        return Catalogue(read_text(path, _MAX_BYTES))
    except DataError as error:
        raise _unreadable(error) from None


def phrase(key: str, /, *, lang: Language = "en", **facts: object) -> str:
    """One entry of a catalogue, with its facts filled in: for a front end's labels.

    :param key: The entry's key, as in ``en.toml``.
    :param lang: The language.
    :param facts: A value for each of the entry's placeholders.
    :returns: The words, in English if the catalogue leaves the entry out.
    :raises InvalidCatalogueError: if there is no such language or entry, or a fact is missing.
    :raises InvalidArgumentError: if ``key`` or ``lang`` has the wrong type.

    >>> from halfpint import text
    >>> text.phrase("action.predict", tricks=1, lang="de")
    '1 Stich ansagen'
    """
    return fill_entry(catalogue(lang), check_type(key, str, "key"), facts)


def fill_entry(words: Catalogue, key: str, facts: Mapping[str, object]) -> str:
    template = template_of(words, key)
    if template is None:
        raise InvalidCatalogueError("key", key=quoted(key))
    _check_facts(key, template, set(facts))
    plural = (words if translates(words, key) else _built_in("en"))._plural

    def fill(match: re.Match[str]) -> str:
        fact = facts[match[1]]
        if match[2] is None:
            return str(fact)
        forms, count = match[2].split("|"), as_int(fact)
        form = -1 if count is None else min(_plural_form(plural, count), len(forms) - 1)
        return forms[form].replace("#", str(fact))

    return _PLACEHOLDER.sub(fill, template)


def translates(words: Catalogue, key: str) -> bool:
    return key in words._entries


def template_of(words: Catalogue, key: str) -> str | None:
    return words._entries.get(key, _english_entries().get(key))


def facts_in(template: str) -> set[str]:
    return {name for name, _ in _PLACEHOLDER.findall(template)}


def _plural_form(expression: str, count: int) -> int:
    try:
        return max(0, _plural_rule(expression)(abs(count)))
    except (ValueError, SyntaxError, ZeroDivisionError):
        raise InvalidCatalogueError("plural", value=quoted(expression)) from None


def _source(language: str) -> str:
    package = resources.files("halfpint") / "text"
    files = (folder / f"{language}.toml" for folder in (package, package / "cli"))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


@cache
def _built_in(language: str) -> Catalogue:
    return Catalogue(_source(language))


@cache
def _english_entries() -> dict[str, str]:
    return _parse(_source("en"))[2]


def _check_facts(key: str, template: str, known: set[str]) -> None:
    if unknown := facts_in(template) - known:
        raise InvalidCatalogueError(
            "fact", key=quoted(key), fact=quoted(min(unknown)), known=tuple(sorted(known)) or "-"
        )


def _parse(toml: str) -> tuple[str, str, dict[str, str]]:
    try:
        table = parse_toml(decode(toml, _MAX_BYTES))
    except DataError as error:
        raise _unreadable(error) from None
    language, plural = table.pop("language", None), table.pop("plural", "n != 1")
    if not isinstance(language, str) or not _TAG.fullmatch(language):
        raise InvalidCatalogueError("tag", value=quoted(language))
    if not isinstance(plural, str):
        raise InvalidCatalogueError("plural", value=quoted(plural))
    _plural_form(plural, 1)
    return language, plural, dict(_flatten(table))


def _unreadable(error: DataError) -> InvalidCatalogueError:
    match error.reason:
        case "too_large":
            return InvalidCatalogueError("too_long", limit=_MAX_BYTES)
        case "encoding":
            return InvalidCatalogueError("encoding")
        case "long_line":
            line, limit = error.facts["line"], error.facts["limit"]
            return InvalidCatalogueError("long_line", line=line, limit=limit)
        case "toml_unquoted":
            return InvalidCatalogueError("unquoted", line=error.facts["line"])
    return InvalidCatalogueError("syntax", detail=printable(str(error.__cause__)[:200]))


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        key = prefix + name
        if isinstance(value, dict) and key.count(".") < 2:
            yield from _flatten(value, f"{key}.")
        elif _is_template(value):
            yield key, value
        else:
            raise InvalidCatalogueError("entry", key=quoted(key))


def _is_template(value: object) -> bool:
    return (
        isinstance(value, str)
        and printable(value) == value
        and {"{", "}"}.isdisjoint(_PLACEHOLDER.sub("", value))
    )
