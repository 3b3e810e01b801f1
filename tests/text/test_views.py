import re

import pytest

import halfpint as hp
from halfpint import encoding, svg, text
from tests.helpers.display import AWKWARD_NAMES, in_every_phase, states_to_show, worked_round
from tests.helpers.games import told_at_the_table


@pytest.mark.parametrize("lang", text.LANGUAGES)
@pytest.mark.parametrize("players", [2, 7])
def test_tables_fit_a_terminal(players, lang):
    names = [AWKWARD_NAMES[0]] * players
    for game in in_every_phase(players):
        shown = text.view(hp.view_for(game, 0), names=names, lang=lang)
        shown += "\n" + text.pad(game.pad, names=names, lang=lang)
        assert max(map(len, shown.splitlines())) <= 80


def test_names_cannot_steer_a_terminal():
    game = states_to_show(7)[-1]
    for shown in (
        text.transcript(hp.events_for(game, 0), names=AWKWARD_NAMES),
        text.view(hp.view_for(game, 4), names=AWKWARD_NAMES),
        text.pad(game.pad, names=AWKWARD_NAMES),
    ):
        assert shown.replace("\n", "").isprintable()
        assert "<script>" in shown


def test_a_view_names_no_card_that_it_does_not_hold():
    for game in states_to_show(3)[::4]:
        shown = text.view(hp.view_for(game, 0))
        named = set(re.findall(r"(?<![\[\d])\d+[RYGBK]\b", shown))
        assert named >= set(map(str, game.hands[0] + game.table))
        assert named.isdisjoint(map(str, game.hands[1] + game.hands[2]))


def test_a_view_says_who_is_winning_the_trick():
    names, after = worked_round()
    assert "\n  Best so far: Ann\n" in text.view(hp.view_for(after[2], None), names=names)


def test_a_game_shows_every_hand_and_sealed_move():
    for game in in_every_phase(3):
        shown = text.game(game, names=[*"ABC"], width=500)
        for name, hand, move in zip("ABC", game.hands, game.sealed, strict=True):
            cards = text.cards(hand, stickers=game.stickers)
            assert (f"Hand of {name}: {cards}" in shown) == bool(hand)
            assert (f"Chosen by {name}" in shown) == bool(move)


def test_a_state_shows_its_streak_its_brawl_and_its_scores():
    state = hp.RoundState(
        "9G", ["13R 7G", "2B 3B"], leader=0, tricks_won=[2, 0], streak=(0, 2), predictions=[2, 0]
    )
    assert "A won the last 2 tricks." in text.game(state, names=["A", "B"])
    over = state.play(hp.Play(0, "13R")).play(hp.Play(1, "2B"))
    assert text.game(over, names=["A", "B"]).splitlines() == [
        "The round is over",
        "Player  Predicts  Tricks  Cards  Points  Bets against",
        "A              2       3      1      60  -",
        "B              0       0      1       0  -",
        "Brawl! A ends the round and alone scores.",
        "Table: 9G",
        "Hand of A: 7G",
        "Hand of B: 3B",
    ]


def test_a_dealer_who_leads_is_still_named_as_the_dealer():
    game = hp.new_game(2, seed=7, rules=hp.Rules(dealer_leads=True))
    note = "Ursus Ale deals, and leads the first trick."
    while not game.plays:
        view = hp.view_for(game, 1)
        assert note in text.view(view)
        assert note in svg.view(view)
        game = hp.apply(game, hp.legal_actions(game, game.to_act[0])[0])
    told = text.transcript(hp.events_for(game, None)).splitlines()
    assert told[0].startswith("Round 1: Ursus Ale deals")
    assert told[-1].startswith("    Ursus Ale plays")
    assert note not in text.game(game) + text.game(hp.new_game(2, seed=7))


def test_a_game_that_ended_without_cards_is_shown_with_its_result():
    pad = hp.ScorePad(2, rules=hp.Rules(rounds=1)).with_round([1, 1], [1, 0], [1, 2])
    game = hp.game_from_pad(pad)
    for shown in text.game(game), text.view(view := hp.view_for(game, 0)), svg.view(view):
        assert "Ursus Ale wins with 60 points." in shown


@pytest.mark.parametrize("players", [2, 7])
def test_a_view_from_the_table_looks_and_is_observed_like_the_true_one(players):
    for game in states_to_show(players)[::7]:
        if game.result is None:
            true = hp.view_for(game, 1)
            before = hp.game_from_pad(game.pad, placements=game.placements_by_round)
            told = told_at_the_table(true, before)
            for show in text.view, svg.view, encoding.observation:
                assert show(told) == show(true)
