"""The values behind tests/fixtures.

``python -m tests.records.samples`` writes the files that are missing. Delete a playthrough to
renew it after a deliberate change. The files of a released format are never touched again.
"""

import random
from functools import cache
from pathlib import Path

import attrs

import halfpint as hp
from halfpint import records

FIXTURES = Path(__file__).parent.parent / "fixtures"
EXAMPLES = FIXTURES.parent.parent / "docs" / "examples"
EVENTS = tuple[hp.Event, ...]
HAPPY_HOUR = hp.Rules(rounds=3, brawl_tricks=2, stickers=hp.HOUSE_STICKERS)


def playout(game, seed, *, modest=False):
    """Every position of a game. ``random()`` alone is promised to be the same on every Python."""
    rng = random.Random(seed)
    yield game
    while game.to_act:
        actions = hp.legal_actions(game, game.to_act[-1])
        if modest and game.phase is hp.Phase.PREDICTING:
            actions = actions[:1]
        game = hp.apply(game, actions[int(rng.random() * len(actions))])
        yield game


def finished(game, seed, **options):
    *_, last = playout(game, seed, **options)
    return last


def corrected_pad():
    """A correction makes round 2 a gunfight, so the brawl of round 3 does not count."""
    pad = hp.ScorePad(3, rules=hp.Rules(gunfight_run=2, stickers=hp.HOUSE_STICKERS[2:3]))
    pad = pad.with_round([2, 0, 1], [2, 0, None], [2, 1, 2], sticker_points=[0, -10, 0])
    pad = pad.with_round([0, 3, 3], None, [1, 2, 0])
    pad = pad.with_round(None, None, [0, 3, 1], brawler=1)
    return pad.with_correction(2, [1, 3, 3], None, [1, 2, 0])


def caught(function, *arguments):
    try:
        function(*arguments)
    except hp.HalfPintError as error:
        return error
    raise AssertionError("nothing was refused")


def comparable(value):
    """Errors have no equality of their own."""
    if not isinstance(value, hp.HalfPintError):
        return value
    return type(value), value.reason, {name: comparable(f) for name, f in value.facts.items()}


@cache
def samples():
    """A record of every type, by file name."""
    games = list(playout(hp.new_game(3, seed=2**200, first_dealer=1, rules=HAPPY_HOUR), 1))
    second = {game.phase: game for game in games if game.round == 2 and game.to_act[-1:] != (2,)}
    stickering, playing = second[hp.Phase.STICKERING], second[hp.Phase.PLAYING]
    deal = hp.Deal("9G 2R 9B 4K 5K", ["1R 1G 7B", "13K 12K 9Y"])
    declaring = hp.Rules(declare_table_cards=True, gunfight_run=None)
    manual = finished(hp.apply_deal(hp.new_manual_game(2, rules=declaring), deal), 2)
    values = {
        "game-stickering": stickering,
        "game-over": games[-1],
        "game-manual": manual,
        "view-stickering": hp.view_for(stickering, 2),
        "view-playing": hp.view_for(playing, playing.to_act[0]),
        "view-spectator": hp.view_for(games[-1], None),
        "view-dealing": hp.view_for(manual, 0),
        "pad": corrected_pad(),
        "rules": HAPPY_HOUR,
        "deal": deal,
        "action": hp.Play(1, "9Y", "9G 9B"),
        "action-skip": hp.SkipSticker(2),
        "event": hp.events_for(manual, 1)[0],
        "events": hp.events_for(games[-1], 0),
        "error": caught(hp.apply, manual, hp.Predict(0, 1)),
        "error-nested": records.InvalidRecordError(
            "refused", place="$.data", cause=caught(hp.Combination, "7R 2G")
        ),
    }
    named = records.Record(playing, names=["Ale", "Stößchen", "🍺"], metadata={"table": [3, None]})
    values |= _samples_of_format_2() | _samples_of_format_3()
    return {name: records.Record(value) for name, value in values.items()} | {"game-named": named}


def _samples_of_format_2():
    pausing = hp.Rules(brawl_ends_runs=False, brawl_tricks=2, rounds=3)
    seven = [hp.Placement("2G", hp.HOUSE_STICKERS[4])]
    state = hp.RoundState(
        "9G 2G",
        ["7B", "12K 9Y"],
        leader=0,
        trick=["1R"],
        tricks_won=[1, 0],
        streak=(0, 1),
        predictions=[2, 1],
        bets=[1, None],
        stickers=seven,
    )
    pad = hp.ScorePad(3, first_dealer=2).with_round([2, 0, 1], [2, 0, None], [2, 0, 2])
    return {
        "round-state": state,
        "round-state-over": state.play("9Y").play("12K").play("7B"),
        "preview": hp.Preview("7R", "2G", hp.Combination("7R 2G", stickers=seven), False),
        "game-pausing": finished(hp.new_game(2, seed=1, rules=pausing), 1),
        "pad-pending": pad.with_predictions([1, None, 0]).with_bets([1, 2, None]),
        "pad-shortened": corrected_pad().with_rules(attrs.evolve(corrected_pad().rules, rounds=1)),
    }


def _samples_of_format_3():
    """Round 1 of the game and of the view has no cards, and nor has round 3 of the game."""
    rules = hp.Rules(rounds=4, dealer_leads=True, stickers=hp.HOUSE_STICKERS[:2])
    placed = [None, hp.Placement("9R", rules.stickers[0])]
    first = hp.apply_round(
        hp.new_manual_game(2, rules=rules), [1, 2], None, [1, 2], placements=placed
    )
    second = finished(
        hp.apply_deal(first, hp.Deal("9G 2R 9B 4K 5K", ["1R 1G 7B", "13K 12K 9R"])), 2
    )
    told = {"predictions": [1, 1], "bets": [1, 0], "plays": ["9R"]}
    return {
        "game-without-cards": hp.apply_round(second, None, None, [3, 0], brawler=0).with_seed(7),
        "view-at-table": hp.view_from_table(
            first, 0, table="9G 4K 4B 1Y 1R", hand="2R 3R 8K", **told
        ),
    }


@cache
def light_samples():
    return {f"light-{name}": samples()[name] for name in ("view-stickering", "view-playing")}


#: By file name: the players, the seed, the rules, and whether everybody predicts 0.
PLAYTHROUGHS = {
    "four-players": (4, 7, hp.Rules(), False),
    "gunfight": (7, 2, hp.Rules(), True),
    "declared-table-cards": (2, 3, hp.Rules(declare_table_cards=True, last_wins_ties=True), False),
    "happy-hour": (3, 5, hp.Rules(stickers=hp.HOUSE_STICKERS), False),
}


def playthrough(name):
    players, seed, rules, modest = PLAYTHROUGHS[name]
    game = finished(hp.new_game(players, seed=seed, rules=rules), seed, modest=modest)
    rounds = [{"tricks_won": line.tricks_won, "totals": line.totals} for line in game.pad.rounds]
    outcome = {"rounds": rounds, "winners": game.result.winners, "reason": game.result.reason}
    return records.Record(game, metadata=outcome)


def current_texts():
    """By path: what the fixtures of the newest format hold."""
    folder = FIXTURES / f"format-{records.FORMAT}"
    return {
        folder / f"{name}.json": records.dumps(record, light=name in light_samples())
        for name, record in (samples() | light_samples()).items()
    }


if __name__ == "__main__":
    games = {
        FIXTURES / "playthroughs" / f"{name}.json": records.dumps(playthrough(name), format=1)
        for name in PLAYTHROUGHS
    }
    for path, text in (current_texts() | games).items():
        if not path.exists():
            path.write_bytes(text.encode())
