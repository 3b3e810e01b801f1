"""Random options and stickers, and the rules that each brings into a case."""

from docs._ext.tracing import find_options
from tests import model
from tests.generators.kit.wire import write_effect

DEFAULTS = model.Rules()._asdict()
RULE_OF_OPTION = find_options() | {"stickers": "H1 H2 H4 H12"}
RULE_OF_EFFECT = {
    "shift_value": "H5 H6",
    "set_value": "H5 H6",
    "set_colour": "H5 H7",
    "any_colour": "H5 H7",
    "win_ties": "H8",
    "raise_kind": "H9",
    "trick_points": "H10",
}
SCORING = "brawl_tricks", "trick_points", "prediction_points", "bet_points", "brawl_points"
ENDING = "rounds", "gunfight_run", "brawls_count_for_gunfight", "run_points"


def rules_of(options=(), stickers=()):
    """The rules that these options and these effects of the model bring in."""
    named = [RULE_OF_OPTION[option] for option in options]
    return " ".join(named + [RULE_OF_EFFECT[effect[0]] for _, effect in stickers])


def random_effect(rng, kind):
    parameters = {
        "shift_value": [rng.choice([-12, -3, -2, -1, 1, 2, 3, 12])],
        "set_value": [rng.randint(1, 13)],
        "set_colour": [rng.randrange(5)],
        "trick_points": [rng.choice([-50, -10, 5, 20])],
    }
    return kind, *parameters.get(kind, [])


def random_stickers(rng, cards, kinds=tuple(RULE_OF_EFFECT)):
    return [
        (rng.choice(cards), random_effect(rng, rng.choice(kinds))) for _ in range(rng.randint(1, 4))
    ]


def random_sheet(rng):
    """One sticker of each effect. Their ids are out of alphabetical order."""
    return [
        {
            "id": kind.replace("_", "-"),
            "min_prediction": rng.choice([0, 0, 1, 2, 3]),
            "effect": write_effect(*random_effect(rng, kind)),
        }
        for kind in rng.sample(list(RULE_OF_EFFECT), len(RULE_OF_EFFECT))
    ]


def random_options(rng, names, chance):
    """Each of the named options, with that chance, at a value other than its default."""
    flags = {name: not default for name, default in DEFAULTS.items() if isinstance(default, bool)}
    values = flags | {
        "table_sizes": [rng.randint(1, 5) for _ in range(65)],
        "brawl_tricks": rng.choice([1, 2, 2, 4, 8]),
        "trick_points": rng.choice([0, 1, 7]),
        "prediction_points": [rng.randrange(200) for _ in range(7)],
        "bet_points": rng.choice([0, 3, 50]),
        "brawl_points": rng.choice([0, 11, 100]),
        "rounds": rng.randint(1, 6),
        "gunfight_run": rng.choice([None, 1, 2, 3, 6]),
        "run_points": rng.choice([0, 13]),
    }
    return {name: values[name] for name in names if rng.random() < chance}
