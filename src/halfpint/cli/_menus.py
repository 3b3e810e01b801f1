"""Offering a view's legal actions, and reading what a person types in reply."""

from __future__ import annotations

import re
from typing import NamedTuple

import halfpint as hp
from halfpint import text
from halfpint.cli._shared import Refusal, Words


class Menu(NamedTuple):
    entries: list[str]
    question: str
    #: What each short answer stands for.
    answers: dict[str, hp.Action]


def menu_for(view: hp.View, say: Words) -> Menu:
    actions = view.legal_actions
    if view.phase is hp.Phase.PREDICTING:
        answers: dict[str, hp.Action] = {
            str(each.tricks): each for each in actions if isinstance(each, hp.Predict)
        }
        return Menu([], say("ask_prediction", low=min(answers), high=max(answers)), answers)
    if view.phase is hp.Phase.STICKERING:
        stickers = _stickers(view)
        entries = [f"{number}) {say.describe(each)}" for number, each in stickers.items()]
        skip = actions[0]
        question = say("ask_sticker", example=f"1 {view.hand[0]}")
        return Menu([f"0) {say.describe(skip)}", *entries], question, {"0": skip})
    answers = {str(number): action for number, action in enumerate(actions, 1)}
    if view.phase is hp.Phase.BETTING:
        names = [say.names[each.against] for each in actions if isinstance(each, hp.Bet)]
        return Menu(_numbered(names), say("ask_bet"), answers)
    # The plays of a hand are listed in the order of its legal actions.
    plays = hp.legal_plays(view.hand, view.table, rules=view.rules, stickers=view.stickers)
    entries = _numbered([_play_entry(play, say) for play in plays])
    if len(actions) == 1:
        return Menu(entries, say("ask_only_play"), answers | {"": actions[0]})
    return Menu(entries, say("ask_play"), answers)


def _numbered(entries: list[str]) -> list[str]:
    digits = len(str(len(entries)))
    return [f"{number:{digits}}) {entry}" for number, entry in enumerate(entries, 1)]


def _play_entry(play: hp.LegalPlay, say: Words) -> str:
    own, shared = (
        text.cards(cards, stickers=play.combination.stickers, lang=say.lang)
        for cards in (play.cards, play.table_cards)
    )
    return f"{own}{f' + {shared}' * bool(shared)} {say.describe(play.combination.kind)}"


def _stickers(view: hp.View) -> dict[str, hp.Sticker]:
    usable = {each.sticker for each in view.legal_actions if isinstance(each, hp.PlaceSticker)}
    sheet = [sticker for sticker in view.rules.stickers if sticker.id in usable]
    return {str(number): sticker for number, sticker in enumerate(sheet, 1)}


def read_action(answer: str, seat: int, view: hp.View, menu: Menu, say: Words) -> hp.Action:
    """The move that an answer means. Whether it is legal is for ``apply`` to say."""
    if (short := answer.rstrip(".)")) in menu.answers:
        return menu.answers[short]
    if view.phase is hp.Phase.PLAYING and answer and not short.isdecimal():
        return _read_play(answer, seat, view)
    if view.phase is hp.Phase.STICKERING:
        return _read_sticker(answer, seat, view, say)
    if view.phase is hp.Phase.BETTING and answer:
        named = [
            action
            for action in view.legal_actions
            if isinstance(action, hp.Bet)
            and say.names[action.against].casefold().startswith(answer.casefold())
        ]
        if len(named) == 1:
            return named[0]
    numbers = [number for number in menu.answers if number]
    raise Refusal(say("bad_number", low=numbers[0], high=numbers[-1]))


def _read_play(answer: str, seat: int, view: hp.View) -> hp.Play:
    cards = hp.parse_cards(answer.replace("+", " "))
    own = [card for card in cards if card not in view.table]
    shared = [card for card in cards if card in view.table]
    if not view.rules.declare_table_cards and own:
        # Typing a play as the menu shows it, with its table cards, is fine.
        best = hp.best_combination(own, view.table, stickers=view.stickers)
        if best is None or set(shared) <= set(best.cards):
            shared = []
    return hp.Play(seat, own, shared)


def _read_sticker(answer: str, seat: int, view: hp.View, say: Words) -> hp.PlaceSticker:
    words = re.findall(r"[^\s,;)]+", answer)
    stickers = _stickers(view)
    if len(words) != 2 or words[0] not in stickers:
        raise Refusal(say("bad_sticker", high=len(stickers), example=f"1 {view.hand[0]}"))
    return hp.PlaceSticker(seat, stickers[words[0]].id, words[1])
