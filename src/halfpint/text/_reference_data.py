"""What the reference card says, as data for any renderer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal

from attrs import frozen

import halfpint as hp
from halfpint import DEFAULT_RULES
from halfpint._checks import check_type
from halfpint._words.catalogue import Language
from halfpint._words.speaker import Speaker

_EXAMPLES = (
    "13K",
    "7R 7G",
    "4Y 4B 9R 9K",
    "5R 5G 5K",
    "3R 4G 5G 6B 7K",
    "2R 2K 8Y 8G 8B",
    "1B 4B 6B 9B 12B",
    "6R 6Y 6G 6K",
    "4G 5G 6G 7G 8G",
    "3R 3Y 3G 3B 3K",
    "9R 10R 11R 12R 13R",
)
# By whether a brawl ends runs (S6), and whether it counts toward a gunfight (G3).
_BRAWL_AND_GUNFIGHT = {
    (True, False): "brawl_restarts",
    (True, True): "brawl_counts",
    (False, False): "brawl_pauses",
    (False, True): "brawl_counts_and_pauses",
}


@frozen(kw_only=True)
class ReferenceLine:
    """A rule, a kind of combination, a sticker or a footnote. The constructor is not API."""

    #: The rule or footnote, or the name of the kind or sticker.
    text: str
    #: ``*`` for our own ruling, ``+`` for what the rules in force change, or else empty.
    mark: Literal["", "*", "+"] = ""
    #: What a kind is made of, or what a sticker does.
    detail: str = ""
    #: An example of a kind, each card in notation.
    cards: tuple[str, ...] = ()
    #: A sticker's id.
    sticker: str | None = None
    #: The prediction that unlocks a sticker (H2).
    min_prediction: int | None = None


@frozen(kw_only=True)
class ReferenceSection:
    """A heading and its lines. The constructor is not API."""

    #: ``round``, ``tricks``, ``points``, ``end``, ``kinds`` or ``stickers``. More may come.
    key: str
    #: The heading.
    title: str
    #: A mark for the whole section, as in :attr:`ReferenceLine.mark`.
    mark: Literal["", "*", "+"] = ""
    #: The lines, in order.
    lines: tuple[ReferenceLine, ...]


@frozen(kw_only=True)
class ReferenceData:
    """All that the reference card says, from :func:`reference_data`. The constructor is not API."""

    #: The card's heading.
    title: str
    #: The sections, in order.
    sections: tuple[ReferenceSection, ...]
    #: What each mark on the card means.
    footnotes: tuple[ReferenceLine, ...]


def reference_data(*, rules: hp.Rules = DEFAULT_RULES, lang: Language = "en") -> ReferenceData:
    """What :func:`reference_card` says, for a renderer of your own.

    :param rules: The rules.
    :param lang: The language.
    :returns: Words and numbers only, so ``attrs.asdict`` makes it ready for JSON.
    :raises InvalidArgumentError: if an argument has the wrong type.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import text
    >>> sections = {section.key: section for section in text.reference_data().sections}
    >>> best = sections["kinds"].lines[0]
    >>> best.text, best.detail, best.cards
    ('royal flush', '9 to 13 in one colour', ('9R', '10R', '11R', '12R', '13R'))
    """
    say = Speaker(lang)
    sections = list(_Card(say, check_type(rules, hp.Rules, "rules")).sections())
    marks = {each.mark for section in sections for each in section.lines}
    marks |= {section.mark for section in sections}
    footnotes = (
        ReferenceLine(text=say("reference.ours"), mark="*"),
        ReferenceLine(text=say("reference.changed"), mark="+"),
    )
    return ReferenceData(
        title=say("reference.title"),
        sections=tuple(sections),
        footnotes=tuple(note for note in footnotes if note.mark in marks),
    )


@frozen
class _Card:
    say: Speaker
    rules: hp.Rules

    def sections(self) -> Iterator[ReferenceSection]:
        yield self._section("round", "round_heading", self._round())
        yield self._section("tricks", "tricks_heading", self._tricks())
        yield self._section("points", "points_heading", self._points())
        yield self._section("end", "end_heading", self._end())
        yield self._section("kinds", "kinds", self._kinds())
        if self.rules.stickers:
            ours = self.rules.stickers == hp.HOUSE_STICKERS
            yield self._section("stickers", "sheet", self._stickers(), "*" if ours else "+")

    def _section(
        self, key: str, title: str, lines: Iterable[ReferenceLine], mark: Literal["", "*", "+"] = ""
    ) -> ReferenceSection:
        heading = self.say(f"reference.{title}")
        return ReferenceSection(key=key, title=heading, mark=mark, lines=tuple(lines))

    def _line(self, key: str, *options: str, ours: bool = False, **facts: object) -> ReferenceLine:
        """``options`` are the fields of the rules that the line depends on."""
        changed = any(getattr(self.rules, name) != getattr(DEFAULT_RULES, name) for name in options)
        text = self.say(f"reference.{key}", **facts)
        return ReferenceLine(text=text, mark="+" if changed else "*" if ours else "")

    @property
    def _has_brawls(self) -> bool:
        return self.rules.brawl_tricks <= hp.MAX_TRICKS

    def _round(self) -> Iterator[ReferenceLine]:
        yield self._line("deal")
        yield self._line("colours", ours=True, colours=self.say.colour_key())
        yield self._line("dealer")
        yield self._line("table_sizes", "table_sizes", ours=True, sizes=self._table_sizes())
        yield self._line("predict")
        if self.rules.stickers:
            yield self._line("sticker")
            yield self._line("sticker_secret", ours=True)

    def _table_sizes(self) -> str:
        say, sizes = self.say, self.rules.table_sizes
        if sizes == DEFAULT_RULES.table_sizes:
            numbers = say.series(f"{say.term(colour)} {colour.value}" for colour in hp.Colour)
            return say("reference.size_formula", numbers=numbers)
        rows = {colour: [say.term(colour)] for colour in hp.Colour}
        for card, size in zip(hp.DECK, sizes, strict=True):
            rows[card.colour].append(str(size))
        return say("reference.size_list", rows=say.series(map(" ".join, rows.values())))

    def _tricks(self) -> Iterator[ReferenceLine]:
        rules = self.rules
        yield self._line("trick")
        yield self._line(
            "dealer_leads" if rules.dealer_leads else "lead", "dealer_leads", ours=True
        )
        yield self._line("play")
        table = "table_declared" if rules.declare_table_cards else "table_joins"
        yield self._line(table, "declare_table_cards", ours=True)
        ties = "last_wins_ties" if rules.last_wins_ties else "first_wins_ties"
        yield self._line(ties, "last_wins_ties", ours=True)
        yield self._line("round_end")

    def _points(self) -> Iterator[ReferenceLine]:
        rules = self.rules
        yield self._line("trick_points", "trick_points", points=rules.trick_points)
        points = self.say.series(map(str, rules.prediction_points))
        yield self._line("prediction_points", "prediction_points", ours=True, points=points)
        yield self._line("bet_points", "bet_points", points=rules.bet_points)
        yield self._line(
            "brawl" if self._has_brawls else "no_brawl",
            "brawl_tricks",
            "brawl_points",
            tricks=rules.brawl_tricks,
            points=rules.brawl_points,
        )
        if self._has_brawls:
            yield self._line("brawl_voids", ours=True)

    def _end(self) -> Iterator[ReferenceLine]:
        rules = self.rules
        yield self._line(
            "end", "rounds", "run_points", rounds=rules.rounds, points=rules.run_points
        )
        if self._has_brawls:
            runs = "brawl_ends_runs" if rules.brawl_ends_runs else "brawl_pauses_runs"
            yield self._line(runs, "brawl_ends_runs", ours=True)
        gunfight = "gunfight" if rules.gunfight_run else "no_gunfight"
        yield self._line(gunfight, "gunfight_run", hits=rules.gunfight_run)
        if self._has_brawls and rules.gunfight_run:
            key = _BRAWL_AND_GUNFIGHT[rules.brawl_ends_runs, rules.brawls_count_for_gunfight]
            yield self._line(key, "brawl_ends_runs", "brawls_count_for_gunfight", ours=True)
        if rules.gunfight_run:
            yield self._line("several_gunfights", ours=True)
        yield self._line("shared_win", ours=True)

    def _kinds(self) -> Iterator[ReferenceLine]:
        for each in sorted(map(hp.Combination, _EXAMPLES), reverse=True):
            yield ReferenceLine(
                text=self.say.term(each.kind),
                detail=self.say(f"made_of.{each.kind.name.lower()}"),
                cards=tuple(map(str, each.cards)),
            )
        yield self._line("within_kind")
        yield self._line("compared", ours=True)

    def _stickers(self) -> Iterator[ReferenceLine]:
        for sticker in self.rules.stickers:
            yield ReferenceLine(
                text=self.say.sticker_name(sticker.id),
                detail=self.say.effect(sticker.effect),
                sticker=sticker.id,
                min_prediction=sticker.min_prediction,
            )
