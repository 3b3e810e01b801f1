"""Laws of going back and of asking a view, for any game: manual, seeded or sampled."""

from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

import halfpint as hp
from halfpint import testing

RULES = testing.rules(rounds=st.integers(1, 2))
DRAWN = testing.games(rules=RULES)
GAMES = DRAWN | DRAWN.map(lambda game: hp.sample_game(hp.view_for(game, 0), seed=1))


@given(GAMES)
def test_a_replay_ends_in_the_game(game):
    assert deque(hp.replay(game), maxlen=1).pop() == game


@pytest.mark.rule("V4")
@given(GAMES, st.data())
def test_a_take_back_undoes_the_move_and_never_follows_a_secret(game, data):
    for seat in game.to_act:
        later = hp.apply(game, data.draw(st.sampled_from(hp.legal_actions(game, seat))))
        news = hp.events_for(later, None, since=len(hp.events_for(game, None)))
        secrets = (
            hp.RoundDealt,
            hp.PredictionsShown,
            hp.StickersShown,
            hp.BetsShown,
            hp.StickerRevealed,
        )
        if any(isinstance(event, secrets) for event in news):
            with pytest.raises(hp.CannotTakeBackError):
                hp.take_back(later, seat)
        else:
            assert hp.take_back(later, seat) == game


@pytest.mark.rule("V5")
@given(testing.games(rules=RULES, phase=hp.Phase.PLAYING))
def test_a_preview_is_what_the_play_turns_out_to_be(game):
    view = hp.view_for(game, game.to_act[0])
    for move, listed in list(zip(view.legal_actions, view.legal_plays, strict=True))[-8:]:
        seen = hp.preview(view, move.cards, move.table_cards)
        before, state = hp.round_state(game), hp.round_state(game).play(move)
        won_trick = state.tricks_won[move.seat] > before.tricks_won[move.seat]
        assert seen.winning == (state.winning_seat == move.seat or won_trick)
        assert hp.LegalPlay(seen.cards, seen.table_cards, seen.combination) == listed
