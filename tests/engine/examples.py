"""For each method, a request that succeeds and the library's own answer to it."""

import json
from random import Random

import attrs

import halfpint as hp
from halfpint import analysis, bots, engine, records, svg, text
from halfpint._codec.hints import codec_of
from tests.engine.client import data
from tests.helpers.games import played, ready

NAMES = ["Ann", "Bo"]
WORDS = {"names": NAMES, "lang": "de"}
DEAL = hp.Deal("1K 3K 7B 8G 12Y", ["2R 5G 9R", "4R 10R 13R"])
#: Seat 1 has led, and seat 0 is to play.
GAME = played(ready(hp.apply_deal(hp.new_manual_game(2), DEAL)), "4R")
VIEW = hp.view_for(GAME, 0)
STATE = hp.round_state(GAME)
PLAY = hp.Play(0, "9R")
WAITING = hp.new_manual_game(2)
PAD = hp.ScorePad(2).with_round([1, 1], [1, 0], [1, 2]).with_predictions([3, 0])
SCORED = hp.ScorePad(2, first_dealer=0).with_round([1, 1], [1, 0], [1, 2])
TOLD = {
    "table": "1K 3K 7B 8G 12Y",
    "hand": "2R 5G 9R",
    "predictions": [1, 1],
    "bets": [1, 0],
    "plays": ["2R", "4R"],
}


def status(game, epoch=0):
    return {
        "players": game.players,
        "seeded": getattr(game, "seed", None) is not None,
        "phase": game.phase,
        "round": game.round,
        "turn": game.turn,
        "epoch": epoch,
        "to_act": list(game.to_act),
        "result": None,
    }


def as_json(value):
    return json.loads(json.dumps(attrs.asdict(value)))


def hint(found, view=VIEW):
    figures = {name: getattr(found, name) for name in ("value", "error", "points", "exact")}
    return figures | {"action": data(found.action), "text": text.hint(found, view=view, **WORDS)}


def choice(found):
    return {
        "round": found.round,
        "phase": found.view.phase,
        "table": list(map(str, found.view.table)),
        "hand": list(map(str, found.view.hand)),
        "played": hint(found.played, found.view),
        "best": hint(found.best, found.view),
        "view": records.to_dict(found.view, light=True)["data"],
        "text": text.choice(found, **WORDS),
        "situation": text.choice(found, situation=True, **WORDS).splitlines()[1:],
    } | {name: getattr(found, name) for name in ("cost", "error", "points_cost")}


def review():
    found = analysis.review(GAME, 1, samples=4, seed=3)
    return {"choices": [*map(choice, found.choices)], "mattered": [*map(choice, found.mattered(1))]}


def solutions():
    return [
        {"action": data(each.action), "points": each.points, "line": [*map(data, each.line)]}
        for each in analysis.solve(hp.round_state(GAME), 0)
    ]


def settled():
    trick = hp.settle_trick(["13K", "9R"], "9G")
    return {"trick": codec_of(hp.Trick).write(trick), "text": text.trick(trick, **WORDS)}


def pad(value, turn, epoch=0):
    return {"turn": turn, "epoch": epoch, "data": data(value)}


def ranked(play):
    return {
        "cards": list(map(str, play.cards)),
        "table_cards": list(map(str, play.table_cards)),
        "combination": codec_of(hp.Combination).write(play.combination),
        "text": text.describe(play, lang="de"),
    }


STICKER = hp.HOUSE_STICKERS[0]
PLACED = hp.Placement("9R", STICKER)
PLACED_BY_ID = {"card": "9R", "sticker": STICKER.id}
RESULT = hp.Result([0], [30, 30], hp.Ending.POINTS)
DESCRIBED = [
    ("event", data(hp.BrawlWon(1)), hp.BrawlWon(1)),
    ("action", data(hp.Bet(0, 1)), hp.Bet(0, 1)),
    ("preview", data(hp.preview(VIEW, "9R")), hp.preview(VIEW, "9R")),
    ("error", data(hp.SelfBetError("self", seat=1)), hp.SelfBetError("self", seat=1)),
    ("result", data(hp.GameEnded(RESULT))["result"], RESULT),
    ("kind", "full_house", hp.Kind.FULL_HOUSE),
    ("sticker", STICKER.id, STICKER),
    ("effect", STICKER.id, STICKER.effect),
    ("placement", PLACED_BY_ID, PLACED),
]
FIVE_ROUNDS = hp.Rules(rounds=5)
SEEN = {"game": GAME, "seat": 0}
SAMPLED = {"samples": 4, "seed": 3}
BRAWL = {"tricks_won": [3, 0], "brawler": 0, "sticker_points": [0, 0]}

