"""The error of encodings, environments and batches."""

from typing import ClassVar

from halfpint import HalfPintError


class EncodingError(HalfPintError):
    """An action, id or view has no encoding, or an environment or batch cannot take an argument.

    What to do: choose ids from the action mask, or correct the argument that the message names.
    Nothing has changed.

    :reason id: The ``id`` is none of the ``legal`` ones.
    :reason action: The action is not legal in the view, so it has no id.
    :reason idle: The view's seat is not to act.
    :reason spectator: A spectator has no observation.
    :reason choice: The ``value`` of the argument ``name`` is none of its ``choices``.
    :reason mixed_games: One ``game`` for a batch differs from the first in ``name``.
    :reason no_seed: One ``game`` for a batch has no seed to deal its later rounds from.
    :reason other_game: The game to start from differs from the environment in ``name``.
    :reason game_id: In one ``game`` of a batch, the ``id`` is none of the ``legal`` ones.
    :reason array: The array ``name`` has another type or shape than is ``expected``.
    :reason buffer: An array to fill is read-only or not contiguous.
    :reason no_game: The index ``game`` is out of range for the batch's ``games``.
    :reason repeated_game: One ``game`` of a batch is to be reset twice at once.
    :reason stickers: A batch was given rules with stickers.
    """

    code = "bad_encoding"
    _messages: ClassVar = {
        "id": "the action id {id} is not legal now; choose one of: {legal}",
        "action": "only a legal action has an id; choose from the view's legal_actions",
        "idle": "this view has no legal action now, so no id stands for one",
        "spectator": "an observation is made from a seat's view, not from a spectator's",
        "choice": "{name} must be one of {choices}, not {value}",
        "mixed_games": "game {game} must have the same {name} as the first, to share a batch",
        "no_seed": "game {game} has no seed for a batch to deal from: give it one with with_seed",
        "other_game": "the game to start from must have the same {name} as the environment",
        "game_id": "the action id {id} is not legal now in game {game}; choose one of: {legal}",
        "array": "{name} must be an array of the form {expected}, not {actual}",
        "buffer": "out must be writable, aligned and in C order, as numpy.empty makes it",
        "no_game": "there is no game {game}: the batch has {games}, counted from 0",
        "repeated_game": "game {game} is named twice, but it can take only one seed",
        "stickers": "a batch cannot play Happy Hour: use rules without stickers, or halfpint.env",
    }
    #: The action id given.
    id: int
    #: The ids that are legal, ascending.
    legal: tuple[int, ...]
    #: The argument or attribute at fault.
    name: str
    #: The values that it may have, as text.
    choices: str
    #: The value given, as text.
    value: str
    #: The type and shape that are needed, such as ``int[1024]``.
    expected: str
    #: The type and shape given, or the class of what is no array.
    actual: str
    #: The number of a game in its batch, from 0.
    game: int
    #: How many games the batch has.
    games: int
