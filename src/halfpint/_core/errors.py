"""Every way in which the rules and the match refuse input."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from halfpint._core.cards import Card
    from halfpint._match.state import Phase


class HalfPintError(ValueError):
    """The base of all errors that the library raises for bad input.

    Programs should go by :attr:`code` and the facts, which are attributes: the wording of a
    message may change. The constructors are not API.

    >>> try:
    ...     hp.parse_cards("7R 7R")
    ... except hp.HalfPintError as error:
    ...     print(error.code, error.card)
    duplicate_card 7R
    """

    #: The stable name of this kind of error.
    code: ClassVar[str] = "error"
    _messages: ClassVar[Mapping[str, str]] = {}

    #: Which of the code's causes applies. Later releases may add reasons.
    reason: str

    def __init__(self, reason: str, /, **facts: object) -> None:
        words = {name: _in_words(fact) for name, fact in facts.items()}
        super().__init__(self._messages[reason].format_map(words))
        self.reason = reason
        self._facts = facts
        vars(self).update(facts)

    @property
    def facts(self) -> dict[str, object]:
        """The facts that the message names, by attribute name."""
        return dict(self._facts)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (type(self), self.reason, self._facts), vars(self)


def _rebuild(kind: type[HalfPintError], reason: str, facts: dict[str, object]) -> HalfPintError:
    return kind(reason, **facts)


def _in_words(fact: object) -> str:
    if isinstance(fact, tuple):
        return " ".join(map(str, fact))
    return str(fact)


class InvalidArgumentError(HalfPintError):
    """An argument has the wrong type or is out of range, and no more specific error fits."""

    code = "invalid_argument"
    _messages: ClassVar = {
        "number": "{name} must be a whole number from {low} to {high}, not {value}",
        "length": "{name} must be a list of {count} entries",
        "type": "{name} must be of type {expected}, not {actual}",
        "too_many": "{name} may hold at most {limit} entries",
        "play": "a play needs a hand card, and its {name} must be its hand and table cards",
        "empty_pad": "the pad has no {name} to correct; enter one first",
    }
    #: The argument at fault.
    name: str


class InvalidPlayersError(HalfPintError):
    """The number of players is not 2 to 7 (D1)."""

    code = "invalid_players"
    _messages: ClassVar = {"number": "a game has {low} to {high} players, not {value}"}


class InvalidSeatError(HalfPintError):
    """A seat is not a whole number, or there is no such seat (D1)."""

    code = "invalid_seat"
    _messages: ClassVar = {"number": "{name} must be a seat from {low} to {high}, not {value}"}
    #: The argument at fault.
    name: str


class InvalidSeedError(HalfPintError):
    """A seed is out of range (D6). The message never shows it."""

    code = "invalid_seed"
    _messages: ClassVar = {
        "range": "a seed must be a whole number from 0 to 2**256 - 1, as random_seed() gives"
    }


class InvalidPredictionError(HalfPintError):
    """A prediction is not 0 to 6 (P1)."""

    code = "invalid_prediction"
    _messages: ClassVar = {
        "number": "a prediction is a whole number from {low} to {high}, not {value}"
    }


class InvalidCardError(HalfPintError):
    """There is no such card (C1)."""

    code = "invalid_card"
    _messages: ClassVar = {
        "number": "a card's {name} must be a whole number from {low} to {high}, not {value}",
        "type": "expected cards, as Card objects or notation such as '7R 13K', not {actual}",
    }


class NotationError(HalfPintError):
    """Text is not card notation (C2)."""

    code = "bad_notation"
    _messages: ClassVar = {
        "card": (
            "{text} is not a card: write a value from 1 to 13 and one of the letters "
            "R, Y, G, B, K, as in 7R, with spaces or commas between cards"
        ),
        "one_card": "expected exactly one card, such as 7R, not {text}",
        "too_long": "card notation may be at most {limit} characters long",
    }


class DuplicateCardError(HalfPintError):
    """A card is named twice, in one argument or across several."""

    code = "duplicate_card"
    _messages: ClassVar = {"twice": "{card} is named twice, but the deck has each card once"}
    #: The repeated card.
    card: Card


class InvalidRulesError(HalfPintError):
    """A field of :class:`Rules` has an impossible value."""

    code = "invalid_rules"
    _messages: ClassVar = {
        "number": "the rule {name} must be a whole number from {low} to {high}, not {value}",
        "length": "the rule {name} must be a list of {count} numbers",
        "flag": "the rule {name} must be true or false, not {value}",
    }
    #: The field at fault.
    name: str


class InvalidSheetError(HalfPintError):
    """A sticker, or a sheet of them, is impossible (H4)."""

    code = "invalid_sheet"
    _messages: ClassVar = {
        "number": "a sticker's {name} must be a whole number from {low} to {high}, not {value}",
        "type": "{name} must be of type {expected}, not {actual}",
        "too_many": "{name} may hold at most {limit} entries",
        "id": (
            "a sticker's id must be 1 to {limit} letters, digits, hyphens or underscores, "
            "not {value}"
        ),
        "repeated_id": "two stickers have the id {sticker}, but each needs its own",
    }


class InvalidDealError(HalfPintError):
    """A deal has a shape that D3 does not allow, or does not fit the game."""

    code = "invalid_deal"
    _messages: ClassVar = {
        "table": "the table must have 1 to 5 cards, not {count}",
        "hands": "a deal needs a list of 2 to 7 hands",
        "hand": (
            "seat {seat} must hold {expected} cards, so that hand and table make 8, not {count}"
        ),
        "turned_up": "the turned-up card {card} must be one of the table cards",
        "players": "this game needs a deal of {expected} hands, not {count}",
    }


class InvalidRoundError(HalfPintError):
    """No round could have produced these entries for the score pad."""

    code = "invalid_round"
    _messages: ClassVar = {
        "number": "{name} must be a whole number from {low} to {high}, not {value}",
        "length": "{name} must be a list of {count} entries, one for each seat",
        "no_prediction": "seat {seat} needs a prediction, unless the round ended in a brawl",
        "total": "a round has 1 to {limit} tricks, not {count}",
        "missed_brawl": (
            "with the tricks {tricks} somebody won {run} in a row, which is a brawl: "
            "name the brawler"
        ),
        "false_brawl": (
            "with the tricks {tricks} seat {seat} cannot have been the first to win {run} "
            "in a row: check the counts and the brawler"
        ),
        "no_stickers": "sticker points need rules with a sheet of stickers",
        "no_trick": "seat {seat} won no trick, so its sticker points must be 0",
    }


class InvalidGuessError(HalfPintError):
    """A guess at the hidden cards and moves contradicts the view."""

    code = "invalid_guess"
    _messages: ClassVar = {
        "hand_size": "seat {seat} holds {expected} cards, not {count}",
        "known_card": "seat {seat} is known to hold {card}, so its hand must include it",
        "missing_move": "seat {seat} has made a secret move, so the guess must include one",
        "wrong_move": "the move guessed for seat {seat} does not fit the view: change or drop it",
        "seed": "a game that waits for its deal cannot have a seed",
    }


class GameOverError(HalfPintError):
    """The game has ended."""

    code = "game_over"
    _messages: ClassVar = {"over": "the game ended in round {round}; start a new one to play on"}
    #: The last round that counted.
    round: int


class StaleTurnError(HalfPintError):
    """A move was made for another turn than the current one."""

    code = "stale_turn"
    _messages: ClassVar = {
        "stale": "this move is for turn {turn}, but the game is at turn {current}; look again"
    }
    #: The turn that the caller gave.
    turn: int
    #: The game's turn.
    current: int


class WrongPhaseError(HalfPintError):
    """This kind of move is not made in the current phase."""

    code = "wrong_phase"
    _messages: ClassVar = {
        "phase": "that move belongs to the {needed} phase, but this is the {phase} phase"
    }
    #: The game's phase.
    phase: Phase
    #: The phase that the move belongs to.
    needed: Phase


class WrongSeatError(HalfPintError):
    """Another seat is to play (T2)."""

    code = "wrong_seat"
    _messages: ClassVar = {"seat": "seat {expected} is to play, not seat {seat}"}
    #: The seat that tried to play.
    seat: int
    #: The seat that is to play.
    expected: int


class AlreadyActedError(HalfPintError):
    """The seat has already made its sealed move of this phase."""

    code = "already_acted"
    _messages: ClassVar = {"twice": "seat {seat} has made its move and must wait for the others"}
    #: The seat that tried to move again.
    seat: int


class SelfBetError(HalfPintError):
    """A seat bet against itself (P2)."""

    code = "self_bet"
    _messages: ClassVar = {"self": "seat {seat} cannot bet against itself; choose an opponent"}
    #: The seat that bet.
    seat: int


class CardNotHeldError(HalfPintError):
    """A seat named a card that is not in its hand."""

    code = "card_not_held"
    _messages: ClassVar = {"hand": "seat {seat} does not hold {card}; choose from its hand"}
    #: The seat that moved.
    seat: int
    #: The first such card in index order.
    card: Card


class TableCardsError(HalfPintError):
    """A play names table cards that it may not (T4)."""

    code = "bad_table_cards"
    _messages: ClassVar = {
        "not_declared": "name only hand cards: under these rules table cards join by themselves",
        "not_on_table": "{card} is not on the table, which is {table}",
    }


class NoCombinationError(HalfPintError):
    """Cards do not form a combination (K1, T3)."""

    code = "no_combination"
    _messages: ClassVar = {
        "empty": "a play needs at least one card from the hand; nobody may pass",
        "cards": "{cards} is not a combination; there may be no spare cards",
        "with_table": "{cards} is not a combination, alone or with table cards; leave out spares",
    }
    #: The cards named.
    cards: tuple[Card, ...]


class UnknownStickerError(HalfPintError):
    """The sheet has no sticker with this id."""

    code = "unknown_sticker"
    _messages: ClassVar = {"id": "the sheet has no sticker {sticker}; it has: {known}"}
    #: The id named.
    sticker: str


class StickerUsedError(HalfPintError):
    """The seat has used this sticker before (H2)."""

    code = "sticker_used"
    _messages: ClassVar = {"used": "seat {seat} has already used {sticker}; choose another or skip"}
    #: The seat that moved.
    seat: int
    #: The sticker's id.
    sticker: str


class StickerLockedError(HalfPintError):
    """The seat's prediction is too low for this sticker (H2)."""

    code = "sticker_locked"
    _messages: ClassVar = {
        "locked": "{sticker} needs a prediction of {needed} or more, but seat {seat} said {tricks}"
    }
    #: The seat that moved.
    seat: int
    #: The sticker's id.
    sticker: str
    #: The least prediction that unlocks it.
    needed: int
