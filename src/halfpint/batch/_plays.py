"""T3 and T4: the plays that a hand can make with the table, and what each counts as."""

from halfpint import VISIBLE_CARDS
from halfpint.batch import _ids
from halfpint.batch._bits import first, lowest, size
from halfpint.batch._combinations import VALUES, of_one_value
from halfpint.batch._compiling import compiled
from halfpint.batch._state import Config, Numbers, State

_ALL_SLOTS = first(VISIBLE_CARDS)


@compiled
def table_slots(game: State) -> int:
    return _ALL_SLOTS ^ first(game.hand_size)


@compiled
def _named_slots(game: State, config: Config) -> int:
    """T4: a play names its hand cards, and its table cards only if they are to be declared."""
    return _ALL_SLOTS if config.declare_table_cards else first(game.hand_size)


@compiled
def find_plays(game: State, config: Config, seat: int) -> None:
    """T3: any combination with a hand card. The table is fixed, so once a round will do."""
    legal, named = game.legal[seat], _named_slots(game, config)
    _ids.assign(legal, _ids.NOTHING)
    for slot in range(VISIBLE_CARDS):
        _ids.include(legal, _ids.PLAYS_WITHIN[game.same_value[seat, slot] & named])
    for index in range(game.mixed_count[seat]):
        _ids.add(legal, game.mixed[index, seat] & named)
    _ids.exclude(legal, _ids.PLAYS_WITHIN[table_slots(game)])
    legal[0] &= ~1  # The id 0: a combination of table cards that go unnamed.


@compiled
def strength_of(game: State, config: Config, seat: int, play: int) -> int:
    """T4: the strongest combination that has just these of the slots that a play can name."""
    named, slot = _named_slots(game, config), lowest(play)
    same_value: int = game.same_value[seat, slot]
    strength = of_one_value(size(same_value & (play | ~named)), VALUES[game.cards[seat, slot]])
    strength *= (play & same_value) == play  # Multiplying is quicker than a branch.
    for index in range(game.mixed_count[seat]):
        mixed = game.mixed[index, seat]
        strength = max(strength, ((mixed & named) == play) * (mixed >> VISIBLE_CARDS))
    return strength


@compiled
def usable_slots(game: State, config: Config, seat: int) -> int:
    """Those that the seat's next play may name."""
    return int(game.held[seat] | (_named_slots(game, config) & table_slots(game)))


@compiled
def put_strengths(game: State, config: Config, seat: int, out: Numbers) -> None:
    """Fill in a row of zeros, by id, for the plays of the cards that the seat still holds."""
    play = usable = usable_slots(game, config, seat)
    while play:
        if play & game.held[seat]:
            out[play] = strength_of(game, config, seat, play)
        play = (play - 1) & usable  # The next subset.


@compiled
def give_up(game: State, seat: int, play: int) -> None:
    """T3: the hand cards are gone, but table cards are never used up."""
    game.held[seat] &= ~play
    _ids.keep(game.legal[seat], _ids.PLAYS_WITHIN[game.held[seat] | table_slots(game)])
