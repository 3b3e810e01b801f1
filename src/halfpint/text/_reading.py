"""Reading back what is shown: colour words and the names of stickers."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator

import halfpint as hp
from halfpint._checks import MAX_ID_LENGTH, check_list, check_type, escaped, quoted
from halfpint._words.catalogue import LANGUAGES, Language
from halfpint._words.names import folded
from halfpint._words.speaker import Speaker

_MAX_TYPED = 1_000
_TWO_LETTER_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_LETTERS = "".join(colour.letter for colour in hp.Colour)


def colour_key(*, lang: Language = "en") -> str:
    """What the letters of card notation stand for, to show at a prompt.

    :param lang: The language.
    :returns: Each letter with its colour.
    :raises InvalidCatalogueError: if there is no such language.
    :raises InvalidArgumentError: if ``lang`` has the wrong type.

    >>> from halfpint import text
    >>> text.colour_key(lang="de")
    'R Rot, Y Gelb, G Grün, B Blau, K Schwarz'
    """
    return Speaker(lang).colour_key()


def parse_cards(typed: str, *, lang: Language = "en") -> tuple[hp.Card, ...]:
    """Cards as a person types them: in notation, or with a colour word before or after the value.

    Colour words are looked up in ``lang``, and then in all :data:`LANGUAGES`. A face in brackets,
    as in ``4B[7B]``, is ignored.

    :param typed: The text.
    :param lang: The language.
    :returns: The cards, as :func:`halfpint.parse_cards` gives them.
    :raises NotationError: if some of the text is not a card.
    :raises DuplicateCardError: if a card is named twice.
    :raises InvalidArgumentError: if an argument has the wrong type.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import text
    >>> hp.format_cards(text.parse_cards("gelb 7, 8 Grün, 9K", lang="de"))
    '7Y 8G 9K'
    """
    letters = {
        spelling: colour.letter
        for say in reversed(_speakers(lang))
        for colour in hp.Colour
        for spelling in _spellings(say.term(colour))
        if spelling
    }
    if len(check_type(typed, str, "typed")) > _MAX_TYPED:
        raise hp.NotationError("too_long", limit=_MAX_TYPED)
    word = "|".join(map(re.escape, sorted(letters, key=len, reverse=True)))
    card = re.compile(
        rf"(?<!\w)(?:(?P<plain>[0-9]+[{_LETTERS}]|[{_LETTERS}][0-9]+)"
        rf"|(?P<before>{word})\s*(?P<last>[0-9]+)|(?P<first>[0-9]+)\s*(?P<after>{word})"
        r"|(?P<unknown>[0-9]+\s+[^\W\d]+))"
        r"(?!\w)(?:\[[^\[\]]*\])?",
        re.IGNORECASE,
    )

    def in_notation(found: re.Match[str]) -> str:
        if found["unknown"]:  # Such as "8 bleu": the number alone would be blamed.
            raise hp.NotationError("card", text=quoted(found[0]))
        letter = letters.get((found["before"] or found["after"] or "").lower())
        if letter is None:
            return found["plain"] or found[0]
        try:
            return hp.format_cards((found["first"] or found["last"]) + letter)
        except hp.NotationError:
            raise hp.NotationError("card", text=quoted(found[0])) from None

    return hp.parse_cards(card.sub(in_notation, unicodedata.normalize("NFC", typed)))


def find_sticker(typed: str, sheet: Iterable[hp.Sticker], *, lang: Language = "en") -> hp.Sticker:
    """The sticker that a person means: by its id, or by its name in ``lang`` or :data:`LANGUAGES`.

    An exact id wins. Otherwise letter case, separators and the spelling of accents do not matter.

    :param typed: The id or name.
    :param sheet: The stickers to choose from.
    :param lang: The language.
    :returns: The one sticker that fits.
    :raises UnknownStickerError: if none fits, or several do.
    :raises InvalidArgumentError: if an argument has the wrong type.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import text
    >>> text.find_sticker("glückssieben", hp.HOUSE_STICKERS).id
    'lucky-seven'
    """
    speakers = _speakers(lang)
    stickers = {
        check_type(sticker, hp.Sticker, "sheet").id: sticker
        for sticker in check_list(sheet, "sheet", hp.MAX_SHEET)
    }
    if check_type(typed, str, "typed") in stickers:
        return stickers[typed]
    wanted = folded(typed[:_MAX_TYPED])
    shown, *others = ({key: say.sticker_name(key) for key in stickers} for say in speakers)
    for names in (shown, {key: key for key in stickers}, *others):
        alike = [key for key in stickers if wanted in map(folded, _spellings(names[key]))]
        if len(alike) == 1:
            return stickers[alike[0]]
        if alike:
            break
    unknown = escaped(typed[: MAX_ID_LENGTH + 1])
    raise hp.UnknownStickerError("id", sticker=unknown, known=tuple(stickers))


def _speakers(lang: Language) -> list[Speaker]:
    return [Speaker(each) for each in (lang, *LANGUAGES)]


def _spellings(word: str) -> Iterator[str]:
    """As written, and as typed on a keyboard without accents: grün, gruen, grun."""
    word = unicodedata.normalize("NFC", word).lower()
    yield word
    yield word.translate(_TWO_LETTER_UMLAUTS)
    yield "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
