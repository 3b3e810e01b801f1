"""What the manual offers for JavaScript: ``openrpc.json``, TypeScript declarations made from it,
and the npm package, whose other sources are in ``_client``."""

import gzip
import json
import tarfile
from importlib import metadata
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import halfpint
from halfpint import engine, records

SOURCES = Path(__file__).parent.parent / "_client"
LICENSE = SOURCES.parent.parent / "LICENSE"
#: Every method takes these params, so they are declared once.
WORDING = ("lang", "names")

REPLY = """\
/** The engine's reply to a request for the method M. */
export type Reply<M extends keyof Methods> = { jsonrpc: "2.0"; id: string | number | null } & (
  | { result: Methods[M]["result"] }
  | { error: { code: number; message: string; data: HalfPintError } }
);
"""


def type_of(schema, schemas):
    """A schema as a TypeScript type. Those in ``schemas`` go by their titles."""
    if "$ref" in schema:
        return schemas[schema["$ref"].rpartition("/")[2]]["title"]
    for keyword, sign in ("anyOf", " | "), ("oneOf", " | "), ("allOf", " & "):
        if keyword in schema:
            return sign.join(dict.fromkeys(type_of(each, schemas) for each in schema[keyword]))
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    match schema.get("type"):
        case None:
            return "unknown"
        case [*names]:
            return type_of({"anyOf": [schema | {"type": name} for name in names]}, schemas)
        case "array":
            entry = type_of(schema["items"], schemas)
            return f"({entry})[]" if " " in entry else f"{entry}[]"
        case "object" if "properties" in schema:
            return "{\n" + "".join(_keys(schema, schemas)) + "}"
        case "object":
            value = schema.get("additionalProperties", True)
            return f"Record<string, {'unknown' if value is True else type_of(value, schemas)}>"
        case name:
            return "number" if name == "integer" else name


def _keys(schema, schemas):
    for key, each in schema["properties"].items():
        name = key if key.isidentifier() else json.dumps(key)
        optional = "" if key in schema.get("required", ()) else "?"
        for line in f"{_comment(each)}{name}{optional}: {type_of(each, schemas)};".splitlines():
            yield f"  {line}\n"


def _comment(schema):
    return f"/** {schema['description']} */\n" if "description" in schema else ""


def _object(properties, required):
    return {"type": "object", "properties": properties, "required": list(required)}


def _params(params):
    schemas = {
        each["name"]: each["schema"] | {"description": each["description"]} for each in params
    }
    return _object(schemas, [each["name"] for each in params if each["required"]])


def _method(method):
    own = [each for each in method["params"] if each["name"] not in WORDING]
    parts = {
        "params": {"allOf": [{"$ref": "wording"}, *([_params(own)] if own else [])]},
        "result": method["result"]["schema"],
    }
    return _object(parts, parts) | {"description": method["description"]}


def declarations():
    """Every method and every record, as TypeScript."""
    document = engine.openrpc()
    record = records.json_schema(format=records.FORMAT, light=True)
    methods = {each["name"]: _method(each) for each in document["methods"]}
    wording = [each for each in document["methods"][0]["params"] if each["name"] in WORDING]
    schemas = {
        "methods": _object(methods, methods) | {"title": "Methods"},
        "wording": _params(wording) | {"title": "Wording"},
        "record": {"title": record["title"], "oneOf": record["oneOf"]},
        **record["$defs"],
        **document["components"]["schemas"],
    }
    head = f"// halfpint's engine {engine.VERSION}, and its records of format {records.FORMAT}.\n"
    types = (
        f"{_comment(each)}export type {each['title']} = {type_of(each, schemas)};\n"
        for each in schemas.values()
    )
    return "\n".join([head, REPLY, *types])


def python_archive():
    """The library and attrs as they are installed here, with their licences."""
    library = Path(halfpint.__file__).parent
    files = {path.relative_to(library.parent): path for path in library.rglob("*")}
    files[Path("halfpint", "LICENSE")] = LICENSE
    files |= {Path(path): path.locate() for path in metadata.files("attrs")}
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, path in sorted(files.items()):
            # The conformance kit is large, and the engine does not use it.
            if path.is_file() and not {"__pycache__", "conformance"} & set(name.parts):
                archive.writestr(ZipInfo(name.as_posix()), path.read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()


def package_files():
    """The npm package's files, by name."""
    files = {path.name: path.read_bytes() for path in [*SOURCES.glob("*.*"), LICENSE]}
    manifest = json.loads(files["package.json"]) | {"version": halfpint.__version__}
    return files | {
        "package.json": json.dumps(manifest, indent=2).encode(),
        "halfpint.d.ts": declarations().encode(),
        "python.zip": python_archive(),
    }


def write_downloads(folder):
    """Without dates, so that the same sources give the same bytes."""
    files, packed = package_files(), BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(content)
            archive.addfile(entry, BytesIO(content))
    Path(folder, "halfpint.tgz").write_bytes(gzip.compress(packed.getvalue(), mtime=0))
    Path(folder, "halfpint.d.ts").write_bytes(files["halfpint.d.ts"])
    Path(folder, "openrpc.json").write_text(json.dumps(engine.openrpc(), indent=2) + "\n", "utf-8")


def _after_build(app, error):
    if error is None and app.builder.format == "html":
        write_downloads(app.outdir)


def setup(app):
    app.connect("build-finished", _after_build)
    return {"parallel_read_safe": True}
