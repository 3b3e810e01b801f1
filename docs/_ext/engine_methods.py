"""The ``engine-methods`` directive: from the engine's description."""

import json

from sphinx.util.docutils import SphinxDirective

from halfpint import engine

#: The page explains these once.
_SHARED_PARAMS = ("lang", "names")
_RELAY = {"player": "to a player", "anyone": "to anyone", "host": "never"}


def type_of(schema, schemas):
    """A short name, as the TypeScript declarations have it."""
    if "$ref" in schema:
        return schemas[schema["$ref"].rpartition("/")[2]]["title"]
    if members := schema.get("anyOf") or schema.get("oneOf"):
        return " | ".join(dict.fromkeys(type_of(member, schemas) for member in members))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if schema["type"] == "array":
        entry = type_of(schema["items"], schemas)
        return f"({entry})[]" if " " in entry else f"{entry}[]"
    return schema["type"]


def param_line(param, schemas):
    schema = param["schema"]
    notes = [f"``{type_of(schema, schemas)}``"]
    if schema.get("maximum", 2**53) < 2**53 - 1:
        notes.append(f"{schema['minimum']:,} to {schema['maximum']:,}")
    if "default" in schema:
        notes.append(f"default ``{json.dumps(schema['default'])}``")
    elif not param["required"]:
        notes.append("optional")
    return f"   * ``{param['name']}`` ({', '.join(notes)}): {param['description']}"


def method_entry(method, schemas):
    params = [param for param in method["params"] if param["name"] not in _SHARED_PARAMS]
    result = type_of(method["result"]["schema"], schemas)
    relay = _RELAY[method["tags"][0]["name"]]
    return [
        f".. describe:: {method['name']}",
        "",
        f"   {method['description'].replace('`', '``')}",
        "",
        *(param_line(param, schemas) for param in params),
        "",
        f"   Result: ``{result}``. Relay: {relay}.",
        "",
    ]


def result_entry(schema, schemas):
    keys = (f"``{key}: {type_of(each, schemas)}``" for key, each in schema["properties"].items())
    words = schema["description"].replace(":class:", "").replace(":func:", "")
    return [f"``{schema['title']}``", f"   {words} {', '.join(keys)}.", ""]


class EngineMethods(SphinxDirective):
    """The methods whose names begin with one of the arguments."""

    required_arguments = 1
    optional_arguments = 9

    def run(self):
        self.env.note_reread()
        document = engine.openrpc()
        schemas = document["components"]["schemas"]
        methods = [
            each for each in document["methods"] if each["name"].split(".")[0] in self.arguments
        ]
        return self.parse_text_to_nodes(
            "\n".join(line for each in methods for line in method_entry(each, schemas))
        )


class EngineResults(SphinxDirective):
    """The results that are not the data of a record: their schemas are named by their titles."""

    def run(self):
        self.env.note_reread()
        schemas = engine.openrpc()["components"]["schemas"]
        own = [schema for name, schema in schemas.items() if name == schema["title"]]
        return self.parse_text_to_nodes(
            "\n".join(line for each in own for line in result_entry(each, schemas))
        )


def setup(app):
    app.add_directive("engine-methods", EngineMethods)
    app.add_directive("engine-results", EngineResults)
    return {"parallel_read_safe": True}
