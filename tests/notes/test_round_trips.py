import attrs
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import records, testing, text
from tests.helpers.games import states_of_random_game, varied_games
from tests.notes.samples import ANY, again

RULES = testing.rules(rounds=st.integers(1, 4))
GAMES = testing.games(rules=RULES) | testing.games(rules=RULES, without_cards=True)
AWKWARD = ["", " ", "?", "-", "!", "@1", "0", "1", "3", "Ann", "ann", "An", "Ann ", "Mary Ann"]
AWKWARD += [
    "a|b",
    "a/b",
    "a, b",
    "#1",
    "a: b",
    '"',
    "\\",
    "„Bo“",
    "Jr.",
    "a\nb",
    "\u2028",
    "\ufeff",
]
AWKWARD += ["\u2013", "Zoë", "Zoe\u0308", "\ud800", "🍺", "{", "x" * 1000, "\U000e0001" * 1000]
NAMES = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=8), min_size=3, max_size=3)


@given(GAMES)
def test_a_game(game):
    assert again(game) == game


@given(GAMES, st.data())
def test_a_view(game, data):
    view = hp.view_for(game, data.draw(st.sampled_from([*range(game.players), None])))
    assert records.loads_notes(records.dumps_notes(view), ANY) == view


@given(testing.table_views(rules=RULES))
def test_a_view_from_a_table(view):
    assert again(view) == view


@given(testing.pads())
def test_a_pad(pad):
    assert records.loads_notes(records.dumps_notes(pad), ANY) == pad


@pytest.mark.slow
def test_every_moment_of_a_game():
    for number, game in enumerate(game for states in varied_games() for game in states):
        view = hp.view_for(game, [*range(game.players), None][number % (game.players + 1)])
        value = game if number % 3 == 0 else view
        assert again(value) == value


@given(GAMES)
def test_a_games_notes_hold_its_views_and_its_pad(game):
    notes = records.dumps_notes(game)
    assert records.loads_notes(notes, hp.View, seat=1) == hp.view_for(game, 1)
    assert records.loads_notes(notes, hp.ScorePad).rounds == game.pad.rounds


@given(NAMES, st.integers(0, 2))
@example(["1", "0", "@0"], 0)
@example(["Ann", "ann", "An"], 1)
def test_any_names(names, seat):
    check_names(names, seat)


@pytest.mark.parametrize("name", AWKWARD, ids=range(len(AWKWARD)))
def test_an_awkward_name(name):
    check_names([name, "Ann", "Bo"], 0)


def check_names(names, seat):
    game = hp.new_manual_game(3, first_dealer=seat)
    game = hp.apply_round(
        game, None, [1, 2, 0], [3 * (each == seat) for each in range(3)], brawler=seat
    )
    record = records.Record(hp.view_for(game, seat), names=names)
    notes = records.dumps_notes(record)
    assert records.loads_notes(notes.encode(), records.Record[hp.View]) == record
    assert all(line.isprintable() for line in notes.split("\n"))


@pytest.mark.parametrize("id", ["-", "7R", "house", "red", "7", "Top-Up", "glücksbier", "_"])
def test_any_sticker_id(id):
    sheet = [hp.Sticker(id, 0, hp.SetColour(hp.Colour.RED)), hp.Sticker("top-up", 0, hp.WinTies())]
    game = hp.new_game(2, seed=1, rules=hp.Rules(stickers=sheet))
    for move in hp.Predict(0, 0), hp.Predict(1, 0), hp.PlaceSticker(0, id, game.hands[0][0]):
        game = hp.apply(game, move)
    shown = hp.view_for(hp.apply(game, hp.SkipSticker(1)), 1)
    assert (again(game), again(shown)) == (game, shown)


def test_every_option_is_written():
    usual = hp.DEFAULT_RULES
    for name, value in attrs.asdict(usual, recurse=False).items():
        if isinstance(value, tuple):
            other = value[::-1] or hp.HOUSE_STICKERS[::-1]
        else:
            other = not value if isinstance(value, bool) else value + 1
        pad = hp.ScorePad(2, rules=attrs.evolve(usual, **{name: other}))
        assert again(pad) == pad != hp.ScorePad(2), name


def test_names_replace_those_of_a_record():
    record = records.Record(hp.ScorePad(2), names=["A", "B"], metadata={"table": 3})
    assert records.dumps_notes(record) == "players A | B\n"
    assert records.dumps_notes(record, names=["C", "D"]) == "players C | D\n"


@given(testing.games(rules=RULES), st.data())
def test_a_views_notes_name_no_card_that_its_seat_has_not_seen(game, data):
    seat = data.draw(st.sampled_from([*range(game.players), None]))
    head, *rounds = records.dumps_notes(hp.view_for(game, seat)).split("\nround ")
    assert "\nseed" not in head
    for number, deal in enumerate(game.deals):
        is_over = number < len(game.history)
        round = game.history[number] if is_over else game
        seen = {*deal.table, *(card for play in round.plays for card in play.cards)}
        seen |= set(deal.hands[seat] if seat is not None else ())
        seen |= {placed.card for placed in round.placements if placed and is_over}
        named = {card for card in hp.DECK if str(card) in rounds[number].split()}
        assert named <= seen


@pytest.mark.parametrize("players", [2, 4, 7])
def test_a_default_game_takes_under_a_fifth_of_its_json(players):
    for seed in range(3):
        *_, game = states_of_random_game(players, seed)
        for names in None, text.seat_names(players):
            notes, json = records.dumps_notes(game, names=names), records.dumps(game, names=names)
            assert 5 * len(notes.encode()) < len(json.encode())
