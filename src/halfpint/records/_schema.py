"""The JSON Schema of records, put together from one file for each format."""

from __future__ import annotations

import json
import re
from importlib.resources import files
from typing import Any

from halfpint import Action, Event, HalfPintError
from halfpint._checks import check_number, check_type
from halfpint.records._converter import tags_of
from halfpint.records._formats import FORMAT, first_format
from halfpint.records._kinds import TypeForm, classes_of
from halfpint.records._record import Record
from halfpint.records._types import LIGHT_VIEW, Recordable, types_holding
from halfpint.records._values.errors import error_classes

_DEFS = "#/$defs/"
_REFERENCE = re.compile(rf'(?<="{re.escape(_DEFS)})\w+')

_Definitions = dict[str, Any]


def json_schema(
    kind: TypeForm[Recordable | Record[Recordable]] = Record,
    *,
    format: int | None = None,
    light: bool = False,
) -> dict[str, Any]:
    """The JSON Schema of the records that load as a ``kind``.

    :param kind: As for :func:`loads`. The default is any record.
    :param format: Only this format, as code generators want it. The default is every format, with
        the types of record listed under ``properties`` too.
    :param light: Whether a :ref:`light view <light-views>` fits too, wherever a view does.
    :returns: A schema of draft 2020-12, with the ``data`` of every type under ``$defs``.
    :raises InvalidArgumentError: No record holds such a kind, or none of this format does.

    >>> from halfpint import records
    >>> records.json_schema(hp.View)["properties"]["type"]
    {'enum': ['view']}
    """
    classes = classes_of(kind)
    types = types_holding(classes)
    if check_type(light, bool, "light") and "view" in types:
        types += (LIGHT_VIEW,)
    if format is None:
        schema = _read(FORMAT)
        schema.update(type="object", properties={"type": {"enum": list(types)}})
        for older in range(FORMAT - 1, 0, -1):
            _merge(schema["$defs"], _read(older)["$defs"], older)
    else:
        schema = _read(check_number(format, "format", min(map(first_format, types)), FORMAT))
    schema["oneOf"] = []
    for type in types:
        for name, envelope in schema["$defs"].items():
            if name.startswith(f"{type}_record"):
                _narrow(envelope["properties"], type, classes, schema["$defs"])
                schema["oneOf"].append({"$ref": _DEFS + name})
    return schema


def _read(format: int) -> dict[str, Any]:
    file = files("halfpint.records") / "schemas" / f"record-{format}.json"
    schema: dict[str, Any] = json.loads(file.read_bytes())
    return schema


def _merge(definitions: _Definitions, older: _Definitions, format: int) -> None:
    """Add what an older format has otherwise, as ``rules_format_1`` and so on."""
    envelopes = [name for name in older if name.endswith("_record")]
    texts = {name: json.dumps(part) for name, part in older.items()}
    changed = {name for name in older if name not in envelopes and older[name] != definitions[name]}
    while users := {
        name for name in texts.keys() - changed if changed & {*_REFERENCE.findall(texts[name])}
    }:
        changed |= users

    def renamed(name: str) -> str:
        return f"{name}_format_{format}" if name in changed else name

    for name, text in texts.items():
        if name in changed:
            part = json.loads(_REFERENCE.sub(lambda match: renamed(match[0]), text))
            definitions[renamed(name)] = part | {"title": f"{part['title']}Format{format}"}
        elif name in envelopes:
            formats = {"type": "integer", "minimum": format, "maximum": FORMAT}
            definitions[name]["properties"]["format"] = formats


def _narrow(
    envelope: dict[str, Any], type: str, classes: tuple[Any, ...], definitions: _Definitions
) -> None:
    """Let only the classes asked for fit, where a type of record has several."""
    if type in ("action", "event"):
        members = tags_of(Action if type == "action" else Event)
        wanted = [{"$ref": _DEFS + tag} for tag, member in members.items() if member in classes]
        if 0 < len(wanted) < len(members):
            envelope["data"] = {"oneOf": wanted} if len(wanted) > 1 else wanted[0]
    elif type == "error" and HalfPintError not in classes:
        codes = [code for code, kind in error_classes().items() if issubclass(kind, classes)]
        error = definitions["error"]
        fields = error["properties"] | {"code": {"type": "string", "enum": codes}}
        envelope["data"] = error | {"title": "ExpectedError", "properties": fields}
