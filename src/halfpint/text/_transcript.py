"""Events as sentences, and an account of many."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import assert_never

import halfpint as hp
from halfpint._checks import check_length, check_list, wrong_type
from halfpint._words.catalogue import Language
from halfpint._words.layout import check_width, wrap
from halfpint._words.speaker import Speaker

# Above the 1,000 rounds of the longest game, at fewer than 100 events each.
_MAX_EVENTS = 100_000
# How far a transcript indents an event's first sentence, and its others.
_INDENTS: dict[type, tuple[int, int]] = {
    hp.RoundDealt: (0, 2),
    hp.StickerRevealed: (4, 4),
    hp.CardsPlayed: (4, 4),
    hp.RoundScored: (2, 4),
    hp.GameEnded: (0, 0),
}
_RUN_ON = "    "


def transcript(
    events: Iterable[hp.Event],
    *,
    names: Iterable[str] | None = None,
    lang: Language = "en",
    width: int = 80,
    context: hp.Game | hp.View | None = None,
) -> str:
    """An account of events, round by round. It reveals nothing beyond the events.

    For a running log, pass only the new events, with ``context``. The pieces, joined by newlines,
    equal the whole account, and none takes longer as the game grows.

    :param events: The events, in order.
    :param names: A name for each seat.
    :param lang: The language.
    :param width: The most columns in a line, from 20.
    :param context: The game or view that the events come from, or a later state of it. It
        supplies the totals and stickers of earlier rounds.
    :returns: The lines, with a blank one between rounds.
    :raises InvalidArgumentError: if an argument has the wrong type or range, or fields of an
        event disagree.
    :raises InvalidSeatError: if an event has a seat that has no name.
    :raises InvalidPlayersError: if there are fewer than two names.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import text
    >>> game = hp.new_game(2, seed=7)
    >>> print(text.transcript(hp.events_for(game, None)))
    Round 1: Ursus Ale deals 7 cards each. Table: 3G.
    >>> game = hp.apply(hp.apply(game, hp.Predict(0, 1)), hp.Predict(1, 1))
    >>> print(text.transcript(hp.events_for(game, None, since=1), context=game))
      Ursus Ale and Corax Dark predict 1 trick.
    """
    say, width = Speaker(lang, names), check_width(width)
    narrator, told = Narrator(say, context), check_list(events, "events", _MAX_EVENTS)
    without_cards = dict(_rounds_without_cards(told, context))
    lines: list[str] = []
    for place, event in enumerate(told):
        if not isinstance(event, hp.Event):
            raise wrong_type(event, "Event", "events")
        round = without_cards.get(place)
        if (lines or context is not None) and _begins_a_paragraph(event, round, first=not lines):
            lines.append("")
        if round is not None:
            lines += wrap(say("event.round_begins", round=round), width)
        first, later = _INDENTS.get(type(event), (2, 2))
        for number, sentence in enumerate(narrator.tell(event)):
            indent = " " * (later if number else first)
            start, *over = wrap(sentence, width - len(indent)) or [""]
            rest = wrap(" ".join(over), width - len(indent + _RUN_ON))
            lines += [indent + start, *(indent + _RUN_ON + line for line in rest)]
    return "\n".join(lines)


def _rounds_without_cards(
    events: Sequence[hp.Event], context: hp.Game | hp.View | None
) -> Iterator[tuple[int, int]]:
    """Where each begins among the events, and its number. No ``RoundDealt`` announces it."""
    start: int | None = 0
    for place, event in enumerate(events):
        if isinstance(event, hp.RoundScored):
            if start is not None and (start or not _had_cards(event.round, context)):
                yield start, event.round
            start = place + 1
        elif not isinstance(event, hp.BrawlWon | hp.StickerRevealed):
            start = None


def _had_cards(round: int, context: hp.Game | hp.View | None) -> bool:
    if context is None:  # The events of a later round may just begin near its end.
        return round > 1
    place = bisect_left(context.history, round, key=attrgetter("round"))
    return any(past.round == round for past in context.history[place : place + 1])


def _begins_a_paragraph(event: hp.Event, round: int | None, *, first: bool) -> bool:
    round = event.round if isinstance(event, hp.RoundDealt) else round
    if round is not None:
        return not first or round > 1
    return isinstance(event, hp.GameEnded)


class Narrator:
    """Tells events in order. It knows earlier rounds from the context, or from having told them."""

    def __init__(self, say: Speaker, context: hp.Game | hp.View | None) -> None:
        if not isinstance(context, hp.Game | hp.View | None):
            raise wrong_type(context, "Game or View", "context")
        self._say, self._context = say, context
        self._stickers: list[hp.Placement] = []
        self._totals: dict[int, Sequence[int]] = {0: (0,) * hp.MAX_PLAYERS}

    def result(self, ending: hp.Result) -> str:
        return self._say.result(ending, None if self._context is None else self._context.pad)

    def tell(self, event: hp.Event) -> Iterator[str]:
        say = self._say
        match event:
            case hp.RoundDealt():
                yield from self._round_dealt(event)
            case hp.PredictionsShown(predictions):
                yield from say.predictions(predictions)
            case hp.StickersShown():
                yield from self._stickers_shown(event)
            case hp.BetsShown(bets):
                yield from say.bets(bets)
            case hp.StickerRevealed(seat, placed):
                self._stickers.append(placed)
                name, sticker = say.name(seat), say.sticker_name(placed.sticker.id)
                yield say("event.sticker_revealed", name=name, sticker=sticker, card=placed.card)
            case hp.CardsPlayed():
                yield say.played(event)
            case hp.TrickWon(seat, won_with, points):
                combination = say.combination(won_with)
                yield say("event.trick_won", name=say.name(seat), combination=combination)
                if points:
                    yield say("event.trick_points", points=points)
            case hp.BrawlWon(seat):
                yield say("event.brawl_won", name=say.name(seat))
            case hp.RoundScored():
                self._totals[event.round] = event.totals
                yield from self._round_scored(event)
            case hp.GameEnded():
                yield self.result(event.result)
            case _:
                assert_never(event)

    def _round_dealt(self, event: hp.RoundDealt) -> Iterator[str]:
        say, stickers = self._say, self._stickers_before(event.round)
        yield say(
            "event.round_dealt",
            round=event.round,
            name=say.name(event.dealer),
            count=event.hand_size,
            table=say.cards(event.table, stickers),
        )
        if event.hand:
            yield say("event.own_hand", cards=say.cards(event.hand, stickers))

    def _stickers_shown(self, event: hp.StickersShown) -> Iterator[str]:
        say = self._say
        if not any(event.stickers):
            yield say("event.no_stickers")
        for seat, sticker in enumerate(event.stickers):
            if sticker:
                yield say("event.sticker_used", name=say.name(seat), sticker=say.sticker(sticker))
        if event.own:
            yield say("event.own_sticker", card=event.own.card)

    def _round_scored(self, event: hp.RoundScored) -> Iterator[str]:
        yield self._say("event.round_scored", round=event.round)
        before = self._totals_after(event.round - 1)
        totals = check_length(event.totals, "totals", len(event.scores))
        for seat, (score, total) in enumerate(zip(event.scores, totals, strict=True)):
            known = score.mark and seat < len(before)
            run_points = total - before[seat] - score.total if known else 0
            yield self._say.score_line(seat, score, max(run_points, 0), total)

    def _totals_after(self, round: int) -> Sequence[int]:
        if self._context is not None and 1 <= round <= len(self._context.pad.rounds):
            return self._context.pad.rounds[round - 1].totals
        return self._totals.get(round, ())

    def _stickers_before(self, round: int) -> Sequence[hp.Placement]:
        """Those in force now, less those placed since: earlier rounds need not be read."""
        game = self._context
        if game is None or not game.rules.stickers:
            return self._stickers
        since = list(game.placements_by_round[max(round - 1, 0) :])
        if game.result is None:
            since.append(game.placements)
        stickers = game.stickers
        return stickers[: len(stickers) - sum(map(bool, chain.from_iterable(since)))]
