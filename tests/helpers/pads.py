"""Score pads for three seats, written as one letter a round."""

import halfpint as hp

#: Seat 2 takes the one trick and misses. By letter, which of seats 0 and 1 hit; digits are brawls.
LINES = {
    "a": {"predictions": [0, 1, 0], "tricks_won": [0, 0, 1]},
    "b": {"predictions": [1, 0, 0], "tricks_won": [0, 0, 1]},
    "=": {"predictions": [0, 0, 0], "tricks_won": [0, 0, 1]},
    "-": {"predictions": [1, 1, 0], "tricks_won": [0, 0, 1]},
    "0": {"predictions": None, "tricks_won": [3, 0, 0], "brawler": 0},
    "1": {"predictions": None, "tricks_won": [0, 3, 0], "brawler": 1},
    "2": {"predictions": None, "tricks_won": [0, 0, 3], "brawler": 2},
}


def pad_of(letters, **options):
    pad = hp.ScorePad(3, rules=hp.Rules(**options))
    for letter in letters:
        pad = pad.with_round(bets=None, **LINES[letter])
    return pad
