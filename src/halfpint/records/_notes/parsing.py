"""From lines to what they say. Nothing is played yet."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeAlias, TypeVar

from attrs import Factory, define, frozen

import halfpint as hp
from halfpint import text
from halfpint._checks import check_seed, quoted
from halfpint.records._notes.errors import InvalidNotesError
from halfpint.records._notes.lines import (
    GAME_LINES,
    NOTHING,
    SEALED,
    UNKNOWN,
    VERSION,
    Line,
    example,
    read_lines,
)
from halfpint.records._notes.options import read_rules
from halfpint.records._notes.players import Players, read_players

T = TypeVar("T")

Cards: TypeAlias = tuple[hp.Card, ...]
#: A sticker alone is one whose card is not known.
Stickering: TypeAlias = hp.Placement | hp.Sticker | None

_REPEATABLE = ("rule", "sheet", "trick")


@define
class Section:
    """The lines above the first round, or those of one round."""

    #: By their word, those that may be given once.
    lines: dict[str, Line] = Factory(dict)
    repeatable: list[Line] = Factory(list)

    def add(self, line: Line) -> None:
        word = "hands" if line.word == "hand" else line.word
        if word in _REPEATABLE:
            self.repeatable.append(line)
        elif (earlier := self.lines.setdefault(word, line)) is not line:
            raise line.error("repeated", word=earlier.word, earlier=earlier.number)


@frozen
class Round:
    """All but the table and the tricks is by seat, with ``None`` for what is left open."""

    number: int
    lines: dict[str, Line]
    table: Cards
    hands: tuple[Cards | None, ...]
    predictions: tuple[int | None, ...]
    stickers: tuple[Stickering, ...]
    bets: tuple[int | None, ...]
    #: Each line with its entries, of which a skipped seat's is empty.
    tricks: tuple[tuple[Line, list[Cards]], ...]
    #: The round as a pad takes it, if ``won`` is given.
    numbers: hp.PadRound | None

    def line(self, word: str) -> Line:
        """The line to blame for something about ``word``."""
        return self.lines.get(word, self.lines["round"])

    def marked(self, word: str, *marks: str) -> list[int]:
        """The seats whose entry in that line is one of these marks."""
        entries = self.lines[word].entries() if word in self.lines else []
        return [seat for seat, entry in enumerate(entries) if entry in marks]

    def lacks(self, word: str, reason: str = "no_line", **facts: object) -> InvalidNotesError:
        return self.line(word).error(reason, round=self.number, example=example(word), **facts)

    def lacks_entry(self, word: str, seat: int, player: str) -> InvalidNotesError:
        if (line := self.lines.get(word)) is None:
            return self.lacks(word)
        if word == "bets" and self.tricks:
            return line.error("no_bet", player=player)
        if word == "stickers" and isinstance(self.stickers[seat], hp.Sticker):
            return line.error("no_sticker_card", player=player)
        return line.error("no_entry", word=word, player=player, example=example(word))


@frozen
class Notes:
    lines: dict[str, Line]
    players: Players
    rules: hp.Rules
    first_dealer: int | None
    #: ``None`` without the line too; with it, for a spectator.
    seat: int | None
    seed: int | None
    rounds: tuple[Round, ...]

    def rounds_to_last_table(self) -> tuple[Round, ...]:
        return self.rounds[: max((each.number for each in self.rounds if each.table), default=0)]

    def require_last(self, unfinished: Round) -> None:
        if unfinished is not self.rounds[-1]:
            raise unfinished.lacks("won", "unfinished")


def split(notes: str) -> tuple[Players, Section, list[Section]]:
    """The players, the lines about the whole game, and those of each round."""
    head, rounds = Section(), list[Section]()
    for line in read_lines(notes):
        if line.word == "notes" and line.read_number(line.whole()) != VERSION:
            is_newer = line.read_number(line.whole()) > VERSION
            raise line.error("newer", limit=VERSION) if is_newer else line.misfit(line.whole())
        if line.word == "round":
            rounds.append(Section())
            if line.read_number(line.whole()) != len(rounds):
                raise line.error("round_number", round=len(rounds))
        if (line.word in GAME_LINES) == bool(rounds):
            raise line.error("inside_round" if rounds else "outside_round", word=line.word)
        (rounds[-1] if rounds else head).add(line)
    if "players" not in head.lines:
        raise InvalidNotesError("no_players", line=1, example=example("players"))
    return read_players(head.lines["players"]), head, rounds


def parse(players: Players, head: Section, rounds: list[Section]) -> Notes:
    rules = read_rules(head.repeatable)
    first_dealer = seat = seed = None
    if line := head.lines.get("dealer"):
        first_dealer = players.read_seat(line, line.whole())
    if (line := head.lines.get("seat")) and line.whole() != NOTHING:
        seat = players.read_seat(line, line.whole())
    if line := head.lines.get("seed"):
        with line.blamed():
            seed = check_seed(line.read_number(line.whole()))
    if len(rounds) > hp.MAX_ROUNDS:
        cause = hp.InvalidArgumentError("too_many", name="rounds", limit=hp.MAX_ROUNDS)
        raise rounds[hp.MAX_ROUNDS].lines["round"].error("refused", cause=cause)
    read = (_read_round(n, each, players, rules, seat) for n, each in enumerate(rounds, 1))
    return Notes(head.lines, players, rules, first_dealer, seat, seed, tuple(read))


def _read_round(
    number: int, section: Section, players: Players, rules: hp.Rules, seat: int | None
) -> Round:
    lines = section.lines

    def by_seat(word: str, read: Callable[[Line, str], T], *marks: str) -> tuple[T | None, ...]:
        if (line := lines.get(word)) is None:
            return (None,) * players.count
        entries = line.by_seat(players.labels)
        return tuple(None if entry in marks else read(line, entry) for entry in entries)

    marks = NOTHING, UNKNOWN, SEALED
    predictions = by_seat("predictions", Line.read_number, *marks)
    bets = by_seat("bets", players.read_seat, *marks)
    pad = hp.ScorePad(players.count, rules=rules)
    with lines.get("predictions", lines["round"]).blamed():
        pad = pad.with_predictions(predictions)
    with lines.get("bets", lines["round"]).blamed():
        pad = pad.with_bets(bets)
    round = Round(
        number,
        lines,
        table=_read_table(lines["table"]) if "table" in lines else (),
        hands=_read_hands(lines.get("hands"), players, seat),
        predictions=predictions,
        stickers=by_seat("stickers", lambda line, entry: _read_sticker(line, entry, rules), *marks),
        bets=bets,
        tricks=tuple(_read_tricks(section.repeatable, players.count)),
        numbers=_read_numbers(lines, players, pad) if "won" in lines else None,
    )
    if "won" not in lines and lines.keys() & {"brawler", "points"}:
        raise round.lacks("won")
    if not round.table and (round.tricks or "hands" in lines):
        raise round.lacks("table")
    return round


def _read_table(line: Line) -> Cards:
    if cards := line.read_cards(line.whole()):
        return cards
    raise line.misfit(line.whole())


def _read_cards(line: Line, entry: str) -> Cards:
    if entry == NOTHING:
        return ()
    if cards := line.read_cards(entry):
        return cards
    raise line.misfit(entry)


def _read_hands(line: Line | None, players: Players, own: int | None) -> tuple[Cards | None, ...]:
    if line is None:
        return (None,) * players.count
    if line.word == "hands":
        entries = line.by_seat(players.labels)
    elif own is None:
        raise line.error("no_seat", example=example("seat"))
    else:
        entries = [line.whole() if seat == own else UNKNOWN for seat in range(players.count)]
    hands = tuple(None if entry == UNKNOWN else _read_cards(line, entry) for entry in entries)
    if len(line.between_bars()) == 1 and all(len(hand or ()) == 1 for hand in hands):
        # One player's hand, which happens to have as many cards as there are players.
        raise line.miscount(1, players.labels)
    return hands


def _read_tricks(lines: list[Line], players: int) -> Iterator[tuple[Line, list[Cards]]]:
    for number, line in enumerate(lines):
        entries = line.between_bars()
        while entries and entries[-1] == UNKNOWN:
            entries.pop()
        if spare := entries[players:] if number < hp.MAX_TRICKS else [line.whole()]:
            raise line.error("long_trick", text=quoted(spare[0]))
        entries = [entry.replace("+", " ") for entry in entries]
        if entries and entries[0].startswith(label := f"{number + 1} "):
            # That may be the trick's number, or the value before a colour word.
            try:
                line.read_cards(entries[0])
            except InvalidNotesError:
                entries[0] = entries[0].removeprefix(label)
        yield line, [_read_cards(line, entry) for entry in entries]


def _read_sticker(line: Line, entry: str, rules: hp.Rules) -> Stickering:
    if not rules.stickers:
        raise line.error("no_sheet")
    *name, card = entry.split(" ")
    # A card with its colour as a word may be two words.
    if name and (card.isalpha() or card.isdigit()):
        card = f"{name.pop()} {card}"
    cards = () if card == UNKNOWN or not name else line.read_cards(card)
    if not name or len(cards) != (card != UNKNOWN):
        raise line.misfit(entry)
    with line.blamed():
        sticker = text.find_sticker(" ".join(name), rules.stickers)
    return hp.Placement(cards[0], sticker) if cards else sticker


def _read_numbers(lines: dict[str, Line], players: Players, pad: hp.ScorePad) -> hp.PadRound:
    """``pad`` has the predictions and the bets."""

    def by_seat(line: Line) -> list[int]:
        return [line.read_number(entry) for entry in line.by_seat(players.labels)]

    brawler = None
    if (line := lines.get("brawler")) and line.whole() != NOTHING:
        brawler = players.read_seat(line, line.whole())
    with lines["won"].blamed():
        scored = pad.with_tricks(by_seat(lines["won"]), brawler=brawler)
    if line := lines.get("points"):
        with line.blamed():
            scored = scored.with_changes(1, sticker_points=by_seat(line))
    return scored.rounds[0]
