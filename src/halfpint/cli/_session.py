"""Playing a game: whose turn it is, what they see, and what they ask for. Needs Rich."""

from __future__ import annotations

from random import Random

import halfpint as hp
from halfpint import analysis, text
from halfpint.cli._answers import Command, read_answer, read_command
from halfpint.cli._menus import Menu, menu_for
from halfpint.cli._options import bot_named
from halfpint.cli._saves import Save
from halfpint.cli._screen import Screen
from halfpint.cli._terminal import drop_type_ahead, unwinding_on
from halfpint.cli._wording import CommandError, Words, width

_HINTS_SHOWN = 3


class Quit(Exception):
    """Somebody asked to stop."""


class Session:
    def __init__(self, save: Save, screen: Screen, say: Words) -> None:
        self._save, self._screen, self._say = save, screen, say
        self._hot_seat = save.players.humans > 1
        self._offered = [each for each in Command if not (self._hot_seat and each is Command.UNDO)]
        events = hp.events_for(save.game, None)
        # A resumed game is told from the start of its round.
        self._told = max(n for n, event in enumerate(events) if isinstance(event, hp.RoundDealt))

    def play(self) -> None:
        save, bot = self._save, bot_named(self._save.players.bot)
        while (game := save.game).result is None:
            seat = game.to_act[0]
            view = hp.view_for(game, seat)
            if seat >= save.players.humans:
                # Seeded by the position, so that stopping and resuming changes no bot's move.
                rng = Random(f"{game.seed}:{game.turn}:{seat}")
                save.game = hp.apply(game, bot.choose(view, rng))
            elif len(view.legal_actions) == 1 and game.phase is not hp.Phase.PLAYING:
                save.game = hp.apply(game, view.legal_actions[0])
            else:
                save.write()
                self._tell_news()
                (self._private_turn if self._hot_seat else self._open_turn)(seat, view)
        save.write()
        self._tell_news()
        self._screen.show("\n" + text.pad(game.pad, **self._say.style))

    def _go_on_from(self, game: hp.Game) -> None:
        """What a person has chosen is saved at once. The bots would choose the same again."""
        self._save.game = game
        self._save.write()

    def _news(self, since: int) -> list[hp.Event]:
        """What has happened, up to the trick in progress, which the view shows."""
        news = list(hp.events_for(self._save.game, None, since=since))
        while news and isinstance(news[-1], hp.CardsPlayed | hp.StickerRevealed | hp.GameEnded):
            news.pop()
        return news

    def _tell_news(self) -> None:
        news = self._news(self._told)
        self._told += len(news)
        new_round = len(news) > 1 and isinstance(news[-1], hp.RoundDealt)
        # The view shows a new round's table too, and with its stickers.
        news = [event for event in news if not isinstance(event, hp.RoundDealt)]
        if news:
            self._screen.show(
                "\n" + text.transcript(news, context=self._save.game, **self._say.style)
            )
        if new_round and self._screen.attended and not self._hot_seat:
            self._pause(self._say("next_round"))

    def _pause(self, question: str) -> None:
        self._screen.show()
        while command := read_command(self._screen.ask(question), self._offered, self._say):
            self._obey(command)

    def _open_turn(self, seat: int, view: hp.View) -> None:
        """It ends with a move, or with one taken back."""
        game, menu = self._save.game, menu_for(view, self._say)
        self._offer(view, menu)
        while isinstance(answer := self._ask(seat, view, menu), Command):
            self._obey(answer)
            if self._save.game is not game:
                return
            self._screen.show()
        self._go_on_from(hp.apply(self._save.game, answer))

    def _private_turn(self, seat: int, view: hp.View) -> None:
        """It ends with a move, with a command for the public screen, or with Ctrl-Z."""
        screen, say, menu = self._screen, self._say, menu_for(view, self._say)
        if not screen.can_wipe:
            screen.show("\n" + say("cannot_wipe"), "red")
        drop_type_ahead()
        self._pause(say("handover", name=say.names[seat]))
        answer = None
        with unwinding_on("SIGTSTP"), screen.private():
            self._offer(view, menu)
            answer = self._ask(seat, view, menu)
            if not isinstance(answer, Command):
                self._go_on_from(hp.apply(self._save.game, answer))
        if isinstance(answer, Command):
            self._obey(answer)

    def _ask(self, seat: int, view: hp.View, menu: Menu) -> hp.Action | Command:
        """A legal move, or a command that has nothing to do with this seat's cards."""
        screen, say = self._screen, self._say
        while True:
            if (typed := screen.ask(menu.question)) == "?":
                self._offer(view, menu)
                continue
            try:
                answer = read_answer(typed, seat, view, menu, self._offered, say)
                if not isinstance(answer, Command):
                    hp.check_action(view, answer)
            except hp.CardNotHeldError as error:
                screen.warn(say("not_held", card=error.card))
            except (hp.HalfPintError, CommandError) as error:
                screen.warn(say.describe(error))
            else:
                if answer is not Command.HINT:
                    return answer
                hints = analysis.hints(view)
                screen.show(text.hints(hints, view, limit=_HINTS_SHOWN, **say.style))

    def _offer(self, view: hp.View, menu: Menu) -> None:
        screen, say = self._screen, self._say
        title, _, rest = text.view(view, **say.style).partition("\n")
        screen.show(f"\n{title}", "bold")
        screen.show(rest)
        screen.show_menu(menu.entries)
        if view.phase is not hp.Phase.BETTING:
            screen.show(say("colours", letters=text.colour_key(lang=say.lang)), "dim")
        words = {str(command): command.word(say) for command in Command}
        if Command.UNDO in self._offered:  # The entry has no {undo} in catalogues for 1.0.0.
            words["rules"] = say.series([words["rules"], words["undo"]])
        screen.show(say("commands", **words), "dim")

    def _obey(self, command: Command) -> None:
        game, say = self._save.game, self._say
        match command:
            case Command.QUIT:
                raise Quit
            case Command.PAD:
                self._screen.show("\n" + text.pad(game.pad, **say.style))
            case Command.RULES:
                card = text.reference_card(rules=game.rules, lang=say.lang, width=width())
                self._screen.show("\n" + card)
            case Command.UNDO if self._hot_seat:
                self._screen.warn(say("undo_alone"))
            case Command.UNDO:
                self._undo()

    def _undo(self) -> None:
        try:
            earlier = hp.rewind(self._save.game, 0)
        except hp.CannotTakeBackError as error:
            self._screen.warn(self._say.describe(error))
            return
        self._go_on_from(earlier)
        self._told = len(self._news(0))
        self._screen.show(self._say("undone"))
