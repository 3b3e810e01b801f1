"""The methods that give words and pictures."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeAlias

import halfpint as hp
from halfpint import records, svg, text
from halfpint._checks import quoted, wrong_type
from halfpint._codec.codecs import OBJECT, TEXT, Codec, converted, list_of, named, number, stating
from halfpint._codec.hints import codec_of
from halfpint._codec.objects import object_of, tagged
from halfpint._codec.stored.rules import PLACEMENT_BY_ID
from halfpint.engine._call import Call
from halfpint.engine._errors import InvalidRequestError
from halfpint.engine._methods import Audience, method
from halfpint.engine._params import (
    CARD,
    RULES,
    SEAT,
    AnyGame,
    AnyPad,
    Columns,
    GameId,
    Players,
    Since,
    Viewer,
    stored,
)

MAX_VALUES = 1_000


def _read_facts(facts: dict[str, Any]) -> dict[str, Any]:
    for key, fact in facts.items():
        if type(fact) not in (str, int, float):
            raise wrong_type(fact, "string | number", f"facts[{quoted(key)}]")
    # JSON does not tell 2.0 from 2. No entry has a fact "lang", a keyword of the function.
    return {
        str(key): int(fact) if isinstance(fact, float) and fact.is_integer() else fact
        for key, fact in facts.items()
        if key != "lang"
    }


def _with_tag(tag: str, codec: Codec) -> Codec:
    return object_of({"data": codec}, lambda data: (tag, data))


_DESCRIBED = {
    "event": stored(hp.Event),
    "action": stored(hp.Action),
    "preview": stored(hp.Preview),
    "error": stored(hp.HalfPintError),
    "result": stored(hp.Result),
    "kind": codec_of(hp.Kind),
    "sticker": TEXT,
    "effect": TEXT,
    "placement": PLACEMENT_BY_ID,
}
_DESCRIBABLE = named(
    "describable",
    tagged({tag: _with_tag(tag, codec) for tag, codec in _DESCRIBED.items()}),
    "A value with its type. A sticker, and its effect, go by the sticker's id.",
)
_FACTS = stating(
    converted(OBJECT, read=_read_facts), additionalProperties={"type": ["string", "number"]}
)

AnyRules: TypeAlias = Annotated[hp.Rules | None, RULES, "In place of a game, its rules."]
AnyViewer: TypeAlias = Annotated[int | None, SEAT, "The seat that looks, if there is a game."]
Pixels: TypeAlias = Annotated[int, number(320, 10_000), "The picture's width."]


def _rules_of(call: Call, game: str | None, rules: hp.Rules | None) -> hp.Rules:
    if game is None:
        return rules or hp.DEFAULT_RULES
    if rules is not None:
        raise InvalidRequestError("either", name="game", other="rules")
    return call.game_or_view(game).value.rules


@method("text.describe", Audience.PLAYER)
def describe(
    call: Call,
    values: Annotated[
        Sequence[tuple[str, Any]], list_of(_DESCRIBABLE, high=MAX_VALUES), "The values."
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
    if tag in ("sticker", "effect"):
        sticker = call.sticker(data, rules)
        return sticker.effect if tag == "effect" else sticker
    return call.placed(data, rules) if tag == "placement" else data


@method("text.phrase", Audience.ANYONE)
def phrase(
    call: Call,
    key: Annotated[str, "The entry's key, such as pad.total."],
    facts: Annotated[dict[str, Any] | None, _FACTS, "What to fill in, by name."] = None,
) -> str:
    """Give one entry of the language's catalogue, for a label."""
    return text.phrase(key, lang=call.lang, **facts or {})


@method("text.names", Audience.ANYONE)
def names(call: Call, players: Players) -> list[str]:
    """Give the names to show: ``names`` made printable, with defaults for the blank ones."""
    return list(text.seat_names(players, names=call.names))


@method("text.parse_cards", Audience.ANYONE)
def parse_cards(
    call: Call, typed: Annotated[str, 'Notation, or words such as "red 7".']
) -> tuple[hp.Card, ...]:
    """Read cards as a player types them."""
    return text.parse_cards(typed, lang=call.lang)


@method("rules.read", Audience.ANYONE)
def read_rules(call: Call, toml: Annotated[str, "The text of a rules file."]) -> hp.Rules:
    """Read a rules file. The result can be passed as ``rules``."""
    return records.loads_rules(toml)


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
    return text.pad(call.pad(game, pad), width=width, **call.wording)


@method("text.pad_data", Audience.ANYONE)
def pad_data(call: Call, game: AnyGame = None, pad: AnyPad = None) -> text.PadData:
    """Give a score pad's cells and words, to lay out as one likes."""
    return text.pad_data(call.pad(game, pad), **call.wording)


@method("text.pad_csv", Audience.ANYONE)
def pad_csv(
    call: Call,
    game: AnyGame = None,
    pad: AnyPad = None,
    delimiter: Annotated[Literal[",", ";", "\t"], "What separates the cells."] = ",",
) -> str:
    """Write a score pad for a spreadsheet."""
    return records.pad_csv(call.pad(game, pad), names=call.names, delimiter=delimiter)


@method("text.reference", Audience.ANYONE)
def reference(call: Call, game: AnyGame = None, rules: AnyRules = None, width: Columns = 80) -> str:
    """Write the reference card: the rules in short."""
    return text.reference_card(rules=_rules_of(call, game, rules), lang=call.lang, width=width)


@method("text.reference_data", Audience.ANYONE)
def reference_data(call: Call, game: AnyGame = None, rules: AnyRules = None) -> text.ReferenceData:
    """Give the reference card's sections and lines, to lay out as one likes."""
    return text.reference_data(rules=_rules_of(call, game, rules), lang=call.lang)


@method("svg.card", Audience.PLAYER)
def svg_card(
    call: Call,
    card: Annotated[hp.Card, CARD, "The card."],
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
    width: Annotated[int | None, number(320, 10_000), "If absent, what it needs."] = None,
) -> str:
    """Draw a score pad."""
    return str(svg.pad(call.pad(game, pad), width=width, **call.wording))


@method("svg.reference", Audience.ANYONE)
def svg_reference(
    call: Call, game: AnyGame = None, rules: AnyRules = None, width: Pixels = 720
) -> str:
    """Draw the reference card."""
    return str(svg.reference_card(rules=_rules_of(call, game, rules), lang=call.lang, width=width))
