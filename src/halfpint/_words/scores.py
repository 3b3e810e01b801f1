"""Words for a round's points and for the result, the same wherever they are shown."""

from __future__ import annotations

from collections.abc import Iterator

import halfpint as hp
from halfpint._words.speaker import Speaker

_ITEMS = ("tricks", "prediction", "bet", "brawl", "stickers")


def score_items(say: Speaker, score: hp.Score) -> tuple[str, ...]:
    points = {item: getattr(score, item) for item in _ITEMS}
    return tuple(say(f"score.{item}", points=points[item]) for item in _ITEMS if points[item])


def score_line(say: Speaker, seat: int, score: hp.Score, run_points: int, total: int) -> str:
    """The round's own points, and apart from them what it added to the longest run."""
    items = say.series(score_items(say, score))
    key = "event.score" if items else "event.no_score"
    if run_points:
        key = say.key_or(f"{key}_and_run", key)
    name = say.name(seat)
    return say(key, name=name, points=score.total, items=items, run=run_points, total=total)


def result(say: Speaker, ending: hp.Result, pad: hp.ScorePad | None = None) -> str:
    """Who won, and why not those who came level. Only the pad knows of a second gunfight."""
    key = f"result.{ending.reason}" + "_shared" * (len(ending.winners) > 1)
    names, best = say.seats(ending.winners), ending.totals[ending.winners[0]]
    sentences = [say(key, name=names, names=names, points=best)]
    for why, seats in _runners_up(ending, pad):
        if seats and say.key_or(why, key) == why:  # Never add English to another language.
            sentences.append(say(why, names=say.seats(seats), count=len(seats)))
    return " ".join(sentences)


def _runners_up(ending: hp.Result, pad: hp.ScorePad | None) -> Iterator[tuple[str, list[int]]]:
    losers = [seat for seat in range(len(ending.totals)) if seat not in ending.winners]
    level = [seat for seat in losers if ending.totals[seat] == ending.totals[ending.winners[0]]]
    if ending.reason is hp.Ending.POINTS:
        yield "result.fewer_brawls", level
    elif pad is not None and pad.result == ending:
        run = pad.rules.gunfight_run
        rivals = [seat for seat in losers if pad.standing(seat).gunfight_count == run]
        yield "result.gunfight_fewer_brawls", [seat for seat in rivals if seat in level]
        yield "result.gunfight_fewer_points", [seat for seat in rivals if seat not in level]


def gunfight_warning(say: Speaker, pad: hp.ScorePad) -> str:
    near = pad.near_gunfight
    return say("pad.near_gunfight", names=say.seats(near), count=len(near)) if near else ""
