"""What placing a sticker is worth. The network has no such move, so it judges the hand after it."""

from __future__ import annotations

from collections.abc import Hashable
from math import fsum

from halfpint import Action, Placement, PlaceSticker, SkipSticker, TrickPoints, View
from halfpint._kernel import Mask, Outcome, mask_of
from halfpint._search.hands import Hand, hand_in
from halfpint._search.network import SeatValue, position_of, seat_values
from halfpint._search.payoffs import Payoff, Payoffs

#: What a sticker is worth unused, as a share of a trick's points, with rounds enough to use it.
_UNUSED_VALUE = 0.1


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
        points = values[key].points - (used_up if placed else 0)
        if placed and isinstance(effect := placed.sticker.effect, TrickPoints):
            # The network does not see these points. They go to whoever takes the card.
            mine = fsum(values[key].tricks[_rank_of(mask_of([placed.card]), hand) :])
            points += effect.points * (mine - (1 - mine) / (view.players - 1))
        found.append(points)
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


def _rank_of(card: Mask, hand: Hand) -> int:
    """Which play the card is in, from 1, if the hand is played strongest first."""
    rank, held = 0, hand.cards
    while card & held:
        rank, held = rank + 1, held ^ hand.moves_with(held)[-1].cards
    return rank
