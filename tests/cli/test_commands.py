"""Every command but ``play``, and what all of them share."""

import ast
import json
import os
import re
import shlex
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

import halfpint as hp
from halfpint import bots, cli, engine, records, simulation, text
from tests.cli.playing import HALFPINT, rules_file
from tests.helpers.display import AWKWARD_NAMES, states_to_show

WITHOUT_RICH = (
    "import sys; sys.modules['rich'] = None; from halfpint.cli import main; sys.exit(main())"
)


def output_of(command, **environment):
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def test_demo_tells_the_game_of_its_seed_with_pad_and_winner(run):
    game = simulation.play_game([bots.HeuristicBot()] * 4, seed=7)
    status, out, _ = run("demo", "--seed", 7)
    assert status == 0
    assert "Round 1: Ursus Ale deals 7 cards each. Table: 3G." in out
    assert out.endswith(text.pad(game.pad) + "\n")
    assert out.splitlines()[-1] == text.describe(game.result)


def test_demo_is_the_same_under_any_hash_seed_and_without_rich():
    demo = ["demo", "--seed", "7", "--happy-hour", *rules_file("rounds = 2")]
    assert output_of([*HALFPINT, *demo], PYTHONHASHSEED="1") == output_of(
        [sys.executable, "-c", WITHOUT_RICH, *demo], PYTHONHASHSEED="2"
    )


def test_demo_deals_as_release_1_0_0_did(run):
    """The bots' choices may improve, and a gunfight may then end the game early."""
    released = "3G, 2K 7R, 1R 5B 8R 13R, 4K 9B 10R 12K, 2R 3G 12Y 13G"
    tables = re.findall(r"^Round .* Table: (.*)\.$", run("demo", "--seed", 7).out, re.MULTILINE)
    assert ", ".join(tables[:5]) == released


def test_demo_names_the_seed_that_repeats_it(run):
    out = run("demo", "--players", 2).out
    assert run("demo", "--players", 2, "--seed", out.split("\n")[0].split()[-1]).out == out


@pytest.mark.parametrize("players", range(2, 8))
def test_demo_plays_happy_hour(run, players):
    options = "--players", players, "--seed", 1, *rules_file("rounds = 2")
    status, out, _ = run("demo", "--happy-hour", *options)
    assert status == 0
    assert " had put " in out or out.count("Nobody places a sticker.") == 2
    assert text.SEAT_NAMES[players - 1] in out
    assert " win" in " ".join(out.splitlines()[-2:])
    assert max(map(len, out.splitlines())) <= 80


def test_rules_names_and_a_catalogue_of_ones_own(run):
    Path("rules.toml").write_bytes("rounds = 1\r\n".encode("utf-8-sig"))
    Path("fr.toml").write_text('language = "fr"\npad.round = "Manche"')
    out = run("demo", "--rules", "rules.toml", "--lang", "fr.toml", "--name", "Nord").out
    assert "Round 1: Nord deals" in out
    assert "Round 2" not in out
    assert "\nManche " in out


def test_an_ascii_terminal_gets_german_spelled_out():
    out = output_of([*HALFPINT, "rank", "1R 2G 3B 4K 5R", "--lang", "de"], PYTHONIOENCODING="ascii")
    assert out.splitlines()[0] == b"1R 2G 3B 4K 5R: Strasse"


