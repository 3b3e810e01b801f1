import random
import sys

import pytest

import halfpint as hp
from halfpint import records, text
from halfpint.records._notes import lines
from tests.helpers.games import states_of_random_game
from tests.notes.samples import ANY, BO, FIXTURES, HAPPY, OUT, PAD, WHOLE, again, changed

DEALT = BO[: BO.index("predictions 1 1 0")]
BRAWL = "rule brawl_tricks 1\nplayers Ann Bo\ndealer Bo\nround 1\ntable 9G\npredictions 0 0\n"
BRAWL += "bets Bo Ann\ntrick 13R | 2R\n"


def bo(old, new):
    return changed(BO, old, new)


#: The notes, the reason, the line, and some of the English message.
MISTAKES = [
    ("", "no_players", 1, "players Ann | Bo | Cy"),
    ('\n {"format": 3}', "record", 1, "JSON"),
    ("notes 2\nnew word", "newer", 1, "upgrade"),
    ("notes 0", "entry", 1, "notes 1"),
    ("players Zoë | Bo".encode("latin-1"), "encoding", 1, "UTF-8"),
    ("Friday night\n" + BO, "word", 1, "put # before a comment"),
    (bo("predictions 2", "prediction 2"), "misspelt", 5, "did you mean predictions?"),
    (bo("won", "Tricks"), "misspelt", 7, "did you mean won?"),
    (bo("round 2", "round #2"), "empty", 9, "# begins a comment"),
    (bo("? | 2R 9R 13K | ?", "2R 9R 13K"), "count", 11, "hands ? | 2R 9R 13K | ?"),
    (bo("? | 2R 9R 13K | ?", "red 2, 9R, 13K"), "count", 11, "3 entries, not 1"),
    ("players Mary Ann, Bo, Cy\nround 1\nbets Bo, , Mary Ann", "count", 3, "not 2"),
    (bo("bets Cy", "bets none"), "player", 6, "Ann | Bo | Cy | -"),
    (bo("round 1\n", ""), "outside_round", 4, "write round 1 above"),
    (BO + "dealer Ann", "inside_round", 16, "above round 1"),
    (bo("round 2", "round 7"), "round_number", 9, "round 2 comes next"),
    (bo("round 2\n", ""), "repeated", 11, "in line 5"),
    (BO + "hand 2R", "repeated", 16, "hands was given in line 11"),
    ("players Ann", "refused", 1, "2 to 7 players, not 1"),
    ("players 9", "refused", 1, "2 to 7 players, not 9"),
    ('players "Ann | Bo, Cy', "refused", 1, "not 1"),
    ('players Bo | "Ann\\x"', "entry", 1, "players Ann | Bo | Cy"),
    (f"players Bo | {'x' * 1001}", "entry", 1, "xxx"),
    (bo("dealer Cy", "dealer Di"), "player", 2, "one of: Ann | Bo | Cy"),
    (bo("dealer Cy", "dealer"), "empty", 2, "dealer Cy"),
    ("players Ann Ann Anna\ndealer Ann", "player", 2, "one of: @0 | @1 | Anna"),
    ("players Bob Bea\ndealer B", "player", 2, "'B'"),
    (bo("bets Cy | Ann | Bo", "bets 3 1 2"), "player", 6, "'3'"),
    ("players 2\nseed -1", "refused", 2, "a seed must be"),
    ("players 2\nrule colour 3", "choice", 2, "rounds | table_sizes"),
    ("players 2\nrule gunfight 6", "misspelt", 2, "gunfight_run"),
    ("players 2\nrule rounds 0", "refused", 2, "from 1 to 1000"),
    ("players 2\nrule rounds five", "entry", 2, "rule rounds 5"),
    ("players 2\nrule dealer_leads 1", "choice", 2, "true | false"),
    ("players 2\nrule rounds 5\nrule rounds 6", "repeated", 3, "rounds was given in line 2"),
    ("players 2\nsheet house\nsheet house", "refused", 3, "two stickers have the id"),
    ("players 2\nsheet mine", "entry", 2, "shift_value 2"),
    ("players 2\nsheet mine 0 set_value", "entry", 2, "shift_value 2"),
    ("players 2\nsheet mine 0 explode", "choice", 2, "win_ties"),
    (bo("2 0 1", "2 0"), "count", 5, "3 entries, not 2: one each for Ann | Bo | Cy"),
    (bo("2 0 1", "2 O 1"), "entry", 5, "'O'"),
    (bo("2 0 1", "2 7 1"), "refused", 5, "from 0 to 6"),
    (bo("2 0 1", "2 ? 1"), "refused", 7, "needs a prediction"),
    (bo("Cy | Ann | Bo", "Cy | Bo | Bo"), "refused", 6, "against itself"),
    (bo("2 0 2", "5 0 0"), "refused", 7, "name the brawler"),
    (bo("2 0 2", "2 0 2\npoints 10 0 0"), "refused", 8, "sheet of stickers"),
    (bo("won 2 0 2", "brawler Bo"), "no_line", 4, "won 2 0 2"),
    (bo("won 2 0 2", ""), "unfinished", 4, "round 1 has no end"),
    (bo("4B 12Y", "4B 14Y"), "refused", 10, "'14Y' is not a card"),
    (bo("4B 12Y", "4B 12Y 2G"), "refused", 10, "1 to 5 cards, not 6"),
    (bo(" 9G 4K 4B 12Y 1R", ""), "empty", 10, "table 9G"),
    (bo("table 9G 4K 4B 12Y 1R", ""), "no_line", 9, "round 2 needs a line such as: table"),
    (bo("? | 2R 9R 13K | ?", "2R 9R 13K | ?"), "count", 11, "hands ? | 2R 9R 13K | ?"),
    (bo("hands ? | 2R 9R 13K | ?", "hand 2R 9R 13K"), "no_seat", 11, "seat Bo"),
    (bo("2R 9R 13K", "2R 9R 9G"), "refused", 11, "9G is named twice"),
    (bo("2R 9R 13K", "2R 9R"), "hand_size", 11, "Bo was dealt 3 cards"),
    (bo("2R 9R 13K", "2R 9R 13K 7K"), "hand_size", 11, "make 4"),
    (bo("predictions 1 1 0", ""), "no_line", 9, "predictions 2 0 1"),
    (bo("predictions 1 1 0", "predictions 1 1 ?"), "no_entry", 12, "what Cy chose"),
    (DEALT + "predictions ! 1 0", "no_entry", 12, "what Ann chose"),
    (DEALT + "predictions ? ! ?", "no_entry", 12, "what Bo chose"),
    (bo("Bo | Cy | Ann", "Bo | Cy | -"), "no_bet", 13, "Cy has no bet"),
    (bo("dealer Cy", ""), "no_dealer", 1, "dealer Cy"),
    (bo("9R | 3G | 12B", "12B | 9R | 3G"), "not_held", 14, "12B is not in the hand of Bo"),
    (bo("5Y", "13K"), "not_held", 15, "clockwise from Ann"),
    (bo("9R | 3G | 12B", "9R, 3G, 12B"), "no_play", 14, "with | between the plays"),
    (bo("5Y", "5Y 5R 5G"), "no_play", 15, "Ann cannot play 5Y 5R 5G"),
    (bo("5Y", "3G"), "taken", 15, "3G"),
    (bo("5Y", "9G"), "taken", 15, "on the table"),
    (bo("9R | 3G | 12B", "9R | 3G"), "short_trick", 14, "lacks the play of Ann"),
    (bo("12B", "12B | 5Y"), "long_trick", 14, "'5Y'"),
    (bo("9R | 3G | 12B", "9R | - | 12B"), "not_skipped", 14, "Cy holds cards"),
    (OUT + "trick 4K | 6K | 8K", "extra_play", 8, "8K is a play too many"),
    (OUT + "trick 4K | 6K\ntrick 8K | 9K", "extra_play", 9, "clockwise from 2"),
    (WHOLE + "trick 8K", "long_trick", 17, "'8K'"),
    (BO + "won 0 2 1", "contradiction", 16, "won 1 0 0"),
    (WHOLE + "won 2 1 0", "contradiction", 17, "won 1 1 1"),
    (f"rule rounds 1\n{BO}", "refused", 10, "the game ended in round 1"),
    (BO + "stickers top-up 2R | - | -", "no_sheet", 16, "sheet house"),
    (changed(HAPPY, "top-up 2R", "top-up"), "entry", 13, "top-up 2R"),
    (changed(HAPPY, "top-up 2R", "gin 2R"), "refused", 13, "it has: watered-down"),
    (changed(HAPPY, "top-up 2R", "top-up 8R"), "refused", 13, "does not hold 8R"),
    (changed(HAPPY, "top-up 2R", "top-shelf 2R"), "refused", 13, "a prediction of 3"),
    (changed(HAPPY, "top-up 2R", "top-up ?"), "no_sticker_card", 13, "sticker of Bo"),
    (changed(HAPPY, "5Y", "5Y 5R"), "no_sticker_card", 13, "sticker of Ann"),
    (HAPPY + "won 1 1 1", "no_sticker_card", 13, "sticker of Ann"),
    (PAD, "no_line", 4, "table 9G"),
    (PAD + "round 2\npredictions 1 1 1", "no_line", 9, "table 9G"),
    (bo("2R 9R 13K", "?"), "no_line", 11, "hands ? | 2R 9R 13K | ?"),
    (bo("hands ?", "hands 7B"), "no_seat", 11, "seat Bo"),
    ("seat Ann\n" + BRAWL, "no_hand", 5, "the whole hand of Ann"),
    ("x" * 4_000_001, "too_large", 1, "4000000"),
    ("\n" * 50_001, "too_many_lines", 50_001, "50000"),
    ("players 2\n#" + "x" * 100_000, "long_line", 2, "100000"),
    ("players 2" + "".join(f"\nround {n + 1}" for n in range(1001)), "refused", 1002, "1000"),
]


