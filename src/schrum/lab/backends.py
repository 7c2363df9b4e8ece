"""Choosing the back end that gives the answer sooner."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from time import process_time

from schrum.errors import SchrumError, quote, unknown
from schrum.lab.batch import Backend, Job, play_batch
from schrum.lab.match import Match

KERNEL_BOTS = ("sharp", "sleepy", "random")
COMPILE_SECONDS = 8
_PROBE_SECONDS = 0.03

Prepare = Callable[[Sequence[Match], float | None], bool]


def choose_backend(
    matches: Sequence[Match], deals: int, workers: int, wish: str | None, prepare: Prepare
) -> Backend:
    """The back end to use, ready to play. `prepare` runs `prepare_kernel` where the games will be played."""
    if wish not in (None, "engine", "kernel"):
        raise unknown("unknown-backend", wish, ["engine", "kernel"])
    lacking = [name for match in matches for name in match.names if name not in KERNEL_BOTS]
    if lacking and wish == "kernel":
        raise SchrumError("kernel-lacks-bot", given=quote(lacking[0]), choices=KERNEL_BOTS)
    if lacking or wish == "engine":
        return "engine"
    if prepare(matches, None if wish else deals / workers):
        return "kernel"
    if wish:
        raise SchrumError("missing-extra", extra="lab")
    return "engine"


def prepare_kernel(matches: Sequence[Match], deals: float | None) -> bool:
    """Load the kernel, unless it is not installed, or the engine plays these deals before it is compiled."""
    try:
        if not find_spec("numba"):
            return False
        from schrum.kernel.batches import way_for
        from schrum.kernel.machine_code import is_compiled, load

        ways = {way_for(match.names) for match in matches}
        wait = COMPILE_SECONDS * sum(not is_compiled(way) for way in ways)
        if wait and deals and deals * _engine_seconds(matches) < wait:
            return False
        for way in ways:
            load(way)
    except ImportError:
        return False
    return True


def _engine_seconds(matches: Sequence[Match]) -> float:
    """About how long the engine takes for one deal."""
    job, started, deals = Job(tuple(matches), 0, "engine"), process_time(), 0
    while not deals or process_time() - started < _PROBE_SECONDS:
        deals += play_batch(job, deals, 1).deals
    return (process_time() - started) / deals
