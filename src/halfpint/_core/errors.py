"""Every way in which the rules and the match refuse input."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    import halfpint
else:
    # Some facts are of classes that need this module, and ``get_type_hints`` must find those.
    halfpint = sys.modules[__name__.partition(".")[0]]


class HalfPintError(ValueError):
    """The base of all errors that the library raises for bad input.

    Programs should go by :attr:`code` and the facts, which are attributes: the wording of a
    message may change. The constructors are not API.

    >>> try:
    ...     hp.parse_cards("7R 7R")
    ... except hp.HalfPintError as error:
    ...     print(error.code, error.card)
    ...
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
    return escaped(" ".join(map(str, fact)) if isinstance(fact, tuple) else str(fact))


def escaped(text: str) -> str:
    """Text that is safe in a terminal or a log: control characters are spelled out."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)


def facts_by_reason(kind: type[HalfPintError]) -> dict[str, tuple[str, ...]]:
    """For each reason of an error, the facts that its message names."""
    return {
        reason: tuple(re.findall(r"\{(\w+)\}", message))
        for reason, message in kind._messages.items()
    }


class _RangeFacts:
    """The facts that ``check_number`` gives an error."""

    #: The argument, field or list at fault.
    name: str
    #: The least that is allowed.
    low: int
    #: The most that is allowed.
    high: int
    #: What was given, as short and printable text.
    value: str


class InvalidArgumentError(_RangeFacts, HalfPintError):
    """An argument has the wrong type or is out of range, and no more specific error fits.

    What to do: correct the argument that ``name`` gives.

    :reason number: It is not a whole number from ``low`` to ``high``.
    :reason fraction: It is not a number from 0 to 1.
    :reason multiple: It is not a multiple of ``count``.
    :reason length: It is not a list of ``count`` entries.
    :reason type: It is an ``actual`` where an ``expected`` is needed.
    :reason too_many: It has more than ``limit`` entries.
    :reason play: A hand-made play has no hand card, or other cards than its combination.
    :reason winner: The winner of a hand-made trick is none of the seats that played to it.
    :reason no_combination: The ``play`` of a trick is ``None``, as for cards that are no play.
    :reason constructor: Only the library's functions make values of the class ``name``.
    :reason empty_pad: A pad without rounds has none to correct or to ask about.
    :reason nothing_to_remove: A pad without rounds has none to remove.
    """

    code = "invalid_argument"
    _messages: ClassVar = {
        "number": "{name} must be a whole number from {low} to {high}, not {value}",
        "fraction": "{name} must be a number from 0 to 1, not {value}",
        "multiple": "{name} must be a multiple of {count}, not {value}",
        "length": "{name} must be a list of {count} entries",
        "type": "{name} must be of type {expected}, not {actual}",
        "too_many": "{name} may hold at most {limit} entries",
        "play": "a play needs a hand card, and its {name} must be its hand and table cards",
        "winner": "the {name} of a trick must be one of the seats that played to it",
        "no_combination": "play {play} of the {name} is None: its cards are no combination",
        "constructor": (
            "a {name} cannot be built or changed field by field: "
            "use new_game, apply, view_for or game_from_view"
        ),
        "empty_pad": "the pad has no {name} yet; enter one first",
        "nothing_to_remove": "the pad has no {name} to remove",
    }
    #: The name of the type that is needed.
    expected: str
    #: The name of the type that was given.
    actual: str
    #: The number of entries that is needed, or the number that must divide it.
    count: int
    #: The most entries that are allowed.
    limit: int
    #: The play at fault, counted from 1.
    play: int


class InvalidPlayersError(_RangeFacts, HalfPintError):
    """The number of players is not 2 to 7 (D1).

    What to do: give a number of players, or lists by seat, of 2 to 7.

    :reason number: It is not a whole number in that range.
    """

    code = "invalid_players"
    _messages: ClassVar = {"number": "a game has {low} to {high} players, not {value}"}


class InvalidSeatError(_RangeFacts, HalfPintError):
    """A seat is not a whole number, or there is no such seat (D1).

    What to do: count the seats from 0, up to one less than the number of players.

    :reason number: The argument ``name`` is no seat.
    :reason bet: On a pad, the bet of ``seat`` is against no seat.
    """

    code = "invalid_seat"
    _messages: ClassVar = {
        "number": "{name} must be a seat from {low} to {high}, not {value}",
        "bet": "seat {seat} must bet against a seat from {low} to {high}, not {value}",
    }
    #: The seat whose entry is at fault.
    seat: int


class InvalidSeedError(HalfPintError):
    """A seed is out of range (D6). The message never shows it.

    What to do: take a seed from :func:`~halfpint.random_seed`, or use any small number.

    :reason range: It is not a whole number from 0 to 2\\ :sup:`256` - 1.
    """

    code = "invalid_seed"
    _messages: ClassVar = {
        "range": "a seed must be a whole number from 0 to 2**256 - 1, as random_seed() gives"
    }


class InvalidPredictionError(_RangeFacts, HalfPintError):
    """A prediction is not 0 to 6 (P1).

    What to do: predict a whole number of tricks in that range.

    :reason number: A move's prediction is at fault.
    :reason entry: In a list of predictions, that of ``seat`` is at fault.
    """

    code = "invalid_prediction"
    _messages: ClassVar = {
        "number": "a prediction is a whole number from {low} to {high}, not {value}",
        "entry": "seat {seat} must predict a whole number from {low} to {high}, not {value}",
    }
    #: The seat whose entry is at fault.
    seat: int


class InvalidCardError(_RangeFacts, HalfPintError):
    """There is no such card (C1).

    What to do: give cards as :class:`~halfpint.Card` objects or in notation, such as ``"7R 13K"``.

    :reason number: A card's ``name``, which is ``"value"`` or ``"colour"``, is out of range.
    :reason type: What was given is neither cards nor text.
    """

    code = "invalid_card"
    _messages: ClassVar = {
        "number": "a card's {name} must be a whole number from {low} to {high}, not {value}",
        "type": "expected cards, as Card objects or notation such as '7R 13K', not {actual}",
    }
    #: The name of the type that was given.
    actual: str


class NotationError(HalfPintError):
    """Text is not the notation of cards (C2) or of a round.

    What to do: show the message to whoever typed it.

    :reason card: The word ``text`` is no card.
    :reason one_card: There are several cards, or none, where one is needed.
    :reason too_long: There are more than ``limit`` characters.
    :reason part: A part of a round begins with no known word.
    :reason repeated_part: A round has the part ``name`` twice.
    :reason missing_part: A round lacks the part ``name``.
    :reason numbers: The part ``name`` of a round has ``text`` where a number belongs.
    :reason count: The part ``name`` of a round does not have ``count`` numbers.
    """

    code = "bad_notation"
    _messages: ClassVar = {
        "card": (
            "{text} is not a card: write a value from 1 to 13 and R (red), Y (yellow), G (green), "
            "B (blue) or K (black), as in 7R, with spaces or commas between cards"
        ),
        "one_card": "expected exactly one card, such as 7R, not {text}",
        "too_long": "card notation may be at most {limit} characters long",
        "part": "{text} is no part of a round: begin each part with one of {known}",
        "repeated_part": "the part {name} is given twice",
        "missing_part": (
            "the part {name} is missing; a round looks like: table 9G / hands 7R 7G | 2B / leader 0"
        ),
        "numbers": "the part {name} takes whole numbers, and parts end with /, but it has {text}",
        "count": "the part {name} takes exactly {count} number(s)",
    }
    #: What could not be read, as short and printable text.
    text: str
    #: The most characters that are allowed.
    limit: int
    #: The part of a round that is at fault.
    name: str
    #: How many numbers that part takes.
    count: int
    #: The words that begin a part.
    known: tuple[str, ...]


class DuplicateCardError(HalfPintError):
    """A card is named twice, in one argument or across several.

    What to do: name each card once.

    :reason twice: ``card`` is the repeated one.
    """

    code = "duplicate_card"
    _messages: ClassVar = {"twice": "{card} is named twice, but the deck has each card once"}
    #: The repeated card.
    card: halfpint.Card


class InvalidRulesError(_RangeFacts, HalfPintError):
    """A field of :class:`~halfpint.Rules` has an impossible value.

    What to do: correct the field that ``name`` gives, or leave it out for its default.

    :reason number: It is not a whole number from ``low`` to ``high``, or has such an entry.
    :reason length: It is not a list of ``count`` numbers.
    :reason flag: It is neither ``True`` nor ``False``.
    :reason key: A key of its mapping is neither a card nor a colour.
    :reason repeated_card: Its mapping gives ``card`` more than one number.
    :reason missing_card: Its mapping gives ``card`` no number.
    """

    code = "invalid_rules"
    _messages: ClassVar = {
        "number": "the rule {name} must be a whole number from {low} to {high}, not {value}",
        "length": "the rule {name} must be a list of {count} numbers",
        "flag": "the rule {name} must be true or false, not {value}",
        "key": (
            "the rule {name} goes by card, such as 7R, or by colour, such as red, not by {value}"
        ),
        "repeated_card": "the rule {name} gives {card} more than one number",
        "missing_card": "the rule {name} needs a number for every card, but has none for {card}",
    }
    #: The number of entries that is needed.
    count: int
    #: The card at fault.
    card: halfpint.Card


class InvalidSheetError(_RangeFacts, HalfPintError):
    """A sticker, or a sheet of them, is impossible (H4).

    What to do: correct the sticker; the manual's list of limits has the ranges.

    :reason number: The field ``name`` is not a whole number from ``low`` to ``high``.
    :reason type: ``name`` is an ``actual`` where an ``expected`` is needed.
    :reason too_many: The sheet has more than ``limit`` stickers.
    :reason id: An id is empty, longer than ``limit``, or has other characters than are allowed.
    :reason repeated_id: Two stickers have the same id.
    """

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
    #: The name of the type that is needed.
    expected: str
    #: The name of the type that was given.
    actual: str
    #: The most stickers, or characters, that are allowed.
    limit: int
    #: The repeated id.
    sticker: str


class InvalidDealError(HalfPintError):
    """A deal has a shape that D3 does not allow, or does not fit the game.

    What to do: count the cards again. For smaller hands, use a :class:`~halfpint.RoundState`.

    :reason table: The table has ``count`` cards, not 1 to 5.
    :reason hands: The hands are not a list of 2 to 7.
    :reason hand: ``seat`` holds ``count`` cards, not ``expected``.
    :reason turned_up: The turned-up ``card`` is not on the table.
    :reason players: There are ``count`` hands for a game of ``expected`` players.
    """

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
    #: The number of cards or hands that was given.
    count: int
    #: The number that is needed.
    expected: int
    #: The seat whose hand is at fault.
    seat: int
    #: The card that was named as turned up.
    card: halfpint.Card


class InvalidRoundError(_RangeFacts, HalfPintError):
    """No round could have produced these entries by seat.

    What to do: ask for the entry again. Where there is a ``seat``, mark its cell.

    :reason number: A number in the list ``name`` is out of range. Found in saved errors only.
    :reason entry: In the list ``name``, the entry of ``seat`` is out of range.
    :reason length: The list ``name`` does not have ``count`` entries, one for each seat.
    :reason no_prediction: ``seat`` has no prediction, and there was no brawl.
    :reason total: The tricks add up to ``count``, not 1 to ``limit``.
    :reason missed_brawl: These ``tricks`` cannot be won without a brawl, yet no brawler is named.
    :reason false_brawl: With these ``tricks``, ``seat`` cannot be the brawler.
    :reason no_stickers: There are sticker points but no sheet. Found in saved errors only.
    :reason stickers_off: ``seat`` has sticker points, but the rules have no sheet.
    :reason no_trick: ``seat`` has sticker points but no trick.
    :reason pending: The pad has a half-entered ``round``, which a game cannot take over.
    :reason misfit: A ``round`` on the pad is impossible under other rules or with other players.
    """

    code = "invalid_round"
    _messages: ClassVar = {
        "number": "{name} must be a whole number from {low} to {high}, not {value}",
        "entry": "{name} of seat {seat} must be a whole number from {low} to {high}, not {value}",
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
        "stickers_off": "seat {seat} has sticker points, which need rules with a sheet of stickers",
        "no_trick": "seat {seat} won no trick, so its sticker points must be 0",
        "pending": "round {round} is half entered on the pad; finish or remove it first",
        "misfit": (
            "round {round} is impossible with these players and rules; correct or remove it first"
        ),
    }
    #: The round at fault, counted from 1.
    round: int
    #: The seat whose entry is at fault.
    seat: int
    #: The number of entries that is needed, or the sum of the tricks.
    count: int
    #: The most tricks that a round can have.
    limit: int
    #: The tricks won, by seat.
    tricks: tuple[int, ...]
    #: The tricks in a row that make a brawl.
    run: int


class InvalidStateError(HalfPintError):
    """No play could have led to this :class:`~halfpint.RoundState`.

    What to do: compare the position with section T, beginning with what the message names.

    :reason table: The table has ``count`` cards, not 1 to 5.
    :reason hand: ``seat`` needs ``count`` cards for its hand and the tricks, not ``limit``.
    :reason tricks: There are ``count`` tricks, but only ``limit`` cards were dealt to each seat.
    :reason leader: ``seat`` is to lead, but had no card to lead with.
    :reason trick: The plays of the open trick would complete it, or there is no trick to play.
    :reason past: No order of the tricks won leads to this leader and streak.
    :reason brawler: The round is over with cards left, and several seats could be the brawler.
    :reason sticker_points: ``seat`` has sticker points but no trick.
    """

    code = "invalid_state"
    _messages: ClassVar = {
        "table": "the table must have 1 to 5 cards, not {count}",
        "hand": (
            "seat {seat} would need {count} cards for its hand and the tricks so far, "
            "but this table leaves {limit}"
        ),
        "tricks": "this table leaves cards for at most {limit} tricks, not {count}",
        "leader": "seat {seat} cannot lead without cards",
        "trick": "the open trick has too many plays: count a complete one in the tricks won",
        "past": (
            "no order of the tricks {tricks} leads here: the last winner leads, or else the next "
            "seat with cards, and {run} in a row end the round"
        ),
        "brawler": "several seats could have won the brawl: name the streak",
        "sticker_points": "seat {seat} won no trick, so its sticker points must be 0",
    }
    #: The seat at fault.
    seat: int
    #: The number of cards or tricks that the position has.
    count: int
    #: The size of a hand as dealt with this table.
    limit: int
    #: The tricks won, by seat.
    tricks: tuple[int, ...]
    #: The tricks in a row that make a brawl.
    run: int


class InvalidGuessError(HalfPintError):
    """A guess at the hidden cards and moves contradicts the view.

    What to do: correct the guess for ``seat``, or let :func:`~halfpint.sample_game` make one.

    :reason hand_size: The hand of ``seat`` has ``count`` cards, not ``expected``.
    :reason known_card: The hand of ``seat`` lacks a ``card`` that it is known to hold.
    :reason missing_move: ``seat`` has made a secret move, and none is guessed.
    :reason wrong_move: A move is guessed that ``seat`` cannot have made in secret.
    :reason seed: A seed is given for a game that waits for its deal.
    """

    code = "invalid_guess"
    _messages: ClassVar = {
        "hand_size": "seat {seat} holds {expected} cards, not {count}",
        "known_card": "seat {seat} is known to hold {card}, so its hand must include it",
        "missing_move": "seat {seat} has made a secret move, so the guess must include one",
        "wrong_move": "the move guessed for seat {seat} does not fit the view: change or drop it",
        "seed": "a game that waits for its deal cannot have a seed",
    }
    #: The seat whose guess is at fault.
    seat: int
    #: The number of cards that it holds.
    expected: int
    #: The number of cards guessed.
    count: int
    #: The card that it is known to hold.
    card: halfpint.Card


class InvalidTableError(HalfPintError):
    """What :func:`~halfpint.view_from_table` is told cannot have happened, or is too little.

    What to do: compare the ``play`` or the ``seat`` with the cards on the table.

    :reason dealer: The pad has no first dealer.
    :reason hand: The hand and the plays of ``seat`` have ``count`` cards, not ``expected``.
    :reason missing: The round went on, yet the list ``name`` has no entry for ``seat``.
    :reason to_act: The seats that are said to act do not fit the moves.
    :reason sticker_card: The card under the ``sticker`` of ``seat`` is no longer secret (H3).
    :reason over: The round ended before this ``play``.
    :reason wrong_seat: The ``play`` is by ``seat``, but ``expected`` was to play.
    :reason taken: Its ``card`` is on the table, has been played, or is in another hand.
    :reason not_held: Its ``card`` is not in the hand of ``seat``, which is fully known.
    :reason too_many: It has more new cards than the ``count`` unknown ones of ``seat``.
    :reason illegal: Its ``cards`` break T3 or T4.
    """

    code = "invalid_table"
    _messages: ClassVar = {
        "dealer": "the pad must say who dealt first",
        "hand": (
            "seat {seat} was dealt {expected} cards, so that hand and table make 8, "
            "but its hand and its plays have {count}"
        ),
        "missing": "the round went on, so the {name} need an entry for seat {seat}",
        "to_act": "the seats to act do not fit the moves that have been made",
        "sticker_card": "name the card on which seat {seat} put {sticker}: it is known by now",
        "over": "play {play} comes after the end of the round",
        "wrong_seat": "play {play} is by seat {seat}, but seat {expected} was to play",
        "taken": "play {play} has {card}, which is on the table, spent or in another hand",
        "not_held": "play {play} is by seat {seat}, which does not hold {card}",
        "too_many": "play {play} has too many cards: seat {seat} has {count} left that are unknown",
        "illegal": "play {play} is illegal: seat {seat} cannot play {cards} to this table",
    }
    #: The play at fault, counted from 1 through the round.
    play: int
    #: The seat at fault.
    seat: int
    #: The number of cards that was dealt, or the seat that was to play.
    expected: int
    #: A number of cards.
    count: int
    #: ``"predictions"`` or ``"bets"``.
    name: str
    #: The sticker's id.
    sticker: str
    #: The first such card in index order.
    card: halfpint.Card
    #: The cards of the play.
    cards: tuple[halfpint.Card, ...]


class GameOverError(HalfPintError):
    """The game has ended.

    What to do: show the ``result`` of the game or the pad.

    :reason over: It ended in ``round``.
    """

    code = "game_over"
    _messages: ClassVar = {"over": "the game ended in round {round}; start a new one to play on"}
    #: The last round that counted.
    round: int


class RoundOverError(HalfPintError):
    """The round of a :class:`~halfpint.RoundState` has ended (T8, T9).

    What to do: stop when ``to_play`` is ``None``, and read the ``scores``.

    :reason over: Nobody is to play.
    """

    code = "round_over"
    _messages: ClassVar = {"over": "the round is over, so nobody is to play"}


class StaleTurnError(HalfPintError):
    """A move was made for another turn than the current one.

    What to do: send the client a fresh view. Do not send the move again with the new turn.

    :reason stale: The move is for ``turn``, and the game is at ``current``.
    """

    code = "stale_turn"
    _messages: ClassVar = {
        "stale": "this move is for turn {turn}, but the game is at turn {current}; look again"
    }
    #: The turn that the caller gave.
    turn: int
    #: The game's turn.
    current: int


class WrongPhaseError(HalfPintError):
    """This kind of move is not made in the current phase.

    What to do: choose among the legal actions, or supply the deal that a manual game waits for.

    :reason phase: It belongs to the phase ``needed``, and the game is in ``phase``.
    """

    code = "wrong_phase"
    _messages: ClassVar = {
        "phase": "that move belongs to the {needed} phase, but this is the {phase} phase"
    }
    #: The game's phase.
    phase: halfpint.Phase
    #: The phase that the move belongs to.
    needed: halfpint.Phase


class WrongSeatError(HalfPintError):
    """Another seat is to play (T2).

    What to do: wait for the seat ``expected``.

    :reason seat: ``seat`` played out of turn.
    """

    code = "wrong_seat"
    _messages: ClassVar = {"seat": "seat {expected} is to play, not seat {seat}"}
    #: The seat that tried to play.
    seat: int
    #: The seat that is to play.
    expected: int


class NotYourSeatError(HalfPintError):
    """A view was asked about a hand that it cannot see (V2).

    What to do: ask with the view of the seat that moves. A server should refuse such a request.

    :reason other: The move is for ``seat``, and the view is that of ``viewer``.
    :reason spectator: The view is a spectator's.
    """

    code = "not_your_seat"
    _messages: ClassVar = {
        "other": "seat {viewer} cannot move for seat {seat}",
        "spectator": "a spectator has no cards and no moves",
    }
    #: The seat of the move.
    seat: int
    #: The seat whose view it is.
    viewer: int


class AlreadyActedError(HalfPintError):
    """The seat has already made its sealed move of this phase.

    What to do: wait for the others, or change the move with :func:`~halfpint.take_back`.

    :reason twice: ``seat`` moved a second time.
    """

    code = "already_acted"
    _messages: ClassVar = {"twice": "seat {seat} has made its move and must wait for the others"}
    #: The seat that tried to move again.
    seat: int


class CannotTakeBackError(HalfPintError):
    """There is no move that the seat may take back (V4).

    What to do: let the move stand. For a review, step through the game with
    :func:`~halfpint.replay`.

    :reason no_move: ``seat`` has not moved yet.
    :reason played_since: Somebody has played since its latest move.
    :reason uncovered: Sealed moves, new hands or a sticker's card have been shown since.
    :reason no_choice: ``seat`` has made no choice in this round to go back to.
    """

    code = "cannot_take_back"
    _messages: ClassVar = {
        "no_move": "seat {seat} has made no move to take back",
        "played_since": "seat {seat} cannot take its move back: somebody has played since",
        "uncovered": "seat {seat} cannot take its move back: something secret has been shown since",
        "no_choice": "seat {seat} has made no choice in this round to go back to",
    }
    #: The seat that wants to go back.
    seat: int


class SelfBetError(HalfPintError):
    """A seat bet against itself (P2).

    What to do: choose another seat.

    :reason self: The bet of ``seat`` is against ``seat``.
    """

    code = "self_bet"
    _messages: ClassVar = {"self": "seat {seat} cannot bet against itself; choose an opponent"}
    #: The seat that bet.
    seat: int


class CardNotHeldError(HalfPintError):
    """A seat named a card that is not in its hand.

    What to do: name hand cards only, as they are printed, whatever their stickers say.

    :reason hand: ``seat`` does not hold ``card``.
    """

    code = "card_not_held"
    _messages: ClassVar = {"hand": "seat {seat} does not hold {card}; choose from its hand"}
    #: The seat that moved.
    seat: int
    #: The first such card in index order.
    card: halfpint.Card


class TableCardsError(HalfPintError):
    """A play names table cards that it may not (T4).

    What to do: name table cards only under ``declare_table_cards``, and only those on the table.

    :reason not_declared: Under these rules a play names no table cards.
    :reason not_on_table: ``card`` is not among those of the ``table``.
    """

    code = "bad_table_cards"
    _messages: ClassVar = {
        "not_declared": "name only hand cards: under these rules table cards join by themselves",
        "not_on_table": "{card} is not on the table, which is {table}",
    }
    #: The first such card in index order.
    card: halfpint.Card
    #: The table cards.
    table: tuple[halfpint.Card, ...]


class NoCombinationError(HalfPintError):
    """Cards do not form a combination (K1, T3).

    What to do: add the ``missing`` cards if there are any, or play fewer. One card always will do.

    :reason empty: No hand card is named.
    :reason cards: Exactly these ``cards`` are no combination.
    :reason with_table: These hand ``cards`` are in no combination, whatever is added.
    :reason incomplete: These ``cards`` are none yet, but with the ``missing`` ones they are.
    """

    code = "no_combination"
    _messages: ClassVar = {
        "empty": "a play needs at least one card from the hand; nobody may pass",
        "cards": "{cards} is not a combination; there may be no spare cards",
        "with_table": "{cards} is not a combination, alone or with table cards; leave out spares",
        "incomplete": "{cards} is not a combination yet; add {missing}, or play fewer cards",
    }
    #: The cards named.
    cards: tuple[halfpint.Card, ...]
    #: The fewest cards that would make it a play.
    missing: tuple[halfpint.Card, ...]


class UnknownStickerError(HalfPintError):
    """The sheet has no sticker with this id.

    What to do: choose one of the ``known`` ids.

    :reason id: ``sticker`` is not among them.
    :reason different: The sheet's ``sticker`` has another effect or least prediction.
    """

    code = "unknown_sticker"
    _messages: ClassVar = {
        "id": "the sheet has no sticker {sticker}; it has: {known}",
        "different": "the sheet's sticker {sticker} is a different one; take it from the rules",
    }
    #: The id named.
    sticker: str
    #: The ids of the sheet.
    known: tuple[str, ...]


class StickerUsedError(HalfPintError):
    """The seat has used this sticker before (H2).

    What to do: choose one of its ``unused_stickers``, or skip.

    :reason used: ``seat`` placed ``sticker`` in an earlier round.
    """

    code = "sticker_used"
    _messages: ClassVar = {"used": "seat {seat} has already used {sticker}; choose another or skip"}
    #: The seat that moved.
    seat: int
    #: The sticker's id.
    sticker: str


class StickerLockedError(HalfPintError):
    """The seat's prediction is too low for this sticker (H2).

    What to do: choose a sticker with a lower ``min_prediction``, or skip.

    :reason locked: ``sticker`` takes a prediction of ``needed``, and ``seat`` said ``tricks``.
    """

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
    #: The seat's prediction.
    tricks: int
