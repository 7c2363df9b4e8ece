"""A sitting with its ending: however play stops, the game is saved, and the players learn how to go on."""

import os
import shlex
import subprocess
import sys

from schrum.errors import RecordError
from schrum.records.record import Record
from schrum.terminal.saving import ignore_interruptions, one_interruption, save_anew
from schrum.terminal.screen import Screen
from schrum.terminal.sitting import Sitting


def play_and_save(screen: Screen, sitting: Sitting, path: str | None) -> None:
    """With no `path`, only a game that somebody left unfinished is saved."""
    with one_interruption():
        worth_saving = sitting.has_people
        try:
            sitting.play()
        except EOFError:
            pass
        except KeyboardInterrupt:
            worth_saving = True
            raise
        finally:
            ignore_interruptions()
            record = sitting.record
            if path is not None or (worth_saving and not record.position.result):
                _save(screen, record, path)


def _save(screen: Screen, record: Record, path: str | None) -> None:
    if path is None:
        _say_where(screen, record, _save_somewhere(record))
        return
    try:
        record.save(path)
    except RecordError:
        _say_where(screen, record, _save_somewhere(record))
        raise
    _say_where(screen, record, path)


def _save_somewhere(record: Record) -> str:
    try:
        return save_anew(record)
    except RecordError:
        print(record)  # The last resort: it can be copied from the screen.
        raise


def _say_where(screen: Screen, record: Record, path: str) -> None:
    screen.show()
    if record.position.result:
        screen.say("terminal.saved", file=path)
    else:
        screen.say("terminal.saved-unfinished", file=path)
        # Never wrapped, so that it can be copied.
        screen.write(screen.plain(f"  {command_line('play', '--resume', path)}", "bold"))


def command_line(*words: str) -> str:
    """A command as this user would type it: `./play` and `python -m schrum` put no `schrum` on PATH."""
    as_module = os.path.basename(sys.argv[0]) == "__main__.py"
    start = ["python", "-m", "schrum"] if as_module else [os.environ.get("SCHRUM_COMMAND", "schrum")]
    return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)([*start, *words])