@pytest.mark.parametrize(
    "command", [["rank", "7R"], ["--help"], ["play"], ["simulate", "--games", "1"]]
)
def test_a_closed_pipe_ends_quietly(command):
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = subprocess.run(
            [*HALFPINT, *command], env=buffered, input=b"", stdout=pipe, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize("hand", [["2R", "9G"], ["r2,g9"], ["9g;", "2r"], ["red", "2", "9 Green"]])
def test_rank_lists_the_strongest_first(run, hand):
    assert run("rank", *hand, "--table", "9B").out.splitlines() == [
        "9G with 9B from the table: pair",
        "2R: single",
    ]


def test_rank_takes_stickers_in_order(run):
    out = run("rank", "2G", "--sticker", "lucky-seven", "2G", "--sticker", "top-up", "2g").out
    assert out == "2G[8G]: single\n"


@pytest.mark.parametrize("name", ["Lucky Seven", "LUCKY_SEVEN"])
def test_rank_takes_a_sticker_as_people_write_it(run, name):
    assert run("rank", "2G", "--sticker", name, "2G").out == "2G[7G]: single\n"


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_rank_takes_our_german_names(run, form):
    sticker = unicodedata.normalize(form, "Glückssieben")
    out = run("rank", "gelb", 9, "--sticker", sticker, "9 Gelb", "--lang", "de").out
    assert out.startswith("9Y[7Y]: ")


def test_a_default_name_never_repeats_a_chosen_one(run):
    out = run("demo", "--players", 2, "--name", "Corax Dark", "--seed", 7).out
    assert "Corax Dark bets against" in out
    assert "Corax Dark bets against Corax Dark" not in out


def test_rank_tells_apart_stickers_that_differ_only_in_case(run):
    sheet = [
        f'[stickers.{name}]\nmin_prediction = 0\neffect = "set_value"\nvalue = {value}\n'
        for name, value in (("up", 5), ("Up", 9))
    ]
    Path("sheet.toml").write_text("".join(sheet))
    rank = "rank", "2G", "--rules", "sheet.toml", "--sticker"
    assert run(*rank, "Up", "2G").out == "2G[9G]: single\n"
    assert "no sticker UP; it has: up Up" in run(*rank, "UP", "2G").complaint()


def test_a_section_of_the_kit_may_be_named_in_capitals(run):
    assert run("conformance", "--section", "Deals").status == 0


def test_replay_prints_a_finished_game(run):
    game = states_to_show(2)[-1]
    records.save(game, "game.json", names=["Nord", "Süd"])
    status, out, _ = run("replay", "game.json", "--lang", "de")
    assert status == 0
    assert out.startswith("Runde 1: Nord gibt")
    assert out.endswith(text.pad(game.pad, names=["Nord", "Süd"], lang="de") + "\n")


def test_replay_shows_a_hand_only_on_request(run):
    game = hp.new_game(2, seed=7)
    records.save(game, "game.json")
    hands = [hp.format_cards(hand) for hand in game.hands]
    assert [hand in run("replay", "game.json").out for hand in hands] == [False, False]
    assert [hand in run("replay", "game.json", "--seat", 1).out for hand in hands] == [False, True]


def test_replay_of_a_game_that_waits_for_its_first_deal(run):
    records.save(hp.new_manual_game(2), "game.json")
    assert "Round 1 of 10: dealing" in run("replay", "game.json").out


def test_replay_keeps_names_from_steering_the_terminal(run):
    names = [name.replace("\ud800", "") for name in AWKWARD_NAMES]
    records.save(states_to_show(7)[-1], "game.json", names=names)
    status, out, _ = run("replay", "game.json")
    assert status == 0
    assert out.replace("\n", "").isprintable()


def test_replay_names_the_place_of_an_illegal_move(run):
    record = records.to_dict(states_to_show(2)[-1])
    record["data"]["actions"][1]["seat"] = 0
    Path("game.json").write_text(json.dumps(record))
    assert "game.json: $.data.actions[1]" in run("replay", "game.json").complaint()


def test_simulate_gives_the_librarys_figures_on_any_number_of_workers(run):
    lineup, rules = [bots.HeuristicBot(), bots.RandomBot()], rules_file("rounds = 2")
    summary = simulation.simulate(lineup, games=6, seed=3, rules=hp.Rules(rounds=2))
    command = "simulate", "--bots", "Heuristic", "random", "--games", 6, "--seed", 3, *rules
    figures = json.loads(run(*command, "--json").out)
    assert figures["totals"][1]["value"] == summary.totals[1].value
    assert figures["bots"] == ["heuristic", "random"]
    assert json.loads(run(*command, "--json", "--workers", 2).out) == figures
    status, table, progress = run(*command)
    assert (status, progress) == (0, "")
    assert f"{summary.totals[1].value:.1f} (" in table
    assert f"{summary.brawl_rate.value:.1%} (" in table


def test_simulate_pairs_the_deals_and_compares_the_first_bot_with_the_others(run):
    lineup = [bots.HeuristicBot(skill=0.25), bots.RandomBot()]
    rules = hp.Rules(rounds=1)
    summary = simulation.simulate(lineup, games=4, seed=0, rules=rules, paired=True)
    command = "simulate", "--paired", *rules_file("rounds = 1"), "--bots"
    two = "Heuristic:0,25", "random", "--games", 4
    table = run(*command, *two).out
    lead = summary.total_differences[0][1]
    assert "The lead of heuristic:0.25 over" in table
    assert f"{lead.value:+.1f} ({lead.low:+.1f} to {lead.high:+.1f})" in table
    results = json.loads(run(*command, *two, "--json").out)["results"]
    assert [each["seed"] for each in results] == [str(each.seed) for each in summary.results]
    assert json.loads(run(*command, *["random"] * 3, "--json").out)["games"] == 201


def test_the_engine_answers_each_line_in_utf_8_without_rich():
    start = {"players": 2, "seed": 7, "names": ["Zoë", "Ale"]}
    request = {"jsonrpc": "2.0", "id": "ä", "method": "game.start", "params": start}
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_RICH, "engine"],
        input=b"?\n" + json.dumps(request, ensure_ascii=False).encode() + b"\n",
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        timeout=120,
    )
    refusal, reply = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr) == (0, b"")
    assert refusal["error"]["code"] == -32700
    assert (reply["id"], reply["result"]["to_act"]) == ("ä", [0, 1])


