"""Words for hints and reviews. ``analysis`` is a higher layer, so protocols stand for its types."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import isfinite
from numbers import Real
from typing import Protocol, runtime_checkable

import halfpint as hp
from halfpint._checks import MAX_COUNT, check_list, check_number, check_type, wrong_type
from halfpint._words.catalogue import Language
from halfpint._words.layout import check_width, wrap, wrap_hanging
from halfpint._words.speaker import Speaker


@runtime_checkable
class Hint(Protocol):
    @property
    def action(self) -> hp.Action: ...
    @property
    def value(self) -> float: ...
    @property
    def error(self) -> float: ...
    @property
    def points(self) -> float: ...
    @property
    def exact(self) -> bool: ...


@runtime_checkable
class Choice(Protocol):
    @property
    def view(self) -> hp.View: ...
    @property
    def played(self) -> Hint: ...
    @property
    def best(self) -> Hint: ...
    @property
    def mattered(self) -> bool: ...


@runtime_checkable
class Review(Protocol):
    @property
    def seat(self) -> int: ...
    @property
    def choices(self) -> Sequence[Choice]: ...
    def mattered(self, limit: int = ...) -> Sequence[Choice]: ...


def hint(
    hint: Hint,
    *,
    view: hp.View | None = None,
    names: Iterable[str] | None = None,
    lang: Language = "en",
) -> str:
    """A hint in one line, in whole percents. Only an exact one says 0% or 100%.

    :param hint: One of :func:`halfpint.analysis.hints`.
    :param view: The view that it is for, to show stickers and what a play counts as.
    :param names: A name for each seat.
    :param lang: The language.
    :returns: The chance of winning the game, the round's points to expect, and the action.
    :raises InvalidArgumentError: if an argument, or a field of ``hint``, has the wrong type.
    :raises InvalidSeatError: if the action has a seat that has no name.
    :raises InvalidPlayersError: if there are fewer than two names.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import analysis, text
    >>> text.hint(analysis.Hint(hp.Predict(0, 2), 0.26, 0.0, points=41.3))
    '26%, 41 points: predict 2 tricks'
    """
    say, seen = Speaker(lang, names), None if view is None else check_type(view, hp.View, "view")
    figures = _figures(hint, "hint")
    key = "exact_hint" if hint.exact else "estimate" if figures["error"] == "<1" else "hint"
    key = say.key_or(say.key_or(f"advice.{key}", "advice.hint"), "cli.hint")
    return say(key, action=_move(say, hint.action, seen), **figures)


def hints(
    hints: Iterable[Hint],
    view: hp.View,
    *,
    names: Iterable[str] | None = None,
    lang: Language = "en",
    width: int = 80,
    limit: int = 5,
) -> str:
    """The best few hints under a heading, with a note if points decide their order.

    :param hints: What :func:`halfpint.analysis.hints` gives.
    :param view: The view that they are for.
    :param names: A name for each seat.
    :param lang: The language.
    :param width: The most columns in a line, from 20.
    :param limit: The most hints to show, from 1.
    :returns: The lines.
    :raises InvalidArgumentError: if an argument has the wrong type, length or range.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import analysis, text
    >>> view = hp.view_for(hp.new_game(2, seed=7), 0)
    >>> print(text.hints(analysis.hints(view), view, limit=1))
    The chance of winning the game, and the points to expect from this round:
      ... points: predict ...
    """
    say = Speaker(lang, names, check_type(view, hp.View, "view").players)
    shown = check_list(hints, "hints", MAX_COUNT)[: check_number(limit, "limit", 1, MAX_COUNT)]
    lines = wrap(say(say.key_or("advice.hints", "cli.hints")), check_width(width))
    for each in shown:
        lines += wrap_hanging("  ", hint(each, view=view, names=say.names, lang=lang), width)
    if any(_only_points_differ(*pair) for pair in pairwise(shown)):
        lines += wrap(say("advice.by_points"), width)
    return "\n".join(lines)


def choice(
    choice: Choice,
    *,
    names: Iterable[str] | None = None,
    lang: Language = "en",
    situation: bool = False,
) -> str:
    """One choice of a review in one line: when it was, what was chosen, and what was better.

    :param choice: One of a :class:`~halfpint.analysis.Review`'s choices.
    :param names: A name for each seat.
    :param lang: The language.
    :param situation: Whether to add what the seat saw, a line each: the table, its hand, the
        predictions and the trick so far.
    :returns: The sentences.
    :raises InvalidArgumentError: if an argument has the wrong type, or ``names`` the wrong length.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import analysis, text
    >>> game = hp.apply(hp.new_game(2, seed=7), hp.Predict(0, 6))
    >>> text.choice(analysis.review(game, 0).choices[0], names=["Ann", "Bo"])
    'Round 1, predicting: Ann chose to predict 6 tricks. ...'
    """
    if not isinstance(choice, Choice):
        raise wrong_type(choice, "Choice", "choice")
    say = Speaker(lang, names, check_type(choice.view, hp.View, "view").players)
    seen = _situation(say, choice.view) if check_type(situation, bool, "situation") else ()
    return "\n".join([_verdict(say, choice), *seen])


def review(
    review: Review,
    *,
    names: Iterable[str] | None = None,
    lang: Language = "en",
    width: int = 80,
    limit: int = 5,
) -> str:
    """The few choices that mattered, each with the cards that the seat saw then.

    :param review: What :func:`halfpint.analysis.review` gives.
    :param names: A name for each seat.
    :param lang: The language.
    :param width: The most columns in a line, from 20.
    :param limit: The most choices to show, from 1.
    :returns: The lines, with a blank one before each choice.
    :raises InvalidArgumentError: if an argument has the wrong type or range.
    :raises InvalidSeatError: if the review has a seat that has no name.
    :raises InvalidPlayersError: if there are fewer than two names.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import analysis, text
    >>> print(text.review(analysis.review(hp.new_game(2, seed=7), 0)))
    Ursus Ale has had no choice to make.
    """
    if not isinstance(review, Review):
        raise wrong_type(review, "Review", "review")
    say, width = Speaker(lang, names), check_width(width)
    mattered = review.mattered(check_number(limit, "limit", 1, MAX_COUNT))
    key = "advice.review" if mattered else "advice.clean" if review.choices else "advice.no_choice"
    title = say(key, name=say.name(review.seat), count=len(review.choices), shown=len(mattered))
    lines = wrap(title, width)
    for each in mattered:
        lines += ["", *wrap(_verdict(say, each), width)]
        lines += [
            line for seen in _situation(say, each.view) for line in wrap_hanging("  ", seen, width)
        ]
    return "\n".join(lines)


def _verdict(say: Speaker, choice: Choice) -> str:
    view, played, best = choice.view, choice.played, choice.best
    own, better = _figures(played, "played"), _figures(best, "best")
    when = say("advice.in_phase", round=view.round, phase=say.term(view.phase))
    if view.phase is hp.Phase.PLAYING:
        when = say("advice.in_trick", round=view.round, trick=len(view.tricks) + 1)
    if played.action == best.action:
        key = "advice.best_choice"
    elif choice.mattered and _only_points_differ(best, played):
        key = say.key_or("advice.more_points", "advice.choice")
    elif not choice.mattered or own["chance"] == better["chance"]:
        key = "advice.close_choice"
    elif own["points"] == better["points"]:
        key = say.key_or("advice.more_chance", "advice.choice")
    else:
        key = "advice.choice"
    return say(
        key,
        when=when,
        name=say.name(played.action.seat),
        played=_move(say, played.action, view),
        best=_move(say, best.action, view),
        **own,
        **{f"best_{name}": figure for name, figure in better.items()},
    )


def _situation(say: Speaker, view: hp.View) -> Iterator[str]:
    yield f"{say('view.table')}: {say.cards(view.table, view.stickers)}"
    if view.seat is not None:
        name, predicted = say.name(view.seat), view.predictions[view.seat]
        yield f"{say('view.hand', name=name)}: {say.cards(view.hand, view.stickers)}"
        if view.phase is hp.Phase.PLAYING:
            yield say("advice.so_far", won=view.tricks_won[view.seat], predicted=predicted)
    if view.phase in (hp.Phase.STICKERING, hp.Phase.BETTING):
        yield from say.predictions(view.predictions)
    in_own_words = say.key_or("advice.earlier", "advice.so_far") == "advice.earlier"
    for play in map(say.played, view.trick):
        yield say("advice.earlier", play=play) if in_own_words else play


def _move(say: Speaker, action: hp.Action, view: hp.View | None) -> str:
    if view is None:
        return say.action(action)
    if not isinstance(action, hp.Play) or action not in view.legal_actions:
        return say.action(action, view.stickers)
    play = view.legal_plays[view.legal_actions.index(action)]
    words = say.action(hp.Play(action.seat, play.cards, play.table_cards), view.stickers)
    return say("advice.counts_as", action=words, kind=say.term(play.combination.kind))


def _only_points_differ(better: Hint, worse: Hint) -> bool:
    """As the figures are shown."""
    return _chance(better) == _chance(worse) and round(better.points) > round(worse.points)


def _figures(hint: Hint, name: str) -> dict[str, object]:
    if not isinstance(hint, Hint):
        raise wrong_type(hint, "Hint", name)
    if not isinstance(hint.action, hp.Action):
        raise wrong_type(hint.action, "Action", "action")
    for field in ("value", "error", "points"):
        if not isinstance(number := getattr(hint, field), Real) or not isfinite(number):
            raise wrong_type(number, "finite float", field)
    error = round(100 * hint.error) or "<1"
    return {"chance": _chance(hint), "error": error, "points": round(hint.points)}


def _chance(hint: Hint) -> str:
    if (hint.exact and hint.value in (0, 1)) or 0.01 <= hint.value <= 0.99:
        return f"{100 * hint.value:.0f}"
    return "<1" if hint.value < 0.01 else ">99"