#: A game or a pad among the params is opened first, with NAMES. Results leave out its id.
EXAMPLES = {
    "game.start": (
        {"players": 2, "seed": "7", "manual": False, "first_dealer": 1, "rules": {"rounds": 5}},
        lambda: status(hp.new_game(2, seed=7)),
    ),
    "game.round": (
        {"game": WAITING, "predictions": [1, 1], "bets": [1, 0], "tricks_won": [1, 2]},
        lambda: status(hp.game_from_pad(SCORED), 1),
    ),
    "game.from_pad": (
        {"pad": SCORED, "seed": "7"},
        lambda: status(hp.game_from_pad(SCORED, seed=7)),
    ),
    "game.from_table": (
        {"pad": SCORED, "seat": 0, **TOLD},
        lambda: status(hp.view_from_table(SCORED, 0, **TOLD)),
    ),
    "game.status": ({"game": GAME}, lambda: status(GAME)),
    "game.deal": (
        {"game": WAITING, "deal": data(DEAL)},
        lambda: status(hp.apply_deal(WAITING, DEAL)),
    ),
    "game.move": (
        SEEN | {"action": data(PLAY), "turn": GAME.turn, "epoch": 0},
        lambda: status(hp.apply(GAME, PLAY)),
    ),
    "game.take_back": ({"game": GAME, "seat": 1}, lambda: status(hp.take_back(GAME, 1), 1)),
    "game.rewind": (SEEN | {"dry_run": False}, lambda: status(hp.rewind(GAME, 0), 1)),
    "game.view": (SEEN, lambda: data(VIEW)),
    "game.light_view": (SEEN, lambda: records.to_dict(VIEW, light=True)["data"]),
    "game.events": (
        SEEN | {"since": 2, "epoch": 0},
        lambda: {"events": data(hp.events_for(GAME, 0)[2:]), "count": len(hp.events_for(GAME, 0))},
    ),
    "game.check": (SEEN | {"action": data(PLAY), "turn": GAME.turn}, lambda: None),
    "game.preview": (
        SEEN | {"cards": "9r", "table_cards": []},
        lambda: data(hp.preview(VIEW, "9R")),
    ),
    "game.round_state": ({"game": GAME}, lambda: data(hp.round_state(GAME))),
    "game.copy": ({"game": GAME, "step": 2}, lambda: status(list(hp.replay(GAME))[2], 1)),
    "game.save": (
        {"game": GAME, "metadata": {"table": 3}, "format": 1},
        lambda: records.dumps(GAME, names=NAMES, metadata={"table": 3}, format=1),
    ),
    "game.load": (
        {"text": records.dumps(GAME, names=NAMES, metadata={"a": [1]})},
        lambda: (
            status(GAME)
            | {"names": NAMES, "metadata": {"a": [1]}, "only_view": False, "seat": None}
        ),
    ),
    "game.close": ({"game": GAME}, lambda: None),
    "pad.start": (
        {"players": 2, "first_dealer": 1, "rules": {"rounds": 5}},
        lambda: pad(hp.ScorePad(2, first_dealer=1, rules=FIVE_ROUNDS), 0),
    ),
    "pad.get": ({"pad": PAD}, lambda: pad(PAD, 4)),
    "pad.predictions": (
        {"pad": PAD, "predictions": [None, 2]},
        lambda: pad(PAD.with_predictions([None, 2]), 4, 1),
    ),
    "pad.bets": ({"pad": PAD, "bets": [1, None]}, lambda: pad(PAD.with_bets([1, None]), 5)),
    "pad.tricks": ({"pad": PAD, **BRAWL}, lambda: pad(PAD.with_tricks(**BRAWL), 6)),
    "pad.round": (
        {"pad": PAD, "predictions": None, "bets": [1, 0], **BRAWL},
        lambda: pad(PAD.with_round(None, [1, 0], **BRAWL), 6),
    ),
    "pad.correct": (
        {"pad": PAD, "round": 1, "changes": {"bets": None}},
        lambda: pad(PAD.with_changes(1, bets=None), 4, 1),
    ),
    "pad.remove_round": ({"pad": PAD}, lambda: pad(PAD.without_last_round(), 3, 1)),
    "pad.rescore": (
        {"pad": PAD, "rules": {"rounds": 5}},
        lambda: pad(PAD.with_rules(FIVE_ROUNDS), 4, 1),
    ),
    "pad.save": ({"pad": PAD}, lambda: records.dumps(PAD, names=NAMES)),
    "pad.load": (
        {"text": records.dumps(PAD)},
        lambda: pad(PAD, 4) | {"names": None, "metadata": None},
    ),
    "pad.close": ({"pad": PAD}, lambda: None),
    "game.from_notes": (
        {"notes": records.dumps_notes(VIEW, names=NAMES)},
        lambda: status(VIEW) | {"names": NAMES, "metadata": None, "only_view": True, "seat": 0},
    ),
    "pad.from_notes": (
        {"notes": records.dumps_notes(PAD)},
        lambda: pad(PAD, 4) | {"names": None, "metadata": None},
    ),
    "notes.game": ({"game": GAME}, lambda: records.dumps_notes(GAME, names=NAMES)),
    "notes.view": (SEEN, lambda: records.dumps_notes(VIEW, names=NAMES)),
    "notes.pad": ({"pad": PAD}, lambda: records.dumps_notes(PAD, names=NAMES)),
    "bot.choose": (
        SEEN | {"bot": "heuristic", "seed": 5, "skill": 0.25},
        lambda: data(bots.HeuristicBot(skill=0.25).choose(VIEW, Random(5))),
    ),
    "analysis.hints": (SEEN | SAMPLED, lambda: [*map(hint, analysis.hints(VIEW, **SAMPLED))]),
    "analysis.chances": (
        SEEN | SAMPLED,
        lambda: {
            "tricks": [*map(list, analysis.trick_chances(VIEW, **SAMPLED))],
            "hits": list(analysis.hit_chances(VIEW, **SAMPLED)),
        },
    ),
    "analysis.review": ({"game": GAME, "seat": 1, "round": 1, "most": 1} | SAMPLED, review),
    "analysis.solve": ({"state": data(hp.round_state(GAME)), "seat": 0, "budget": 999}, solutions),
    "cards.rank": (
        {"hand": "7R 9R", "table": ["7G"], "rules": {}, "stickers": [PLACED_BY_ID]},
        lambda: [*map(ranked, hp.legal_plays("7R 9R", "7G", stickers=[PLACED]))],
    ),
    "cards.trick": ({"plays": ["13K", ["9R"]], "table": "9G", "names": NAMES}, settled),
    "text.solutions": (
        {"state": str(STATE), "seat": 0, "width": 40},
        lambda: text.solutions(analysis.solve(STATE, 0), STATE, 0, width=40, lang="de"),
    ),
    "text.describe": (
        SEEN | {"values": [{"type": tag, "data": sent} for tag, sent, _ in DESCRIBED]},
        lambda: [text.describe(value, context=VIEW, **WORDS) for *_, value in DESCRIBED],
    ),
    "text.phrase": ({"key": "action.predict", "facts": {"tricks": 1}}, lambda: "1 Stich ansagen"),
    "text.names": ({"players": 2, "names": ["", " Bo"]}, lambda: ["Ursus Ale", "Bo"]),
    "text.parse_cards": ({"typed": "gelb 7, 13k"}, lambda: ["7Y", "13K"]),
    "text.transcript": (
        SEEN | {"since": 1, "width": 30},
        lambda: text.transcript(hp.events_for(GAME, 0)[1:], width=30, context=GAME, **WORDS),
    ),
    "text.view": (SEEN | {"width": 40}, lambda: text.view(VIEW, width=40, **WORDS)),
    "text.game": ({"game": GAME, "width": 40}, lambda: text.game(GAME, width=40, **WORDS)),
    "text.pad": ({"pad": PAD, "width": 40}, lambda: text.pad(PAD, width=40, **WORDS)),
    "text.pad_data": ({"pad": PAD}, lambda: as_json(text.pad_data(PAD, **WORDS))),
    "text.pad_csv": (
        {"pad": PAD, "delimiter": ";"},
        lambda: records.pad_csv(PAD, names=NAMES, delimiter=";"),
    ),
    "text.reference": (
        {"game": GAME, "width": 40},
        lambda: text.reference_card(lang="de", width=40),
    ),
    "text.reference_data": (
        {"rules": {"stickers": "house"}},
        lambda: as_json(text.reference_data(rules=hp.Rules(stickers=hp.HOUSE_STICKERS), lang="de")),
    ),
    "svg.card": (SEEN | {"card": "7R"}, lambda: svg.card("7R", lang="de")),
    "svg.view": (SEEN | {"width": 400}, lambda: svg.view(VIEW, width=400, **WORDS)),
    "svg.game": ({"game": GAME, "width": 400}, lambda: svg.game(GAME, width=400, **WORDS)),
    "svg.pad": ({"pad": PAD, "width": 400}, lambda: svg.pad(PAD, width=400, **WORDS)),
    "svg.reference": ({"width": 400}, lambda: svg.reference_card(lang="de", width=400)),
    "rules.read": ({"toml": "rounds = 5"}, lambda: data(FIVE_ROUNDS)),
    "rpc.discover": ({}, engine.openrpc),
}


def params_of(method, client):
    return {
        key: client.open(value, names=NAMES) if key in ("game", "pad") else value
        for key, value in EXAMPLES[method][0].items()
    }