def refusal(notes, kind=hp.View):
    with pytest.raises(records.InvalidNotesError) as caught:
        records.loads_notes(notes, kind)
    return caught.value


@pytest.mark.parametrize(
    ("notes", "reason", "line", "words"), MISTAKES, ids=[each[1] for each in MISTAKES]
)
def test_a_mistake_names_its_line_and_what_would_fit(notes, reason, line, words):
    error = refusal(notes)
    assert (error.reason, error.line) == (reason, line)
    assert words in str(error)
    german = text.describe(error, lang="de")
    assert german != text.describe(error)
    assert (f"line {line}" in str(error)) == (f"Zeile {line}" in german)
    assert str(records.loads(records.dumps(error), records.InvalidNotesError)) == str(error)


def test_every_reason_is_tried():
    assert {each[1] for each in MISTAKES} == set(records.InvalidNotesError._messages)


def test_a_refusal_of_the_rules_is_told_with_the_players_names():
    error = refusal(bo("Cy | Ann | Bo", "Cy | Bo | Bo"))
    assert (type(error.cause), error.names) == (hp.SelfBetError, ("Ann", "Bo", "Cy"))
    assert text.describe(error) == "line 6: Bo must bet against somebody else"


def test_a_game_needs_the_cards_that_a_brawl_left():
    error = refusal(BRAWL, hp.Game)
    assert (error.reason, error.line, error.player) == ("no_hand", 4, "Ann")
    assert records.loads_notes(BRAWL, hp.ScorePad).rounds[0].brawler == 0


