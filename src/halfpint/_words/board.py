"""What a view, a game or a round's state has to show, for both text and pictures."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import frozen

import halfpint as hp
from halfpint._checks import check_type, wrong_type
from halfpint._words.catalogue import Language
from halfpint._words.speaker import Names, Speaker


@frozen(kw_only=True)
class Board:
    """The table, the trick and the stickers are read from the position; this adds the rest."""

    say: Speaker
    position: hp.Game | hp.View | hp.RoundState
    title: str
    notes: Sequence[str]
    #: The columns of numbers beside the seats, each a heading and then the seats' entries.
    figures: Sequence[Sequence[str]]
    to_act: Sequence[int]
    #: The hands on show, by seat.
    hands: Mapping[int, Sequence[hp.Card]]
    #: The trick before, while the next has no play yet.
    last_trick: hp.Trick | None = None
    chosen_stickers: Sequence[hp.Sticker | None]
    dealer: int | None = None
    viewer: int | None = None
    winners: Sequence[int] = ()


def board_of_view(view: hp.View, names: Names, lang: Language) -> Board:
    return _of_match(Speaker(lang, names, check_type(view, hp.View, "view").players), view)


def board_of_game(game: hp.Game | hp.RoundState, names: Names, lang: Language) -> Board:
    if not isinstance(game, hp.Game | hp.RoundState):
        raise wrong_type(game, "Game or RoundState", "game")
    say = Speaker(lang, names, game.players)
    return _of_state(say, game) if isinstance(game, hp.RoundState) else _of_match(say, game)


def _of_match(say: Speaker, game: hp.Game | hp.View) -> Board:
    viewer = game.seat if isinstance(game, hp.View) else None
    hands = enumerate(game.hands) if isinstance(game, hp.Game) else [(viewer or 0, game.hand)]
    phase, totals = say.term(game.phase), _column(say("view.total"), game.pad.totals)
    return Board(
        say=say,
        position=game,
        title=say("view.title", round=game.round, rounds=game.rules.rounds, phase=phase),
        notes=[note for note in _notes(say, game) if note],
        figures=[*_figures(say, game, game.hand_sizes), totals],
        to_act=game.to_act,
        hands={seat: hand for seat, hand in hands if hand},
        last_trick=game.tricks[-1] if game.tricks and not game.trick else None,
        chosen_stickers=game.chosen_stickers,
        dealer=game.dealer,
        viewer=viewer,
        winners=game.result.winners if game.result else (),
    )


def _notes(say: Speaker, game: hp.Game | hp.View) -> Iterator[str]:
    yield say.result(game.result, game.pad) if game.result else say.gunfight_warning(game.pad)
    if game.rules.dealer_leads and not game.plays and not game.result:
        yield say("view.dealer_leads", name=say.name(game.dealer))
    key = "view.sealed" if isinstance(game, hp.View) else "view.sealed_by"
    for move in filter(None, game.sealed):
        yield say(key, name=say.name(move.seat), action=say.action(move))


def _of_state(say: Speaker, state: hp.RoundState) -> Board:
    figures = _figures(say, state, map(len, state.hands))
    if any(state.sticker_points):
        figures.append(_column(say("view.sticker_points"), state.sticker_points))
    if state.scores:
        figures.append(_column(say("view.total"), (score.total for score in state.scores)))
    return Board(
        say=say,
        position=state,
        title=say("view.position_over" if state.to_play is None else "view.position"),
        notes=list(_streak(say, state)),
        figures=figures,
        to_act=() if state.to_play is None else (state.to_play,),
        hands={seat: hand for seat, hand in enumerate(state.hands) if hand},
        chosen_stickers=(None,) * state.players,
    )


def _streak(say: Speaker, state: hp.RoundState) -> Iterator[str]:
    if state.brawler is not None:
        yield say("event.brawl_won", name=say.name(state.brawler))
    elif state.streak:
        seat, tricks = state.streak
        yield say("view.streak", name=say.name(seat), count=tricks)


def _figures(
    say: Speaker, position: hp.Game | hp.View | hp.RoundState, hand_sizes: Iterable[int]
) -> list[list[str]]:
    return [
        _column(say("view.prediction"), position.predictions or (None,) * position.players),
        _column(say("view.tricks"), position.tricks_won),
        _column(say("view.cards"), hand_sizes),
    ]


def _column(heading: str, by_seat: Iterable[int | None]) -> list[str]:
    return [heading, *("-" if number is None else str(number) for number in by_seat)]
