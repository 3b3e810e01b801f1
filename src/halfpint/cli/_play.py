"""``halfpint play``: people against bots, or taking turns at one keyboard."""

from __future__ import annotations

import shlex
from argparse import Namespace
from contextlib import nullcontext
from random import Random
from typing import TYPE_CHECKING

import halfpint as hp
from halfpint import analysis, text
from halfpint.cli._menus import Menu, menu_for, read_action
from halfpint.cli._saves import Save, open_save
from halfpint.cli._shared import BOTS, INTERRUPTED, Refusal, Words, require_rich, width

if TYPE_CHECKING:
    from halfpint.cli._screen import Screen

_COMMANDS = ("hint", "pad", "rules", "quit")
_HINTS_SHOWN = 3
# Shared among the legal actions, so that a long menu of stickers does not mean a long wait.
_HINT_PLAYOUTS, _FEWEST_SAMPLES = 700, 10


class _Quit(Exception):
    """Somebody asked to stop."""


def run(options: Namespace, say: Words) -> int:
    require_rich(say)
    from halfpint.cli._screen import Screen

    save, screen = open_save(options, say), Screen()
    say, file = Words(say.lang, save.names), text.printable(str(save.path))
    resumed = save.content is not None
    save.keep(save.game, say)
    try:
        screen.show(say("resumed" if resumed else "started", file=file))
        people = text.phrase("list.separator", lang=say.lang).join(save.names[: save.humans])
        screen.show(say("people", names=people))
        _Table(save, screen, say).play()
    except (_Quit, EOFError, KeyboardInterrupt) as stop:
        command = shlex.join(["halfpint", "play", f"./{file}" if file.startswith("-") else file])
        screen.show("\n" + say("stopped", command=command))
        return INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0
    return 0


class _Table:
    """One sitting at a game."""

    def __init__(self, save: Save, screen: Screen, say: Words) -> None:
        self._save, self._screen, self._say = save, screen, say
        self._hot_seat = save.humans > 1
        events = hp.events_for(save.game, None)
        # A resumed game is told from the start of its round.
        self._told = max(n for n, event in enumerate(events) if isinstance(event, hp.RoundDealt))

    def play(self) -> None:
        save = self._save
        while (game := save.game).result is None:
            seat = game.to_act[0]
            view = hp.view_for(game, seat)
            if seat >= save.humans:
                # Seeded by the position, so that stopping and resuming changes no bot's move.
                action = BOTS[save.bot].choose(view, Random(f"{game.seed}:{game.turn}:{seat}"))
            elif len(view.legal_actions) == 1 and game.phase is not hp.Phase.PLAYING:
                action = view.legal_actions[0]
            else:
                self._tell_news()
                action = self._turn(seat, view)
            save.keep(hp.apply(game, action), self._say)
        self._tell_news()
        self._screen.show("\n" + self._say.pad(game.pad))

    def _tell_news(self) -> None:
        """Tell everyone what has happened, up to the trick in progress, which the view shows."""
        news = list(hp.events_for(self._save.game, None, since=self._told))
        while news and isinstance(news[-1], hp.CardsPlayed | hp.StickerRevealed | hp.GameEnded):
            news.pop()
        self._told += len(news)
        new_round = len(news) > 1 and isinstance(news[-1], hp.RoundDealt)
        # The view shows a new round's table too, and with its stickers.
        news = [event for event in news if not isinstance(event, hp.RoundDealt)]
        if news:
            self._screen.show("\n" + self._say.transcript(news))
        if new_round and self._screen.attended and not self._hot_seat:
            self._pause(self._say("next_round"))

    def _turn(self, seat: int, view: hp.View) -> hp.Action:
        while True:
            if self._hot_seat:
                self._pause(self._say("handover", name=self._say.names[seat]))
            with self._screen.private() if self._hot_seat else nullcontext():
                answer = self._ask(seat, view)
            if not isinstance(answer, str):
                return answer
            self._obey(answer)

    def _pause(self, question: str) -> None:
        self._screen.show()
        while command := self._command(self._screen.ask(question)):
            self._obey(command)

    def _ask(self, seat: int, view: hp.View) -> hp.Action | str:
        """A legal move, or in a hot seat a command whose output belongs on the public screen."""
        screen, say, menu = self._screen, self._say, menu_for(view, self._say)
        self._offer(view, menu)
        while True:
            answer = screen.ask(menu.question)
            command = self._command(answer)
            if command == "hint":
                self._hint(view)
            elif command and self._hot_seat:
                return command
            elif command:
                self._obey(command)
                screen.show()
            elif answer == "?":
                self._offer(view, menu)
            else:
                try:
                    action = read_action(answer, seat, view, menu, say)
                    hp.apply(self._save.game, action)
                except hp.CardNotHeldError as error:
                    screen.show(say("not_held", card=error.card), "red")
                except hp.HalfPintError as error:
                    screen.show(say.describe(error), "red")
                except Refusal as refusal:
                    screen.show(str(refusal), "red")
                else:
                    return action

    def _offer(self, view: hp.View, menu: Menu) -> None:
        title, _, rest = self._say.view(view).partition("\n")
        self._screen.show(f"\n{title}", "bold")
        self._screen.show(rest)
        self._screen.show_menu(menu.entries)
        words = {name: self._say(f"command.{name}") for name in _COMMANDS}
        self._screen.show(self._say("commands", **words), "dim")

    def _command(self, answer: str) -> str | None:
        """A command goes by its first letters, in the user's language or else in English."""
        spellings = [(self._say(f"command.{name}"), name) for name in _COMMANDS]
        for word, name in (*spellings, *zip(_COMMANDS, _COMMANDS, strict=True)):
            if answer and word.casefold().startswith(answer.casefold()):
                return name
        return None

    def _obey(self, command: str) -> None:
        game = self._save.game
        if command == "quit":
            raise _Quit
        if command == "pad":
            self._screen.show("\n" + self._say.pad(game.pad))
        elif command == "rules":
            card = text.reference_card(rules=game.rules, lang=self._say.lang, width=width())
            self._screen.show("\n" + card)

    def _hint(self, view: hp.View) -> None:
        say = self._say
        self._screen.show(say("hints"))
        samples = max(_FEWEST_SAMPLES, _HINT_PLAYOUTS // len(view.legal_actions))
        for hint in analysis.hints(view, samples=samples)[:_HINTS_SHOWN]:
            chance, error = say.number(100 * hint.value), say.number(100 * hint.error)
            line = say("hint", action=say.describe(hint.action), chance=chance, error=error)
            self._screen.show(f"  {line}")
