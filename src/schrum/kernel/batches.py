"""Many games in one call: what the rest of the package asks of the kernel. Needs no Numba once compiled."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from schrum.engine.chance import MASK
from schrum.engine.position import Position
from schrum.engine.rules import Rules
from schrum.kernel.game import RANDOM, SHARP, SLEEPY, empty_table, from_position
from schrum.kernel.machine_code import Way, load
from schrum.kernel.outcomes import ROWS, Outcomes
from schrum.kernel.processor import register_bytes

BOTS = {"sharp": SHARP, "sleepy": SLEEPY, "random": RANDOM}


def way_for(bots: Sequence[str]) -> Way:
    """`random` needs the list of legal moves, which lanes cannot hold."""
    return "singly" if "random" in bots else "abreast"


def play_deals(
    rules: Rules, bots: Sequence[str], seed: int, first: int, count: int, way: Way | None = None
) -> Outcomes:
    """The outcomes of the deals from `first` on."""
    return _play(way or way_for(bots), empty_table(rules, len(bots)), bots, seed, first, count)


def play_from(position: Position, bots: Sequence[str], seed: int, first: int, count: int) -> Outcomes:
    """The outcomes of playing on, again and again, with the bots' chance of the deals from `first` on."""
    return _play("singly", from_position(position), bots, seed, first, count)


def _play(way: Way, start: Any, bots: Sequence[str], seed: int, first: int, count: int) -> Outcomes:
    games, seats = start.repeat(2), np.array([BOTS[bot] for bot in bots], np.int8)
    columns = count + -count % register_bytes() if way == "abreast" else count
    outcomes = np.empty((ROWS, columns), np.int32)
    load(way)(games.ctypes.data, seats.ctypes.data, seed & MASK, first, outcomes.ctypes.data, columns)
    return outcomes[:, :count]
