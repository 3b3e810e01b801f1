"""The one error of notes."""

from __future__ import annotations

from typing import ClassVar

from halfpint import Card, HalfPintError


class InvalidNotesError(HalfPintError):
    """:doc:`Notes </spec/notes>` have a mistake, or tell too little for what is asked.

    What to do: show the message to whoever typed them, and go to its :attr:`line`.

    :reason too_large: The text is past the limit of bytes or characters.
    :reason too_many_lines: It is past the limit of lines.
    :reason long_line: A line is past the limit of characters.
    :reason encoding: The bytes are not UTF-8, UTF-16 or UTF-32.
    :reason record: The text is JSON.
    :reason newer: The notes are of a later version, and may be sound.
    :reason word: A line begins with no known word.
    :reason choice: A word within a line is not among those allowed.
    :reason misspelt: A word is not among those allowed, but close to one.
    :reason entry: Something has the wrong form for its line.
    :reason empty: A line has nothing after its word, or an entry is blank.
    :reason count: A line does not have an entry for each player.
    :reason player: A name is that of no player, or of several.
    :reason repeated: A line, or a rule, is given twice.
    :reason outside_round: A line of a round stands above the first round.
    :reason inside_round: A line about the whole game stands in a round.
    :reason round_number: A round is out of order.
    :reason refused: The rules of the game refused the line.
    :reason no_sheet: There are stickers, but no sheet.
    :reason taken: A card that is played is known to be elsewhere.
    :reason no_play: The cards between two bars are no legal play.
    :reason short_trick: A trick that is not the round's last lacks a play.
    :reason long_trick: A trick has more plays than seats, or comes after the round's end.
    :reason extra_play: A trick has more plays than there are players with cards.
    :reason not_skipped: A trick has a dash for a player who holds cards.
    :reason not_held: A card is played by a player who cannot have held it.
    :reason hand_size: A hand has too many cards, or too few.
    :reason contradiction: A line differs from what follows from the tricks.
    :reason no_players: Too little: the players are not given.
    :reason no_dealer: Too little: the first dealer is not given.
    :reason no_line: Too little: a round lacks a line.
    :reason no_entry: Too little: a line leaves a player's entry open.
    :reason no_bet: Too little: a round with tricks lacks a player's bet.
    :reason no_sticker_card: Too little: the card under a sticker is needed, and not given.
    :reason no_hand: Too little: a player's hand is not known.
    :reason unfinished: Too little: a round that is not the last has no end.
    :reason no_seat: Too little: it is not clear whose hand or view is meant.

    >>> from halfpint import records
    >>> try:
    ...     records.loads_notes("players Ann Bo\\nround 1\\nbets Bo Cy", hp.ScorePad)
    ... except records.InvalidNotesError as error:
    ...     print(error)
    ...
    line 3: 'Cy' does not name one player; write one of: Ann | Bo | -
    """

    code = "invalid_notes"
    _messages: ClassVar = {
        "too_large": "notes may be at most {limit} bytes long",
        "too_many_lines": "notes may have at most {limit} lines",
        "long_line": "line {line} is longer than {limit} characters",
        "encoding": "line {line} is not UTF-8 text; save the file as UTF-8",
        "record": "this is JSON, not notes; load it as a record",
        "newer": "line {line}: these notes are of a later version than {limit}; upgrade halfpint",
        "word": (
            "line {line} begins with {text}; put # before a comment, or begin with one of: {known}"
        ),
        "choice": "line {line}: {text} is unknown here; write one of: {known}",
        "misspelt": "line {line}: {text} is unknown here; did you mean {suggestion}?",
        "entry": "line {line}: {text} does not fit; such a line looks like: {example}",
        "empty": (
            "line {line}: something is missing after {word}, and # begins a comment; "
            "such a line looks like: {example}"
        ),
        "count": (
            "line {line}: {word} needs {count} entries, not {actual}: one each for {known}. "
            "For three players it looks like: {example}"
        ),
        "player": "line {line}: {text} does not name one player; write one of: {known}",
        "repeated": "line {line}: {word} was given in line {earlier} already; keep one",
        "outside_round": "line {line}: {word} belongs to a round; write round 1 above it",
        "inside_round": (
            "line {line}: {word} is about the game as it began, and belongs above round 1"
        ),
        "round_number": (
            "line {line}: round {round} comes next; give every round, if only by its numbers"
        ),
        "refused": "line {line}: {cause}",
        "no_sheet": "line {line}: stickers need a sheet above round 1, such as: sheet house",
        "taken": "line {line}: {card} is on the table, has been played, or is in another hand",
        "no_play": (
            "line {line}: {player} cannot play {cards}, which must be one combination from what "
            "is left of the hand; this trick goes clockwise from {leader}, with | between the plays"
        ),
        "short_trick": (
            "line {line}: this trick lacks the play of {player}; it goes clockwise from "
            "{leader}, with | between the plays"
        ),
        "long_trick": (
            "line {line}: {text} is a play too many, since the trick or the round is over by then"
        ),
        "extra_play": (
            "line {line}: {cards} is a play too many; this trick goes clockwise from {leader}, "
            "and leaves out whoever has no cards"
        ),
        "not_skipped": "line {line}: {player} holds cards, so a play belongs in place of the -",
        "not_held": (
            "line {line}: {card} is not in the hand of {player}, whose play this is; "
            "this trick goes clockwise from {leader}"
        ),
        "hand_size": (
            "line {line}: with this table {player} was dealt {count} cards, but the hand and "
            "the cards played make {actual}"
        ),
        "contradiction": "line {line} contradicts the tricks, which give: {example}",
        "no_players": "line {line}: the players are missing; begin with a line such as: {example}",
        "no_dealer": (
            "line {line}: who dealt round 1 is missing; above that round, add a line such as: "
            "{example}"
        ),
        "no_line": "line {line}: round {round} needs a line such as: {example}",
        "no_entry": "line {line}: {word} must say what {player} chose, as in: {example}",
        "no_bet": (
            "line {line}: {player} has no bet, but tricks need one from everybody. If none was "
            "made, write any other player for now; to score the round, put - back and add won"
        ),
        "no_sticker_card": (
            "line {line}: the card under the sticker of {player} is needed, in place of the ?"
        ),
        "no_hand": (
            "line {line}: round {round} does not show the whole hand of {player}; "
            "give it in a line such as: {example}"
        ),
        "unfinished": (
            "line {line}: round {round} has no end; give all its tricks, or a line such as: "
            "{example}"
        ),
        "no_seat": (
            "line {line}: say which player you are: above round 1, add a line such as: {example}"
        ),
    }
    #: The line at fault, counted from 1. Every reason has it; 1 stands for the whole text too.
    line: int
    #: The word that begins the line, or the name of a rule.
    word: str
    #: What was typed, in quotes.
    text: str
    #: The words or names that would fit, with ``|`` between them.
    known: str
    #: The word that was probably meant.
    suggestion: str
    #: A line of the right form.
    example: str
    #: The most that is allowed.
    limit: int
    #: The number of entries or cards needed.
    count: int
    #: The number given.
    actual: int
    #: The line that says the same.
    earlier: int
    #: The round, counted from 1.
    round: int
    #: The player concerned, as the notes name them.
    player: str
    #: The player who leads the trick, likewise.
    leader: str
    #: The card at fault.
    card: Card
    #: The cards of the play at fault.
    cards: tuple[Card, ...]
    #: The error of the rules.
    cause: HalfPintError
    #: Beside a :attr:`cause`, which counts seats from 0: the players' names, if they are known.
    names: tuple[str, ...]
