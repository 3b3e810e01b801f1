"""The methods that start, change, show and save a game."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice
from types import EllipsisType
from typing import Annotated, TypeAlias, TypedDict, Unpack

from attrs import evolve

import halfpint as hp
from halfpint import records
from halfpint._checks import check_number
from halfpint._codec import LIGHT_VIEW, SEED, number
from halfpint.engine._call import Call
from halfpint.engine._errors import InvalidRequestError
from halfpint.engine._methods import Audience, method
from halfpint.engine._params import (
    CARDS,
    SEAT,
    Epoch,
    Format,
    GameId,
    Guards,
    Metadata,
    NewId,
    Options,
    Players,
    Saved,
    Seat,
    Since,
    Turn,
    Viewer,
    stored,
)
from halfpint.engine._results import GameStatus, LoadedGame, game_status, loaded_game
from halfpint.engine._store import Held

Seed: TypeAlias = Annotated[
    int | None, SEED, "The seed, best as decimal text. If absent, a random one."
]
Manual: TypeAlias = Annotated[bool, "Have no seed, and wait for each deal."]
Move: TypeAlias = Annotated[hp.Action, stored(hp.Action), "The move."]
DryRun: TypeAlias = Annotated[bool, "Answer or refuse as ever, but change nothing."]


class NewEvents(TypedDict):
    """What has happened since the caller last asked."""

    events: tuple[hp.Event, ...]
    count: Annotated[int, "How many events there have been in all, which is the next since."]


def seed_for(seed: int | None, manual: bool) -> int | None:
    if manual and seed is not None:
        raise InvalidRequestError("either", name="seed", other="manual")
    return hp.random_seed() if seed is None and not manual else seed


@method("game.start", Audience.HOST)
def start(
    call: Call,
    players: Players,
    seed: Seed = None,
    manual: Manual = False,
    first_dealer: Annotated[int, SEAT, "The seat that deals round 1."] = 0,
    rules: Options = hp.DEFAULT_RULES,
    id: NewId = None,
) -> GameStatus:
    """Open a new game. It keeps the ``names`` of this call."""
    game = hp.new_manual_game(players, first_dealer=first_dealer, rules=rules)
    seed = seed_for(seed, manual)
    return game_status(
        *call.open(records.Record(game if seed is None else game.with_seed(seed)), id)
    )


@method("game.status", Audience.ANYONE)
def status(call: Call, game: GameId) -> GameStatus:
    """Say where a game stands."""
    return game_status(game, call.game_or_view(game))


@method("game.deal", Audience.HOST)
def deal(
    call: Call,
    game: GameId,
    deal: Annotated[hp.Deal, stored(hp.Deal), "The round's cards."],
    **guards: Unpack[Guards],
) -> GameStatus:
    """Supply the next deal of a manual game."""

    def step(held: Held[hp.Game]) -> Held[hp.Game]:
        held.check(**guards)
        return evolve(held, value=hp.apply_deal(held.value, deal))

    return game_status(game, call.change(game, hp.Game, step))


@method("game.move", Audience.PLAYER)
def move(
    call: Call,
    game: GameId,
    action: Move,
    seat: Annotated[
        int | EllipsisType | None,
        SEAT,
        "Refuse unless the move is this seat's. Null, a spectator, has no moves.",
    ] = ...,
    turn: Turn = None,
    epoch: Epoch = None,
) -> GameStatus:
    """Make a move."""

    def step(held: Held[hp.Game]) -> Held[hp.Game]:
        held.check(epoch=epoch)
        if seat is not ... and seat != action.seat:
            # This always refuses, and tells nothing of the other seat.
            hp.check_action(hp.view_for(held.value, seat), action, turn=turn)
        return evolve(held, value=hp.apply(held.value, action, turn=turn))

    return game_status(game, call.change(game, hp.Game, step))


@method("game.take_back", Audience.PLAYER)
def take_back(
    call: Call, game: GameId, seat: Seat, dry_run: DryRun = False, **guards: Unpack[Guards]
) -> GameStatus:
    """Undo the seat's latest move, unless it uncovered anything or somebody has played since."""
    return _go_back(call, game, lambda now: hp.take_back(now, seat), dry_run, guards)


