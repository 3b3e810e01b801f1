"""The features of each seat, and of the position as a whole."""

from math import sqrt

from halfpint._search.features.cards import (
    hand_features,
    kind_features,
    opponents_holding,
    percentile,
    shares_beaten,
    table_features,
)
from halfpint._search.features.inputs import UNKNOWN, Position
from halfpint._search.features.standings import Features, clip, form

SEAT_FEATURES = 52
POSITION_FEATURES = 140

# The columns of `Position.play_history`, which hint at a seat's other cards: its latest, strongest
# and weakest play; how low a trick it let pass, how high it went to take one that it did not need,
# and how high it went in vain for one that it did; and its tricks so far.
_LATEST, _STRONGEST, _WEAKEST, _LET_PASS, _OVERTOOK, _FAILED, _TRICKS = range(7)


def read_turns(position: Position) -> None:
    """Go through the round's plays, and note what each seat did when it needed a trick or none."""
    play_history, last_wins_ties = position.play_history, position.standings.rules.last_wins_ties
    for seat in range(position.standings.players):
        for index in range(len(play_history[seat])):
            play_history[seat][index] = 0.0
    played, best, best_percentile, winning = 0, 0, 0.0, 0
    for turn in range(position.turns):
        seat, strength = position.turn_seats[turn], position.turn_strengths[turn]
        if played >> seat & 1:  # Nobody plays twice to a trick, so this begins the next.
            play_history[winning][_TRICKS] += 1
            play_history[winning][_FAILED] = 0.0
            played, best, best_percentile = 0, 0, 0.0
        singles, pairs = shares_beaten(position, strength)
        shown, past = percentile(strength, singles, pairs), play_history[seat]
        takes, need = strength + last_wins_ties > best, position.predictions[seat] - past[_TRICKS]
        past[_LATEST] = shown
        past[_STRONGEST] = max(past[_STRONGEST], shown**3)
        past[_WEAKEST] = max(past[_WEAKEST], 1 - shown)
        if need > 0:
            past[_FAILED] = max(past[_FAILED], shown**6)
            if not takes:
                past[_LET_PASS] = max(past[_LET_PASS], 1 - best_percentile**2)
        elif need == 0 and takes and played:
            past[_OVERTOOK] = shown
        if takes:
            best, best_percentile, winning = strength, shown, seat
        played |= 1 << seat


def tricks_needed(position: Position, seat: int) -> int:
    """For a hit; ``UNKNOWN`` if the prediction is, or if it can no longer be met."""
    need = position.predictions[seat] - position.tricks_won[seat]
    possible = position.hand_sizes[seat] + (position.winning == seat)
    return need if position.predictions[seat] >= 0 and 0 <= need <= possible else UNKNOWN


def tricks_to_brawl(position: Position, seat: int) -> int:
    """0 if the seat has too few cards for one."""
    need = position.standings.rules.brawl_tricks - position.streak * (position.streak_seat == seat)
    return need * (need <= position.hand_sizes[seat] + (position.winning == seat))


def cards_after_trick(position: Position, seat: int) -> int:
    """The most that the seat can still hold once it has played to the open trick."""
    return position.hand_sizes[seat] - position.waiting[seat]


def hit_stake(position: Position, seat: int) -> float:
    """What the seat's hit is worth to the viewer: its mark and points, less the bets against it."""
    standings, viewer, prediction = position.standings, position.viewer, position.predictions[seat]
    points = standings.rules.prediction_points[1 if prediction == UNKNOWN else prediction]
    stake = points * standings.point_stakes[seat][viewer]
    for other in range(standings.players):
        if position.bets[other] == seat:
            stake -= standings.rules.bet_points * standings.point_stakes[other][viewer]
    return clip(standings.hit_stakes[seat][viewer] + stake / standings.unit, 2.0)


def place_features(position: Position, seat: int) -> Features:
    """Where the seat sits: from the leader, and from the viewer."""
    players = position.standings.players
    turn, place = (seat - position.leader) % players, (seat - position.viewer) % players
    return turn == 0, turn == players - 1, turn / players, place == 1, place == players - 1


