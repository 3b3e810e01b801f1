"""Pydantic models that carry halfpint's actions and views as records."""

from typing import Annotated, Any

from pydantic import BaseModel, GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

import halfpint as hp
from halfpint import records


def record_schema(kind: Any, _: object) -> CoreSchema:
    def read(value: Any) -> object:
        if type(value) is kind:
            return value
        return records.from_dict(value if isinstance(value, dict) else records.to_dict(value), kind)

    write = core_schema.plain_serializer_function_ser_schema(records.to_dict)
    return core_schema.no_info_plain_validator_function(read, serialization=write)


AS_RECORD = GetPydanticSchema(record_schema, lambda *_: {"type": "object"})


class Move(BaseModel):
    turn: int
    action: Annotated[hp.Action, AS_RECORD]


class Update(BaseModel):
    table: str
    view: Annotated[hp.View, AS_RECORD]