def test_a_mistake_is_not_passed_over_for_a_lesser_kind():
    assert refusal(bo("5Y", "3G"), ANY).reason == "taken"


def test_wrong_arguments(tmp_path):
    for call in (
        lambda: records.loads_notes(None, hp.View),
        lambda: records.loads_notes(BO, hp.Deal),
        lambda: records.loads_notes(BO, "view"),
        lambda: records.load_notes(3, hp.View),
        lambda: records.dumps_notes(hp.DEFAULT_RULES),
        lambda: records.dumps_notes(records.Record(hp.DEFAULT_RULES)),
    ):
        with pytest.raises(hp.InvalidArgumentError):
            call()
    with pytest.raises(hp.InvalidSeatError):
        records.loads_notes(BO, hp.View, seat=3)
    with pytest.raises(records.InvalidRecordError):
        records.dumps_notes(hp.ScorePad(2), names=["Ann"])
    with pytest.raises(FileNotFoundError):
        records.load_notes(tmp_path / "none.txt", hp.View)
    (tmp_path / "large.txt").write_bytes(b"#" * (lines.MAX_SIZE + 1))
    with pytest.raises(records.InvalidNotesError, match="at most 4000000 bytes"):
        records.load_notes(tmp_path / "large.txt", hp.View)


def damaged(notes, rng):
    rows = [row.split(" ") for row in notes.split("\n")]
    words = [word for row in rows for word in row] + [*'?!-|,+#"\\\0', "@9", "²", "9" * 5000]
    for _ in range(rng.randint(1, 2)):
        row = rng.choice(rows)
        at = rng.randrange(len(row) + 1)
        match rng.randrange(6):
            case 0:
                rows.remove(row)
            case 1:
                rows.insert(rng.randrange(len(rows)), list(row))
            case 2:
                del rows[rng.randrange(2, len(rows)) + 1 :]
            case 3:
                row[at : at + 1] = rng.choice("?!-")
            case _:
                row[at : at + rng.randint(0, 1)] = rng.sample(words, rng.randint(0, 1))
    return "\n".join(map(" ".join, rows))


