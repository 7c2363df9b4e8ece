"""Cuts a run into batches, hands them to a crew, and adds them up in the order of their deals."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from schrum.engine.chance import MASK
from schrum.engine.deals import deal_number
from schrum.errors import SchrumError, quote
from schrum.lab.backends import choose_backend, prepare_kernel
from schrum.lab.batch import Backend, Batch, Job
from schrum.lab.crews import Crew, cores, local_crew
from schrum.lab.match import Match
from schrum.lab.tally import Tally

BATCH_SECONDS = 0.2
SMALLEST_BATCH = {"engine": 1, "kernel": 4096}
LARGEST_BATCH = 2**16
MOST_WORKERS_A_CORE = 8

Progress = Callable[[int], object]


class Run(NamedTuple):
    total: Batch
    first_deal: int
    seed: int
    backend: Backend
    interrupted: bool


def run(
    matches: Sequence[Match],
    games: int,
    first_deal: int | str,
    seed: int,
    workers: int | None,
    backend: str | None,
    scheduler: str | None,
    progress: Progress | None,
) -> Run:
    """Play the deals. After Ctrl-C the total holds the first so many of them, without a gap."""
    first = deal_number(first_deal)
    _check(games, first, seed, workers)
    workers = min(workers or cores(), MOST_WORKERS_A_CORE * cores(), games)
    total, chosen = Batch(0, (Tally(),) * len(matches)), None
    try:
        with ExitStack() as stack:
            if scheduler is None:
                chosen = choose_backend(matches, games, min(workers, cores()), backend, prepare_kernel)
                crew = stack.enter_context(local_crew(Job(tuple(matches), seed, chosen), workers))
            else:
                from schrum.lab.cluster import connect

                cluster = stack.enter_context(connect(scheduler))
                chosen = choose_backend(matches, games, max(cluster.size(), 1), backend, cluster.prepare)
                crew = cluster.crew(Job(tuple(matches), seed, chosen))
            for batch in _batches(crew, first, games, SMALLEST_BATCH[chosen]):
                total += batch
                if progress:
                    progress(total.deals)
    except KeyboardInterrupt:
        return Run(total, first, seed, chosen or "engine", interrupted=True)
    return Run(total, first, seed, chosen, interrupted=False)


def _batches(crew: Crew, first: int, deals: int, smallest: int) -> Iterator[Batch]:
    """Only a few batches wait at a time, each sized by how long the last one took."""
    waiting: deque[Callable[[], Batch]] = deque()
    end, size = first + deals, smallest
    while waiting or first < end:
        while first < end and len(waiting) < 4 * crew.size():
            share = max((end - first) // (2 * crew.size() - 1), smallest)  # So that all finish together.
            count = min(size, share, end - first, LARGEST_BATCH)
            waiting.append(crew.start(first, count))
            first += count
        batch = waiting.popleft()()
        size = max(smallest, int(batch.deals * min(BATCH_SECONDS / max(batch.seconds, 1e-9), 64)))
        yield batch


def _check(games: int, first: int, seed: int, workers: int | None) -> None:
    if type(games) is not int or games < 1:
        raise SchrumError("games-count", given=quote(games))
    if first + games - 1 > MASK:
        raise SchrumError("deals-run-out", first=first, games=quote(games), most=MASK, left=MASK - first + 1)
    if workers is not None and (type(workers) is not int or workers < 1):
        raise SchrumError("workers-count", given=quote(workers))
    if type(seed) is not int:
        raise SchrumError("seed-number", given=quote(seed))
