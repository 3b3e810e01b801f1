from pathlib import Path

import halfpint as hp
from halfpint import records

FIXTURES = Path(__file__).parents[1] / "fixtures" / "notes"
ANY = hp.Game | hp.View | hp.ScorePad

#: Ann dealt round 2, so Bo led; Ann won the first trick and has led again.
BO = """\
players Ann | Bo | Cy
dealer Cy

round 1
predictions 2 0 1
bets Cy | Ann | Bo
won 2 0 2

round 2
table 9G 4K 4B 12Y 1R
hands ? | 2R 9R 13K | ?
predictions 1 1 0
bets Bo | Cy | Ann
trick 9R | 3G | 12B
trick 5Y
"""
PAD = BO[: BO.index("round 2")]
#: The same round to its end: Ann, Bo and Cy win a trick each.
WHOLE = BO.replace("trick 5Y", "trick 5Y | 13K | 6G\ntrick 2R | 9B | 7B")
HAPPY = (
    BO.replace("\n\nround 1", "\nsheet house\nround 1")
    .replace("bets Bo", "stickers tip-jar ? | top-up 2R | -\nbets Bo")
    .replace("predictions 1 1 0", "predictions 2 1 0")
)
#: Seat 1 has won the first trick with all its cards.
OUT = """\
players 3
dealer 2
round 1
table 1R 3R 5Y 7Y 9G
predictions 0 0 0
bets 1 2 0
trick 13R 13Y | 2K 2G 2B | 4B
"""


def changed(notes, old, new):
    assert notes.count(old) == 1
    return notes.replace(old, new)


def again(value, **options):
    return records.loads_notes(records.dumps_notes(value, **options), type(value))
