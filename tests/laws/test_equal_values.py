"""Equal values are interchangeable: they have equal attributes, hashes, reprs and records."""

import inspect
from collections import defaultdict
from itertools import pairwise

import attrs
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import records, testing
from tests.helpers.games import stuck, varied_games

VALUE_CLASSES = {kind for kind in vars(hp).values() if inspect.isclass(kind) and attrs.has(kind)}


def attributes(value):
    names = [name for name in dir(type(value)) if name[0] != "_"]
    found = {name: getattr(value, name) for name in names}
    return {name: each for name, each in found.items() if not callable(each)}


def all_that_shows(value):
    try:
        record = records.dumps(value)
    except hp.HalfPintError:
        record = None
    return attributes(value), hash(value), repr(value), record


def values_within(value, seen):
    if id(value) in seen:
        return
    if isinstance(value, tuple):
        for entry in value:
            values_within(entry, seen)
    elif type(value) in VALUE_CLASSES:
        seen[id(value)] = value
        for each in attributes(value).values():
            values_within(each, seen)


def check_the_law(*roots):
    """Among all values that can be reached from these. Gives their classes."""
    seen, alike = {}, defaultdict(list)
    values_within(roots, seen)
    for value in seen.values():
        alike[type(value), value].append(value)
    for group in alike.values():
        for first, second in pairwise(group[:3]):
            assert all_that_shows(first) == all_that_shows(second)
    return {type(value) for value in seen.values()}


def test_the_law_holds_for_every_class_of_value():
    roots = [
        hp.card_face("7R"),
        hp.SkipSticker(0),
        hp.ScorePad(2).with_predictions([1, 1]),
        hp.ScorePad(2).standings,
    ]
    for games in list(varied_games())[:3]:
        playing = [game for game in games if game.trick][-1]
        for game in playing, records.loads(records.dumps(playing), hp.Game), games[-1]:
            roots += [game, hp.view_for(game, playing.to_act[0]), hp.events_for(game, 0)]
        state, view = hp.round_state(playing), hp.view_for(playing, playing.to_act[0])
        roots += [state, attrs.evolve(state), hp.preview(view, view.hand[0])]
    assert check_the_law(*roots) == VALUE_CLASSES


@given(testing.card_sets(min_size=2, max_size=4), testing.sheets(max_size=3), st.data())
def test_the_law_holds_for_the_same_cards_under_other_stickers(cards, sheet, data):
    cards = sorted(cards)
    placed = [hp.Placement(data.draw(st.sampled_from(cards)), sticker) for sticker in sheet]
    check_the_law(
        *(hp.legal_plays(cards[1:], cards[:1], stickers=placed[:count]) for count in range(4))
    )


def test_a_combination_is_equal_only_under_equal_stickers_on_its_own_cards():
    plain, seven = hp.Combination("2G"), stuck("2G", hp.SetValue(7))
    assert hp.Combination("2G", stickers=seven) != plain
    assert hp.Combination("2G", stickers=stuck("3G", hp.SetValue(7))) == plain
    assert hp.legal_plays("2G", "", stickers=seven) != hp.legal_plays("2G", "")
