"""The manual's examples that are not doctests."""

import re
import shlex
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from halfpint import bots, cli, simulation

DOCS = Path(__file__).parents[2] / "docs"


def read(page):
    return (DOCS / page).read_text(encoding="utf-8")


def commands(page):
    return [shlex.split(line, comments=True) for line in re.findall(r"\$ (.+)", read(page))]


def test_the_house_rules_command_plays_by_the_file(tmp_path, monkeypatch, capsys):
    edited = read("examples/house-rules.toml").replace("rounds = 10", "rounds = 4")
    (tmp_path / "house-rules.toml").write_text(edited, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    ((_, *arguments),) = commands("howto/house-rules.rst")
    assert cli.main([*arguments, "--seed", "7"]) == 0
    assert re.findall(r"^Round (\d+):", capsys.readouterr().out, re.MULTILINE) == [*"1234"]


@pytest.mark.integration
def test_the_cluster_commands_find_what_one_process_finds(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    scheduler, worker, (_, script, address) = (
        [word.replace("SCHEDULER", "127.0.0.1").replace("8786", port) for word in command]
        for command in commands("howto/cluster.rst")
    )
    scheduler += ["--port", port]
    worker[worker.index("--nworkers") + 1] = "1"
    worker += ["--host", "127.0.0.1"]
    with ExitStack() as running:
        for command in scheduler, worker:
            local = [*command, "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            process = subprocess.Popen([sys.executable, "-m", *local], cwd=tmp_path)
            running.enter_context(process)
            running.callback(process.terminate)
        client = [sys.executable, DOCS / "examples" / script, address]
        printed = subprocess.check_output(client, text=True, timeout=120)
    lineup = [bots.HeuristicBot(), *[bots.RandomBot()] * 3]
    assert printed == f"{simulation.simulate(lineup, games=100, seed=1).win_rates[0]:.1%}\n"