def fuzz(seed, count):
    rng, accepted = random.Random(seed), 0
    sound = [
        BO,
        WHOLE,
        HAPPY,
        BRAWL,
        *(path.read_text("utf-8") for path in sorted(FIXTURES.glob("*.txt"))),
    ]
    for _ in range(count):
        notes = damaged(rng.choice(sound), rng)
        try:
            value = records.loads_notes(notes, rng.choice([hp.Game, hp.View, hp.ScorePad, ANY]))
        except records.InvalidNotesError as error:
            line, message = error.line, str(error)
        else:
            assert again(value) == value, notes
            accepted += 1
            continue
        assert 1 <= line <= len(notes.split("\n")), notes
        assert message.isprintable(), notes
        assert len(message) < 500, notes
    return accepted


def test_damaged_notes_are_refused_or_read_as_something_sound():
    assert 20 < fuzz(seed=1, count=400) < 380


def calls_to_read(rounds):
    """Calls, unlike seconds, are the same on every machine."""
    *_, game = states_of_random_game(2, 1, rounds=rounds, gunfight_run=None, brawl_tricks=2)
    notes, calls = records.dumps_notes(hp.view_for(game, 0)), []
    before = sys.getprofile()
    sys.setprofile(lambda *_: calls.append(None))
    try:
        records.loads_notes(notes, hp.View)
    finally:
        sys.setprofile(before)
    return len(calls) / len(notes)


@pytest.mark.slow
def test_the_work_of_reading_grows_as_the_notes_do():
    assert calls_to_read(300) < 1.2 * calls_to_read(30)


@pytest.mark.slow
def test_the_largest_game_is_within_the_limits():
    names = [letter * 40 for letter in "𠀀𠀁𠀂𠀃𠀄𠀅𠀆"]
    options = {"gunfight_run": None, "brawl_tricks": 8, "declare_table_cards": True}
    *_, game = states_of_random_game(7, 1, rounds=50, table_sizes=[1] * 65, **options)
    notes, share = records.dumps_notes(game, names=names), 50 / hp.MAX_ROUNDS
    assert len(notes.encode()) < lines.MAX_SIZE * share / 2
    assert notes.count("\n") < lines.MAX_LINES * share / 2
