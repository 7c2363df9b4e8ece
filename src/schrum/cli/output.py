"""What every command prints alike: JSON lines, and complaints about bad input."""

import json
import sys
from collections.abc import Callable, Mapping, Sequence

import typer

from schrum.cli.options import language
from schrum.errors import RecordError, SchrumError, printable
from schrum.records.record import Record

BAD_INPUT = 2


def print_json(fields: Mapping[str, object]) -> None:
    """One line, in ASCII, which every console and every reader takes."""
    print(json.dumps(fields), flush=True)


def complain(error: SchrumError, as_json: bool = False, **more: object) -> None:
    message = error.say(language())
    if as_json:
        print_json({"error": message, "code": _root(error).code, **more})
    print(end="", flush=True)  # Keeps the order where both streams go to one file.
    print(message, file=sys.stderr)


def each_record(files: Sequence[str], as_json: bool, handle: Callable[[str, Record], None]) -> None:
    """Call `handle(file, record)` for each file. A bad one is named, and the rest are still read."""
    failed = False
    for file in files:
        try:
            _handle(file, handle)
        except SchrumError as error:
            complain(error, as_json, file=file)
            failed = True
    if failed:
        raise typer.Exit(BAD_INPUT)


def _handle(file: str, handle: Callable[[str, Record], None]) -> None:
    record = Record.load(file)
    try:
        handle(file, record)
    except SchrumError as error:
        raise RecordError("in-file", file=printable(file), cause=error.sentence) from error


def _root(error: SchrumError) -> SchrumError:
    return _root(error.__cause__) if isinstance(error.__cause__, SchrumError) else error
