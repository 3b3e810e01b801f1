"""The score pad and a view, as text for a fixed-width font."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import halfpint as hp
from halfpint._checks import check_type
from halfpint.text._catalogue import Language
from halfpint.text._describe import action, result
from halfpint.text._layout import (
    check_width,
    clip,
    columns,
    fold,
    hang,
    headed,
    heading,
    row,
    table_width,
    widths_of,
)
from halfpint.text._speaker import Speaker

_HIT, _BRAWL = "*", "!"
_NAME_WIDTH, _SHORTEST_NAME = 24, 6


def pad(
    pad: hp.ScorePad,
    *,
    names: Iterable[str] | None = None,
    lang: Language = "en",
    width: int = 80,
) -> str:
    """The score pad as a table. Names are folded and cut to fit ``width``; numbers never are.

    >>> from halfpint import text
    >>> print(text.pad(hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2])))
    Round  Ursus Ale  Corax Dark
    ----------------------------
        1   1/1  50*    2/1  20
    ----------------------------
      Run        10           0
    Total        60          20
    Place         1           2
    tricks won / predicted, then points; * hit, ! brawl
    Run: points for the longest run of hits and brawls
    """
    say = Speaker(lang, names, check_type(pad, hp.ScorePad, "pad").players)
    width = check_width(width)
    rounds = [
        [round_label(number, line), *(_cell(line, seat) for seat in range(pad.players))]
        for number, line in enumerate(pad.rounds, 1)
    ]
    sums = [[label, *(f"{n} " for n in numbers)] for label, numbers in pad_sums(say, pad)]
    titles = [say("pad.round"), *say.names]
    widths = _fit(titles, widths_of(rounds + sums), width)
    align = ">" * len(widths)
    rule = "-" * table_width(widths)
    legend = f"{say('pad.cells')}; {_HIT} {say('pad.hit')}, {_BRAWL} {say('pad.brawl')}"
    headings = [heading(title, room, 3) for title, room in zip(titles, widths, strict=True)]
    notes = [legend, say("pad.run_explained"), *pad_notes(say, pad)]
    return "\n".join(
        [
            *headed(headings, widths, align),
            rule,
            *(row(cells, widths, align) for cells in rounds),
            *([rule] if rounds else []),
            *(row(cells, widths, align) for cells in sums),
            *(line for note in notes for line in fold(note, width)),
        ]
    )


def _fit(titles: list[str], least: list[int], width: int) -> list[int]:
    """Column widths: whole titles if they fit, else their longest words, else what is left."""
    whole = [min(columns(title), _NAME_WIDTH) for title in titles]
    words = [min(max(map(columns, title.split()), default=0), _NAME_WIDTH) for title in titles]
    widths = list(map(max, least, whole))
    for floor in (list(map(max, least, words)), least):
        while table_width(widths) > width and widths != floor:
            spare = [now - low for now, low in zip(widths, floor, strict=True)]
            widths[spare.index(max(spare))] -= 1
    return widths


def _cell(line: hp.PadRound, seat: int) -> str:
    score = line.scores[seat]
    mark = _HIT if score.hit else _BRAWL if score.mark else " "
    return f"{tricks_label(line, seat)} {score.total:3}{mark}"


def round_label(number: int, line: hp.PadRound) -> str:
    return str(number) if line.counted else f"({number})"


def tricks_label(line: hp.PadRound, seat: int) -> str:
    predicted = line.predictions[seat]
    return f"{line.tricks_won[seat]}/{'-' if predicted is None else predicted}"


def pad_sums(say: Speaker, pad: hp.ScorePad) -> list[tuple[str, list[int]]]:
    by_seat = sorted(pad.standings, key=lambda standing: standing.seat)
    return [
        (say("pad.run"), [standing.run_points for standing in by_seat]),
        (say("pad.total"), [standing.total for standing in by_seat]),
        (say("pad.place"), [standing.place for standing in by_seat]),
    ]


def pad_notes(say: Speaker, pad: hp.ScorePad) -> Iterator[str]:
    if not all(line.counted for line in pad.rounds):
        yield say("pad.not_counted")
    yield from outlook(say, pad)


def outlook(say: Speaker, pad: hp.ScorePad) -> Iterator[str]:
    if near := pad.near_gunfight:
        yield say("pad.near_gunfight", names=say.seats(near), count=len(near))
    if pad.result:
        yield result(say, pad.result)


def view(
    view: hp.View, *, names: Iterable[str] | None = None, lang: Language = "en", width: int = 80
) -> str:
    """What a seat or a spectator sees now.

    >>> from halfpint import text
    >>> print(text.view(hp.view_for(hp.new_game(2, seed=7), 1)))
    Round 1 of 10: predicting
    Player             Predicts  Tricks  Cards  Points  Bets against
    Ursus Ale (deals)         -       0      7       0  -
    Corax Dark                -       0      7       0  -
    To move: Ursus Ale and Corax Dark
    Table: 3G
    Hand of Corax Dark: ...
    """
    say = Speaker(lang, names, check_type(view, hp.View, "view").players)
    width = check_width(width)
    lines = [view_title(say, view), *_seats(say, view, width)]
    notes = list(view_notes(say, view))
    if view.to_act:
        notes.append(say("view.waiting", names=say.seats(view.to_act)))
    lines += [line for note in notes for line in fold(note, width)]
    if view.trick:
        lines.append(f"{say('view.trick')}:")
    for play in view.trick:
        lines += hang(
            "  ", say("event.cards_played", name=say.name(play.seat), play=say.play(play)), width
        )
    if view.table:
        lines += fold(f"{say('view.table')}: {say.cards(view.table, view.stickers)}", width)
    if view.seat is not None and view.hand:
        label = say("view.hand", name=say.name(view.seat))
        lines += fold(f"{label}: {say.cards(view.hand, view.stickers)}", width)
    return "\n".join(lines)


def view_title(say: Speaker, view: hp.View) -> str:
    return say("view.title", round=view.round, rounds=view.rules.rounds, phase=say.term(view.phase))


def view_notes(say: Speaker, view: hp.View) -> Iterator[str]:
    yield from outlook(say, view.pad)
    for move in filter(None, view.sealed):
        yield say("view.sealed", action=action(say, move))


def seat_figures(view: hp.View) -> dict[str, list[str]]:
    """The columns of numbers beside the seats, by the key of their heading."""
    figures = {
        "view.prediction": view.predictions,
        "view.tricks": view.tricks_won,
        "view.cards": view.hand_sizes,
        "view.total": view.pad.totals,
    }
    return {
        key: ["-" if n is None else str(n) for n in by_seat] for key, by_seat in figures.items()
    }


def _seats(say: Speaker, view: hp.View, width: int) -> list[str]:
    for room in range(_NAME_WIDTH, _SHORTEST_NAME - 1, -1):
        rows = _seat_rows(say, view, [clip(name, room) for name in say.names])
        if table_width(widths := widths_of(rows)) <= width:
            break
    return [row(cells, widths, "<>>>><") for cells in rows]


def _seat_rows(say: Speaker, view: hp.View, names: list[str]) -> list[tuple[str, ...]]:
    dealer = f" ({say('view.dealer')})"
    players = [name + dealer * (seat == view.dealer) for seat, name in enumerate(names)]
    figures = [[say(key), *by_seat] for key, by_seat in seat_figures(view).items()]
    bets = ["-" if against is None else names[against] for against in view.bets]
    return list(
        zip([say("view.player"), *players], *figures, [say("view.bet"), *bets], strict=True)
    )
