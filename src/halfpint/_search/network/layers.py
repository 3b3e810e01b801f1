"""The network's layers, their file, and how pure Python runs them quickly.

Numbers are fixed-point integers. A row of weights is packed into one big integer, 32 bits for each
output, so that one multiplication and one addition serve a whole row. That is several times as
quick as floats, and gives the same result on every machine.
"""

from __future__ import annotations

import struct
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

from halfpint import MAX_TRICKS, MAX_VALUE
from halfpint._search.features.moves import MOVE_FEATURES
from halfpint._search.features.seats import POSITION_FEATURES, SEAT_FEATURES
from halfpint._search.features.standings import STANDING_FEATURES

#: The inputs and outputs of each layer. The file holds the layers in this order, each as a row for
#: each input and then a row of biases, in little-endian 16-bit integers.
SHAPES = {
    # From a seat's standing to its rating.
    "standing": (STANDING_FEATURES, 32),
    "rating": (32, 3),
    # Every seat goes through one layer, and the sum joins the features of the position.
    "seat": (SEAT_FEATURES, 64),
    "seats": (64, 128),
    "position": (POSITION_FEATURES, 128),
    "trunk": (128, 96),
    # The trunk joins the features of each move: a logit, a hit, points and an advantage.
    "trunk_to_move": (96, 96),
    "move": (MOVE_FEATURES, 96),
    "move_hidden": (96, 32),
    "move_values": (32, 4),
    # The trunk joins each seat: a hit, a brawl, points, further tricks and values held.
    "trunk_to_seat": (96, 64),
    "seat_hidden": (64, 64),
    "seat_values": (64, 3 + MAX_TRICKS + 1 + MAX_VALUE),
}
#: The integers that stand for 1.
WEIGHT_ONE, INPUT_ONE = 2048, 1024

WEIGHTS_FILE = files("halfpint._search") / "weights.bin"


def fixed(features: Iterable[float]) -> list[int]:
    return [round(feature * INPUT_ONE) if feature else 0 for feature in features]


class Layer:
    """Its sums are packed like its rows, so those of two layers can simply be added."""

    def __init__(self, weights: bytes, outputs: int) -> None:
        self._lanes = struct.Struct(f"<{outputs}i")
        # Flipping each lane's sign bit and subtracting it turns two's complement into a true sum.
        self._signs = int.from_bytes(b"\0\0\0\x80" * outputs, "little")
        *self._rows, biases = (
            (int.from_bytes(self._lanes.pack(*row), "little") ^ self._signs) - self._signs
            for row in struct.iter_unpack(f"<{outputs}h", weights)
        )
        self._biases = biases * INPUT_ONE

    def sums(self, inputs: Iterable[int], column: int = 0) -> int:
        """The weighted sums, for inputs that begin at a column and are 0 elsewhere."""
        rows = self._rows[column:]
        return sum([x * row for x, row in zip(inputs, rows, strict=False) if x], self._biases)

    def _unpack(self, sums: int) -> Sequence[int]:
        lanes = (sums + self._signs) ^ self._signs
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little"))

    def relu(self, inputs: Iterable[int], more: int = 0, column: int = 0) -> list[int]:
        """The next layer's inputs. ``more`` are another layer's sums."""
        lanes = self._unpack(self.sums(inputs, column) + more)
        return [lane // WEIGHT_ONE if lane > 0 else 0 for lane in lanes]

    def outputs(self, inputs: Iterable[int]) -> list[float]:
        return [lane / (WEIGHT_ONE * INPUT_ONE) for lane in self._unpack(self.sums(inputs))]


@cache
def layers() -> dict[str, Layer]:
    weights, start, found = WEIGHTS_FILE.read_bytes(), 0, {}
    for name, (inputs, outputs) in SHAPES.items():
        stop = start + 2 * (inputs + 1) * outputs
        found[name], start = Layer(weights[start:stop], outputs), stop
    return found
