"""Offering a view's legal actions."""

from __future__ import annotations

from typing import NamedTuple

import halfpint as hp
from halfpint import text
from halfpint.cli._wording import Words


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
        stickers = numbered_stickers(view)
        entries = [f"{number}) {say.describe(each)}" for number, each in stickers.items()]
        skip = actions[0]
        question = say("ask_sticker", example=f"1 {view.hand[0]}")
        return Menu([f"0) {say.describe(skip)}", *entries], question, {"0": skip})
    answers = {str(number): action for number, action in enumerate(actions, 1)}
    if view.phase is hp.Phase.BETTING:
        names = [say.names[each.against] for each in actions if isinstance(each, hp.Bet)]
        return Menu(_numbered(names), say("ask_bet"), answers)
    entries = _numbered([_play_entry(play, say) for play in view.legal_plays])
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


def numbered_stickers(view: hp.View) -> dict[str, hp.Sticker]:
    usable = {each.sticker for each in view.legal_actions if isinstance(each, hp.PlaceSticker)}
    sheet = [sticker for sticker in view.rules.stickers if sticker.id in usable]
    return {str(number): sticker for number, sticker in enumerate(sheet, 1)}