def _stake_features(position: Position, seat: int) -> Features:
    """What the seat's hit, brawl and tricks are worth to the viewer, and how it stands."""
    standings, viewer, rules = position.standings, position.viewer, position.standings.rules
    hit, need = 2 * hit_stake(position, seat), tricks_needed(position, seat)
    point = standings.point_stakes[seat][viewer] / standings.unit
    brawl_points = min(rules.brawl_tricks, 7) * rules.trick_points + rules.brawl_points
    brawl = clip(standings.brawl_stakes[seat][viewer] + point * brawl_points, 2.0)
    to_gunfight = standings.gunfight_run - standings.gunfight_counts[seat]
    left = standings.rounds_left
    lead = (standings.totals[seat] - standings.totals[viewer]) / standings.unit
    return (
        *(hit, hit * (need == 0), hit * (need > 0), 2 * standings.hit_stakes[seat][viewer]),
        *(1.5 * brawl * (tricks_to_brawl(position, seat) > 0), 8 * point * rules.trick_points),
        *(to_gunfight == 1, (to_gunfight == 2) & (left > 1), 2 * standings.chances[seat]),
        *(lead / (sqrt(left) + abs(lead)), (left == 1) * clip(lead, 1.5)),
        *form(standings, seat),
    )


def seat_features(position: Position, seat: int) -> Features:
    viewer, cards, past = position.viewer, position.hand_sizes[seat], position.play_history[seat]
    prediction, need = position.predictions[seat], tricks_needed(position, seat)
    to_brawl = tricks_to_brawl(position, seat)
    longer = cards_after_trick(position, seat) - cards_after_trick(position, viewer)
    against = 0
    for other in range(position.standings.players):
        against += position.bets[other] == seat and other != viewer
    return (
        *(seat == viewer, position.waiting[seat], position.winning == seat),
        *(max(prediction, 0) / 2, position.tricks_won[seat] / 2),
        *((prediction >= 0) & (need == UNKNOWN), need == 0, need == 1, need == 2, need > 2),
        max(need, 0) / (cards + 1),
        *(position.bets[viewer] == seat, against / 2),
        *(cards == 0, cards == 1, cards == 2, cards == 3, cards == 4, cards / 4),
        *(longer > 0, longer < 0, longer / 3),
        *(to_brawl == 1, to_brawl == 2, to_brawl == 3, position.streak_seat == seat),
        *(past[_LATEST], past[_STRONGEST], past[_WEAKEST]),
        *(past[_LET_PASS], past[_OVERTOOK], past[_FAILED]),
        *(position.waiting[seat] * (need > 0), position.waiting[seat] * (need == 0)),
        *place_features(position, seat),
        *_stake_features(position, seat),
    )


def _trick_features(position: Position) -> Features:
    """The play to beat, what its seat needs, and how many have yet to play."""
    need, to_brawl, singles, best_percentile, waiting = UNKNOWN, 0, 0.0, 0.0, 0
    if position.best:
        need = tricks_needed(position, position.winning)
        to_brawl = tricks_to_brawl(position, position.winning)
        singles, pairs = shares_beaten(position, position.best)
        best_percentile = percentile(position.best, singles, pairs)
    for seat in range(position.standings.players):
        waiting += position.waiting[seat]
    return (
        *kind_features(position.best),
        *(best_percentile, best_percentile**6, singles),
        *(need == 0, need == 1, to_brawl == 1, to_brawl == 2),
        *(waiting == 1, waiting == 2, waiting / 4, opponents_holding(position) / 3),
    )


def position_features(position: Position) -> Features:
    """Everything but the opponents' own features."""
    standings, rules, playing = position.standings, position.standings.rules, position.to_play >= 0
    players = standings.players
    return (
        *(players == 2, players == 3, players == 4, players == 5, players == 6, players == 7),
        *(position.predicting, (not position.predicting) & (not playing), playing),
        *(playing & (position.best == 0), playing & (position.to_play != position.viewer)),
        *(position.spectator, standings.rounds_left == 1, 1 / standings.rounds_left),
        *(rules.last_wins_ties, rules.declare_table_cards),
        *(rules.brawl_tricks == 1, rules.brawl_tricks == 2, rules.brawl_tricks > 3),
        rules.bet_points / standings.unit,
        *table_features(position),
        *_trick_features(position),
        *hand_features(position, position.hand),
        *seat_features(position, position.viewer),
    )
