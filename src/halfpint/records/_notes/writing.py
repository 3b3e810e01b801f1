"""Writing notes. Only the value is read, so a view's notes hold no more than the view."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

import halfpint as hp
from halfpint._checks import wrong_type
from halfpint._kernel import table_as_laid
from halfpint.records._notes.lines import NOTHING, NUMBER_LINES, SEALED, UNKNOWN
from halfpint.records._notes.options import write_rules
from halfpint.records._notes.players import Players
from halfpint.records._record import Record

_Hands = Sequence[tuple[hp.Card, ...] | None]


def dumps_notes(
    value: hp.Game | hp.View | hp.ScorePad | Record[hp.Game | hp.View | hp.ScorePad],
    *,
    names: Iterable[str] | None = None,
) -> str:
    """Write a game, a view or a pad as :doc:`notes </spec/notes>`. Equal values give equal text.

    The notes of a :class:`~halfpint.Game` have all its secrets: send players their views.

    :param value: What to write. Of a :class:`Record`, the metadata is left out.
    :param names: One name for each seat. They replace those of a :class:`Record`.
    :returns: The text, which ends in a newline.
    :raises InvalidArgumentError: Notes hold no such value.
    :raises InvalidRecordError: The names do not fit the seats.

    >>> from halfpint import records
    >>> pad = hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2])
    >>> print(records.dumps_notes(pad, names=["Ann", "Bo"]))
    players Ann | Bo
    <BLANKLINE>
    round 1
    predictions 1 1
    bets Bo | Ann
    won 1 2
    """
    if isinstance(value, Record):
        names = value.names if names is None else names
        value = value.value
    if not isinstance(value, hp.Game | hp.View | hp.ScorePad):
        raise wrong_type(value, "Game | View | ScorePad", "value")
    players = Players(value.players, Record(value, names=names).names)
    if isinstance(value, hp.ScorePad):
        rounds = _pad_rounds(value, players.labels)
    else:
        rounds = _game_rounds(value, players.labels)
    lines = list(_head(value, players))
    for number, round in enumerate(rounds, 1):
        lines += ["", f"round {number}", *round]
    return "\n".join(lines) + "\n"


def _head(value: hp.Game | hp.View | hp.ScorePad, players: Players) -> Iterator[str]:
    yield f"players {players}"
    if value.first_dealer is not None:
        yield f"dealer {players.labels[value.first_dealer]}"
    if isinstance(value, hp.View):
        yield f"seat {NOTHING if value.seat is None else players.labels[value.seat]}"
    if isinstance(value, hp.Game) and value.seed is not None:
        yield f"seed {value.seed}"
    yield from write_rules(value.rules)


def _pad_rounds(pad: hp.ScorePad, labels: Sequence[str]) -> Iterator[list[str]]:
    for line in pad.rounds:
        yield [*_moves(line, (), labels), *write_outcome(line, labels)]
    if pad.pending is not None:
        lines = [_line("predictions", _predictions(pad.pending.predictions))]
        if pad.pending.bets is not None:
            lines.append(_line("bets", _bets(pad.pending.bets, labels, UNKNOWN)))
        yield lines


def _game_rounds(game: hp.Game | hp.View, labels: Sequence[str]) -> Iterator[list[str]]:
    dealt = iter(_dealt_hands(game))
    with_cards = {past.round: past for past in game.history}
    for number, line in enumerate(game.pad.rounds, 1):
        moves = _moves(line, game.placements_by_round[number - 1], labels)
        if past := with_cards.get(number):
            hands = next(dealt)
            played = {card for play in past.plays for card in play.cards}
            is_shown = all(played.issuperset(hand or ()) for hand in hands)
            tricks = _tricks([trick.plays for trick in past.tricks], game)
            yield [*_deal(past, [] if is_shown else hands), *moves, *tricks]
        else:
            yield [*moves, *write_outcome(line, labels)]
    if game.phase not in (hp.Phase.DEALING, hp.Phase.OVER):
        tricks = _tricks([*(trick.plays for trick in game.tricks), game.trick], game)
        yield [*_deal(game, next(dealt)), *_open_moves(game, labels), *tricks]


def _dealt_hands(game: hp.Game | hp.View) -> list[_Hands]:
    """For each round with cards, the hands that are known."""
    if isinstance(game, hp.Game):
        return [deal.hands for deal in game.deals]
    return [
        [hand if seat == game.seat else None for seat in range(game.players)]
        for hand in (*game.dealt_hands, game.dealt_hand)
    ]


def _deal(round: hp.FinishedRound | hp.Game | hp.View, hands: _Hands) -> Iterator[str]:
    yield f"table {hp.format_cards(table_as_laid(round.table, round.turned_up))}"
    if any(hands):
        yield _line("hands", [hp.format_cards(hand) if hand else UNKNOWN for hand in hands])


def _moves(
    line: hp.PadRound, placements: Sequence[hp.Placement | None], labels: Sequence[str]
) -> Iterator[str]:
    if set(line.predictions) != {None}:
        yield _line("predictions", _predictions(line.predictions))
    if any(placements):
        yield _line("stickers", [_sticker(placed) for placed in placements])
    if set(line.bets) != {None}:
        yield _line("bets", _bets(line.bets, labels, NOTHING))


def _open_moves(game: hp.Game | hp.View, labels: Sequence[str]) -> Iterator[str]:
    """The predictions, stickers and bets of the open round, as far as it has come."""
    stickers = map(lambda placed, chosen: placed or chosen, game.placements, game.chosen_stickers)
    phases = [
        (hp.Phase.PREDICTING, "predictions", _predictions(game.predictions)),
        (hp.Phase.STICKERING, "stickers", [_sticker(placed) for placed in stickers]),
        (hp.Phase.BETTING, "bets", _bets(game.bets, labels, UNKNOWN)),
    ]
    for phase, word, entries in phases:
        if phase is game.phase:
            for seat, move in enumerate(game.sealed):
                if move is None:
                    entries[seat] = UNKNOWN if seat in game.to_act else SEALED
                elif isinstance(move, hp.PlaceSticker):
                    entries[seat] = f"{move.sticker} {move.card}"
            if set(entries) != {UNKNOWN}:
                yield _line(word, entries)
            return
        if phase is not hp.Phase.STICKERING or game.rules.stickers:
            yield _line(word, entries)


def _predictions(predictions: Sequence[int | None]) -> list[str]:
    return [UNKNOWN if tricks is None else str(tricks) for tricks in predictions]


def _bets(bets: Sequence[int | None], labels: Sequence[str], missing: str) -> list[str]:
    return [missing if against is None else labels[against] for against in bets]


def _sticker(placed: hp.Placement | hp.Sticker | None) -> str:
    if isinstance(placed, hp.Placement):
        return f"{placed.sticker.id} {placed.card}"
    return NOTHING if placed is None else f"{placed.id} {UNKNOWN}"


def _tricks(tricks: Iterable[Sequence[hp.TrickPlay]], game: hp.Game | hp.View) -> Iterator[str]:
    for plays in filter(None, tricks):
        entries: list[str] = []
        for play in plays:
            entries += [NOTHING] * ((play.seat - plays[0].seat) % game.players - len(entries))
            entries.append(hp.format_cards(play.cards))
            if game.rules.declare_table_cards and play.table_cards:
                entries[-1] += f" + {hp.format_cards(play.table_cards)}"
        yield _line("trick", entries)


def write_outcome(line: hp.PadRound, labels: Sequence[str]) -> Iterator[str]:
    yield _line("won", map(str, line.tricks_won))
    if line.brawler is not None:
        yield f"brawler {labels[line.brawler]}"
    if any(line.sticker_points):
        yield _line("points", map(str, line.sticker_points))


def _line(word: str, entries: Iterable[str]) -> str:
    between = " " if word in NUMBER_LINES else " | "
    return f"{word} {between.join(entries)}"
