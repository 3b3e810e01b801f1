"""Action ids."""

from __future__ import annotations

from halfpint import (
    DEFAULT_RULES,
    MAX_PLAYERS,
    MAX_PREDICTION,
    VISIBLE_CARDS,
    Action,
    Bet,
    Card,
    PlaceSticker,
    Play,
    Predict,
    Rules,
    SkipSticker,
    View,
    hand_size,
    legal_plays,
)
from halfpint._checks import check_number, check_type, wrong_type
from halfpint.encoding._errors import EncodingError

_LARGEST_HAND = hand_size(1)
# A play's id is its mask. No play has the empty mask, which leaves 0 free.
_SKIP = 0
_FIRST_PREDICTION = 1 << VISIBLE_CARDS
_FIRST_BET = _FIRST_PREDICTION + MAX_PREDICTION + 1
_FIRST_PLACEMENT = _FIRST_BET + MAX_PLAYERS - 1


def action_count(*, rules: Rules = DEFAULT_RULES) -> int:
    """How many action ids there are, for any number of players.

    :param rules: The rules, of which only the number of stickers matters.
    :returns: One more than the highest id.
    :raises InvalidArgumentError: ``rules`` is no ``Rules``.

    >>> from halfpint import encoding
    >>> encoding.action_count(), encoding.action_count(rules=hp.Rules(stickers=hp.HOUSE_STICKERS))
    (269, 339)
    """
    return _FIRST_PLACEMENT + _LARGEST_HAND * len(check_type(rules, Rules, "rules").stickers)


def visible_cards(view: View) -> tuple[Card, ...]:
    """The cards in the 8 slots. A card keeps its slot through the round, even after it is played.

    :param view: A seat's view.
    :returns: The hand as it was dealt, then the table, each in index order.
    :raises InvalidArgumentError: ``view`` is no ``View``.

    >>> from halfpint import encoding
    >>> hp.format_cards(encoding.visible_cards(hp.view_for(hp.new_game(4, seed=7), 0)))
    '2K 4B 4K 5R 5Y 8B 11G 3G'
    """
    return check_type(view, View, "view").dealt_hand + view.table


def _slots(view: View) -> list[int]:
    """The index of the card in each slot."""
    return [card.index for card in visible_cards(view)]


def _play_id(cards: tuple[Card, ...], slots: list[int]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << slots.index(card.index)
    return mask


def _id_of(action: Action, view: View, slots: list[int]) -> int:
    match action:
        case Play():
            return _play_id(action.cards + action.table_cards, slots)
        case Predict():
            return _FIRST_PREDICTION + action.tricks
        case Bet():
            return _FIRST_BET + (action.against - action.seat) % view.players - 1
        case SkipSticker():
            return _SKIP
        case PlaceSticker():
            position = [sticker.id for sticker in view.rules.stickers].index(action.sticker)
            return _FIRST_PLACEMENT + _LARGEST_HAND * position + slots.index(action.card.index)


def actions_by_id(view: View) -> dict[int, Action]:
    """The legal actions with their ids.

    :param view: Any view.
    :returns: A dict by id, in the order of ``view.legal_actions``. Empty if the seat is not to act.
    :raises InvalidArgumentError: ``view`` is no ``View``.

    >>> from halfpint import encoding
    >>> encoding.actions_by_id(hp.view_for(hp.new_game(4, seed=7), 0))[258]
    Predict(seat=0, tricks=2)
    """
    slots = _slots(view)
    return {_id_of(action, view, slots): action for action in view.legal_actions}


def encode_action(view: View, action: Action) -> int:
    """The id of one of the view's legal actions.

    :param view: The view of the seat that moves.
    :param action: One of ``view.legal_actions``.
    :returns: Its :ref:`id <action-ids>`.
    :raises EncodingError: The action is not legal in this view.
    :raises InvalidArgumentError: An argument has the wrong type.

    >>> from halfpint import encoding
    >>> encoding.encode_action(hp.view_for(hp.new_game(4, seed=7), 0), hp.Predict(0, 2))
    258
    """
    legal = actions_by_id(view)
    if not isinstance(action, Action):
        raise wrong_type(action, "Action", "action")
    for number, candidate in legal.items():
        if candidate == action:
            return number
    raise EncodingError("action" if legal else "idle")


def decode_action(view: View, action_id: int) -> Action:
    """The legal action that an id stands for in this view.

    :param view: The view of the seat that moves.
    :param action_id: An :ref:`id <action-ids>`; NumPy's integers will do.
    :returns: One of ``view.legal_actions``.
    :raises EncodingError: The id is not legal in this view.
    :raises InvalidArgumentError: ``view`` is no ``View``, or there is no such id at all.

    >>> from halfpint import encoding
    >>> encoding.decode_action(hp.view_for(hp.new_game(4, seed=7), 0), 258)
    Predict(seat=0, tricks=2)
    """
    legal = actions_by_id(view)
    number = check_number(action_id, "action_id", 0, action_count(rules=view.rules) - 1)
    if not legal:
        raise EncodingError("idle")
    if number not in legal:
        raise EncodingError("id", id=number, legal=tuple(sorted(legal)))
    return legal[number]


def action_mask(view: View) -> tuple[bool, ...]:
    """Which ids are legal in this view.

    :param view: Any view.
    :returns: A truth value for each id; all false unless the seat is to act.
    :raises InvalidArgumentError: ``view`` is no ``View``.

    >>> from halfpint import encoding
    >>> mask = encoding.action_mask(hp.view_for(hp.new_game(4, seed=7), 0))
    >>> [number for number, legal in enumerate(mask) if legal]
    [256, 257, 258, 259, 260, 261, 262]
    """
    legal = actions_by_id(view)
    mask = [False] * action_count(rules=view.rules)
    for number in legal:
        mask[number] = True
    return tuple(mask)


def play_strengths(view: View) -> tuple[int, ...]:
    """What the seat's hand can play, and how strongly, in any phase and also out of turn.

    An observation implies this, but a network would have to learn the ranking to see it.

    :param view: A seat's view. A spectator's gives zeros.
    :returns: For each id from 0 to 255, the strength (K5) of that play, or 0 if there is none.
    :raises InvalidArgumentError: ``view`` is no ``View``.

    >>> from halfpint import encoding
    >>> strengths = encoding.play_strengths(hp.view_for(hp.new_game(4, seed=7), 0))
    >>> strengths[0b110] == hp.Combination("4B 4K").strength, strengths[0b011]
    (True, 0)
    """
    slots, strengths = _slots(view), [0] * _FIRST_PREDICTION
    for play in legal_plays(view.hand, view.table, rules=view.rules, stickers=view.stickers):
        declared = play.table_cards if view.rules.declare_table_cards else ()
        strengths[_play_id(play.cards + declared, slots)] = play.combination.strength
    return tuple(strengths)
