"""A game server with no game logic of its own: Flask, SQLite and a secret token for each seat.

Start it with ``flask --app server run``. FLASK_DATABASE names the database file, and FLASK_RULES
a rules file for new games.
"""

import hashlib
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from flask import Flask, Response, abort, jsonify, request
from werkzeug.exceptions import HTTPException

import halfpint as hp
from halfpint import records

app = Flask(__name__)
app.config.update(DATABASE="games.sqlite", RULES=None, MAX_CONTENT_LENGTH=20_000)
app.config.from_prefixed_env()
RULES = records.load_rules(app.config["RULES"]) if app.config["RULES"] else hp.DEFAULT_RULES


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """One request at a time, across threads and processes, so that no move overwrites another."""
    with closing(sqlite3.connect(app.config["DATABASE"], timeout=30)) as db, db:
        db.execute("BEGIN IMMEDIATE")
        yield db


Path(app.config["DATABASE"]).touch(mode=0o600)  # It holds every hand and seed.
with transaction() as setup:
    setup.execute("CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, record TEXT)")
    setup.execute("CREATE TABLE IF NOT EXISTS seats (digest TEXT PRIMARY KEY, game TEXT, seat INT)")


def digest(token: str) -> str:
    """Only digests are stored, so that a copy of the database lets nobody move."""
    return hashlib.sha256(token.encode()).hexdigest()


def number(name: str) -> int:
    value = request.args.get(name, type=int)
    if value is None:
        abort(400, f"Add ?{name}= with a whole number.")
    return value


def send(text: str) -> Response:
    return Response(text, mimetype="application/json", headers={"Cache-Control": "no-store"})


@dataclass
class Table:
    game: hp.Game
    names: tuple[str, ...] | None
    #: How many events each take-back left standing.
    cuts: list[int]

    @property
    def epoch(self) -> int:
        """Turns and events are numbered again after a take-back, but in a new epoch."""
        return len(self.cuts)

    def record(self) -> str:
        return records.dumps(self.game, names=self.names, metadata={"cuts": self.cuts})

    def view(self, seat: int | None, *, light: bool) -> Response:
        view, metadata = hp.view_for(self.game, seat), {"epoch": self.epoch}
        return send(records.dumps(view, names=self.names, metadata=metadata, light=light))


def find_seat(db: sqlite3.Connection, game_id: str) -> int | None:
    """The token alone says who is asking. Without one it is a spectator."""
    if "Authorization" not in request.headers:
        return None
    given = request.authorization
    token = given.token if given and given.type == "bearer" else None
    query = "SELECT seat FROM seats WHERE digest = ? AND game = ?"
    row = db.execute(query, (digest(token or ""), game_id)).fetchone()
    if row is None:
        abort(403, "This token is not for a seat in this game.")
    return int(row[0])


@contextmanager
def at_table(game_id: str) -> Iterator[tuple[Table, int | None]]:
    """The table and the caller's seat. A change is committed before any answer goes out."""
    with transaction() as db:
        row = db.execute("SELECT record FROM games WHERE id = ?", (game_id,)).fetchone()
        if row is None:
            abort(404, "There is no such game.")
        saved = records.loads(row[0], records.Record[hp.Game])
        table = Table(saved.value, saved.names, list((saved.metadata or {}).get("cuts", ())))
        yield table, find_seat(db, game_id)
        if table.game is not saved.value:
            db.execute("UPDATE games SET record = ? WHERE id = ?", (table.record(), game_id))


@app.post("/games")
def create_game() -> tuple[Response, int]:
    names = tuple(request.form.getlist("name"))
    table = Table(hp.new_game(len(names), seed=hp.random_seed(), rules=RULES), names, [])
    game_id, tokens = secrets.token_urlsafe(12), [secrets.token_urlsafe() for _ in names]
    with transaction() as db:
        db.execute("INSERT INTO games VALUES (?, ?)", (game_id, table.record()))
        for seat, token in enumerate(tokens):
            db.execute("INSERT INTO seats VALUES (?, ?, ?)", (digest(token), game_id, seat))
    return jsonify(id=game_id, tokens=tokens), 201


@app.get("/games/<game_id>/view")
def show_view(game_id: str) -> Response:
    with at_table(game_id) as (table, seat):
        return table.view(seat, light="light" in request.args)


@app.get("/games/<game_id>/events")
def list_events(game_id: str) -> Response:
    with at_table(game_id) as (table, seat):
        # What the caller has seen holds only up to the earliest cut that it has missed.
        since = min([number("since"), *table.cuts[max(number("epoch"), 0) :]])
    events = hp.events_for(table.game, seat, since=since)
    metadata = {"epoch": table.epoch, "since": since}
    return send(records.dumps(events, names=table.names, metadata=metadata))


@app.post("/games/<game_id>/moves")
def make_move(game_id: str) -> Response:
    action = records.loads(request.get_data(), hp.Action)
    with at_table(game_id) as (table, seat):
        # Before apply, whose refusals would tell which cards the other seat holds.
        if action.seat != seat:
            abort(403, "A move needs the token of its own seat.")
        if number("epoch") != table.epoch:
            abort(409, "A move has been taken back since. Fetch the view again.")
        table.game = hp.apply(table.game, action, turn=number("turn"))
    return table.view(seat, light=True)


@app.post("/games/<game_id>/take-backs")
def take_back(game_id: str) -> Response:
    with at_table(game_id) as (table, seat):
        if seat is None:
            abort(403, "A take-back needs the token of a seat.")
        if (number("epoch"), number("turn")) != (table.epoch, table.game.turn):
            abort(409, "The game has moved on since. Fetch the view again.")
        table.game = hp.take_back(table.game, seat)
        table.cuts.append(len(hp.events_for(table.game, None)))
    return table.view(seat, light=True)


@app.errorhandler(hp.HalfPintError)
def refuse(error: hp.HalfPintError) -> tuple[Response, int]:
    too_late = hp.StaleTurnError | hp.AlreadyActedError | hp.GameOverError | hp.CannotTakeBackError
    return send(records.dumps(error)), 409 if isinstance(error, too_late) else 422


@app.errorhandler(HTTPException)
def refuse_request(error: HTTPException) -> tuple[Response, int, list[tuple[str, str]]]:
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    return jsonify(message=error.description), error.code or 500, headers
