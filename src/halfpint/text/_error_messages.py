"""Words for an error of any layer."""

from __future__ import annotations

import halfpint as hp
from halfpint._words.catalogue import facts_in, fill_entry, template_of
from halfpint._words.layout import printable
from halfpint._words.speaker import Speaker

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


def error_message(say: Speaker, error: hp.HalfPintError, *, named: bool) -> str:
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
        return error_message(say, fact, named=named)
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
