"""Action ids."""

from __future__ import annotations

from typing import ClassVar, assert_never

from halfpint import (
    DEFAULT_RULES,
    MAX_PLAYERS,
    MAX_PREDICTION,
    VISIBLE_CARDS,
    Action,
    Bet,
    Card,
    HalfPintError,
    PlaceSticker,
    Play,
    Predict,
    Rules,
    SkipSticker,
    View,
    legal_plays,
)
from halfpint._checks import check_number, check_type, wrong_type
from halfpint._kernel import plays_in

_LARGEST_HAND = VISIBLE_CARDS - 1
# A play's id is its mask. No play has the empty mask, which leaves 0 free.
_SKIP = 0
_FIRST_PREDICTION = 1 << VISIBLE_CARDS
_FIRST_BET = _FIRST_PREDICTION + MAX_PREDICTION + 1
_FIRST_PLACEMENT = _FIRST_BET + MAX_PLAYERS - 1


class EncodingError(HalfPintError):
    """An action, id or view has no encoding, or the environment has no such agent or option."""

    code = "bad_encoding"
    _messages: ClassVar = {
        "id": "the action id {id} is not legal now; choose one of: {legal}",
        "action": "only a legal action has an id; choose from the view's legal_actions",
        "idle": "this view has no legal action now, so no id stands for one",
        "spectator": "an observation is made from a seat's view, not from a spectator's",
        "choice": "{name} must be one of {choices}, not {value}",
        "game_id": "the action id {id} is not legal now in game {game}; choose one of: {legal}",
        "array": "{name} must be an array of the form {expected}, not {actual}",
        "buffer": "out must be writable, aligned and in C order, as numpy.empty makes it",
        "no_game": "there is no game {game}: the batch has {games}, counted from 0",
        "repeated_game": "game {game} is named twice, but it can take only one seed",
        "stickers": "a batch cannot play Happy Hour: use rules without stickers, or halfpint.env",
    }


def action_count(*, rules: Rules = DEFAULT_RULES) -> int:
    """How many action ids there are, for any number of players.

    >>> from halfpint import encoding
    >>> encoding.action_count(), encoding.action_count(rules=hp.Rules(stickers=hp.HOUSE_STICKERS))
    (269, 339)
    """
    return _FIRST_PLACEMENT + _LARGEST_HAND * len(check_type(rules, Rules, "rules").stickers)


def visible_cards(view: View) -> tuple[Card, ...]:
    """The cards in the 8 slots: the hand as it was dealt, then the table, each in index order.

    A card keeps its slot through the round, even after it is played.

    >>> from halfpint import encoding
    >>> hp.format_cards(encoding.visible_cards(hp.view_for(hp.new_game(4, seed=7), 0)))
    '2K 4B 4K 5R 5Y 8B 11G 3G'
    """
    dealt = list(check_type(view, View, "view").hand)
    for play in plays_in(view.tricks, view.trick):
        if play.seat == view.seat:
            dealt += play.cards
    return (*sorted(dealt), *view.table)


def _legal_ids(view: View) -> dict[int, Action]:
    slots = {card: slot for slot, card in enumerate(visible_cards(view))}
    return {_id_of(action, view, slots): action for action in view.legal_actions}


def _id_of(action: Action, view: View, slots: dict[Card, int]) -> int:
    match action:
        case Play():
            return sum(1 << slots[card] for card in action.cards + action.table_cards)
        case Predict():
            return _FIRST_PREDICTION + action.tricks
        case Bet():
            return _FIRST_BET + (action.against - action.seat) % view.players - 1
        case SkipSticker():
            return _SKIP
        case PlaceSticker():
            position = [sticker.id for sticker in view.rules.stickers].index(action.sticker)
            return _FIRST_PLACEMENT + _LARGEST_HAND * position + slots[action.card]
        case _:
            assert_never(action)


def encode_action(view: View, action: Action) -> int:
    """The id of one of the view's legal actions.

    >>> from halfpint import encoding
    >>> encoding.encode_action(hp.view_for(hp.new_game(4, seed=7), 0), hp.Predict(0, 2))
    258
    """
    legal = _legal_ids(view)
    if not isinstance(action, Action):
        raise wrong_type(action, "Action", "action")
    for number, candidate in legal.items():
        if candidate == action:
            return number
    raise EncodingError("action" if legal else "idle")


def decode_action(view: View, action_id: int) -> Action:
    """The legal action that an id stands for in this view.

    >>> from halfpint import encoding
    >>> encoding.decode_action(hp.view_for(hp.new_game(4, seed=7), 0), 258)
    Predict(seat=0, tricks=2)
    """
    legal = _legal_ids(view)
    number = check_number(action_id, "action_id", 0, action_count(rules=view.rules) - 1)
    if not legal:
        raise EncodingError("idle")
    if number not in legal:
        raise EncodingError("id", id=number, legal=tuple(sorted(legal)))
    return legal[number]


def action_mask(view: View) -> tuple[bool, ...]:
    """By action id: whether it is legal in this view.

    >>> from halfpint import encoding
    >>> mask = encoding.action_mask(hp.view_for(hp.new_game(4, seed=7), 0))
    >>> [number for number, legal in enumerate(mask) if legal]
    [256, 257, 258, 259, 260, 261, 262]
    """
    legal = _legal_ids(view)
    return tuple([number in legal for number in range(action_count(rules=view.rules))])


def play_strengths(view: View) -> tuple[int, ...]:
    """What the seat's hand can play, and how strongly, in any phase and also out of turn.

    An observation implies this, but a network learns much sooner if it is told.

    :param view: A seat's view. A spectator's gives zeros.
    :returns: For each id from 0 to 255, the strength (K5) of that play, or 0 if there is none.
    :raises InvalidArgumentError: ``view`` is no ``View``.

    >>> from halfpint import encoding
    >>> strengths = encoding.play_strengths(hp.view_for(hp.new_game(4, seed=7), 0))
    >>> strengths[0b110] == hp.Combination("4B 4K").strength, strengths[0b011]
    (True, 0)
    """
    slots = {card: slot for slot, card in enumerate(visible_cards(view))}
    strengths = [0] * _FIRST_PREDICTION
    for play in legal_plays(view.hand, view.table, rules=view.rules, stickers=view.stickers):
        named = play.cards + play.table_cards * view.rules.declare_table_cards
        strengths[sum(1 << slots[card] for card in named)] = play.combination.strength
    return tuple(strengths)
