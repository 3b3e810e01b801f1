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
from functools import partial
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


def at_once(requests):
    ready = threading.Barrier(len(requests))

    def send(request):
        ready.wait()
        return request().status_code

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


class Follower:
    """A client that keeps a seat's events as the manual says."""

    def __init__(self, table, seat):
        self.table, self.seat, self.epoch, self.events = table, seat, 0, []

    def catch_up(self):
        answer = self.table.get(f"events?epoch={self.epoch}&since={len(self.events)}", self.seat)
        record = records.loads(answer.text, records.Record[tuple[hp.Event, ...]])
        self.events[record.metadata["since"] :] = record.value
        self.epoch = record.metadata["epoch"]
        return self.events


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

    def post(self, body, turn, seat, epoch=0, what="moves"):
        url = f"{self.path}/{what}?epoch={epoch}&turn={turn}"
        return self.server.http.post(url, content=body, headers=self.headers(seat))

    def move(self, action, turn, epoch=0):
        return self.post(records.dumps(action), turn, action.seat, epoch)

    def take_back(self, seat, turn, epoch=0):
        return self.post(b"", turn, seat, epoch, "take-backs")

    def at_once(self, actions, turn):
        return at_once([partial(self.move, action, turn) for action in actions])

    def first_lead(self):
        """Nobody places a sticker, since a play that reveals one cannot be taken back."""
        while (view := self.view(None)).phase is not hp.Phase.PLAYING:
            for seat in view.to_act:
                self.move(self.view(seat).legal_actions[0], view.turn).raise_for_status()
        return self.view(view.to_act[0])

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
    rng, sent, followers = random.Random(1), [], [Follower(table, seat) for seat in range(4)]
    while table.view(None).result is None:
        sent += table.advance(rng)
        seen = [follower.catch_up() for follower in followers]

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


def test_a_late_copy_of_a_move_that_was_taken_back_is_refused(table):
    before = table.first_lead()
    move, turn = before.legal_actions[0], before.turn
    table.move(move, turn).raise_for_status()
    answer = table.take_back(move.seat, turn + 1).raise_for_status().json()
    assert (answer["type"], answer["data"]["turn"]) == ("light_view", turn)
    assert table.move(move, turn).status_code == 409
    assert table.view(move.seat) == before
    assert table.move(move, turn, answer["metadata"]["epoch"]).status_code == 200


def test_a_reply_to_a_play_that_was_replaced_is_refused(table):
    lead = table.first_lead()
    table.move(lead.legal_actions[0], lead.turn)
    follow = table.view(table.view(None).to_act[0])
    table.take_back(lead.seat, follow.turn).raise_for_status()
    table.move(lead.legal_actions[-1], lead.turn, epoch=1).raise_for_status()
    assert table.view(follow.seat).turn == follow.turn
    assert table.move(follow.legal_actions[0], follow.turn).status_code == 409


def test_a_late_copy_of_a_take_back_leaves_the_new_move_alone(table):
    table.move(hp.Predict(0, 1), 0)
    assert at_once([partial(table.take_back, 0, 0)] * 3).count(200) == 1
    table.move(hp.Predict(0, 2), 0, epoch=1).raise_for_status()
    assert table.take_back(0, 0).status_code == 409
    assert table.view(0).predictions[0] == 2


def test_a_take_back_of_an_earlier_turn_leaves_the_latest_move_alone(table):
    lead = table.first_lead()
    table.move(lead.legal_actions[0], lead.turn)
    assert table.take_back(lead.seat, 0).status_code == 409
    assert table.take_back(None, lead.turn + 1).status_code == 403
    other = (lead.seat + 2) % 4
    assert refusal(table.take_back(other, lead.turn + 1)) == (409, "cannot_take_back")
    assert len(table.view(None).trick) == 1


def test_of_a_take_back_and_the_next_play_at_the_same_moment_one_counts(server):
    for _ in range(2):
        table = Table(server)
        lead = table.first_lead()
        table.move(lead.legal_actions[0], lead.turn)
        follow = table.view(table.view(None).to_act[0])
        back = partial(table.take_back, lead.seat, follow.turn)
        answers = at_once([back, partial(table.move, follow.legal_actions[0], follow.turn)])
        assert (answers, len(table.view(None).trick)) in [([200, 409], 0), ([409, 200], 2)]


def test_a_client_that_missed_take_backs_skips_no_event(table):
    lead, away = table.first_lead(), Follower(table, None)
    table.move(lead.legal_actions[0], lead.turn)
    withdrawn = away.catch_up()[-1]
    table.take_back(lead.seat, lead.turn + 1).raise_for_status()
    table.move(lead.legal_actions[-1], lead.turn, epoch=1).raise_for_status()
    # The second take-back cuts later than the first, and after all that the client has seen.
    follow = table.view(table.view(None).to_act[0])
    table.move(follow.legal_actions[0], follow.turn, epoch=1).raise_for_status()
    table.take_back(follow.seat, follow.turn + 1, epoch=1).raise_for_status()
    table.server.restart()
    assert away.catch_up() == Follower(table, None).catch_up()
    assert withdrawn not in away.events
    assert away.events[-1].cards == lead.legal_actions[-1].cards


@pytest.mark.parametrize(("scheme", "status"), [("bearer", 200), ("BEARER ", 200), ("Basic", 403)])
def test_the_tokens_scheme_may_be_in_any_case(table, scheme, status):
    headers = {"Authorization": f"{scheme} {table.tokens[0]}"}
    assert table.server.http.get(f"{table.path}/view", headers=headers).status_code == status


def test_a_wrong_method_is_told_the_right_ones(server):
    answer = server.http.get("/games")
    assert (answer.status_code, answer.headers["Content-Type"]) == (405, "application/json")
    assert "POST" in answer.headers["Allow"]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_the_database_is_private(server):
    assert (server.folder / "games.sqlite").stat().st_mode & 0o777 == 0o600


def test_nobody_can_move_for_another_seat(table):
    before = table.first_lead()
    seat = before.seat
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
        for what in "view?seat=1", "view?light&seat=1", "events?epoch=0&since=0&seat=1":
            text = table.get(what, looker).raise_for_status().text
            assert not any(card in text for card in hand)
    for token in Table(table.server).tokens[1], table.tokens[1][:-1]:
        table.tokens[1] = token
        assert table.get("view", 1).status_code == 403
        assert table.get("events?epoch=0&since=0", 1).status_code == 403


def test_killing_the_server_loses_no_accepted_move(table):
    rng = random.Random(4)
    for moves in 2, 5, 9:  # into predicting, stickering and playing
        for _ in range(moves):
            view = table.view(table.view(None).to_act[0])
            answer = table.move(rng.choice(view.legal_actions), view.turn).raise_for_status()
        table.server.restart()
        assert table.get("view?light", view.seat).text == answer.text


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
    assert refusal(table.get("events?epoch=0&since=-1", 0)) == (422, "invalid_argument")
    assert refusal(http.post("/games", data={"name": ["Alone"]})) == (422, "invalid_players")
    assert table.post(" " * 20_001, 0, 0).status_code == 413
    assert http.get("/games/none/view").status_code == 404


def test_the_client_in_the_manual_plays_a_game(server, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    page = (DOCS / "howto" / "server.rst").read_text(encoding="utf-8")
    code = re.search(r"code-block:: python\n((?:\n|   .*\n)+)", page)[1]
    exec(textwrap.dedent(code).replace("http://127.0.0.1:5000", server.url), {})
    assert re.fullmatch(r"Winners: \[\d.*\]\n", capsys.readouterr().out)
