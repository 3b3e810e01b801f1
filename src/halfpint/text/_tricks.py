"""Words for why a trick is won, and for how a solved round goes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Protocol, runtime_checkable

import halfpint as hp
from halfpint._checks import MAX_COUNT, check_list, check_seat, check_type, wrong_type
from halfpint._words.catalogue import Language
from halfpint._words.layout import check_width, wrap, wrap_hanging
from halfpint._words.speaker import Speaker
from halfpint.text._transcript import transcript


@runtime_checkable
class Solution(Protocol):
    """``analysis.Solution``, which lies in a higher layer."""

    @property
    def action(self) -> hp.Play: ...
    @property
    def points(self) -> int: ...
    @property
    def line(self) -> Sequence[hp.Play]: ...


def trick(
    trick: hp.Trick, *, names: Iterable[str] | None = None, lang: Language = "en", width: int = 80
) -> str:
    """What each play of a trick counts as, which one wins, and why it beats the next best.

    :param trick: A finished trick.
    :param names: A name for each seat.
    :param lang: The language.
    :param width: The most columns in a line, from 20.
    :returns: The lines.
    :raises InvalidArgumentError: if an argument has the wrong type or range.
    :raises InvalidSeatError: if a play has a seat that has no name.
    :raises InvalidPlayersError: if there are fewer than two names.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import text
    >>> print(text.trick(hp.settle_trick(["13K", "9R"], "9G"), names=["Ann", "Bo"]))
    Ann plays 13K: single.
    Bo plays 9R with 9G from the table: pair.
    Bo wins the trick: pair (9R 9G).
    Ann comes closest, but pair ranks above single.
    """
    say, width = Speaker(lang, names), check_width(width)
    sentences = [say.played(play) for play in check_type(trick, hp.Trick, "trick").plays]
    winner, combination = say.name(trick.winner), say.combination(trick.combination)
    sentences += [say("event.trick_won", name=winner, combination=combination), *_why(say, trick)]
    if trick.sticker_points:
        sentences.append(say("event.trick_points", points=trick.sticker_points))
    return "\n".join(line for sentence in sentences for line in wrap(sentence, width))


def _why(say: Speaker, trick: hp.Trick) -> Iterator[str]:
    """How the winner differs from the next best play. Who wins is for the trick to say."""
    others = [play for play in trick.plays if play.seat != trick.winner]
    if not others:
        return
    rival = max(others, key=lambda play: (play.combination.strength, play.combination.wins_ties))
    best, next_best, name = trick.combination, rival.combination, say.name(rival.seat)
    if best.kind != next_best.kind:
        yield say("why.kind", name=name, best=say.term(best.kind), other=say.term(next_best.kind))
    elif best.values != next_best.values:
        pairs = zip_longest(best.values, next_best.values, fillvalue=0)
        ours, theirs = next(pair for pair in pairs if pair[0] != pair[1])
        yield say("why.values", name=name, best=ours, other=theirs)
    elif best.wins_ties != next_best.wins_ties:
        yield say("why.sticker", name=name)
    else:
        seats = [play.seat for play in trick.plays]
        is_first = seats.index(trick.winner) < seats.index(rival.seat)
        yield say("why.first" if is_first else "why.last", name=name)


def solutions(
    solutions: Iterable[Solution],
    state: hp.RoundState,
    seat: int,
    *,
    names: Iterable[str] | None = None,
    lang: Language = "en",
    width: int = 80,
) -> str:
    """The points that a seat can make sure of, and how the round goes if all play their best.

    :param solutions: What :func:`halfpint.analysis.solve` gives.
    :param state: The position that was solved.
    :param seat: The seat that it was solved for.
    :param names: A name for each seat.
    :param lang: The language.
    :param width: The most columns in a line, from 20.
    :returns: The lines.
    :raises InvalidArgumentError: if an argument has the wrong type, length or range.
    :raises InvalidSeatError: if there is no such seat.
    :raises HalfPintError: if a solution has a play that is illegal in ``state``.
    :raises InvalidCatalogueError: if there is no such language.

    >>> from halfpint import analysis, text
    >>> state = hp.RoundState.parse("table 9G / hands 4B 13R | 12K / leader 0 / predictions 1 1")
    >>> print(text.solutions(analysis.solve(state, 0), state, 0, names=["Ann", "Bo"]))
    Ann can make sure of 30 points, whatever the others do.
      30 points if Ann plays 4B: single
      20 points if Ann plays 13R: single
    <BLANKLINE>
    With the best play on both sides:
        Ann plays 4B: single.
        Bo plays 12K: single.
      Bo wins the trick: single (12K).
        Ann plays 13R: single.
      Ann wins the trick: single (13R).
    Ann scores 30 points (tricks 10, hit 20).
    """
    say = Speaker(lang, names, check_type(state, hp.RoundState, "state").players)
    seat, width = check_seat(seat, state.players), check_width(width)
    found = check_list(solutions, "solutions", MAX_COUNT)
    for each in found:
        if not isinstance(each, Solution):
            raise wrong_type(each, "Solution", "solutions")
    if not found:
        return "\n".join(wrap(say("view.position_over"), width))
    # An opponent who is to play chooses what is worst for the seat.
    best = (max if state.to_play == seat else min)(found, key=lambda each: each.points)
    lines = wrap(say("solution.sure", name=say.name(seat), points=best.points), width)
    for each in found:
        play = _as_played(state, each.action)
        entry = say(
            "solution.play", points=each.points, name=say.name(play.seat), play=say.play(play)
        )
        lines += wrap_hanging("  ", entry, width)
    events, end = _play_out(state, best.line)
    lines += ["", *wrap(say("solution.line"), width)]
    lines.append(transcript(events, names=say.names, lang=lang, width=width))
    if end.scores and (items := say.series(say.score_items(end.scores[seat]))):
        points = end.scores[seat].total
        lines += wrap(say("solution.score", name=say.name(seat), points=points, items=items), width)
    return "\n".join(lines)


def _as_played(state: hp.RoundState, action: hp.Play) -> hp.CardsPlayed:
    state.play(action)  # Refuses an illegal one.
    play = state.legal_plays[state.legal_actions.index(action)]
    return hp.CardsPlayed(action.seat, play.cards, play.table_cards, play.combination)


def _play_out(
    state: hp.RoundState, line: Iterable[hp.Play]
) -> tuple[list[hp.Event], hp.RoundState]:
    """The events of these plays, and the position after them."""
    events: list[hp.Event] = []
    for action in line:
        play, before, state = _as_played(state, action), state, state.play(action)
        events.append(play)
        if state.tricks_won != before.tricks_won:
            winner = next(s for s, won in enumerate(state.tricks_won) if won > before.tricks_won[s])
            combinations = {each.seat: each.combination for each in before.trick}
            points = state.sticker_points[winner] - before.sticker_points[winner]
            events.append(hp.TrickWon(winner, combinations.get(winner, play.combination), points))
    if state.brawler is not None:
        events.append(hp.BrawlWon(state.brawler))
    return events, state
