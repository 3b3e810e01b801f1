"""Compares format 1 with release 1.0.0: ``python -m tests.benchmarks.released_records [GAMES]``.

Both play the same random games. Whatever comes of a position must have the same text in both,
and what the release wrote must load as this library's own value.
"""

import random
import sys

import halfpint as hp
from halfpint import records
from tests.benchmarks import released


def rules_in(library, seed):
    rng = random.Random(seed)
    return library.Rules(
        rounds=rng.randint(1, 5),
        table_sizes=[rng.randint(1, 5) for _ in hp.DECK],
        declare_table_cards=rng.random() < 0.3,
        last_wins_ties=rng.random() < 0.3,
        brawl_tricks=rng.randint(1, 4),
        gunfight_run=rng.choice([None, 1, 2, 5]),
        brawls_count_for_gunfight=rng.random() < 0.3,
        stickers=rng.sample(library.HOUSE_STICKERS, rng.choice([0, 0, 3, 10])),
    )


def values_in(library, seed):
    rng = random.Random(seed)
    players = rng.randint(2, 7)
    game = library.new_game(players, seed=seed, rules=rules_in(library, seed))
    yield game.rules
    while game.to_act:
        action = rng.choice(library.legal_actions(game, rng.choice(game.to_act)))
        game = library.apply(game, action)
        if rng.random() < 0.05 or not game.to_act:
            seat = rng.choice([None, *game.to_act, *range(players)])
            events = library.events_for(game, seat)
            yield from (action, game, game.pad, game.deals[-1], events, events[-1])
            yield library.view_for(game, seat)


def compare(games):
    old, old_records = released.load(), released.load("records")
    compared = 0
    for seed in range(games):
        for ours, theirs in zip(values_in(hp, seed), values_in(old, seed), strict=True):
            text = old_records.dumps(theirs, metadata={"seed": seed})
            assert records.dumps(ours, metadata={"seed": seed}, format=1) == text, (seed, ours)
            assert records.loads(text, records.Record).value == ours, (seed, ours)
            compared += 1
    return compared


if __name__ == "__main__":
    print(compare(int(sys.argv[1]) if sys.argv[1:] else 150), "values agree")
