"""What notes mean, and the many ways to type the same."""

import re

import pytest

import halfpint as hp
from halfpint import records
from tests.notes.samples import ANY, BO, HAPPY, OUT, PAD, WHOLE, changed

read = records.loads_notes
FIRST = hp.ScorePad(3, first_dealer=2).with_round([2, 0, 1], [2, 0, 1], [2, 0, 2])


def bos_view(**told):
    told = {"predictions": [1, 1, 0], "bets": [1, 2, 0]} | told
    return hp.view_from_table(FIRST, 1, table="9G 4K 4B 12Y 1R", hand="2R 9R 13K", **told)


def test_a_pad_and_a_view():
    assert read(PAD, hp.ScorePad) == FIRST
    assert read(BO, hp.View) == bos_view(plays=["9R", "3G", "12B", "5Y"])
    assert read(BO, hp.ScorePad) == FIRST.with_predictions([1, 1, 0]).with_bets([1, 2, 0])


def test_a_pad_can_be_played_on():
    assert read(PAD, hp.Game) == hp.game_from_pad(FIRST)
    assert read(f"seed 7\n{PAD}", ANY) == hp.game_from_pad(FIRST, seed=7)


def test_a_round_without_a_brawl_needs_no_hands():
    game = read(changed(WHOLE, "hands ? | 2R 9R 13K | ?\n", ""), hp.Game)
    assert game.deals == (hp.Deal("9G 4K 4B 12Y 1R", ["12B 5Y 7B", "2R 9R 13K", "3G 6G 9B"]),)
    assert game.pad.rounds[1].tricks_won == (1, 1, 1)
    assert read(WHOLE + "won 1 1 1\nbrawler -", hp.Game) == game


@pytest.mark.parametrize(
    ("notes", "kind", "seat"),
    [
        (PAD, hp.ScorePad, None),
        (BO, hp.View, 1),
        (WHOLE, hp.Game, None),
        ("seat Cy\n" + WHOLE, hp.View, 2),
        (changed(BO, "2R 9R 13K", "?"), hp.View, None),
        (changed(BO, "hands ?", "hands 7B"), hp.View, None),
        ("seat Ann\n" + BO, hp.ScorePad, None),
        (WHOLE + "round 3\npredictions 1 1 1", hp.ScorePad, None),
    ],
    ids=range(8),
)
def test_the_fullest_kind(notes, kind, seat):
    record = read(notes, records.Record)
    assert (type(record.value), getattr(record.value, "seat", None)) == (kind, seat)
    assert record.names == ("Ann", "Bo", "Cy")


def test_the_seat_asked_for_comes_first():
    assert read("seat Cy\n" + WHOLE, hp.View, seat=0) == hp.view_for(read(WHOLE, hp.Game), 0)


@pytest.mark.parametrize("end", ["bets Bo", "trick 9R", "trick 5Y", " | 13K | 6G"])
def test_a_round_that_is_noted_in_part_counts_by_its_numbers(end):
    game = read(WHOLE[: WHOLE.index(end)] + "\nwon 1 1 1", hp.Game)
    assert (game.round, game.history, game.pad.rounds[1].tricks_won) == (3, (), (1, 1, 1))


def test_a_missing_bet_leaves_a_round_its_numbers():
    game = read(changed(WHOLE, "bets Bo |", "bets - |") + "won 1 1 1", hp.Game)
    assert (game.history, game.pad.rounds[1].bets) == ((), (None, 2, 0))


def test_rounds_after_the_end_stay_on_a_pad():
    pad = read(f"rule rounds 2\n{WHOLE}round 3\npredictions 0 0 0\nwon 1 1 1", hp.ScorePad)
    assert [line.counted for line in pad.rounds] == [True, True, False]


def test_sealed_moves():
    dealt = BO[: BO.index("predictions 1 1 0")]
    assert read(dealt + "predictions ? ? ?\nbets ? ? ?", hp.View).to_act == (0, 1, 2)
    view = read(dealt + "predictions ! 1 ?", hp.View)
    assert view == bos_view(predictions=[None, 1, None], bets=None, to_act=[2])
    assert read(dealt + "predictions 1 - 0", hp.View).predictions == (None, None, None)


def test_stickers():
    view = read(HAPPY, hp.View)
    assert [each and each.id for each in view.chosen_stickers] == ["tip-jar", "top-up", None]
    assert [str(each.card) for each in view.stickers] == ["2R"]
    for typed in "Top Up, red 2", "TOP-UP 2 rot", "top_up r2":
        assert read(changed(HAPPY, "top-up 2R", typed), hp.View) == view
    skipped = re.sub("stickers .*", "stickers - - -", HAPPY)
    assert read(re.sub("stickers .*", "", HAPPY), hp.View) == read(skipped, hp.View)


def test_a_sticker_of_a_round_without_cards_stays_in_force():
    notes = "sheet house\n" + changed(BO, "won 2 0 2", "stickers top-up 2R | - | -\nwon 2 0 2")
    view = read(notes, hp.View)
    assert hp.card_face("2R", stickers=view.stickers).value == 3
    assert len(view.unused_stickers[0]) == 9


