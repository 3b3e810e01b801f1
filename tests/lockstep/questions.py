"""What can be asked of a game without changing it, put to the library and to the model."""

import halfpint as hp
from halfpint.conformance._writing import write, write_state_in_play
from tests import model
from tests.generators.kit import wire
from tests.lockstep.agreeing import agree, by_library, by_model
from tests.lockstep.translation import action_of, plain_cards
from tests.model import knowledge, round_notation
from tests.model.round import position_of, streak_of

RECENT_EVENTS = 30


def compare_knowledge(game, match, viewer):
    since = max(0, len(match.events) - RECENT_EVENTS)
    agree(
        view=(write(hp.view_for(game, viewer)), wire.write_view(match, viewer)),
        events=(
            write(hp.events_for(game, viewer, since=since)),
            [wire.write_event(*event) for event in knowledge.events(match, viewer, since)],
        ),
    )


def compare_previews(game, match, seat, cards, table_cards):
    def preview():
        seen = hp.preview(hp.view_for(game, seat), model.name(cards), model.name(table_cards))
        return plain_cards(seen.table_cards), seen.combination.strength, seen.winning

    expected = by_model(lambda: knowledge.preview(match, seat, cards, table_cards))
    agree(preview=(by_library(preview), expected))


def compare_take_backs(game, match, seat):
    """Says what came of it."""
    place, refusal = by_model(lambda: knowledge.move_to_take_back(match, seat))
    earlier, actual = by_library(lambda: hp.take_back(game, seat))
    agree(take_back=(actual, refusal))
    if refusal:
        return refusal
    move, _ = match.moves[place]
    assert hp.apply(earlier, action_of(move)) == game
    return f"took back: {move[0]}"


def compare_round_states(game, match, rng):
    """Play the round out both ways, from the game's position."""
    position = position_of(match, streak_of(match.winners) if match.winners else None)
    state, round = hp.round_state(game), model.Round(position, match.rules, match.stickers)
    compare_states(state, round)
    while round.to_act:
        moves = round.legal_moves(round.to_act[0])
        agree(legal_actions=(list(state.legal_actions), [action_of(move) for move in moves]))
        move = rng.choice(moves)
        round.apply(move)
        state = state.play(action_of(move))
        compare_states(state, round)


def compare_states(state, round):
    text = round_notation.write(round.position)
    agree(
        state=(write_state_in_play(state), wire.write_round(round)),
        notation=(str(state), text),
        parsed=(hp.RoundState.parse(text, rules=state.rules, stickers=state.stickers), state),
    )
