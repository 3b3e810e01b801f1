"""The npm package, installed from its file into an empty folder, and other people's tools."""

import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import halfpint as hp
from halfpint import records, text

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = DOCS / "examples" / "engine"
BUILD = runpy.run_path(DOCS / "_ext" / "engine_client.py")
SUBPROCESS = [sys.executable, "-m", "halfpint", "engine"]
TSC = ["node_modules/.bin/tsc", "--strict", "--module", "nodenext", "--target", "es2022"]

both_ways = pytest.mark.parametrize("command", [[], SUBPROCESS], ids=["Pyodide", "subprocess"])


def code_of(source):
    return re.sub(r'//.*|/\*(?s:.*?)\*/|"[^"\n]*"', "", source)


def test_the_example_never_overrules_the_compiler():
    source = (EXAMPLE / "play.ts").read_text(encoding="utf-8")
    assert not re.search(r"\bany\b|\bas\b|[\w)\]]!(?!=)|[=(,] *<\w", code_of(source))
    assert "@ts-" not in source


def test_the_declarations_leave_only_a_caller_s_own_data_untyped():
    code = code_of(BUILD["declarations"]())
    assert not re.search(r"\bany\b|(data|params|result)\??: unknown", code)


def output(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    downloads, folder = tmp_path_factory.mktemp("downloads"), tmp_path_factory.mktemp("project")
    BUILD["write_downloads"](downloads)
    shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
    shutil.copytree(Path(__file__).with_name("clients"), folder, dirs_exist_ok=True)
    shutil.copy(downloads / "openrpc.json", folder)
    tools = ["@open-rpc/schema-utils-js@2.2.1", "@open-rpc/typings@1.13.1", "quicktype@26.0.0"]
    options = ["--no-audit", "--no-fund", "--prefer-offline"]
    output(folder, "npm", "install", *options, downloads / "halfpint.tgz", *tools)
    return folder


@pytest.mark.integration
@both_ways
def test_the_example_plays_a_whole_game_across_a_restart(project, command):
    (project / "game.json").unlink(missing_ok=True)
    shown = output(project, "npm", "start", "--silent", "--", *command)
    saved = records.load(project / "game.json", records.Record[hp.Game])
    assert (saved.value.phase, saved.value.seed, saved.names) == (hp.Phase.OVER, 7, ("Me", "", ""))
    assert shown == f"Saved in round 6.\n{text.pad(saved.value.pad, names=saved.names)}\n"


@pytest.mark.integration
@both_ways
def test_the_client_keeps_its_promises(project, command):
    output(project, *TSC, "--types", "node", "client.ts")
    assert "# fail 0" in output(project, "node", "--test-reporter=tap", "client.js", *command)


@pytest.mark.integration
def test_the_declarations_catch_mistakes(project):
    assert output(project, *TSC, "--noEmit", "mistakes.ts") == ""


@pytest.mark.integration
def test_openrpc_s_own_tools_take_the_description(project):
    typings = output(project, "node", "openrpc.cjs")
    assert "export type GameMove = (" in typings
    assert "export interface LightView {" in typings


@pytest.mark.integration
def test_a_go_client_with_generated_types_plays_a_game(project):
    guide = (DOCS / "howto" / "engine.rst").read_text(encoding="utf-8")
    output(project, *shlex.split(re.search(r"\$ (npx quicktype .*)", guide)[1]))
    shown = output(project, "go", "run", "play.go", "halfpint.go", *SUBPROCESS)
    game = records.loads(shown, hp.Game)
    assert (game.phase, game.rules.rounds) == (hp.Phase.OVER, 2)
    assert {type(action) for action in game.actions} == set(get_args(hp.Action))
