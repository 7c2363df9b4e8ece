"""What is kept of a game: one column of a table of outcomes."""

from typing import Any

MOVES, TURNS, SNEAKS, WAS_BLOCKED, FIRST, LAST = range(6)
"""The rows. `FIRST` and `LAST` are bit masks of the seats in the best and the worst place."""

ROWS = 6
Outcomes = Any
"""An array of `int32`, with `ROWS` rows and a column for each game."""
