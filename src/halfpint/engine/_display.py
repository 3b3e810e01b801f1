"""The methods that give words and pictures."""

from __future__ import annotations

from typing import Annotated, Any, TypeAlias

import halfpint as hp
from halfpint import records, svg, text
from halfpint._checks import quoted, wrong_type
from halfpint.engine._errors import InvalidRequestError
from halfpint.engine._methods import Audience, Call, method
from halfpint.engine._params import CARD, RULES, SEAT, GameId, Param, Players, Since, Viewer
from halfpint.engine._results import CardsData, cards_data, data_of, plain
from halfpint.engine._shapes import (
    OBJECT,
    TEXT,
    Shape,
    choice,
    list_of,
    number,
    record,
    ref,
    tagged,
    whole,
)
from halfpint.engine._stickers import PLACEMENT, placed, sticker

MAX_VALUES = 1_000


def _read_result(data: object, name: str) -> Any:
    # A result has no record of its own.
    return record("event", hp.GameEnded).read({"type": "game_ended", "result": data}, name).result


def _read_facts(data: Any, name: str) -> Any:
    for key, fact in OBJECT.read(data, name).items():
        if type(fact) not in (str, int, float):
            raise wrong_type(fact, "string | number", f"{name}[{quoted(key)}]")
    # No entry has a fact of this name, which is a keyword of the function.
    return {str(key): whole(fact) for key, fact in data.items() if key != "lang"}


_DESCRIBABLE = tagged(
    {
        "event": record("event", hp.Event),
        "action": record("action", hp.Action),
        "preview": record("preview", hp.Preview),
        "error": record("error", hp.HalfPintError),
        "result": Shape(ref("result"), _read_result),
        "kind": Shape(ref("kind"), choice([kind.name.lower() for kind in hp.Kind]).read),
        "sticker": TEXT,
        "effect": TEXT,
        "placement": PLACEMENT,
    }
)
_FACTS = Shape(
    {"type": "object", "additionalProperties": {"type": ["string", "number"]}}, _read_facts
)

AnyGame: TypeAlias = Annotated[str | None, Param(TEXT, "The id of an open game.")]
AnyPad: TypeAlias = Annotated[str | None, Param(TEXT, "In place of a game, the id of an open pad.")]
AnyRules: TypeAlias = Annotated[hp.Rules | None, Param(RULES, "In place of a game, its rules.")]
AnyViewer: TypeAlias = Annotated[
    int | None, Param(SEAT, "The seat that looks, if there is a game.")
]
Columns: TypeAlias = Annotated[int, Param(number(20, 10_000), "The most columns in a line.")]
Pixels: TypeAlias = Annotated[int, Param(number(320, 10_000), "The picture's width.")]


def _pad_of(call: Call, game: str | None, pad: str | None) -> hp.ScorePad:
    if game is not None and pad is None:
        return call.game(game).pad
    if game is None and pad is not None:
        return call.held(pad, hp.ScorePad).value
    raise InvalidRequestError("either", name="game", other="pad")


def _rules_of(call: Call, game: str | None, rules: hp.Rules | None) -> hp.Rules:
    if game is None:
        return rules or hp.DEFAULT_RULES
    if rules is not None:
        raise InvalidRequestError("either", name="game", other="rules")
    return call.game(game).rules


@method("text.describe", Audience.PLAYER)
def describe(
    call: Call,
    values: Annotated[
        list[tuple[str, Any]],
        Param(
            list_of(_DESCRIBABLE, MAX_VALUES),
            "Each with its type and its data. A sticker, and its effect, go by the sticker's id.",
        ),
    ],
    game: AnyGame = None,
    seat: AnyViewer = None,
) -> list[str]:
    """Put values into words. Stickers are those of the game's sheet, or else of the house sheet."""
    view = None if game is None else call.view(game, seat)
    rules = hp.DEFAULT_RULES if view is None else view.rules
    return [
        text.describe(_describable(call, tag, data, rules), context=view, **call.wording)
        for tag, data in values
    ]


def _describable(call: Call, tag: str, data: Any, rules: hp.Rules) -> Any:
    match tag:
        case "kind":
            return hp.Kind[data.upper()]
        case "sticker":
            return sticker(call, data, rules)
        case "effect":
            return sticker(call, data, rules).effect
        case "placement":
            return placed(call, data, rules)
    return data


@method("text.phrase", Audience.ANYONE)
def phrase(
    call: Call,
    key: Annotated[str, Param(TEXT, "The entry's key, such as pad.total.")],
    facts: Annotated[dict[str, Any] | None, Param(_FACTS, "What to fill in, by name.")] = None,
) -> str:
    """Give one entry of the language's catalogue, for a label."""
    return text.phrase(key, lang=call.lang, **facts or {})


