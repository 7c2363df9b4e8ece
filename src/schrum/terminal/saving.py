"""Where a game is saved, so that neither it nor anybody's file is lost."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from schrum.errors import RecordError, printable
from schrum.records.files import cause_of, check_writable
from schrum.records.record import Record

# Ctrl-C, a shutdown, and a closed window; each system has only some.
_STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


def check_place(path: str) -> None:
    """Refuse, before play, a place that cannot be written or holds something other than a record."""
    check_writable(path)
    if os.path.isfile(path) and os.path.getsize(path):
        try:
            Record.load(path)
        except RecordError:
            raise RecordError("would-overwrite", file=printable(path)) from None


def can_write(path: str) -> bool:
    with suppress(RecordError):
        check_writable(path)
        return os.path.isfile(path)
    return False


def save_anew(record: Record) -> str:
    """Save under a name that nothing has yet: in the working folder, or else among the user's data."""
    with suppress(RecordError):
        return _save_in(Path(), record)
    return _save_in(user_data_path("schrum", appauthor=False), record)


def _save_in(folder: Path, record: Record) -> str:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = _claim(folder)
    except OSError as error:
        raise RecordError("cannot-write", file=printable(str(folder)), cause=cause_of(error)) from None
    try:
        record.save(path)
    except RecordError:
        path.unlink()
        raise
    return str(path)


def _claim(folder: Path) -> Path:
    numbers = count(1)
    while True:
        path = folder / f"schrum-game-{next(numbers)}.json"
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path


@contextmanager
def one_interruption() -> Iterator[None]:
    """Any request to stop acts as Ctrl-C, but only the first, so that saving is not cut short."""

    def interrupt(*_: object) -> None:
        ignore_interruptions()
        raise KeyboardInterrupt

    before = {stop: signal.signal(stop, interrupt) for stop in _STOPS}
    for stop, handler in before.items():
        if stop.name == "SIGHUP" and handler is signal.SIG_IGN:  # Started under nohup.
            signal.signal(stop, handler)
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)


def ignore_interruptions() -> None:
    for stop in _STOPS:
        signal.signal(stop, signal.SIG_IGN)