@pytest.mark.skipif(os.name != "posix", reason="needs a shell that closes a stream")
@pytest.mark.parametrize("closed", ["<&-", ">&- </dev/null"])
def test_the_engine_ends_quietly_without_a_stream(closed):
    assert output_of(["sh", "-c", f"{shlex.join(HALFPINT)} engine {closed}"]) == b""


def test_the_engine_describes_itself(run):
    assert json.loads(run("engine", "--openrpc").out) == engine.openrpc()


def test_conformance_passes_this_library_and_fails_a_silent_program(run):
    assert run("conformance", "--section", "deals").out.splitlines()[-1].startswith("OK")
    silent = shlex.join([sys.executable, "-c", "pass"])
    status, out, _ = run("conformance", "--section", "deals", "--command", silent)
    assert status == 1
    assert "NOT OK" in out


def test_play_needs_filelock(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "filelock", None)
    assert "pip install filelock" in run("play").complaint()
    assert os.listdir() == []


def test_only_play_and_the_tables_of_simulate_need_rich(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "rich", None)
    for command in ("play", "simulate"):
        assert "pip install rich" in run(command).complaint()
    assert os.listdir() == []
    assert run("simulate", "--games", 1, "--json").status == 0


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("", 2, "name a command"),
        ("dance", 2, "invalid choice"),
        ("demo --seed seven", 2, "--seed"),
        ("demo --frob\x1b[2J", 2, "unrecognized"),
        ("demo --seed -1", 1, "a seed must be"),
        ("demo --players 8", 1, "2 to 7 players, not 8"),
        ("demo --players 0", 1, "2 to 7 players, not 0"),
        ("demo --players 99999999999999999999", 1, "2 to 7 players"),
        ("demo --players 8 --lang de", 1, "2 bis 7 Personen"),
        ("demo --players 2 --name A --name B --name C", 1, "3 names are too many"),
        ("--lang de score missing.txt", 1, "missing.txt: Diese Datei"),
        ("hint notes.txt --seat Anna Lena", 2, "Lena; put a value with spaces in quotes"),
        ("demo --lang fr", 1, "no catalogue for 'fr'"),
        ("demo --lang fr.toml", 1, "fr.toml: No such file"),
        ("demo --lang bad.toml", 1, "language must be"),
        ("demo --rules missing.toml", 1, "missing.toml: No such file"),
        ("demo --rules bad.toml", 1, "did you mean rounds"),
        ("rank 5 red 8 bleu", 1, "'8 bleu' is not a card"),
        ("rank 14R", 1, "'14R' is not a card"),
        ("rank 7R --table 7R", 1, "7R is named twice"),
        ("rank ,", 1, "at least one card"),
        ("rank 7R --sticker nope 7R", 1, "no sticker nope"),
        ("rank 7R --sticker top-up 7R,8R", 1, "name one card"),
        ("replay bad.toml", 1, "bad.toml: line 1"),
        ("replay .", 1, ".: "),
        ("simulate --games 0", 1, "games must be"),
        ("simulate --paired --games 7", 1, "a multiple of 4"),
        ("simulate --bots random heuristic:2", 2, "a skill from 0 to 1"),
        ("play --bot random:0.5", 2, "a skill from 0 to 1"),
        ("simulate --workers 0", 2, "--workers"),
        ("simulate --bots random", 1, "2 to 7 players, not 1"),
        ("conformance --timeout nan", 1, "timeout"),
        ("conformance --command ./missing", 1, "cannot start"),
        ("play --humans 3 --players 2", 1, "3 people are too many"),
        ("play --first-dealer 4", 1, "from 0 to 3, not 4"),
        ("play missing/game.json", 1, "missing/game.json: No such file"),
    ],
)
def test_a_mistake_gives_one_line(run, command, status, cause):
    Path("bad.toml").write_text("round = 5")
    assert cause in run(*command.split()).complaint(status)
    assert os.listdir() == ["bad.toml"]


def test_the_command_line_uses_the_public_api_alone():
    imported = set()
    for path in Path(cli.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                imported |= {f"{getattr(node, 'module', '')}.{each.name}" for each in node.names}
    assert "halfpint.text" in imported
    private = {name for name in imported if "._" in name}
    assert {name for name in private if not name.startswith("halfpint.cli.")} == set()
