"""The engine's reference: an entry for each method and type, from the engine's description.

``engine-methods`` and ``engine-types`` write the entries. The roles ``engine-method`` and
``engine-type`` link to them. Each example's reply comes from the engine itself.
"""

import json
import re
from functools import cache
from textwrap import indent

from engine_client import WORDING, type_of
from sphinx.errors import ExtensionError
from sphinx.util.docutils import SphinxDirective

import halfpint as hp
from halfpint import engine, records

_GUARDS = ("turn", "epoch")
_WIDTH = 80

_ROUND = "players Ann | Bo\ndealer Bo\nround 1\npredictions 1 1\nbets Bo | Ann\n"
_CARDS = "table 1K 3K 7B 8G 12Y\nhands 4R 10R 13R | 2R 5G 9R\ntrick 4R"
#: The examples are asked of these. In the game, Ann has led, and Bo is to play.
_OPEN = [
    ("game.from_notes", {"id": "g1", "notes": _ROUND + _CARDS}),
    ("game.start", {"id": "g2", "players": 2, "manual": True}),
    ("pad.from_notes", {"id": "p1", "notes": f"{_ROUND}won 1 2"}),
    ("pad.from_notes", {"id": "p2", "notes": _ROUND}),
]
#: An example has these values for the params that its method needs, and for the id to open.
_VALUES = {
    "game": "g1",
    "pad": "p1",
    "id": "friday",
    "seat": 1,
    "players": 2,
    "action": {"type": "play", "seat": 1, "cards": ["9R"], "table_cards": []},
    "deal": records.to_dict(hp.Deal("1K 3K 7B 8G 12Y", ["4R 10R 13R", "2R 5G 9R"]))["data"],
    "card": "7R",
    "cards": "9R",
    "hand": "2R 5G 9R",
    "table": "9G 4K 4B 12Y 1R",
    "plays": ["13K", "9R 9G"],
    "predictions": [2, 1],
    "bets": [1, 0],
    "tricks_won": [2, 1],
    "round": 1,
    "changes": {"tricks_won": [2, 1]},
    "rules": {"rounds": 5},
    "state": "table 9G / hands 4B | 12K 13R / leader 1 / predictions 1 1",
    "notes": f"{_ROUND}won 1 2",
    "values": [{"type": "kind", "data": "full_house"}],
    "key": "pad.total",
    "typed": "red 7, 13k",
    "toml": "rounds = 5",
}
#: And these besides, or in their place.
_PARAMS = {
    "game.deal": {"game": "g2"},
    "game.round": {"game": "g2"},
    "game.take_back": {"seat": 0},
    "game.from_table": {"pad": "p1"},
    "game.load": {"text": records.dumps(hp.new_game(2, seed=7))},
    "pad.load": {"text": records.dumps(hp.ScorePad(2))},
    "pad.bets": {"pad": "p2"},
    "pad.tricks": {"pad": "p2"},
    "cards.trick": {"table": "9G"},
    **{f"text.{name}": {"pad": "p1"} for name in ("pad", "pad_data", "pad_csv")},
    "svg.pad": {"pad": "p1"},
    "notes.pad": {"pad": "p1"},
}


@cache
def description():
    return engine.openrpc()


def example(method):
    """A request, and the engine's reply to it."""
    host, name = engine.Engine(), method["name"]
    needed = [each["name"] for each in method["params"] if each["required"] or each["name"] == "id"]
    params = {key: _VALUES.get(key) for key in needed} | _PARAMS.get(name, {})
    for asked, given in [*_OPEN, (name, params)]:
        request = {"jsonrpc": "2.0", "id": 1, "method": asked, "params": given}
        reply = host.handle(request)
        if "error" in reply:
            raise ExtensionError(f"the example of {asked} fails: {reply['error']['message']}")
    return request, reply


def shortened(data, depth):
    """With an ellipsis for what is long, or is nested deeper than this."""
    if isinstance(data, str):
        return data if len(data) <= 76 else f"{data[:60]}…"
    if not isinstance(data, dict | list) or len(json.dumps(data)) <= _WIDTH:
        return data
    if not depth:
        return "…"
    if isinstance(data, dict):
        return {key: shortened(part, depth - 1) for key, part in data.items()}
    return [shortened(data[0], depth), *["…"][: len(data) - 1]]