@method("game.rewind", Audience.HOST)
def rewind(
    call: Call, game: GameId, seat: Seat, dry_run: DryRun = False, **guards: Unpack[Guards]
) -> GameStatus:
    """Go back to the seat's last choice in this round, whatever it has seen of the others since."""
    return _go_back(call, game, lambda now: hp.rewind(now, seat), dry_run, guards)


def _go_back(
    call: Call, id: str, back: Callable[[hp.Game], hp.Game], dry_run: bool, guards: Guards
) -> GameStatus:
    def step(held: Held[hp.Game]) -> Held[hp.Game]:
        held.check(**guards)
        return evolve(held, value=back(held.value), epoch=held.epoch + 1)

    return game_status(
        id, step(call.held(id, hp.Game)) if dry_run else call.change(id, hp.Game, step)
    )


@method("game.view", Audience.PLAYER)
def view(call: Call, game: GameId, seat: Viewer) -> hp.View:
    """Give all that a seat knows, with its legal actions and the past rounds."""
    return call.view(game, seat)


@method("game.light_view", Audience.PLAYER)
def light_view(call: Call, game: GameId, seat: Viewer) -> Annotated[hp.View, LIGHT_VIEW]:
    """Give what a seat's screen draws now, without the past rounds and the rules."""
    return call.view(game, seat)


@method("game.events", Audience.PLAYER)
def events(
    call: Call, game: GameId, seat: Viewer, since: Since = 0, epoch: Epoch = None
) -> NewEvents:
    """Give what a seat has seen happen. In a new epoch, start again from 0."""
    held = call.held(game, hp.Game)
    held.check(epoch=epoch)
    found = hp.events_for(held.value, seat, since=since)
    count = since + len(found) if found else len(hp.events_for(held.value, seat))
    return {"events": found, "count": count}


@method("game.check", Audience.PLAYER)
def check(call: Call, game: GameId, seat: Seat, action: Move, turn: Turn = None) -> None:
    """Refuse a move just as ``game.move`` would, but do not make it."""
    hp.check_action(call.view(game, seat), action, turn=turn)


@method("game.preview", Audience.PLAYER)
def preview(
    call: Call,
    game: GameId,
    seat: Seat,
    cards: Annotated[hp.CardsLike, CARDS, "The hand cards, as a list or in notation."],
    table_cards: Annotated[hp.CardsLike, CARDS, "The table cards, if they are named."] = (),
) -> hp.Preview:
    """Say what some cards would count as, and whether they would be the best of the trick."""
    return hp.preview(call.view(game, seat), cards, table_cards)


@method("game.round_state", Audience.HOST)
def round_state(call: Call, game: GameId) -> hp.RoundState:
    """Give the round being played, with all hands open."""
    return hp.round_state(call.game(game))


@method("game.copy", Audience.HOST)
def copy(
    call: Call,
    game: GameId,
    step: Annotated[
        int | None, number(0), "Keep only this many moves, supplied deals and entered rounds."
    ] = None,
    id: NewId = None,
) -> GameStatus:
    """Open a second game like this one, as it stands or, in a new epoch, as it stood."""
    held = call.held(game, hp.Game)
    if step is not None:
        *_, (reached, earlier) = enumerate(islice(hp.replay(held.value), step + 1))
        check_number(step, "step", 0, reached)
        held = evolve(held, value=earlier, epoch=held.epoch + (earlier != held.value))
    return game_status(call.store.open(held, id), held)


@method("game.save", Audience.HOST)
def save(
    call: Call, game: GameId, metadata: Metadata = None, format: Format = records.FORMAT
) -> str:
    """Give the text of the game's record. It holds the seed and all hands."""
    return call.save(call.game_or_view(game), metadata, format)


@method("game.load", Audience.HOST)
def load(call: Call, text: Saved, id: NewId = None) -> LoadedGame:
    """Open a saved game or view of any format. It keeps its names, its metadata and its epoch."""
    return loaded_game(*call.open(records.loads(text, records.Record[hp.Game | hp.View]), id))


@method("game.close", Audience.HOST)
def close(call: Call, game: GameId, **guards: Unpack[Guards]) -> None:
    """Forget a game."""
    call.store.close(game, hp.Game | hp.View, **guards)
