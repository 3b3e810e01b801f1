"""Playing the rest of a round with known hands, each seat in its own style."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from halfpint._kernel import Mask, Progress
from halfpint.bots._endgame import open_trick
from halfpint.bots._hands import Candidate, Hand
from halfpint.bots._judge import Judge
from halfpint.bots._styles import Style


class Player(NamedTuple):
    """All about one seat that a view may hide."""

    hand: Hand
    held: Mask
    prediction: int
    style: Style
    #: By cards held: a number from 0 up to 1 that decides its slips. Moves that are compared on
    #: one deal thus meet the same luck.
    luck: Sequence[float]


def next_play(player: Player, held: Mask, progress: Progress, judge: Judge) -> Candidate:
    hand, style, rules = player.hand, player.style, judge.table.rules
    candidates = hand.playable(held)
    if len(candidates) == 1:
        return candidates[0]
    # The viewer's hand, and others that stay for several deals, meet the same choices often.
    key = style.rate_plays, held, judge.turn(progress), open_trick(progress)
    ratings = hand.rated.get(key)
    if ratings is None:
        ratings = hand.rated[key] = style.rate_plays(judge, candidates, hand, held, progress)
    return candidates[
        style.playing.pick(ratings, rules.trick_points, player.luck[held.bit_count()])
    ]


def play_out(
    progress: Progress, players: Sequence[Player], held: list[Mask], judges: Sequence[Judge]
) -> Progress:
    """The round at its end. ``held`` are the cards by seat, and are used up."""
    rules = judges[0].table.rules
    while (seat := progress.to_play) is not None:
        candidate = next_play(players[seat], held[seat], progress, judges[seat])
        held[seat] ^= candidate.own
        progress = progress.after(candidate.play, rules)
    return progress
