"""The page's only door to the library: a request in JSON, a reply in JSON."""

import json
from random import Random

import scenes

import halfpint as hp
from halfpint import analysis, bots, records, svg, text

VISITOR = 0
# Shared among the legal actions, so that a choice of 70 stickerings is not a long wait.
HINT_PLAYOUTS = 1_000
OPPONENTS = {"easy": bots.RandomBot(), "normal": bots.HeuristicBot(), "hard": bots.SearchBot()}


class Table:
    """One visitor's game. Each public method is a command that the page can send."""

    game: hp.Game
    #: Whether the round that has just ended is still on show.
    reviewing: bool

    def handle(self, request):
        command, arguments, self.settings = json.loads(request)
        try:
            return json.dumps(getattr(self, command)(*arguments))
        except hp.HalfPintError as error:
            return json.dumps({"refused": text.describe(error, lang=self.settings["lang"])})

    def start(self):
        players = int(self.settings["players"])
        rules = hp.Rules(stickers=hp.HOUSE_STICKERS if self.settings["happyHour"] else ())
        self.game = hp.new_game(
            players, seed=hp.random_seed(), first_dealer=players - 1, rules=rules
        )
        return self.proceed()

    def resume(self, save):
        game = records.loads(save, hp.Game)
        if game.seed is None:
            return {"refused": "seed: null"}
        self.game = game
        self.reviewing = bool(game.history) and game.phase in (hp.Phase.PREDICTING, hp.Phase.OVER)
        return self.show()

    def proceed(self):
        self.reviewing = False
        return self.show()

    def move(self, option, turn):
        self._apply(self._view().legal_actions[option], turn)
        # Sealed moves have nothing to show, so the bots make theirs at once.
        while self.game.turn == turn:
            self._move_a_bot()
        return self.show()

    def advance(self):
        self._move_a_bot()
        return self.show()

    def show(self):
        events = hp.events_for(self.game, VISITOR)
        scene = scenes.scene(self._view(), events, self.reviewing, **self._words())
        return {"scene": scene, "save": records.dumps(self.game, names=self._words()["names"])}

    def hints(self):
        view = self._view()
        samples = min(100, HINT_PLAYOUTS // len(view.legal_actions))
        return [
            {
                "option": view.legal_actions.index(hint.action),
                "value": hint.value,
                "error": hint.error,
            }
            for hint in analysis.hints(view, samples=samples)
        ]

    def pad(self):
        return svg.pad(self.game.pad, **self._words())

    def log(self):
        return text.transcript(hp.events_for(self.game, VISITOR), width=10_000, **self._words())

    def reference(self):
        return scenes.reference(self.game.rules, self.settings["lang"])

    def _view(self):
        return hp.view_for(self.game, VISITOR)

    def _words(self):
        given = [self.settings["name"]] + [""] * (self.game.players - 1)
        return {"names": text.seat_names(len(given), names=given), "lang": self.settings["lang"]}

    def _apply(self, action, turn=None):
        before, self.game = self.game, hp.apply(self.game, action, turn=turn)
        self.reviewing = len(self.game.history) > len(before.history)

    def _move_a_bot(self):
        game, seat = self.game, self.game.to_act[0]
        # Seeded by the position, so that reloading the page cannot change a bot's mind.
        rng = Random(f"{game.seed}:{game.turn}:{seat}")
        self._apply(OPPONENTS[self.settings["level"]].choose(hp.view_for(game, seat), rng))