def test_rules_as_people_spell_them():
    typed = """players 2
    Rule: Gunfight run = no
    rule last-wins-ties YES
    rule prediction_points 5, 10, 15, 20, 25, 30, 35
    sheet Minus 0 shift value \u22122
    sheet ink 1 Set-Colour Black
    """
    assert read(typed, hp.ScorePad).rules == hp.Rules(
        gunfight_run=None,
        last_wins_ties=True,
        prediction_points=range(5, 40, 5),
        stickers=[
            hp.Sticker("Minus", 0, hp.ShiftValue(-2)),
            hp.Sticker("ink", 1, hp.SetColour(hp.Colour.BLACK)),
        ],
    )


def with_colour_words(words, form):
    names = dict(zip("RYGBK", words.split(), strict=True))
    return lambda notes: re.sub(
        r"\b(\d+)([RYGBK])\b", lambda card: form.format(card[1], names[card[2]]), notes
    )


def in_lines(words, old, new):
    return lambda notes: re.sub(
        rf"(?m)^({words}) (.*)", lambda line: f"{line[1]} {line[2].replace(old, new)}", notes
    )


HABITS = {
    "upper case": str.upper,
    "lower case": str.lower,
    "title case": str.title,
    "colons": lambda notes: re.sub(r"(?m)^(\w+) ", r"\1: ", notes).replace("d: 2\n", "d 2:\n"),
    "commas": lambda notes: re.sub(r"(?<=\w) (?=\d)", ", ", notes),
    "commas everywhere": lambda notes: notes.replace(" ", ", "),
    "commas for bars": in_lines("players|bets|hands", " |", ","),
    "semicolons for bars": in_lines("players|bets|hands", " |", ";"),
    "no bars": in_lines("players|bets", " |", ""),
    "slashes": lambda notes: notes.replace("|", "/"),
    "tight bars": lambda notes: notes.replace(" | ", "|"),
    "bars between numbers": in_lines("predictions|won", " ", " | "),
    "a score's colons": in_lines("predictions|won", " ", ":"),
    "a closing bar": lambda notes: notes.replace("5Y", "5Y |"),
    "numbered tricks": lambda notes: notes.replace("trick 9R", "Trick 1: red 9").replace(
        "trick 5Y", "trick 2 5Y"
    ),
    "plays to come": lambda notes: notes.replace("5Y", "5Y | ? | ?"),
    "no-break spaces": lambda notes: notes.replace(" ", "\xa0"),
    "narrow spaces": lambda notes: notes.replace(" ", "\u202f\u200b"),
    "tabs": lambda notes: notes.replace(" ", "\t"),
    "indented": lambda notes: notes.replace("\n", " \n   "),
    "blank lines": lambda notes: notes.replace("\n", "\n\n \n"),
    "no blank lines": lambda notes: notes.replace("\n\n", "\n").strip(),
    "full stops": lambda notes: notes.replace("\n", ". \n"),
    "comments": lambda notes: "# Friday\n" + notes.replace("\n", '# "so | what\n'),
    "BOM": lambda notes: "\ufeff" + notes,
    "CRLF": lambda notes: notes.replace("\n", "\r\n"),
    "CR": lambda notes: notes.replace("\n", "\r"),
    "line separators": lambda notes: notes.replace("\n", "\u2028"),
    "UTF-8 with BOM": lambda notes: notes.encode("utf-8-sig"),
    "UTF-16": lambda notes: notes.encode("utf-16"),
    "curly quotes": lambda notes: notes.replace("Ann", "“Ann”").replace("Bo", "„Bo“"),
    "initials": in_lines("bets", "nn", ""),
    "seat numbers": in_lines("bets|dealer", "Cy", "@2"),
    "a version": lambda notes: "notes 1\n" + notes,
    "one hand": lambda notes: "seat Bo\n" + re.sub(r"hands \? \|(.*)\| \?", r"hand\1", notes),
    "the hand as it is now": lambda notes: notes.replace("2R 9R 13K", "13K 2R"),
    "table cards in a play": lambda notes: notes.replace("trick 9R", "trick 9R 9G + 4K 4B"),
    "colour first": lambda notes: re.sub(r"(\d+)([RYGBK])", r"\2\1", notes),
    "English colours": with_colour_words("red yellow green blue black", "{1} {0}"),
    "German colours": with_colour_words("Rot Gelb Grün Blau Schwarz", "{0} {1}"),
    "German without umlauts": with_colour_words("rot gelb gruen blau schwarz", "{1}{0}"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_of_typing_makes_no_difference(habit):
    typed = HABITS[habit](BO)
    assert typed != BO
    record = read(typed, records.Record[hp.View])
    assert record.value == read(BO, hp.View)
    assert [name.lower() for name in record.names] == ["ann", "bo", "cy"]


def test_a_value_is_not_taken_for_the_number_of_its_trick():
    view = read(changed(BO, "trick 5Y", "trick 2 yellow"), hp.View)
    assert hp.format_cards(view.trick[0].cards) == "2Y"


def test_names_of_several_words():
    notes = "players Mary Ann, Zoë, O'Neil\ndealer mary  ann\nround 1\nbets ZOE\u0308, o, Mary"
    record = read(notes, records.Record[hp.ScorePad])
    assert record.names == ("Mary Ann", "Zoë", "O'Neil")
    assert (record.value.first_dealer, record.value.pending.bets) == (0, (1, 2, 0))


def test_a_seat_without_cards_may_have_a_dash():
    game = read(OUT + "trick 4K | 6K\ntrick 8K", hp.Game)
    for dash in "-", "\u2013":
        assert read(OUT + f"trick 4K | 6K | {dash}\ntrick 8K", hp.Game) == game
    assert [play.seat for play in game.history[0].plays] == [0, 1, 2, 2, 0, 2]
