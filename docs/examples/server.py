"""A game server with no game logic of its own: Flask, SQLite and a secret token for each seat.

Start it with ``flask --app server run``. FLASK_DATABASE names the database file, and FLASK_RULES
a rules file for new games.
"""

import hashlib
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from flask import Flask, Response, abort, jsonify, request
from werkzeug.exceptions import HTTPException

import halfpint as hp
from halfpint import records

app = Flask(__name__)
app.config.update(DATABASE="games.sqlite", RULES=None, MAX_CONTENT_LENGTH=20_000)
app.config.from_prefixed_env()
RULES = records.load_rules(app.config["RULES"]) if app.config["RULES"] else hp.Rules()


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """One request at a time, across threads and processes, so that no move overwrites another."""
    with closing(sqlite3.connect(app.config["DATABASE"], timeout=30)) as db, db:
        db.execute("BEGIN IMMEDIATE")
        yield db


with transaction() as setup:
    setup.execute("CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, record TEXT)")
    setup.execute("CREATE TABLE IF NOT EXISTS seats (digest TEXT PRIMARY KEY, game TEXT, seat INT)")


def digest(token: str) -> str:
    """Only digests are stored, so that a copy of the database lets nobody move."""
    return hashlib.sha256(token.encode()).hexdigest()


def find_game(db: sqlite3.Connection, game_id: str) -> records.Record[hp.Game]:
    row = db.execute("SELECT record FROM games WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        abort(404, "There is no such game.")
    return records.loads(row[0], records.Record[hp.Game])


def find_seat(db: sqlite3.Connection, game_id: str) -> int | None:
    """The token alone says who is asking. Without one it is a spectator."""
    if "Authorization" not in request.headers:
        return None
    token = request.headers["Authorization"].removeprefix("Bearer ")
    query = "SELECT seat FROM seats WHERE digest = ? AND game = ?"
    row = db.execute(query, (digest(token), game_id)).fetchone()
    if row is None:
        abort(403, "This token is not for a seat in this game.")
    return int(row[0])


def number(name: str) -> int:
    value = request.args.get(name, type=int)
    if value is None:
        abort(400, f"Add ?{name}= with a whole number.")
    return value


def send(value: records.Recordable, names: tuple[str, ...] | None = None) -> Response:
    text = records.dumps(value, names=names)
    return Response(text, mimetype="application/json", headers={"Cache-Control": "no-store"})


@app.post("/games")
def create_game() -> tuple[Response, int]:
    names = request.form.getlist("name")
    game = hp.new_game(len(names), seed=hp.random_seed(), rules=RULES)
    game_id, tokens = secrets.token_urlsafe(12), [secrets.token_urlsafe() for _ in names]
    with transaction() as db:
        db.execute("INSERT INTO games VALUES (?, ?)", (game_id, records.dumps(game, names=names)))
        for seat, token in enumerate(tokens):
            db.execute("INSERT INTO seats VALUES (?, ?, ?)", (digest(token), game_id, seat))
    return jsonify(id=game_id, tokens=tokens), 201


@app.get("/games/<game_id>/view")
def show_view(game_id: str) -> Response:
    with transaction() as db:
        saved, seat = find_game(db, game_id), find_seat(db, game_id)
    return send(hp.view_for(saved.value, seat), saved.names)


@app.get("/games/<game_id>/events")
def list_events(game_id: str) -> Response:
    with transaction() as db:
        saved, seat = find_game(db, game_id), find_seat(db, game_id)
    return send(hp.events_for(saved.value, seat, since=number("since")), saved.names)


@app.post("/games/<game_id>/moves")
def make_move(game_id: str) -> Response:
    action, turn = records.loads(request.get_data(), hp.Action), number("turn")
    with transaction() as db:
        saved, seat = find_game(db, game_id), find_seat(db, game_id)
        # Before apply, whose refusals would tell which cards the other seat holds.
        if action.seat != seat:
            abort(403, "A move needs the token of its own seat.")
        game = hp.apply(saved.value, action, turn=turn)
        text = records.dumps(game, names=saved.names)
        db.execute("UPDATE games SET record = ? WHERE id = ?", (text, game_id))
    # The answer follows the commit, so a move that was accepted survives a crash.
    return send(hp.view_for(game, seat), saved.names)


@app.errorhandler(hp.HalfPintError)
def refuse(error: hp.HalfPintError) -> tuple[Response, int]:
    too_late = isinstance(error, hp.StaleTurnError | hp.AlreadyActedError | hp.GameOverError)
    return send(error), 409 if too_late else 422


@app.errorhandler(HTTPException)
def refuse_request(error: HTTPException) -> tuple[Response, int]:
    return jsonify(message=error.description), error.code or 500
