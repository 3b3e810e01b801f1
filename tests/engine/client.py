"""A client that holds all its traffic to the engine's own description."""

import json
from functools import cache

from jsonschema import Draft7Validator

import halfpint as hp
from halfpint import engine, records

DOCUMENT = engine.openrpc()
METHODS = {method["name"]: method for method in DOCUMENT["methods"]}


def validator(schema):
    return Draft7Validator({"allOf": [schema], "components": DOCUMENT["components"]})


@cache
def params_validator(method):
    params = METHODS[method]["params"]
    return validator(
        {
            "properties": {param["name"]: param["schema"] for param in params},
            "required": [param["name"] for param in params if param["required"]],
            "additionalProperties": False,
        }
    )


def request(method, id=1, /, **params):
    return {"jsonrpc": "2.0", "id": id, "method": method, "params": params}


def data(value):
    return records.to_dict(value)["data"]


def cause(reply):
    """The three things that programs go by."""
    error = reply["error"]
    validator({"$ref": "#/components/schemas/error"}).validate(error["data"])
    return (
        error["code"],
        f"{error['data']['code']}.{error['data']['reason']}",
        error["data"]["facts"],
    )


class Client:
    def __init__(self, **options):
        self.engine = engine.Engine(**options)

    def send(self, method, /, **params):
        return json.loads(self.engine.handle_json(json.dumps(request(method, **params))))

    def __call__(self, method, /, **params):
        params_validator(method).validate(params)
        reply = self.send(method, **params)
        assert "error" not in reply, reply["error"]["message"]
        validator(METHODS[method]["result"]["schema"]).validate(reply["result"])
        return reply["result"]

    def refusal(self, method, /, **params):
        return cause(self.send(method, **params))

    def open(self, value, **extras):
        kind = "game" if isinstance(value, hp.Game) else "pad"
        return self.send(f"{kind}.load", text=records.dumps(value, **extras))["result"][kind]

    def game(self, id):
        return records.loads(self.send("game.save", game=id)["result"], hp.Game)

    def pad(self, id):
        return records.loads(self.send("pad.save", pad=id)["result"], hp.ScorePad)
