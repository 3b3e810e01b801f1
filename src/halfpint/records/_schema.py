"""The JSON Schema of records, in one format or in all."""

from __future__ import annotations

import json
import re
from typing import Any, get_args

from halfpint import Action, Event, HalfPintError
from halfpint._checks import check_number, check_type
from halfpint._codec.codecs import FORMAT, TEXT, Schemas, named, nullable, scalar, stating
from halfpint._codec.objects import Key, Keys, object_of, tag_of
from halfpint._codec.stored.basics import METADATA, NAMES
from halfpint._codec.stored.errors import error_classes
from halfpint.records._kinds import TypeForm, classes_of
from halfpint.records._record import Record
from halfpint.records._types import TYPES, Recordable, types_holding

_DRAFT = "https://json-schema.org/draft/2020-12/schema"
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
    :param light: Whether to allow a :ref:`light view <light-views>` in place of a view.
    :returns: A schema of draft 2020-12, with the ``data`` of every type under ``$defs``.
    :raises InvalidArgumentError: No record holds such a kind, or none of this format does.

    >>> from halfpint import records
    >>> records.json_schema(hp.View)["properties"]["type"]
    {'enum': ['view']}
    """
    classes = classes_of(kind)
    types = types_holding(classes)
    if check_type(light, bool, "light") and "view" in types:
        types += ("light_view",)
    schema: dict[str, Any] = {"$schema": _DRAFT, "title": "HalfpintRecord"}
    if format is None:
        schema.update(type="object", properties={"type": {"enum": list(types)}})
        definitions = _definitions(FORMAT)
        for older in range(FORMAT - 1, 0, -1):
            _merge(definitions, _definitions(older), older)
    else:
        first = min(TYPES[type].since for type in types)
        definitions = _definitions(check_number(format, "format", first, FORMAT))
    schema["oneOf"] = []
    for type in types:
        for name, envelope in definitions.items():
            if name.startswith(f"{type}_record"):
                _narrow(envelope["properties"], type, classes, definitions)
                schema["oneOf"].append({"$ref": _DEFS + name})
    return schema | {"$defs": definitions}


def _definitions(format: int) -> _Definitions:
    schemas = Schemas(format)
    for name, type in TYPES.items():
        envelope: Keys = {
            "format": scalar({"type": "integer", "const": format}, int),
            "type": stating(TEXT, const=name),
            "names": Key(nullable(NAMES), optional=True),
            "metadata": Key(nullable(METADATA), optional=True),
            "data": type.codec,
        }
        if type.since <= format:
            named(f"{name}_record", object_of(envelope)).schema(schemas)
    # Through JSON, so that the caller's copy shares nothing.
    return dict(json.loads(json.dumps(schemas.definitions)))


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
        members = get_args(Action if type == "action" else Event)
        wanted = [{"$ref": _DEFS + tag_of(each)} for each in members if each in classes]
        if 0 < len(wanted) < len(members):
            envelope["data"] = {"oneOf": wanted} if len(wanted) > 1 else wanted[0]
    elif type == "error" and HalfPintError not in classes:
        codes = [code for code, kind in error_classes().items() if issubclass(kind, classes)]
        error = definitions["error"]
        fields = error["properties"] | {"code": {"type": "string", "enum": codes}}
        envelope["data"] = error | {"title": "ExpectedError", "properties": fields}
