"""The declarations are current, and the example compiles strictly and plays its game."""

import json
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from jsonschema import Draft7Validator

import halfpint as hp
from halfpint import engine, records, text
from tests.generators.typescript import DECLARATIONS, EXAMPLE, GENERATOR, declarations, install

SOURCE = (EXAMPLE / "play.ts").read_text(encoding="utf-8")


def code_of(source):
    return re.sub(r'//.*|/\*(?s:.*?)\*/|"[^"\n]*"', "", source)


def test_the_example_is_short_and_never_overrules_the_compiler():
    assert len(SOURCE.splitlines()) < 80
    assert not re.search(r"\bany\b|\bas\b|[\w)\]]!(?!=)|[=(,] *<\w", code_of(SOURCE))
    assert "@ts-" not in SOURCE


def test_the_declarations_leave_only_a_caller_s_own_data_untyped():
    code = code_of(DECLARATIONS.read_text(encoding="utf-8"))
    assert not re.search(r"\bany\b|(data|params|result)\??: unknown|export \w+ \w+\d\b", code)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("typescript") / "example")
    install(folder, GENERATOR, "@open-rpc/meta-schema@1.14.9")
    return folder


@pytest.mark.integration
def test_the_declarations_are_current(project):
    hint = "run python -m tests.generators.typescript"
    assert declarations(project) == DECLARATIONS.read_text(encoding="utf-8"), hint


@pytest.mark.integration
def test_the_description_is_openrpc(project):
    script = "console.log(JSON.stringify(require('@open-rpc/meta-schema').openrpcDocument))"
    command = ["node", "--input-type=commonjs", "-e", script]
    # Its references to JSON Schema's own schema are addresses; another test checks those parts.
    written = subprocess.check_output(command, cwd=project, encoding="utf-8")
    meta = json.loads(re.sub(r'"\$ref":"https:[^"]*"', '"type":["object","string"]', written))
    Draft7Validator({key: meta[key] for key in meta if key not in ("$schema", "$id")}).validate(
        engine.openrpc()
    )


@pytest.mark.integration
def test_the_example_plays_a_whole_game_across_a_restart(project):
    # npm puts this folder first on the PATH, so the example finds the halfpint under test.
    command = project / "node_modules" / ".bin" / "halfpint"
    command.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m halfpint "$@"\n')
    command.chmod(0o755)
    shown = subprocess.check_output(["npm", "start", "--silent"], cwd=project, encoding="utf-8")
    saved = records.load(project / "game.json", records.Record[hp.Game])
    assert (saved.value.phase, saved.value.seed, saved.names) == (hp.Phase.OVER, 7, ("Me", "", ""))
    assert shown == f"Saved in round 6.\n{text.pad(saved.value.pad, names=saved.names)}\n"


@pytest.mark.integration
def test_the_declarations_catch_mistakes(project):
    (project / "wrong.ts").write_text(
        'import type { HalfpintRecord, Methods } from "./halfpint.js";\n'
        'let a: Methods["game.move"]["params"] = { game: "", action: { type: "bet", seat: 0 } };\n'
        'const b: Methods["game.view"]["params"] = { game: "1", seat: "0" };\n'
        'const c = (record: HalfpintRecord) => record.type === "pad" && record.data.hand;\n'
        'const d = (r: HalfpintRecord): number[] => r.type === "pad" ? r.data.totals : [];\n'
    )
    command = ["node_modules/.bin/tsc", "--strict", "--noEmit", "--module", "nodenext", "wrong.ts"]
    found = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8").stdout
    assert re.findall(r"^wrong\.ts\((\d)", found, re.MULTILINE) == ["2", "3", "4"]
