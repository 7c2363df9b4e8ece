"""The compiled back end, with the same three functions as `by_engine`."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from schrum.engine.rules import Rules
from schrum.kernel.batches import play_deals
from schrum.kernel.outcomes import FIRST, Outcomes
from schrum.lab.match import Seat
from schrum.lab.tally import Sample, Tally, by_seat


def play(rules: Rules, seats: Sequence[Seat], seed: int, first: int, count: int) -> Outcomes:
    return play_deals(rules, [seat.name for seat in seats], seed, first, count)


def tally(outcomes: Outcomes, first: int, seating: int) -> Tally:
    moves, turns, sneaks, blocked, best, worst = outcomes
    places = [by_seat(_count(bits), seating) for bits in (best, worst)]
    samples = [Sample(int(moves[at]), first + int(at), seating) for at in (moves.argmin(), moves.argmax())]
    totals = int(sneaks.sum(dtype=np.int64)), int(blocked.sum())
    return Tally(_count(moves), _count(turns), *totals, places[0], places[1], *samples)


def squares(these: Outcomes, those: Outcomes) -> list[int]:
    gaps = [*(these[:FIRST] - those[:FIRST]), *((these[FIRST:] ^ those[FIRST:]) & 1)]
    return [int(np.square(gap, dtype=np.int64).sum()) for gap in gaps]


def _count(values: Outcomes) -> Counter[int]:
    counts = np.bincount(values)
    seen = np.flatnonzero(counts)
    return Counter(dict(zip(seen.tolist(), counts[seen].tolist(), strict=True)))
