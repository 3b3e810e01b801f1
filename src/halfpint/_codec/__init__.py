"""Between values and plain data, with their JSON Schemas. Records and the engine share this."""

from halfpint._codec import plain
from halfpint._codec.codecs import (
    FLAG,
    FORMAT,
    OBJECT,
    TEXT,
    Codec,
    Schema,
    Schemas,
    choice,
    converted,
    either,
    list_of,
    named,
    nullable,
    number,
    scalar,
    stating,
    too_old,
)
from halfpint._codec.hints import codec_of
from halfpint._codec.leniency import lenient
from halfpint._codec.objects import Key, object_of, tag_of, tagged
from halfpint._codec.stored.basics import (
    CARD,
    CARDS,
    METADATA,
    NAME,
    NAMES,
    PLAYERS,
    PREDICTION,
    SEAT,
    SEED,
    names_of,
)
from halfpint._codec.stored.errors import error_classes
from halfpint._codec.stored.light_views import LIGHT_VIEW
from halfpint._codec.stored.rules import EFFECT, EFFECT_KEYS, OPTION_KEYS, OPTIONS, PLACEMENT_BY_ID

__all__ = [
    "CARD",
    "CARDS",
    "EFFECT",
    "EFFECT_KEYS",
    "FLAG",
    "FORMAT",
    "LIGHT_VIEW",
    "METADATA",
    "NAME",
    "NAMES",
    "OBJECT",
    "OPTIONS",
    "OPTION_KEYS",
    "PLACEMENT_BY_ID",
    "PLAYERS",
    "PREDICTION",
    "SEAT",
    "SEED",
    "TEXT",
    "Codec",
    "Key",
    "Schema",
    "Schemas",
    "choice",
    "codec_of",
    "converted",
    "either",
    "error_classes",
    "lenient",
    "list_of",
    "named",
    "names_of",
    "nullable",
    "number",
    "object_of",
    "plain",
    "scalar",
    "stating",
    "tag_of",
    "tagged",
    "too_old",
]
