"""The keys that the library's simple values have in a record, in the order written.

They are listed rather than read off the classes, so that a new field changes no format by itself.
A key added here goes into ``_formats`` too.
"""

from __future__ import annotations

import halfpint as hp

FIELDS: dict[type, tuple[str, ...]] = {
    hp.Rules: (
        "rounds",
        "table_sizes",
        "declare_table_cards",
        "last_wins_ties",
        "brawl_tricks",
        "trick_points",
        "prediction_points",
        "bet_points",
        "brawl_points",
        "gunfight_run",
        "brawls_count_for_gunfight",
        "brawl_ends_runs",
        "run_points",
        "stickers",
    ),
    # Stickers
    hp.Sticker: ("id", "min_prediction", "effect"),
    hp.Placement: ("card", "sticker"),
    hp.Face: ("value", "colour", "wins_ties", "raises", "points"),
    hp.ShiftValue: ("by",),
    hp.SetValue: ("value",),
    hp.SetColour: ("colour",),
    hp.AnyColour: (),
    hp.WinTies: (),
    hp.RaiseKind: (),
    hp.TrickPoints: ("points",),
    # Scoring
    hp.Score: ("tricks", "prediction", "bet", "brawl", "stickers", "hit", "mark"),
    hp.PadRound: (
        "predictions",
        "bets",
        "tricks_won",
        "brawler",
        "sticker_points",
        "scores",
        "totals",
        "counted",
    ),
    hp.PendingRound: ("predictions", "bets"),
    hp.Standing: (
        "seat",
        "place",
        "total",
        "run_points",
        "run",
        "longest_run",
        "gunfight_count",
        "brawls",
    ),
    hp.Result: ("winners", "totals", "reason"),
    # Actions
    hp.Predict: ("seat", "tricks"),
    hp.PlaceSticker: ("seat", "sticker", "card"),
    hp.SkipSticker: ("seat",),
    hp.Bet: ("seat", "against"),
    hp.Play: ("seat", "cards", "table_cards"),
    hp.Preview: ("cards", "table_cards", "combination", "winning"),
    # Events
    hp.RoundDealt: ("round", "dealer", "turned_up", "table", "hand_size", "hand"),
    hp.PredictionsShown: ("predictions",),
    hp.StickersShown: ("stickers", "own"),
    hp.BetsShown: ("bets",),
    hp.StickerRevealed: ("seat", "placement"),
    hp.CardsPlayed: ("seat", "cards", "table_cards", "combination"),
    hp.TrickWon: ("seat", "combination", "sticker_points"),
    hp.BrawlWon: ("seat",),
    hp.RoundScored: ("round", "scores", "totals"),
    hp.GameEnded: ("result",),
}
