"""Reading what a person types during a game. Whether a move is legal is for the library to say."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum, auto

import halfpint as hp
from halfpint import text
from halfpint.cli._menus import Menu, numbered_stickers
from halfpint.cli._wording import CommandError, Words, folded, is_prefix


class Command(StrEnum):
    """If a prefix fits two commands, it means the one that comes first here."""

    HINT = auto()
    PAD = auto()
    RULES = auto()
    QUIT = auto()
    UNDO = auto()

    def word(self, say: Words) -> str:
        return say(f"command.{self}")


def read_command(answer: str, offered: Sequence[Command], say: Words) -> Command | None:
    """Its word in the user's language or in English. For those on offer, a prefix will do."""
    typed = folded(answer.removeprefix("/"))
    spellings = [(each.word(say), each) for each in Command] + [(each, each) for each in Command]
    for word, command in spellings:
        if typed == folded(word) or (command in offered and is_prefix(typed, word)):
            return command
    return None


def read_answer(
    answer: str, seat: int, view: hp.View, menu: Menu, offered: Sequence[Command], say: Words
) -> hp.Action | Command:
    if (short := answer.rstrip(".)")) in menu.answers:
        return menu.answers[short]
    command = read_command(answer, offered, say)
    if view.phase is hp.Phase.BETTING and (bet := _read_bet(answer, seat, menu, command, say)):
        return bet
    if command is not None:
        return command
    if view.phase is hp.Phase.PLAYING and answer and not short.isdecimal():
        return _read_play(answer, seat, view, say)
    if view.phase is hp.Phase.STICKERING:
        return _read_sticker(answer, seat, view, say)
    numbers = [number for number in menu.answers if number]
    raise CommandError(say("bad_number", low=numbers[0], high=numbers[-1]))


def _read_bet(
    answer: str, seat: int, menu: Menu, command: Command | None, say: Words
) -> hp.Bet | None:
    """A whole name comes first, then a whole command. A prefix must fit only one of them."""
    numbers = {
        bet.against: number for number, bet in menu.answers.items() if isinstance(bet, hp.Bet)
    }
    named = say.seats_named(answer)
    if opponents := [each for each in named if each in numbers]:
        command = None
    elif named and command is None:  # The player's own name, which the library will refuse.
        return hp.Bet(seat, named[0])
    elif command is not None and folded(answer) in (command, folded(command.word(say))):
        return None
    else:
        opponents = [each for each in numbers if is_prefix(answer, say.names[each])]
    meanings = [f"{numbers[each]}) {say.names[each]}" for each in opponents]
    if command is not None:
        word = command.word(say)
        meanings.append(f"/{word}" if folded(word) in map(folded, say.names) else word)
    if len(meanings) > 1:
        raise CommandError(say("ask_which", meanings=say.series(meanings)))
    return hp.Bet(seat, opponents[0]) if opponents else None


def _read_play(answer: str, seat: int, view: hp.View, say: Words) -> hp.Play:
    cards = say.read_play(answer)
    own = [card for card in cards if card not in view.table]
    shared = [card for card in cards if card in view.table]
    # Typing a play as the menu shows it, with the table cards that join by themselves, is fine.
    automatic = own and not view.rules.declare_table_cards
    if automatic and set(shared) <= set(hp.preview(view, own).table_cards):
        shared = []
    return hp.Play(seat, own, shared)


def _read_sticker(answer: str, seat: int, view: hp.View, say: Words) -> hp.PlaceSticker:
    """Its number or its name, and then a card."""
    words, numbered = re.findall(r"[^\s,;)]+", answer), numbered_stickers(view)
    for length in reversed(range(1, len(words))):
        name, card = " ".join(words[:length]), " ".join(words[length:])
        with suppress(hp.UnknownStickerError):
            sticker = numbered.get(name) or text.find_sticker(
                name, view.rules.stickers, lang=say.lang
            )
            return hp.PlaceSticker(seat, sticker.id, say.read_card(card))
    raise CommandError(say("bad_sticker", high=len(numbered), example=f"1 {view.hand[0]}"))
