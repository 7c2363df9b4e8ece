"""A batch: some deals in a row, played by one worker."""

from collections import Counter
from dataclasses import dataclass, field
from importlib import import_module
from time import perf_counter
from typing import Literal

from schrum.lab.match import Match
from schrum.lab.tally import MEASURES, Tally

Backend = Literal["engine", "kernel"]


@dataclass(frozen=True)
class Job:
    """What to do with each deal: play it in every seating of every match."""

    matches: tuple[Match, ...]
    seed: int
    backend: Backend


@dataclass(frozen=True)
class Batch:
    deals: int
    tallies: tuple[Tally, ...]
    """By match."""
    squares: Counter[tuple[int, str]] = field(default_factory=Counter)
    """By match and measure, the sum of the squared differences from the first match."""
    seconds: float = 0

    def __add__(self, other: "Batch") -> "Batch":
        tallies = tuple(a + b for a, b in zip(self.tallies, other.tallies, strict=True))
        return Batch(self.deals + other.deals, tallies, self.squares + other.squares)


def play_batch(job: Job, first: int, count: int) -> Batch:
    backend = import_module(f"schrum.lab.by_{job.backend}")
    started = perf_counter()
    tallies, base = [Tally()] * len(job.matches), None
    squares: Counter[tuple[int, str]] = Counter()
    for index, match in enumerate(job.matches):
        for seating, seats in enumerate(match.seatings):
            outcomes = backend.play(match.rules, seats, job.seed, first, count)
            tallies[index] += backend.tally(outcomes, first, seating)
        if index == 0:
            base = outcomes
        else:
            sums = zip(MEASURES, backend.squares(outcomes, base), strict=True)
            squares.update({(index, measure): total for measure, total in sums})
    return Batch(count, tuple(tallies), squares, perf_counter() - started)
