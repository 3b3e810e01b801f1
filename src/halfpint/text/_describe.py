"""Words for any single value, and for an error of any layer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

import halfpint as hp
from halfpint._checks import check_placements, read_cards, wrong_type
from halfpint._words.catalogue import Language, facts_in, fill_entry, template_of
from halfpint._words.layout import printable
from halfpint._words.speaker import Speaker
from halfpint.text._transcript import Narrator

Describable: TypeAlias = (
    hp.Card
    | hp.Colour
    | hp.Kind
    | hp.Phase
    | hp.Combination
    | hp.LegalPlay
    | hp.TrickPlay
    | hp.Preview
    | hp.Effect
    | hp.Sticker
    | hp.Placement
    | hp.Action
    | hp.Event
    | hp.Result
    | hp.HalfPintError
)

# The lists of a round on the pad, as a player knows them.
_COLUMNS = {"tricks_won": "view.tricks", "sticker_points": "view.sticker_points"}
# Catalogues for release 1.0.0 lack these reasons, and have a broader one for each.
_BROADER_REASONS = {
    "invalid_prediction.entry": "number",
    "invalid_round.entry": "number",
    "invalid_round.stickers_off": "no_stickers",
    "invalid_seat.bet": "number",
    "no_combination.incomplete": "with_table",
}


def describe(
    value: Describable,
    *,
    names: Iterable[str] | None = None,
    lang: Language = "en",
    context: hp.Game | hp.View | None = None,
) -> str:
    """Words for a value.

    An action reads as the label of a button. Results and events are sentences, one to a line.
    An error calls seats by ``names``, or else by the names stored in it, or else by number.

    :param value: What to describe.
    :param names: A name for each seat.
    :param lang: The language.
    :param context: The game or view that an event or result comes from, as in :func:`transcript`.
    :returns: The words.
    :raises InvalidArgumentError: if an argument has the wrong type, or an event's fields disagree.
    :raises InvalidSeatError: if ``value`` has a seat that has no name.
    :raises InvalidPlayersError: if there are fewer than two names.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import text
    >>> text.describe(hp.Combination("7R 7G 7K"), lang="de")
    'Drilling (7R 7G 7K)'
    >>> text.describe(hp.Bet(0, against=1))
    'bet against Corax Dark'
    >>> text.describe(hp.BrawlWon(1), names=["Nord", "Süd"], lang="de")
    'Keilerei! Die Runde ist zu Ende, nur Süd punktet.'
    """
    if names is None and isinstance(value, hp.HalfPintError):
        names = getattr(value, "names", None) or None  # An error in notes knows the players.
    say = Speaker(lang, names)
    narrator = Narrator(say, context)
    if isinstance(value, hp.Event):
        return "\n".join(narrator.tell(value))
    if isinstance(value, hp.Action):
        return say.action(value)
    if isinstance(value, hp.Effect):
        return say.effect(value)
    match value:
        case hp.Card():
            return say.card(value)
        case hp.Colour() | hp.Kind() | hp.Phase():
            return say.term(value)
        case hp.Combination():
            return say.combination(value)
        case hp.LegalPlay() | hp.TrickPlay():
            return say.play(value)
        case hp.Preview():
            key = "preview.winning" if value.winning else "preview.losing"
            return say(key, play=say.play(value))
        case hp.Sticker():
            return say.sticker(value)
        case hp.Placement():
            return say.placement(value)
        case hp.Result():
            return narrator.result(value)
        case hp.HalfPintError():
            return _error_message(say, value, named=names is not None)
    raise wrong_type(value, "Describable", "value")


def cards(
    cards: hp.CardsLike, *, stickers: Iterable[hp.Placement] = (), lang: Language = "en"
) -> str:
    """Cards in notation, each followed by what its stickers make of it; ``*`` is any colour.

    :param cards: The printed cards.
    :param stickers: The stickers in force, oldest first.
    :param lang: The language.
    :returns: The cards in the order given, with spaces between.
    :raises NotationError: if text is not card notation.
    :raises InvalidCardError: if something else is not a card.
    :raises DuplicateCardError: if a card is named twice.
    :raises InvalidArgumentError: if an argument has the wrong type.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import text
    >>> seven = hp.Placement("2G", hp.Sticker("seven", 0, hp.SetValue(7)))
    >>> text.cards("2G 7R", stickers=[seven])
    '2G[7G] 7R'
    """
    return Speaker(lang).cards(read_cards(cards), check_placements(stickers))


def _error_message(say: Speaker, error: hp.HalfPintError, *, named: bool) -> str:
    """The catalogue's best entry that the facts can fill, or else the error's own message."""
    facts = {name: _in_words(say, fact, named) for name, fact in error.facts.items()}
    facts |= _names(say, error)
    reason = f"{error.code}.{error.reason}"
    plain = f"error.{reason}"
    if reason in _BROADER_REASONS:
        plain = say.key_or(plain, f"error.{error.code}.{_BROADER_REASONS[reason]}")
    for key in (say.key_or(f"named.{reason}", plain), plain) if named else (plain,):
        template = template_of(say.catalogue, key)
        if template is not None and facts_in(template) <= facts.keys():
            return printable(fill_entry(say.catalogue, key, facts))
    return printable(str(error))


def _in_words(say: Speaker, fact: object, named: bool) -> object:
    if isinstance(fact, hp.HalfPintError):
        return _error_message(say, fact, named=named)
    if isinstance(fact, hp.Phase):
        return say.term(fact)
    return " ".join(map(str, fact)) if isinstance(fact, tuple) else fact


def _names(say: Speaker, error: hp.HalfPintError) -> dict[str, object]:
    """``seat_name`` beside ``seat``, and so on: only an entry knows which facts are seats."""
    names: dict[str, object] = {
        f"{name}_name": say.name(fact)
        for name, fact in error.facts.items()
        if type(fact) is int and 0 <= fact < len(say.names)
    }
    if isinstance(sticker := error.facts.get("sticker"), str):
        names["sticker_name"] = say.sticker_name(sticker)
    if (column := _COLUMNS.get(str(error.facts.get("name")))) is not None:
        names["column"] = say(column)
    return names