@method("text.names", Audience.ANYONE)
def names(call: Call, players: Players) -> list[str]:
    """Give the names to show: ``names`` made printable, with defaults for the blank ones."""
    return list(text.seat_names(players, names=call.names))


@method("text.parse_cards", Audience.ANYONE)
def parse_cards(
    call: Call, typed: Annotated[str, Param(TEXT, 'Notation, or words such as "red 7".')]
) -> CardsData:
    """Read cards as a player types them."""
    return cards_data(text.parse_cards(typed, lang=call.lang))


@method("rules.read", Audience.ANYONE)
def read_rules(
    call: Call, toml: Annotated[str, Param(TEXT, "The text of a rules file.")]
) -> Annotated[Any, "rules"]:
    """Read a rules file. The result can be passed as ``rules``."""
    return data_of(records.loads_rules(toml))


@method("text.transcript", Audience.PLAYER)
def transcript(
    call: Call, game: GameId, seat: Viewer, since: Since = 0, width: Columns = 80
) -> str:
    """Tell what a seat has seen happen, round by round."""
    now = call.game(game)
    events = hp.events_for(now, seat, since=since)
    return text.transcript(events, width=width, context=hp.view_for(now, seat), **call.wording)


@method("text.view", Audience.PLAYER)
def text_view(call: Call, game: GameId, seat: Viewer, width: Columns = 80) -> str:
    """Write the table as a seat sees it."""
    return text.view(call.view(game, seat), width=width, **call.wording)


@method("text.game", Audience.HOST)
def text_game(call: Call, game: GameId, width: Columns = 80) -> str:
    """Write the table with all hands open."""
    return text.game(call.game(game), width=width, **call.wording)


@method("text.pad", Audience.ANYONE)
def text_pad(call: Call, game: AnyGame = None, pad: AnyPad = None, width: Columns = 80) -> str:
    """Write a score pad."""
    return text.pad(_pad_of(call, game, pad), width=width, **call.wording)


@method("text.pad_data", Audience.ANYONE)
def pad_data(call: Call, game: AnyGame = None, pad: AnyPad = None) -> Annotated[Any, text.PadData]:
    """Give a score pad's cells and words, to lay out as one likes."""
    return plain(text.pad_data(_pad_of(call, game, pad), **call.wording))


@method("text.pad_csv", Audience.ANYONE)
def pad_csv(call: Call, game: AnyGame = None, pad: AnyPad = None) -> str:
    """Write a score pad for a spreadsheet."""
    return records.pad_csv(_pad_of(call, game, pad), names=call.names)


@method("text.reference", Audience.ANYONE)
def reference(call: Call, game: AnyGame = None, rules: AnyRules = None, width: Columns = 80) -> str:
    """Write the reference card: the rules in short."""
    return text.reference_card(rules=_rules_of(call, game, rules), lang=call.lang, width=width)


@method("text.reference_data", Audience.ANYONE)
def reference_data(
    call: Call, game: AnyGame = None, rules: AnyRules = None
) -> Annotated[Any, text.ReferenceData]:
    """Give the reference card's sections and lines, to lay out as one likes."""
    return plain(text.reference_data(rules=_rules_of(call, game, rules), lang=call.lang))


@method("svg.card", Audience.PLAYER)
def svg_card(
    call: Call,
    card: Annotated[str, Param(CARD, "The card.")],
    game: AnyGame = None,
    seat: AnyViewer = None,
) -> str:
    """Draw a card, with those of a game's stickers that the seat knows of."""
    stickers = () if game is None else call.view(game, seat).stickers
    return str(svg.card(card, stickers=stickers, lang=call.lang))


@method("svg.view", Audience.PLAYER)
def svg_view(call: Call, game: GameId, seat: Viewer, width: Pixels = 720) -> str:
    """Draw the table as a seat sees it."""
    return str(svg.view(call.view(game, seat), width=width, **call.wording))


@method("svg.game", Audience.HOST)
def svg_game(call: Call, game: GameId, width: Pixels = 720) -> str:
    """Draw the table with all hands open."""
    return str(svg.game(call.game(game), width=width, **call.wording))


@method("svg.pad", Audience.ANYONE)
def svg_pad(
    call: Call,
    game: AnyGame = None,
    pad: AnyPad = None,
    width: Annotated[int | None, Param(number(320, 10_000), "If absent, what it needs.")] = None,
) -> str:
    """Draw a score pad."""
    return str(svg.pad(_pad_of(call, game, pad), width=width, **call.wording))


@method("svg.reference", Audience.ANYONE)
def svg_reference(
    call: Call, game: AnyGame = None, rules: AnyRules = None, width: Pixels = 720
) -> str:
    """Draw the reference card."""
    return str(svg.reference_card(rules=_rules_of(call, game, rules), lang=call.lang, width=width))
