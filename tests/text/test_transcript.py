import typing
from itertools import pairwise

import attrs
import pytest

import halfpint as hp
from halfpint import text
from tests.helpers.display import HAPPY_HOUR, placed, states_to_show, worked_round


@pytest.mark.parametrize("lang", text.LANGUAGES)
def test_a_transcript_tells_every_event(lang):
    events = [*hp.events_for(states_to_show(2)[-1], 0), *hp.events_for(states_to_show(3)[-1], 1)]
    assert {type(event) for event in events} == set(typing.get_args(hp.Event))
    for event in events:
        words = text.describe(event, lang=lang).split()
        told = text.transcript([event], lang=lang, width=60)
        assert told.split()[-len(words) :] == words != []
        assert max(map(len, told.splitlines())) <= 60


def test_a_transcript_remembers_stickers_of_earlier_rounds():
    revealed = hp.StickerRevealed(0, *placed("2G", hp.SetValue(7)))
    dealt = hp.RoundDealt(2, 1, "2G", "2G", 7, ())
    assert text.transcript([revealed, dealt]).endswith("Table: 2G[7G].")


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize("players", [2, 3])
def test_the_new_events_of_each_move_make_the_whole_transcript(players, seat):
    games, pieces, told = states_to_show(players, attrs.evolve(HAPPY_HOUR, rounds=6)), [], 0
    for game in games:
        if events := hp.events_for(game, seat, since=told):
            piece = text.transcript(events, context=game)
            assert piece == text.transcript(events, context=hp.view_for(games[-1], seat))
            pieces.append(piece)
            told += len(events)
    whole = text.transcript(hp.events_for(games[-1], seat))
    assert "\n".join(pieces) == whole
    assert "for the run" in whole


def test_a_later_deal_shows_the_stickers_of_earlier_rounds_only():
    games = states_to_show(7, attrs.evolve(HAPPY_HOUR, rounds=4))
    game = next(game for game in games if game.round == 4 and game.phase is hp.Phase.PLAYING)
    earlier = [each for past in game.history[:2] for each in past.placements if each]
    dealt = hp.RoundDealt(3, 0, "1R", "1R", 7, hp.DECK)
    hand = text.describe(dealt, context=game).splitlines()[1]
    assert len(earlier) < len(game.stickers)
    assert hand == f"Your hand: {text.cards(hp.DECK, stickers=earlier)}."


def test_a_round_reads_the_same_in_the_transcript_and_on_the_pad():
    game = states_to_show(3, hp.Rules(rounds=8))[-1]
    scored = [event for event in hp.events_for(game, 0) if isinstance(event, hp.RoundScored)]
    whole = text.transcript(scored, width=200)
    for event, row in zip(scored, text.pad_data(game.pad).rows, strict=True):
        lines = [cell.description for cell in row.cells]
        assert text.describe(event, context=game).splitlines()[1:] == lines
        assert "\n    ".join(lines) in whole


def test_the_runs_points_explain_the_total():
    names, after = worked_round()
    told = text.transcript(hp.events_for(after[-1], None), names=names)
    assert "Cy: 30 points (tricks 10, hit 20) + 10 for the run, total 40" in told


def test_rounds_without_cards_are_paragraphs_of_their_own():
    seven = hp.Placement("2G", hp.HOUSE_STICKERS[4])
    games = [hp.new_manual_game(2, rules=attrs.evolve(HAPPY_HOUR, rounds=4))]

    def then(step, *arguments, **options):
        games.append(step(games[-1], *arguments, **options))

    then(hp.apply_round, [2, 1], [1, 0], [0, 3], brawler=1, placements=[seven, None])
    then(hp.apply_deal, hp.Deal("2G 3G 4G 5R 6R", ["7R 8R 9B", "7G 8K 9K"]))
    while games[-1].to_act:
        then(hp.apply, hp.legal_actions(games[-1], games[-1].to_act[0])[0])
    then(hp.apply_round, [1, 1], None, [1, 2])
    then(hp.apply_round, [1, 1], None, [3, 0], brawler=0)
    whole = text.transcript(hp.events_for(games[-1], 0), names=["A", "B"])
    first, second, third, fourth, _ = (part.splitlines() for part in whole.split("\n\n"))
    assert first[:4] == [
        "Round 1:",
        "  Brawl! B ends the round and alone scores.",
        "    A had put Lucky Seven on 2G.",
        "  Scores for round 1:",
    ]
    assert second[0].startswith("Round 2: B deals 3 cards each. Table: 2G[7G]")
    assert third[:2] == ["Round 3:", "  Scores for round 3:"]
    assert fourth[0] == "Round 4:"
    for context in games[-1], hp.view_for(games[-1], 0):
        counts = [len(hp.events_for(game, 0)) for game in games]
        pieces = (hp.events_for(games[-1], 0)[a:b] for a, b in pairwise(counts) if a < b)
        told = (text.transcript(each, names=["A", "B"], context=context) for each in pieces)
        assert "\n".join(told) == whole
