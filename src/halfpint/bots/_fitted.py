"""The numbers that the policy learned from play, written by ``tests/generators/fit_bots.py``."""

from __future__ import annotations

import json
from importlib.resources import files
from typing import TypeAlias

Weights: TypeAlias = list[float]

_TABLES = json.loads(files("halfpint.bots").joinpath("fitted.json").read_text(encoding="utf-8"))

#: By type of table, then kind: the share of plays that are of a weaker kind.
WEAKER: list[list[float]] = _TABLES["weaker"]
#: By appetite, then cards held: a rival's odds of beating a play, relative to an average play's.
KEENNESS: list[list[float]] = _TABLES["keenness"]
#: By tricks needed, then cards held: a rival's chance of a hit, if there is no brawl.
RIVAL_HITS: list[list[float]] = _TABLES["rival_hits"]
#: Linear models over a hand's profile, by surplus of cards: the tricks still to be won,
TRICKS: list[Weights] = _TABLES["tricks"]
#: then by distance from a brawl: the chance of winning one,
BRAWLS: list[list[Weights]] = _TABLES["brawls"]
#: then by tricks needed: the chance of a hit.
HITS: list[list[list[Weights]]] = _TABLES["hits"]