def laid_out(data):
    """As JSON in few lines."""
    line = json.dumps(data, ensure_ascii=False)
    if len(line) <= _WIDTH or not isinstance(data, dict | list):
        return line
    if isinstance(data, list):
        return f"[{', '.join(map(laid_out, data))}]"
    lines = [""]
    for key, part in data.items():
        entry = f'"{key}": {laid_out(part)},'
        if lines[-1] and (len(lines[-1] + entry) > _WIDTH or "\n" in lines[-1] + entry):
            lines.append("")
        lines[-1] = f"{lines[-1]} {entry}".lstrip()
    return "{\n" + indent("\n".join(lines).removesuffix(","), "  ") + "\n}"


def linked_type(schema):
    """As in TypeScript, with a link for each name, and with the limits."""
    written = " ".join(type_of(schema, description()["components"]["schemas"]).split())
    written = re.sub(r"[\\|]", r"\\\g<0>", written)
    notes = [re.sub(r'(?<!")\b[A-Z]\w+\b(?!<)', r"\\ :engine-type:`\g<0>`\\ ", written)]
    for each in schema.get("anyOf", [schema]):
        if each.get("maximum", 2**53) < 2**53 - 1:
            notes.append(f"{each['minimum']:,} to {each['maximum']:,}")
        sizes = each.get("minItems", 0), each.get("maxItems")
        if sizes == (hp.MIN_PLAYERS, hp.MAX_PLAYERS):
            notes.append("by seat")
        elif sizes[1]:
            notes.append(f"{'' if sizes[0] == sizes[1] else 'at most '}{sizes[1]:,} entries")
    if "default" in schema:
        notes.append(f"default ``{json.dumps(schema['default'])}``")
    return ", ".join(notes)


def _item(name, schema, required, meaning):
    optional = "" if required or "default" in schema else ", optional"
    return f"* ``{name}`` ({linked_type(schema)}{optional}){f': {meaning}' if meaning else ''}"


def _entry(directive, name, *paragraphs):
    body = "\n\n".join(filter(None, paragraphs))
    return f".. {directive}:: {name}\n\n{indent(body, '   ')}\n"


def method_entry(method):
    params = {each["name"]: each for each in method["params"] if each["name"] not in WORDING}
    facts = [
        f"Result: {linked_type(method['result']['schema'])}.",
        f"Tag: :ref:`{method['tags'][0]['name']} <engine-relay>`.",
    ]
    if params.keys() >= set(_GUARDS):
        params = {name: params[name] for name in params if name not in _GUARDS}
        facts.insert(0, "Takes :ref:`turn and epoch <engine-retries>`.")
    items = (
        _item(name, each["schema"], each["required"], each["description"])
        for name, each in params.items()
    )
    messages = "\n\n".join(laid_out(shortened(each, 3)) for each in example(method))
    return _entry(
        "engine-method",
        method["name"],
        method["description"].replace("`", "``"),
        "\n".join(items),
        " ".join(facts),
        f".. code-block:: json\n\n{indent(messages, '   ')}",
    )


def type_entry(schema):
    title = schema["title"]
    meaning = re.sub(r":\w+:(`.*?`)", r"`\1`", schema.get("description", ""))
    if title in hp.__all__:
        meaning += f" In Python: :obj:`halfpint.{title}`."
    items = [
        _item(key, each, key in schema["required"], each.get("description"))
        for key, each in schema.get("properties", {}).items()
    ]
    return _entry("engine-type", title, meaning.strip(), "\n".join(items) or linked_type(schema))


def used_types():
    """The schemas that a param, a result or an error reaches, by title."""
    schemas = description()["components"]["schemas"]
    used, unread = {"error"}, [description()["methods"], schemas["error"]]
    while unread:
        names = set(re.findall(r"#/components/schemas/(\w+)", json.dumps(unread.pop()))) - used
        used |= names
        unread += [schemas[name] for name in names]
    return sorted((schemas[name] for name in used), key=lambda schema: schema["title"])


class EngineMethods(SphinxDirective):
    """The methods whose names begin with one of the arguments."""

    required_arguments = 1
    optional_arguments = 9

    def run(self):
        self.env.note_reread()
        methods = [m for m in description()["methods"] if m["name"].split(".")[0] in self.arguments]
        links = " · ".join(f":engine-method:`{each['name']}`" for each in methods)
        return self.parse_text_to_nodes("\n\n".join([links, *map(method_entry, methods)]))


class EngineTypes(SphinxDirective):
    def run(self):
        self.env.note_reread()
        return self.parse_text_to_nodes("\n".join(map(type_entry, used_types())))


def setup(app):
    app.add_object_type("engine-method", "engine-method", objname="engine method")
    app.add_object_type("engine-type", "engine-type", objname="engine type")
    app.add_directive("engine-methods", EngineMethods)
    app.add_directive("engine-types", EngineTypes)
    return {"parallel_read_safe": True}
