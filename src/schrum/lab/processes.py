"""Worker processes, one for each thread that asks, with pickles over their standard streams.

Unlike `multiprocessing`, they never run the caller's script again, can be ended in mid-batch, and
keep what a bot prints out of standard output.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from schrum.errors import SchrumError
from schrum.lab.batch import Batch, Job, play_batch

_START = "import sys; sys.path[:] = sys.argv[1:]; from schrum.lab.processes import serve; serve()"


def can_travel(job: Job) -> bool:
    """Whether another process can find every bot: not one made in a script, a notebook or a function."""
    try:
        return b"__main__" not in pickle.dumps(job)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False


class Processes:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._by_thread: dict[int, subprocess.Popen[bytes]] = {}
        self._lock = threading.Lock()
        self._ended = False

    def play(self, first: int, count: int) -> Batch:
        process = self._own_process()
        assert process.stdin
        assert process.stdout
        try:
            process.stdin.write(pickle.dumps(pickle.dumps((self._job, first, count))))
            process.stdin.flush()
            answer: Batch | SchrumError = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise SchrumError("worker-died", first=first, last=first + count - 1) from None
        if isinstance(answer, SchrumError):
            raise answer
        return answer

    def end(self) -> None:
        with self._lock:
            self._ended = True
        for process in self._by_thread.values():
            process.kill()
            with suppress(OSError), process:  # Closes its pipes, and waits for it.
                pass

    def _own_process(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._ended:
                raise RuntimeError("the run is over")
            if (thread := threading.get_ident()) not in self._by_thread:
                command, pipe = [sys.executable, "-c", _START, *map(str, sys.path)], subprocess.PIPE
                # In a session of its own it misses the terminal's Ctrl-C, even while it starts.
                self._by_thread[thread] = subprocess.Popen(
                    command, stdin=pipe, stdout=pipe, start_new_session=True
                )
            return self._by_thread[thread]


def play_or_fault(job: Job, first: int, count: int) -> Batch | SchrumError:
    try:
        return play_batch(job, first, count)
    except SchrumError as error:
        return error


def serve() -> None:
    """A worker's life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    waiting: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, waiting), daemon=True).start()
    while True:
        answers.write(pickle.dumps(play_or_fault(*pickle.loads(waiting.get()))))
        answers.flush()


def _listen(requests: Any, waiting: SimpleQueue[bytes]) -> None:
    try:
        while True:
            waiting.put(pickle.load(requests))
    finally:
        os._exit(0)  # The caller is gone, so no bot should think on.
