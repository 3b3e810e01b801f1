"""A user's program, for ``mypy --strict``. It is checked, not run.

An unneeded ``type: ignore`` is an error, so each one shows that a mistake is caught.
"""

import random
from typing import assert_never, assert_type

import halfpint as hp
from halfpint import analysis, bots, records, simulation, svg, text


def seat_of(action: hp.Action) -> int:
    match action:
        case hp.Predict(seat, _) | hp.Bet(seat, _) | hp.SkipSticker(seat):
            return seat
        case hp.PlaceSticker(seat, _, card):
            assert_type(card, hp.Card)
            return seat
        case hp.Play(seat, cards):
            assert_type(cards, tuple[hp.Card, ...])
            return seat
        case _:
            assert_never(action)


def is_a_move(event: hp.Event) -> bool:
    match event:
        case hp.PredictionsShown() | hp.StickersShown() | hp.BetsShown() | hp.CardsPlayed():
            return True
        case hp.RoundDealt() | hp.StickerRevealed() | hp.TrickWon() | hp.BrawlWon():
            return False
        case hp.RoundScored() | hp.GameEnded():
            return False
        case _:
            assert_never(event)


class First:
    def choose(self, view: hp.View, rng: random.Random) -> hp.Action:
        return view.legal_actions[0]


rules = hp.Rules(prediction_points=[0] * 7, stickers=hp.HOUSE_STICKERS, gunfight_run=None)
game = hp.apply(hp.new_game(4, seed=hp.random_seed(), rules=rules), hp.Play(0, "7R 7G"), turn=0)
view = hp.view_for(game, None)
bot: bots.Bot = First()

assert_type(game.result, hp.Result | None)
assert_type(view.predictions, tuple[int | None, ...])
assert_type(hp.classify([*hp.DECK[:2], "7R"]), hp.Combination | None)
assert_type(max(play.combination for play in hp.legal_plays("7R", hp.DECK[:2])), hp.Combination)
assert_type(hp.ScorePad(2).with_round([1, 1], [1, None], [1, 0]).totals, tuple[int, ...])
assert_type(records.loads("", hp.Game), hp.Game)
assert_type(records.loads("", hp.Action), hp.Action)
assert_type(records.loads("", hp.Event), hp.Event)
assert_type(records.loads("", records.Record[hp.ScorePad]).value, hp.ScorePad)
assert_type(analysis.hints(view)[0].action, hp.Action)
assert_type(simulation.play_game([bot, bots.SearchBot()], seed=1), hp.Game)
assert_type(text.describe(hp.events_for(game, 0)[0], lang="de"), str)

hp.apply(view, hp.Predict(0, 1))  # type: ignore[arg-type]
svg.view(game)  # type: ignore[arg-type]
bots.RandomBot().choose(game, random.Random())  # type: ignore[arg-type]
hp.Rules(rounds="10")  # type: ignore[arg-type]
hp.new_game(4)  # type: ignore[call-arg]
print(view.hands)  # type: ignore[attr-defined]
game.turn = 1  # type: ignore[misc]
