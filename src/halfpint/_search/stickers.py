"""What placing a sticker is worth. The network has no such move, so it judges the hand after it."""

from __future__ import annotations

from collections.abc import Hashable
from math import fsum

from halfpint import Action, Placement, PlaceSticker, SkipSticker, TrickPoints, View, WinTies
from halfpint._kernel import Outcome, mask_of
from halfpint._search.hands import Hand, hand_in
from halfpint._search.network import SeatValue, position_of, seat_values
from halfpint._search.payoffs import Payoff, Payoffs

#: As shares of a trick's points: what a sticker is worth unused, with rounds enough to use it, and
#: what winning ties is worth to a play that should take a trick.
_UNUSED_VALUE, _TIE_VALUE = 0.1, 0.3


def placement_by(action: Action | None, view: View) -> Placement | None:
    if not isinstance(action, PlaceSticker):
        return None
    sticker = next(each for each in view.rules.stickers if each.id == action.sticker)
    return Placement(action.card, sticker)


def value_with(placed: Placement | None, view: View) -> list[SeatValue]:
    return seat_values(position_of(view, (*view.stickers, placed) if placed else None))


def points_by_sticker(view: View, seat: int) -> list[float]:
    """The round's points to expect after each legal action, less the worth of a sticker used up."""
    rounds_left = view.rules.rounds - view.round
    chance_of_use = min(rounds_left / max(len(view.unused_stickers[seat]), 1), 1)
    used_up = _UNUSED_VALUE * view.rules.trick_points * chance_of_use
    values: dict[Hashable, SeatValue] = {}
    found = []
    for action in view.legal_actions:
        placed = placement_by(action, view)
        hand = hand_in(view, seat, mask_of(view.hand), placed)
        # Many placements change no play, and so need no judgement of their own.
        played = [(move.cards, move.play.combination) for move in hand.moves]
        key = tuple([(cards, each.strength, each.wins_ties) for cards, each in played])
        if key not in values:
            values[key] = value_with(placed, view)[seat]
        extra = _unseen_effect(placed, hand, values[key], view) - used_up if placed else 0
        found.append(values[key].points + extra)
    return found


def payoffs_by_sticker(view: View, seat: int, chance: float) -> list[Payoff]:
    """``chance`` holds with no sticker. Each point adds to it what a point of a hit does."""
    payoffs, nothing = Payoffs(view, seat), (0,) * view.players
    tricks = tuple([predicted or 0 for predicted in view.predictions])
    missed = tuple([won + (other == seat) for other, won in enumerate(tricks)])
    hit, miss = (
        payoffs[Outcome(predictions, view.bets, tricks, None, nothing)]
        for predictions in (tricks, missed)
    )
    per_point = max(hit.chance - miss.chance, 0) / max(hit.points, 1)
    found = points_by_sticker(view, seat)
    plain = found[view.legal_actions.index(SkipSticker(seat))]
    return [Payoff(chance + per_point * (points - plain), points) for points in found]


def _unseen_effect(placed: Placement, hand: Hand, value: SeatValue, view: View) -> float:
    """In points: what a sticker does that the network does not see."""
    # The card is in the nth strongest play, which wins if the seat takes n tricks or more.
    nth, held = 0, hand.cards
    while mask_of([placed.card]) & held:
        nth, held = nth + 1, held ^ hand.moves_with(held)[-1].cards
    wins, effect = fsum(value.tricks[nth:]), placed.sticker.effect
    if isinstance(effect, TrickPoints):
        return effect.points * (wins - (1 - wins) / (view.players - 1))
    return _TIE_VALUE * view.rules.trick_points * wins if isinstance(effect, WinTies) else 0
