"""What features are made from. A list is annotated with the shape of its array in ``batch``."""

from typing import Annotated, TypeAlias

from attrs import define, field

from halfpint import MAX_PLAYERS, MAX_TRICKS, MAX_VALUE, VISIBLE_CARDS, Rules

#: For a seat, a prediction or a bet that there is none of, or that is not known.
UNKNOWN = -1
#: The length of a gunfight when the rules have none: more than any game has rounds.
NEVER = 10_000
MOST_PLAYS = 1 << VISIBLE_CARDS
#: How a seat's standing is rated: as it is, and as it would be after a miss and after a hit.
NOW, MISS, HIT = CASES = range(3)

BySeat: TypeAlias = Annotated[list[int], MAX_PLAYERS]
FloatsBySeat: TypeAlias = Annotated[list[float], MAX_PLAYERS]
BySeatAndCase: TypeAlias = Annotated[list[list[float]], MAX_PLAYERS, len(CASES)]
BySeatTwice: TypeAlias = Annotated[list[list[float]], MAX_PLAYERS, MAX_PLAYERS]
ByValue: TypeAlias = Annotated[list[int], MAX_VALUE + 1]
ByPlay: TypeAlias = Annotated[list[int], MOST_PLAYS]
FloatsByPlay: TypeAlias = Annotated[list[float], MOST_PLAYS]
ByTurn: TypeAlias = Annotated[list[int], MAX_PLAYERS * MAX_TRICKS]


def _by_seat() -> list[float]:
    return [0.0] * MAX_PLAYERS


def _by_seat_twice() -> list[list[float]]:
    return [_by_seat() for _ in range(MAX_PLAYERS)]


def _by_value() -> list[int]:
    return [0] * (MAX_VALUE + 1)


@define(eq=False)
class Standings:
    """The pad before a round."""

    rules: Rules
    players: int
    #: This round and those after it.
    rounds_left: int
    gunfight_run: int
    totals: BySeat
    runs: BySeat
    longest_runs: BySeat
    gunfight_counts: BySeat
    hits: BySeat
    #: By how many tricks the seat's predictions have been off, in all.
    errors: BySeat

    # The rest is filled in by `standings`.
    #: The points of a good round. Points are divided by it, so that any scoring looks alike.
    unit: float = 1.0
    gunfight_odds: BySeatAndCase = field(factory=_by_seat_twice)
    #: What the seat's run and skill add to the logit of its winning on points.
    bonuses: BySeatAndCase = field(factory=_by_seat_twice)
    #: What a unit of points adds to that logit.
    slopes: BySeatAndCase = field(factory=_by_seat_twice)
    #: Of winning the game.
    chances: FloatsBySeat = field(factory=_by_seat)
    chances_if_all_miss: FloatsBySeat = field(factory=_by_seat)
    #: How much the round can change for each seat. Its stakes are divided by this.
    scales: FloatsBySeat = field(factory=_by_seat)
    #: By seat, then by viewer: what the seat's hit, brawl or unit of points is worth to the viewer.
    hit_stakes: BySeatTwice = field(factory=_by_seat_twice)
    brawl_stakes: BySeatTwice = field(factory=_by_seat_twice)
    point_stakes: BySeatTwice = field(factory=_by_seat_twice)


@define(eq=False)
class Table:
    """The table cards, by their faces."""

    counts: ByValue
    most_of_a_colour: int

    # The rest is filled in by `cards.read_table`.
    #: The strength that one card, and two cards, of each value would have with the table.
    singles: ByValue = field(factory=_by_value)
    pairs: ByValue = field(factory=_by_value)
    most_of_a_straight: int = 0


@define(eq=False)
class Position:
    """What the viewer knows at one moment of a round."""

    standings: Standings
    table: Table
    #: A spectator sees the table from seat 0, without its cards.
    viewer: int
    spectator: bool
    predicting: bool
    #: ``UNKNOWN`` until the tricks begin.
    to_play: int
    #: Of the open trick; until the tricks begin, of the first.
    leader: int
    #: The seat that is winning the open trick, and its strength or 0.
    winning: int
    best: int
    #: Who won the latest trick, and how many in a row.
    streak_seat: int
    streak: int
    hand_sizes: BySeat
    #: Whether the seat has yet to play to the open trick.
    waiting: BySeat
    tricks_won: BySeat
    predictions: BySeat
    bets: BySeat
    #: How many cards of each value the viewer has not seen.
    unseen: ByValue
    #: The round's plays so far, in order.
    turns: int
    turn_seats: ByTurn
    turn_strengths: ByTurn
    #: The viewer's cards as a mask, and their plays, weakest first.
    hand: int
    plays: int
    play_cards: ByPlay
    play_sizes: ByPlay
    play_strengths: ByPlay
    #: Whether the play would take the lead in the open trick.
    play_takes: ByPlay

    # The rest is filled in by `cards.rate_plays` and `seats.read_turns`.
    play_percentiles: FloatsByPlay
    #: The share of the unseen cards that could not beat the play alone.
    play_shares_beaten: FloatsByPlay
    #: A rough chance that the play wins a trick against everyone.
    play_chances: FloatsByPlay
    #: By seat: a summary of its plays in this round.
    play_history: BySeatTwice = field(factory=_by_seat_twice)
