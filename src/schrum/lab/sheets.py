"""A sheet: an answer for people, before it is laid out as text or as a page."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import wrap
from typing import Any, NamedTuple

from schrum.errors import printable, quote
from schrum.lab.voice import Voice

Json = Mapping[str, Any]


class Table(NamedTuple):
    rows: Sequence[Sequence[str]]
    """The first holds the headings."""
    words: Sequence[int] = (0,)
    """The columns that hold words rather than numbers."""


class Command(NamedTuple):
    line: str


class Plot(NamedTuple):
    svg: str


class Heading(NamedTuple):
    text: str


Part = Heading | str | Table | Command | Plot


class Sheet(NamedTuple):
    title: str
    parts: Sequence[Part]


def as_text(sheet: Sheet, width: int) -> str:
    return "\n".join([sheet.title, *(line for part in sheet.parts for line in _lines(part, width))])


def setting(voice: Voice, run: Json, varied: str = "") -> Iterator[str]:
    """What was played."""
    first, deals = int(run["first_deal"]), run["deals"]
    if run["interrupted"]:
        yield voice("lab.interrupted")
    yield voice("lab.deals", count=deals, deals=voice.number(deals), first=first, last=first + deals - 1)
    if run["rotate"]:
        yield voice("lab.rotated", games=voice.number(run["games"]))
    if rules := [rule_text(name, value) for name, value in run["rules"].items() if name != varied]:
        yield voice("lab.house-rules", rules=rules)


def rule_text(name: str, value: object) -> str:
    return f"{name}={value if isinstance(value, str) else quote(value)}"


def percent_digits(run: Json) -> int:
    """No more digits than so many deals can tell."""
    return 1 if run["deals"] < 100_000 else 2


def _lines(part: Part, width: int) -> list[str]:
    match part:
        case Heading(text):
            return ["", text]
        case Command(line):
            return [f"  {line}"]
        case Table(rows, words):
            cells = [list(map(printable, row)) for row in rows]
            widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
            pads = [str.ljust if at in words else str.rjust for at in range(len(widths))]
            lines = [map(lambda pad, cell, size: pad(cell, size), pads, row, widths) for row in cells]
            return ["  ".join(["", *line]).rstrip() for line in lines]
        case str():
            return wrap(part, width, break_long_words=False, break_on_hyphens=False)
    return []
