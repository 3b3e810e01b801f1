"""The server example, as a process of its own with real HTTP clients on loopback."""

import os
import random
import re
import subprocess
import sys
import textwrap
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import halfpint as hp
from halfpint import records

pytestmark = pytest.mark.integration

DOCS = Path(__file__).parents[2] / "docs"
NAMES = ["Ale", "Lager <b>", "Stößchen", "Porter"]


class Server:
    def __init__(self, folder):
        self.folder = folder
        (folder / "rules.toml").write_text('rounds = 3\nstickers = "house"\n')
        self.start()

    def start(self):
        import httpx

        log = self.folder / "log.txt"
        flask = [sys.executable, "-m", "flask", "--app", DOCS / "examples" / "server.py"]
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [*flask, "run", "--host", "127.0.0.1", "--port", "0"],
                cwd=self.folder,
                env=os.environ | {"FLASK_RULES": "rules.toml", "PYTHONDONTWRITEBYTECODE": "1"},
                stdout=output,
                stderr=output,
            )
        deadline = time.monotonic() + 60
        while not (found := re.search(r"(http://127\.0\.0\.1:\d+)\s", log.read_text())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                pytest.fail(log.read_text())
            time.sleep(0.02)
        self.url = found[1]
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.http.close()
        self.start()


class Table:
    def __init__(self, server):
        self.server = server
        created = server.http.post("/games", data={"name": NAMES}).raise_for_status().json()
        self.path, self.tokens = f"/games/{created['id']}", created["tokens"]

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def get(self, what, seat):
        return self.server.http.get(f"{self.path}/{what}", headers=self.headers(seat))

    def view(self, seat):
        return records.loads(self.get("view", seat).text, hp.View)

    def post(self, body, turn, seat):
        url = f"{self.path}/moves?turn={turn}"
        return self.server.http.post(url, content=body, headers=self.headers(seat))

    def move(self, action, turn):
        return self.post(records.dumps(action), turn, action.seat)

    def at_once(self, actions, turn):
        ready = threading.Barrier(len(actions))

        def send(action):
            ready.wait()
            return self.move(action, turn).status_code

        with ThreadPoolExecutor(len(actions)) as pool:
            return list(pool.map(send, actions))

    def advance(self, rng):
        """Everyone who may move does so at the same moment."""
        views = [self.view(seat) for seat in self.view(None).to_act]
        actions = [rng.choice(view.legal_actions) for view in views]
        assert self.at_once(actions, views[0].turn) == [200] * len(actions)
        return actions


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server"))
    yield running
    running.kill()
    running.http.close()


@pytest.fixture
def table(server):
    return Table(server)


def refusal(response):
    return response.status_code, records.loads(response.text, hp.HalfPintError).code


def test_a_whole_game_is_the_one_that_the_library_plays(table):
    rng, sent, seen = random.Random(1), [], [[] for _ in NAMES]
    while table.view(None).result is None:
        sent += table.advance(rng)
        for seat, events in enumerate(seen):
            text = table.get(f"events?since={len(events)}", seat).text
            events += records.loads(text, tuple[hp.Event, ...])

    game = hp.new_manual_game(len(NAMES), rules=table.view(None).rules)
    dealt = [[event for event in events if isinstance(event, hp.RoundDealt)] for events in seen]
    for action in sent:
        if game.phase is hp.Phase.DEALING:
            own = [rounds[game.round - 1] for rounds in dealt]
            deal = hp.Deal(own[0].table, [each.hand for each in own], turned_up=own[0].turned_up)
            game = hp.apply_deal(game, deal)
        game = hp.apply(game, action)
    assert game.rules.stickers == hp.HOUSE_STICKERS
    for seat, events in enumerate(seen):
        assert table.view(seat) == hp.view_for(game, seat)
        assert tuple(events) == hp.events_for(game, seat)
    assert table.get("view", 0).json()["names"] == NAMES
    assert refusal(table.move(sent[-1], game.turn - 1)) == (409, "game_over")


def test_sealed_moves_sent_at_the_same_moment_all_count(server):
    for _ in range(10):
        table = Table(server)
        assert table.at_once([hp.Predict(seat, seat) for seat in range(4)], 0) == [200] * 4
        assert table.view(None).predictions == (0, 1, 2, 3)


def test_of_one_seats_moves_at_the_same_moment_one_counts(table):
    answers = table.at_once([hp.Predict(0, tricks) for tricks in range(6)], 0)
    assert sorted(answers) == [200] + [409] * 5
    assert table.view(0).predictions[0] == answers.index(200)


def test_a_late_retry_is_refused_although_the_move_is_legal_again(table):
    rng = random.Random(2)
    first = table.advance(rng)[0]
    while table.view(None).round == 1:
        table.advance(rng)
    before = table.view(0)
    assert first in before.legal_actions
    assert refusal(table.move(first, 0)) == (409, "stale_turn")
    assert table.post(records.dumps(first), "", 0).status_code == 400
    assert table.view(0) == before


def test_nobody_can_move_for_another_seat(table):
    rng = random.Random(3)
    while table.view(None).phase is not hp.Phase.PLAYING:
        table.advance(rng)
    (seat,) = table.view(None).to_act
    before = table.view(seat)
    held, not_held = before.legal_actions[0], hp.Play(seat, before.turned_up)
    for sender in (seat + 1) % 4, None:
        answers = [table.post(records.dumps(a), before.turn, sender) for a in (held, not_held)]
        assert [answer.status_code for answer in answers] == [403, 403]
        assert answers[0].text == answers[1].text
    assert table.view(seat) == before


def test_nobody_can_look_for_another_seat(table):
    table.move(hp.Predict(1, 5), 0).raise_for_status()
    hand = [f'"{card}"' for card in table.view(1).hand]
    assert all(card in table.get("view", 1).text for card in hand)
    for looker in 0, None:
        assert table.view(looker).predictions == (None,) * 4
        for what in "view?seat=1", "events?since=0&seat=1":
            text = table.get(what, looker).raise_for_status().text
            assert not any(card in text for card in hand)
    for token in Table(table.server).tokens[1], table.tokens[1][:-1]:
        table.tokens[1] = token
        assert table.get("view", 1).status_code == 403
        assert table.get("events?since=0", 1).status_code == 403


def test_killing_the_server_loses_no_accepted_move(table):
    rng = random.Random(4)
    for moves in 2, 5, 9:  # into predicting, stickering and playing
        for _ in range(moves):
            view = table.view(table.view(None).to_act[0])
            answer = table.move(rng.choice(view.legal_actions), view.turn).raise_for_status()
        table.server.restart()
        assert table.get("view", view.seat).text == answer.text


def test_killing_it_amid_requests_loses_no_accepted_move(server):
    import httpx

    tables = [Table(server) for _ in range(6)]
    moves = [(table, hp.Predict(seat, 3)) for table in tables for seat in range(4)]
    accepted = []

    def send(table, action):
        try:
            table.move(action, 0).raise_for_status()
        except httpx.TransportError:
            return
        accepted.append((table, action))
        if len(accepted) >= 8:
            server.kill()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(send, *zip(*moves, strict=True)))
    server.restart()
    assert len(accepted) >= 8
    for table, action in accepted:
        assert table.view(action.seat).predictions[action.seat] == 3
    for table, action in moves:
        assert table.move(action, 0).status_code in (200, 409)
    assert all(table.view(None).predictions == (3,) * 4 for table in tables)


def test_bad_requests_are_refused_with_their_cause(table):
    http = table.server.http
    assert refusal(table.post(b"\xff{", 0, 0)) == (422, "invalid_record")
    assert refusal(table.post(records.dumps(hp.Rules()), 0, 0)) == (422, "invalid_record")
    assert refusal(table.move(hp.Bet(0, 1), 0)) == (422, "wrong_phase")
    assert refusal(table.get("events?since=-1", 0)) == (422, "invalid_argument")
    assert refusal(http.post("/games", data={"name": ["Alone"]})) == (422, "invalid_players")
    assert table.post(" " * 20_001, 0, 0).status_code == 413
    assert http.get("/games/none/view").status_code == 404


def test_the_client_in_the_manual_plays_a_game(server, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    page = (DOCS / "howto" / "server.rst").read_text(encoding="utf-8")
    code = re.search(r"code-block:: python\n((?:\n|   .*\n)+)", page)[1]
    exec(textwrap.dedent(code).replace("http://127.0.0.1:5000", server.url), {})
    assert re.fullmatch(r"Winners: \[\d.*\]\n", capsys.readouterr().out)
