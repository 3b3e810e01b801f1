"""The methods that start, change, show and save a game."""

from __future__ import annotations

from functools import partial
from itertools import islice
from types import EllipsisType
from typing import Annotated, TypeAlias, TypedDict

from attrs import evolve

import halfpint as hp
from halfpint import records
from halfpint._checks import check_number
from halfpint._codec.codecs import number
from halfpint._codec.stored.basics import SEED
from halfpint._codec.stored.light_views import LIGHT_VIEW
from halfpint.engine._call import Call
from halfpint.engine._errors import InvalidRequestError
from halfpint.engine._methods import Audience, method
from halfpint.engine._params import (
    CARDS,
    GUARDS,
    SEAT,
    Format,
    GameId,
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
    if (seed := seed_for(seed, manual)) is not None:
        game = game.with_seed(seed)
    return game_status(call.open(records.Record(game), id))


@method("game.status", Audience.ANYONE)
def status(call: Call, game: GameId) -> GameStatus:
    """Say where a game stands."""
    return game_status(call.game_or_view(game))


@method("game.deal", Audience.HOST, *GUARDS)
def deal(
    call: Call, game: GameId, deal: Annotated[hp.Deal, stored(hp.Deal), "The round's cards."]
) -> GameStatus:
    """Supply the next deal of a manual game."""
    return game_status(call.change(game, hp.Game, lambda now: hp.apply_deal(now, deal)))


@method("game.move", Audience.PLAYER, "epoch")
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
) -> GameStatus:
    """Make a move."""

    def edit(now: hp.Game) -> hp.Game:
        if seat is not ... and seat != action.seat:
            # This always refuses, and tells nothing of the other seat.
            hp.check_action(hp.view_for(now, seat), action, turn=turn)
        return hp.apply(now, action, turn=turn)

    return game_status(call.change(game, hp.Game, edit))


@method("game.take_back", Audience.PLAYER, *GUARDS)
def take_back(call: Call, game: GameId, seat: Seat, dry_run: DryRun = False) -> GameStatus:
    """Undo the seat's latest move, unless it uncovered anything or somebody has played since."""
    edit = partial(hp.take_back, seat=seat)
    return game_status(call.change(game, hp.Game, edit, new_epoch=True, dry_run=dry_run))


@method("game.rewind", Audience.HOST, *GUARDS)
def rewind(call: Call, game: GameId, seat: Seat, dry_run: DryRun = False) -> GameStatus:
    """Go back to the seat's last choice in this round, whatever it has seen of the others since."""
    edit = partial(hp.rewind, seat=seat)
    return game_status(call.change(game, hp.Game, edit, new_epoch=True, dry_run=dry_run))


@method("game.view", Audience.PLAYER)
def view(call: Call, game: GameId, seat: Viewer) -> hp.View:
    """Give all that a seat knows, with its legal actions and the past rounds."""
    return call.view(game, seat)


@method("game.light_view", Audience.PLAYER)
def light_view(call: Call, game: GameId, seat: Viewer) -> Annotated[hp.View, LIGHT_VIEW]:
    """Give what a seat's screen draws now, without the past rounds and the rules."""
    return call.view(game, seat)


@method("game.events", Audience.PLAYER, "epoch")
def events(call: Call, game: GameId, seat: Viewer, since: Since = 0) -> NewEvents:
    """Give what a seat has seen happen. In a new epoch, start again from 0."""
    now = call.game(game)
    found = hp.events_for(now, seat, since=since)
    count = since + len(found) if found else len(hp.events_for(now, seat))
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
    return game_status(call.store.open(held, id))


@method("game.save", Audience.HOST)
def save(
    call: Call, game: GameId, metadata: Metadata = None, format: Format = records.FORMAT
) -> str:
    """Give the text of the game's record. It holds the seed and all hands."""
    return call.save(call.game_or_view(game), metadata, format)


@method("game.load", Audience.HOST)
def load(call: Call, text: Saved, id: NewId = None) -> LoadedGame:
    """Open a saved game or view of any format. It keeps its names, its metadata and its epoch."""
    return loaded_game(call.open(records.loads(text, records.Record[hp.Game | hp.View]), id))


@method("game.close", Audience.HOST, *GUARDS)
def close(call: Call, game: GameId) -> None:
    """Forget a game."""
    call.store.close(game, hp.Game | hp.View, call.turn, call.epoch)
