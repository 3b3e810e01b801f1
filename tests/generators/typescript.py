"""Writes the TypeScript declarations of records and the engine. Needs npm.

python -m tests.generators.typescript
"""

import json
import subprocess
import tempfile
from pathlib import Path

from halfpint import engine, records

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "engine"
DECLARATIONS = EXAMPLE / "halfpint.d.ts"
GENERATOR = "json-schema-to-typescript@16.0.0"

HEAD = f"""\
// Types for halfpint's records of format {records.FORMAT} and its engine {engine.VERSION}.
// Generated from their schemas by {GENERATOR}.

/** The engine's reply to a request for the method M. */
export type Reply<M extends keyof Methods> = {{ jsonrpc: "2.0"; id: string | number | null }} & (
  | {{ result: Methods[M]["result"] }}
  | {{ error: {{ code: number; message: string; data: HalfPintError }} }}
);
"""
WORDING = ("lang", "names")


def closed(properties, required, **more):
    shape = {"type": "object", "properties": properties, "required": list(required)}
    return shape | {"additionalProperties": False} | more


def param_schema(param):
    # Anything beside a reference would make the generator copy the type that it names.
    bare = {key: value for key, value in param["schema"].items() if key != "default"}
    return {"description": param["description"], "allOf": [bare]}


def params_schema(params, **more):
    properties = {param["name"]: param_schema(param) for param in params}
    return closed(properties, [param["name"] for param in params if param["required"]], **more)


def schema():
    """One JSON Schema that reaches every method and every record."""
    document, methods = engine.openrpc(), {}
    for method in document["methods"]:
        own = [param for param in method["params"] if param["name"] not in WORDING]
        params = [{"$ref": "#/$defs/wording"}, *([params_schema(own)] if own else [])]
        parts = {"params": {"allOf": params}, "result": method["result"]["schema"]}
        methods[method["name"]] = closed(parts, parts, description=method["description"])
    shared = [param for param in document["methods"][0]["params"] if param["name"] in WORDING]
    record = records.json_schema(format=records.FORMAT, light=True)
    definitions = document["components"]["schemas"] | {
        "wording": params_schema(shared, title="Wording", description="Every method takes these."),
    }
    parts = {
        "methods": closed(methods, methods, title="Methods", description="The methods, by name."),
        "record": {"title": record["title"], "oneOf": record["oneOf"]},
    }
    root = closed(parts, parts, title="Halfpint", description="Where the other types start.")
    return json.dumps(root | {"$defs": definitions}).replace("#/components/schemas/", "#/$defs/")


def install(folder, *packages):
    options = ["--no-audit", "--no-fund", "--no-package-lock", "--no-save", "--prefer-offline"]
    subprocess.run(["npm", "install", *options, "--prefix", folder, *packages], check=True)


def declarations(folder):
    """``folder`` is where the generator is installed."""
    command = [Path(folder, "node_modules", ".bin", "json2ts"), "--bannerComment", ""]
    command += ["--ignoreMinAndMaxItems", "--style.printWidth=100"]
    return HEAD + "\n" + subprocess.check_output(command, input=schema(), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        install(folder, GENERATOR)
        DECLARATIONS.write_text(declarations(folder), encoding="utf-8")
