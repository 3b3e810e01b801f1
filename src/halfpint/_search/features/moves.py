"""The features of a prediction, a bet and a play. They share one row, each in its own columns."""

from halfpint import MAX_TRICKS
from halfpint._search.features.cards import choices, kind_features, played_out, shares_beaten
from halfpint._search.features.inputs import Position
from halfpint._search.features.seats import (
    cards_after_trick,
    hit_stake,
    place_features,
    tricks_needed,
    tricks_to_brawl,
)
from halfpint._search.features.standings import Features, form

PLAY_COLUMN, PREDICTION_COLUMN, BET_COLUMN, MOVE_FEATURES = 0, 58, 71, 84

#: About how often two cards are of one value.
_PAIRED = 1 / 16


def _exactly(chances: Features, tricks: int) -> float:
    """The chance of so many tricks, by ``played_out``."""
    return chances[tricks] if 0 <= tricks < 3 else 0.0


def prediction_features(position: Position, tricks: int) -> Features:
    quickly = played_out(position, position.hand, MAX_TRICKS)
    slowly = played_out(position, position.hand, 1)
    points = position.standings.rules.prediction_points[tricks] / position.standings.unit
    return (
        *(
            tricks == 0,
            tricks == 1,
            tricks == 2,
            tricks == 3,
            tricks == 4,
            tricks == 5,
            tricks == 6,
        ),
        *(_exactly(quickly, tricks), _exactly(slowly, tricks)),
        *(min(points, 3.0), min(points, 3.0) * _exactly(quickly, tricks)),
        tricks > position.hand_sizes[position.viewer],
        tricks >= position.standings.rules.brawl_tricks,
    )


def bet_features(position: Position, against: int) -> Features:
    need = tricks_needed(position, against)
    return (
        *(need < 0, need == 0, need == 1, need == 2, need > 2),
        2 * hit_stake(position, against),
        *place_features(position, against),
        *form(position.standings, against),
    )


def _survival_features(position: Position, play: int) -> Features:
    """Rough chances that a play takes the trick, if the seats after it try to, and if none does."""
    singles, pairs = shares_beaten(position, position.play_strengths[play])
    later = cards = eager_cards = eager_pairs = 0
    unforced = 1.0
    for seat in range(position.standings.players):
        if position.waiting[seat] and seat != position.viewer:
            held, eager = position.hand_sizes[seat], tricks_needed(position, seat) != 0
            later += 1
            cards += held
            eager_cards += eager * held
            eager_pairs += eager * held * (held - 1) // 2
            unforced *= 1 - (1 - singles) ** held
    takes = float(position.play_takes[play])
    no_pair = (1 - _PAIRED * max(singles - pairs, 0.0)) ** eager_pairs
    return (
        takes * position.play_percentiles[play] ** later,
        *(takes, takes * (later == 0), takes * unforced, takes * singles**cards),
        *(takes * singles**eager_cards, takes * unforced * singles**eager_cards * no_pair),
    )


def play_features(position: Position, play: int) -> Features:
    viewer, size, takes = position.viewer, position.play_sizes[play], position.play_takes[play] > 0
    rest, left = position.hand ^ position.play_cards[play], position.hand_sizes[viewer] - size
    quickly, slowly = played_out(position, rest, MAX_TRICKS), played_out(position, rest, 1)
    survival, need = _survival_features(position, play), tricks_needed(position, viewer)
    wins, strength = survival[0], position.play_percentiles[play]
    longest = 0
    for seat in range(position.standings.players):
        if seat != viewer:
            longest = max(longest, cards_after_trick(position, seat))
    longer = left - longest
    return (
        *(quickly + slowly + choices(position, rest) + survival),
        *kind_features(position.play_strengths[play]),
        *(strength, strength**6, position.play_shares_beaten[play], (size - 1) / 2),
        *(left == 0, left == 1, left == 2, left / 4),
        *(longer < 0, longer == 0, longer == 1, longer == 2, longer > 2),
        *(takes & (need == 0), takes & (need == 1), (not takes) & (need > 0)),
        wins * (tricks_to_brawl(position, viewer) == 1),
        wins * _exactly(quickly, need - 1) + (1 - wins) * _exactly(quickly, need),
        wins * _exactly(slowly, need - 1) + (1 - wins) * _exactly(slowly, need),
    )
