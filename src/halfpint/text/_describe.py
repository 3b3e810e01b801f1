"""Words for single values, and a transcript of events."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias, assert_never

import halfpint as hp
from halfpint._checks import check_list, wrong_type
from halfpint.text._catalogue import Language, entry, facts_in, fill
from halfpint.text._layout import check_width, fold, printable
from halfpint.text._speaker import Speaker

# Above the 1,000 rounds of the longest game, at fewer than 100 events each.
_MAX_EVENTS = 100_000
_SCORE_ITEMS = ("tricks", "prediction", "bet", "brawl", "stickers")
# How far a transcript indents an event's first sentence, and its others.
_INDENTS: dict[type, tuple[int, int]] = {
    hp.RoundDealt: (0, 2),
    hp.StickerRevealed: (4, 4),
    hp.CardsPlayed: (4, 4),
    hp.RoundScored: (2, 4),
    hp.GameEnded: (0, 0),
}
_RUN_ON = "    "

Describable: TypeAlias = (
    hp.Card
    | hp.Colour
    | hp.Kind
    | hp.Phase
    | hp.Combination
    | hp.LegalPlay
    | hp.TrickPlay
    | hp.Effect
    | hp.Sticker
    | hp.Placement
    | hp.Action
    | hp.Event
    | hp.Result
    | hp.HalfPintError
)


def describe(
    value: Describable, *, names: Iterable[str] | None = None, lang: Language = "en"
) -> str:
    """Words for a value.

    An action reads as the label of a button. Results and events are sentences, one to a line.

    >>> from halfpint import text
    >>> text.describe(hp.Combination("7R 7G 7K"), lang="de")
    'Drilling (7R 7G 7K)'
    >>> text.describe(hp.Bet(0, against=1))
    'bet against Corax Dark'
    >>> text.describe(hp.BrawlWon(1), names=["Nord", "Süd"], lang="de")
    'Keilerei! Die Runde ist zu Ende, nur Süd punktet.'
    """
    say = Speaker(lang, names)
    if isinstance(value, hp.Event):
        return "\n".join(_event(say, value))
    if isinstance(value, hp.Action):
        return action(say, value)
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
        case hp.Sticker():
            return say.sticker(value)
        case hp.Placement(card, sticker):
            return say("sticker.placed", sticker=say.sticker(sticker), card=card)
        case hp.Result():
            return result(say, value)
        case hp.HalfPintError():
            return _error(say, value)
    raise wrong_type(value, "Describable", "value")


def transcript(
    events: Iterable[hp.Event],
    *,
    names: Iterable[str] | None = None,
    lang: Language = "en",
    width: int = 80,
) -> str:
    """An account of events, round by round. It tells no more than they do.

    >>> from halfpint import text
    >>> print(text.transcript(hp.events_for(hp.new_game(4, seed=7), 0)))
    Round 1: Ursus Ale deals 7 cards each. Table: 3G.
      Your hand: 2K 4B 4K 5R 5Y 8B 11G.
    """
    say, width = Speaker(lang, names), check_width(width)
    lines: list[str] = []
    stickers: list[hp.Placement] = []
    for event in check_list(events, "events", _MAX_EVENTS):
        if not isinstance(event, hp.Event):
            raise wrong_type(event, "Event", "events")
        if isinstance(event, hp.StickerRevealed):
            stickers.append(event.placement)
        if lines and isinstance(event, hp.RoundDealt | hp.GameEnded):
            lines.append("")
        first, later = _INDENTS.get(type(event), (2, 2))
        for number, sentence in enumerate(_event(say, event, stickers)):
            indent = " " * (later if number else first)
            start, *rest = fold(sentence, width - len(indent + _RUN_ON)) or [""]
            lines += [indent + start, *(indent + _RUN_ON + line for line in rest)]
    return "\n".join(lines)


def action(say: Speaker, move: hp.Action) -> str:
    match move:
        case hp.Predict():
            return say("action.predict", tricks=move.tricks)
        case hp.PlaceSticker():
            sticker = say.sticker_name(move.sticker)
            return say("action.place_sticker", sticker=sticker, card=move.card)
        case hp.SkipSticker():
            return say("action.skip_sticker")
        case hp.Bet():
            return say("action.bet", name=say.name(move.against))
        case hp.Play():
            key = "action.play_with_table" if move.table_cards else "action.play"
            return say(key, cards=say.cards(move.cards), table=say.cards(move.table_cards))
    assert_never(move)


def result(say: Speaker, ending: hp.Result) -> str:
    key = f"result.{ending.reason}" + "_shared" * (len(ending.winners) > 1)
    names = say.seats(ending.winners)
    return say(key, name=names, names=names, points=ending.totals[ending.winners[0]])


def score_line(say: Speaker, seat: int, score: hp.Score, total: int) -> str:
    items = say.series(
        say(f"score.{item}", points=getattr(score, item))
        for item in _SCORE_ITEMS
        if getattr(score, item)
    )
    key = "event.score" if items else "event.no_score"
    return say(key, name=say.name(seat), points=score.total, items=items, total=total)


def _event(say: Speaker, event: hp.Event, stickers: Sequence[hp.Placement] = ()) -> Iterator[str]:
    match event:
        case hp.RoundDealt():
            yield say(
                "event.round_dealt",
                round=event.round,
                name=say.name(event.dealer),
                count=event.hand_size,
                table=say.cards(event.table, stickers),
            )
            if event.hand:
                yield say("event.own_hand", cards=say.cards(event.hand, stickers))
        case hp.PredictionsShown(predictions):
            for tricks, names, count in _alike(say, predictions):
                yield say("event.predictions_shown", names=names, count=count, tricks=tricks)
        case hp.StickersShown():
            yield from _stickers_shown(say, event)
        case hp.BetsShown(bets):
            for against, names, count in _alike(say, bets):
                yield say("event.bets_shown", names=names, count=count, against=say.name(against))
        case hp.StickerRevealed(seat, placed):
            name, sticker = say.name(seat), say.sticker_name(placed.sticker.id)
            yield say("event.sticker_revealed", name=name, sticker=sticker, card=placed.card)
        case hp.CardsPlayed():
            yield say("event.cards_played", name=say.name(event.seat), play=say.play(event))
        case hp.TrickWon(seat, won_with, points):
            yield say("event.trick_won", name=say.name(seat), combination=say.combination(won_with))
            if points:
                yield say("event.trick_points", points=points)
        case hp.BrawlWon(seat):
            yield say("event.brawl_won", name=say.name(seat))
        case hp.RoundScored():
            yield say("event.round_scored", round=event.round)
            for seat, (score, total) in enumerate(zip(event.scores, event.totals, strict=True)):
                yield score_line(say, seat, score, total)
        case hp.GameEnded():
            yield result(say, event.result)
        case _:
            assert_never(event)


def _alike(say: Speaker, moves: tuple[int, ...]) -> Iterator[tuple[int, str, int]]:
    """Each different move, with the names and the number of the seats that made it."""
    for move in dict.fromkeys(moves):
        seats = [seat for seat, made in enumerate(moves) if made == move]
        yield move, say.seats(seats), len(seats)


def _stickers_shown(say: Speaker, event: hp.StickersShown) -> Iterator[str]:
    if not any(event.stickers):
        yield say("event.no_stickers")
    for seat, sticker in enumerate(event.stickers):
        if sticker:
            yield say("event.sticker_used", name=say.name(seat), sticker=say.sticker(sticker))
    if event.own:
        yield say("event.own_sticker", card=event.own.card)


def _error(say: Speaker, error: hp.HalfPintError) -> str:
    template = entry(say.catalogue, f"error.{error.code}.{error.reason}")
    if template is None or not facts_in(template) <= error.facts.keys():
        return printable(str(error))
    facts = {name: _fact(say, fact) for name, fact in error.facts.items()}
    return printable(fill(say.catalogue, template, facts))


def _fact(say: Speaker, fact: object) -> object:
    if isinstance(fact, hp.HalfPintError):
        return _error(say, fact)
    if isinstance(fact, hp.Phase):
        return say.term(fact)
    return " ".join(map(str, fact)) if isinstance(fact, tuple) else fact
