"""Words for any single value."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

import halfpint as hp
from halfpint._checks import check_placements, read_cards, wrong_type
from halfpint._words.catalogue import Language
from halfpint._words.speaker import Speaker
from halfpint.text._error_messages import error_message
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
            return error_message(say, value, named=names is not None)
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
