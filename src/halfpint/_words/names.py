"""What the seats are called."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable

from halfpint._checks import check_length, check_players, check_type
from halfpint._words.layout import printable

SEAT_NAMES: tuple[str, ...] = (
    "Ursus Ale",
    "Corax Dark",
    "Purple Bubble Juice",
    "Lovecraft Lager",
    "Pink Bunny Liqueur",
    "Schaffsteiner Pilsener",
    "Chateau Blue Moon",
)


def seat_names(players: int, *, names: Iterable[str] | None = None) -> tuple[str, ...]:
    """The names to show, by seat: :func:`printable`, with :data:`SEAT_NAMES` for blank ones.

    If a seat's default name is taken, in any letter case, the seat gets another one.

    :param players: The number of seats.
    :param names: A name for each seat, blank where none was chosen.
    :returns: A name for each seat.
    :raises InvalidPlayersError: if ``players`` is not 2 to 7.
    :raises InvalidArgumentError: if ``names`` is not one text for each seat.

    >>> from halfpint import text
    >>> text.seat_names(3, names=["North", "", "South"])
    ('North', 'Corax Dark', 'South')
    >>> text.seat_names(2, names=["corax dark", ""])
    ('corax dark', 'Purple Bubble Juice')
    """
    players = check_players(players)
    if names is None:
        return SEAT_NAMES[:players]
    chosen = [
        printable(check_type(name, str, "names").strip())
        for name in check_length(names, "names", players)
    ]
    taken = set(map(folded, chosen))
    free = [name for name in SEAT_NAMES[players:] + SEAT_NAMES if folded(name) not in taken]
    defaults = [name if name in free else "" for name in SEAT_NAMES[:players]]
    shown = [name or default for name, default in zip(chosen, defaults, strict=True)]
    spare = (name for name in free if name not in shown)
    return tuple(name or next(spare) for name in shown)


def folded(name: str) -> str:
    """Equal for names that differ only in letter case, separators or the encoding of accents."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(plain.replace("-", " ").replace("_", " ").split())
