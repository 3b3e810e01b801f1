"""The card game Half-Pint Heroes, as immutable values and pure functions."""

from halfpint._core.basics.actions import Action, Bet, PlaceSticker, Play, Predict, SkipSticker
from halfpint._core.basics.cards import (
    DECK,
    MAX_VALUE,
    Card,
    CardsLike,
    Colour,
    format_cards,
    parse_cards,
)
from halfpint._core.basics.dealing import Deal, deal_round, hand_size, random_seed
from halfpint._core.basics.predicting import MAX_PREDICTION
from halfpint._core.basics.rules import (
    DEFAULT_RULES,
    MAX_ROUNDS,
    MAX_TABLE,
    MAX_TRICKS,
    VISIBLE_CARDS,
    Rules,
)
from halfpint._core.basics.stickers import (
    HOUSE_STICKERS,
    MAX_SHEET,
    AnyColour,
    Effect,
    Placement,
    RaiseKind,
    SetColour,
    SetValue,
    ShiftValue,
    Sticker,
    TrickPoints,
    WinTies,
)
from halfpint._core.checks import MAX_POINTS
from halfpint._core.combinations.classifying import Combination, all_combinations, classify
from halfpint._core.combinations.faces import Face, card_face
from halfpint._core.combinations.ranking import Kind
from halfpint._core.errors import (
    AlreadyActedError,
    CannotTakeBackError,
    CardNotHeldError,
    DuplicateCardError,
    GameOverError,
    HalfPintError,
    InvalidArgumentError,
    InvalidCardError,
    InvalidDealError,
    InvalidGuessError,
    InvalidPlayersError,
    InvalidPredictionError,
    InvalidRoundError,
    InvalidRulesError,
    InvalidSeatError,
    InvalidSeedError,
    InvalidSheetError,
    InvalidStateError,
    InvalidTableError,
    NoCombinationError,
    NotationError,
    NotYourSeatError,
    RoundOverError,
    SelfBetError,
    StaleTurnError,
    StickerLockedError,
    StickerUsedError,
    TableCardsError,
    UnknownStickerError,
    WrongPhaseError,
    WrongSeatError,
)
from halfpint._core.positions.state import RoundState
from halfpint._core.scoring.ending import Decider, Ending, Result, Standing
from halfpint._core.scoring.entries import PendingRound, score_round
from halfpint._core.scoring.lines import PadRound
from halfpint._core.scoring.pad import ScorePad
from halfpint._core.scoring.points import Score
from halfpint._core.seats import MAX_PLAYERS, MIN_PLAYERS
from halfpint._core.tricks.listing import best_combination, legal_plays
from halfpint._core.tricks.plays import LegalPlay
from halfpint._core.tricks.settling import settle_trick
from halfpint._core.tricks.winning import Trick, TrickPlay, sticker_points, trick_winner
from halfpint._match.knowledge.asking import Preview, check_action, preview
from halfpint._match.knowledge.events import (
    BetsShown,
    BrawlWon,
    CardsPlayed,
    Event,
    GameEnded,
    PredictionsShown,
    RoundDealt,
    RoundScored,
    StickerRevealed,
    StickersShown,
    TrickWon,
)
from halfpint._match.knowledge.going_back import replay, rewind, take_back
from halfpint._match.knowledge.narration import events_for
from halfpint._match.knowledge.real_table import view_from_table
from halfpint._match.knowledge.sampling import game_from_view, sample_game
from halfpint._match.knowledge.viewing import view_for
from halfpint._match.moves.applying import apply, legal_actions
from halfpint._match.moves.playing import round_state
from halfpint._match.moves.round_start import apply_deal, new_game, new_manual_game
from halfpint._match.moves.without_cards import apply_round, game_from_pad
from halfpint._match.state.game import Game
from halfpint._match.state.history import FinishedRound
from halfpint._match.state.public import Phase
from halfpint._match.state.view import View

__version__ = "1.2.0"

__all__ = [
    "DECK",
    "DEFAULT_RULES",
    "HOUSE_STICKERS",
    "MAX_PLAYERS",
    "MAX_POINTS",
    "MAX_PREDICTION",
    "MAX_ROUNDS",
    "MAX_SHEET",
    "MAX_TABLE",
    "MAX_TRICKS",
    "MAX_VALUE",
    "MIN_PLAYERS",
    "VISIBLE_CARDS",
    "Action",
    "AlreadyActedError",
    "AnyColour",
    "Bet",
    "BetsShown",
    "BrawlWon",
    "CannotTakeBackError",
    "Card",
    "CardNotHeldError",
    "CardsLike",
    "CardsPlayed",
    "Colour",
    "Combination",
    "Deal",
    "Decider",
    "DuplicateCardError",
    "Effect",
    "Ending",
    "Event",
    "Face",
    "FinishedRound",
    "Game",
    "GameEnded",
    "GameOverError",
    "HalfPintError",
    "InvalidArgumentError",
    "InvalidCardError",
    "InvalidDealError",
    "InvalidGuessError",
    "InvalidPlayersError",
    "InvalidPredictionError",
    "InvalidRoundError",
    "InvalidRulesError",
    "InvalidSeatError",
    "InvalidSeedError",
    "InvalidSheetError",
    "InvalidStateError",
    "InvalidTableError",
    "Kind",
    "LegalPlay",
    "NoCombinationError",
    "NotYourSeatError",
    "NotationError",
    "PadRound",
    "PendingRound",
    "Phase",
    "PlaceSticker",
    "Placement",
    "Play",
    "Predict",
    "PredictionsShown",
    "Preview",
    "RaiseKind",
    "Result",
    "RoundDealt",
    "RoundOverError",
    "RoundScored",
    "RoundState",
    "Rules",
    "Score",
    "ScorePad",
    "SelfBetError",
    "SetColour",
    "SetValue",
    "ShiftValue",
    "SkipSticker",
    "StaleTurnError",
    "Standing",
    "Sticker",
    "StickerLockedError",
    "StickerRevealed",
    "StickerUsedError",
    "StickersShown",
    "TableCardsError",
    "Trick",
    "TrickPlay",
    "TrickPoints",
    "TrickWon",
    "UnknownStickerError",
    "View",
    "WinTies",
    "WrongPhaseError",
    "WrongSeatError",
    "all_combinations",
    "apply",
    "apply_deal",
    "apply_round",
    "best_combination",
    "card_face",
    "check_action",
    "classify",
    "deal_round",
    "events_for",
    "format_cards",
    "game_from_pad",
    "game_from_view",
    "hand_size",
    "legal_actions",
    "legal_plays",
    "new_game",
    "new_manual_game",
    "parse_cards",
    "preview",
    "random_seed",
    "replay",
    "rewind",
    "round_state",
    "sample_game",
    "score_round",
    "settle_trick",
    "sticker_points",
    "take_back",
    "trick_winner",
    "view_for",
    "view_from_table",
]
