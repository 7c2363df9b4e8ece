"""What is kept of a game: one column of a table of outcomes."""

from typing import Any

import numpy as np

MOVES, TURNS, SNEAKS, WAS_BLOCKED, FIRST, LAST = range(6)
"""The rows. `FIRST` and `LAST` are bit masks of the seats in the best and the worst place."""

Outcomes = Any


def blank_outcomes(games: int) -> Outcomes:
    return np.empty((6, games), np.int32)
