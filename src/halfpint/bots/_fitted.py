"""The numbers that the policy learned from play.

``fit_bots`` and ``fit_corrections`` in ``tests/generators`` write them.
"""

from __future__ import annotations

import json
from importlib.resources import files
from typing import Any, TypeAlias

from halfpint.bots._network import Network

Weights: TypeAlias = list[float]


def _read(name: str) -> Any:
    return json.loads(files("halfpint.bots").joinpath(name).read_text(encoding="utf-8"))


def network_from(rows: list[list[Any]]) -> Network:
    """Each row is a feature and its weights; the outputs come first, and have no feature."""
    inputs = {tuple(feature): weights for feature, weights in rows if feature}
    return Network(inputs, [weights for feature, weights in rows if not feature])


_TABLES = _read("fitted.json")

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

#: For "predictions" and for "plays": by how much the plain ratings are off.
CORRECTIONS = {name: network_from(rows) for name, rows in _read("corrections.json").items()}
