"""The schemas of the kit's files and of the protocol. Each holds all that it refers to."""

import json
import re

from tests.generators.kit.definitions import (
    BOOLEAN,
    DEFINITIONS,
    INPUTS,
    INTEGER,
    OUTPUTS,
    STRING,
    constant,
    define,
    fields,
    list_of,
    one_of,
)

HEADER = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
VERSION = INTEGER | {"const": 1}
RULE = define("rule", STRING | {"pattern": "^[CDPKTSGVH][1-9][0-9]?$"})


def section_file(name):
    case = fields(id=STRING, rules=list_of(RULE), input=INPUTS[name], expected=OUTPUTS[name])
    cases = list_of(define(f"{name}_case", case))
    return define(f"{name}_section", fields(protocol=VERSION, section=constant(name), cases=cases))


def request(name):
    schema = fields(protocol=VERSION, id=STRING, section=constant(name), input=INPUTS[name])
    return define(f"{name}_request", schema)


def document(title, description, root):
    needed, found = None, set()
    while found != needed:
        needed = found
        text = json.dumps([root, *(DEFINITIONS[name] for name in needed)])
        found = set(re.findall(r"#/\$defs/(\w+)", text))
    definitions = {name: schema for name, schema in DEFINITIONS.items() if name in needed}
    return HEADER | {"title": title, "description": description} | root | {"$defs": definitions}


DISTINCT_OUTPUTS = {output["$ref"]: output for output in OUTPUTS.values()}
OUTPUT = define(
    "output", {"anyOf": list(DISTINCT_OUTPUTS.values())}, "That of the request's section."
)
REPLY = one_of(
    define("answer", fields(id=STRING, output=OUTPUT)),
    define("skip", fields(id=STRING, skip=BOOLEAN | {"const": True})),
)
SCHEMAS = {
    "kit": document(
        "KitSection",
        "One section of the halfpint conformance kit.",
        one_of(*map(section_file, INPUTS)),
    ),
    "protocol": document(
        "ProtocolLine",
        "One line of version 1 of the halfpint conformance protocol.",
        one_of(define("request", one_of(*map(request, INPUTS))), define("reply", REPLY)),
    ),
}
