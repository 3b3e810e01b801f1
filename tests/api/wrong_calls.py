"""A wrong call of each public constructor, for ``mypy --strict``. It is checked, not run.

An unneeded ``type: ignore`` is an error, so each one shows that the call is rejected.
"""

import halfpint as hp
from halfpint import (
    analysis,
    batch,
    bots,
    conformance,
    encoding,
    engine,
    env,
    records,
    simulation,
    text,
)

seven, sticker = hp.Combination("7R"), hp.HOUSE_STICKERS[0]

# An argument of the wrong type
hp.Card("7", hp.Colour.RED)  # type: ignore[arg-type]
hp.Combination(7)  # type: ignore[arg-type]
hp.Face(7, "red")  # type: ignore[arg-type]
hp.Rules(dealer_leads="yes")  # type: ignore[arg-type]
hp.Rules(table_sizes=3)  # type: ignore[arg-type]
hp.Deal("7R", 7)  # type: ignore[arg-type]
hp.ShiftValue("1")  # type: ignore[arg-type]
hp.SetValue("7")  # type: ignore[arg-type]
hp.SetColour("red")  # type: ignore[arg-type]
hp.TrickPoints(1.5)  # type: ignore[arg-type]
hp.Sticker("a", 0, hp.WinTies)  # type: ignore[arg-type]
hp.Placement("7R", "a")  # type: ignore[arg-type]
hp.Predict(0, "1")  # type: ignore[arg-type]
hp.PlaceSticker(0, sticker, "7R")  # type: ignore[arg-type]
hp.SkipSticker(None)  # type: ignore[arg-type]
hp.Bet(0, None)  # type: ignore[arg-type]
hp.Play(0, 7)  # type: ignore[arg-type]
hp.LegalPlay("7R", "", "7R")  # type: ignore[arg-type]
hp.TrickPlay("0", "7R", "", seven)  # type: ignore[arg-type]
hp.Trick(seven, 0)  # type: ignore[arg-type]
hp.Preview("7R", "", seven, "yes")  # type: ignore[arg-type]
hp.RoundState("9G", ["7R", "8R"], leader="0")  # type: ignore[arg-type]
hp.Score(0, 0, 0, 0, 0, "yes", False)  # type: ignore[arg-type]
hp.Standing(0, 1, 1.5, 0, 0, 0, 0, 0)  # type: ignore[arg-type]
hp.Result([0], [0, 0], "points")  # type: ignore[arg-type]
hp.PendingRound("11")  # type: ignore[arg-type]
hp.PadRound([0], [1], [0], None, [0], "scores", [0], True)  # type: ignore[arg-type]
hp.ScorePad("4")  # type: ignore[arg-type]
hp.RoundDealt(1, 0, 7, "7R", 7, "")  # type: ignore[arg-type]
hp.PredictionsShown("11")  # type: ignore[arg-type]
hp.StickersShown("ab", None)  # type: ignore[arg-type]
hp.BetsShown(None)  # type: ignore[arg-type]
hp.StickerRevealed(0, sticker)  # type: ignore[arg-type]
hp.CardsPlayed(0, "7R", "", "7R")  # type: ignore[arg-type]
hp.TrickWon(0, seven, None)  # type: ignore[arg-type]
hp.BrawlWon(None)  # type: ignore[arg-type]
hp.RoundScored(1, (10, 20), [10, 20])  # type: ignore[arg-type]
hp.GameEnded(None)  # type: ignore[arg-type]
analysis.Hint("7R", 0.5, 0.0)  # type: ignore[arg-type]
analysis.Review(None, ())  # type: ignore[arg-type]
analysis.Solution(hp.Predict(0, 1), 0, ())  # type: ignore[arg-type]
batch.Batch(4, 1024)  # type: ignore[arg-type]
bots.HeuristicBot(skill="low")  # type: ignore[arg-type]
bots.SearchBot(samples=None)  # type: ignore[arg-type]
conformance.Report((), None, None)  # type: ignore[arg-type]
conformance.Tally("cards", "1", 0, 0, 0)  # type: ignore[arg-type]
encoding.Feature("hand", 0, 65, 65)  # type: ignore[arg-type]
engine.Engine(max_open=None)  # type: ignore[arg-type]
env.HalfPintEnv(4, reward="tricks")  # type: ignore[arg-type]
env.SoloEnv(3)  # type: ignore[arg-type]
records.Record(hp.Rules(), names=2)  # type: ignore[arg-type]
simulation.Measurement(None, 0.0, 1.0)  # type: ignore[arg-type]
text.Catalogue(None)  # type: ignore[arg-type]

# An entry of the wrong type
hp.PredictionsShown(["a"])  # type: ignore[list-item]
hp.RoundScored(1, [10], [10])  # type: ignore[list-item]
hp.Rules(stickers=[hp.WinTies()])  # type: ignore[list-item]

# Too few arguments, or too many
hp.Game()  # type: ignore[call-arg]
hp.View()  # type: ignore[call-arg]
hp.FinishedRound()  # type: ignore[call-arg]
hp.Score()  # type: ignore[call-arg]
hp.Standing()  # type: ignore[call-arg]
hp.Face()  # type: ignore[call-arg]
analysis.Choice()  # type: ignore[call-arg]
conformance.Outcome()  # type: ignore[call-arg]
simulation.GameResult()  # type: ignore[call-arg]
simulation.Summary()  # type: ignore[call-arg]
text.PadCell()  # type: ignore[call-arg]
text.PadData()  # type: ignore[call-arg]
text.PadRow()  # type: ignore[call-arg]
text.PadSum()  # type: ignore[call-arg]
text.ReferenceData()  # type: ignore[call-arg]
text.ReferenceLine()  # type: ignore[call-arg]
text.ReferenceSection()  # type: ignore[call-arg]
hp.AnyColour(1)  # type: ignore[call-arg]
hp.WinTies(1)  # type: ignore[call-arg]
hp.RaiseKind(1)  # type: ignore[call-arg]
bots.RandomBot(1)  # type: ignore[call-arg]
encoding.Observer(1)  # type: ignore[call-arg]
