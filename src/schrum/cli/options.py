"""Options that several commands share, and how they are read."""

import locale
import os
from typing import Annotated

import typer

from schrum.errors import unknown
from schrum.locales import best_language, languages

_chosen_language: str | None = None


def language() -> str:
    """The language of `--lang`, or else of the locale."""
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return _chosen_language or best_language(next(filter(None, names), locale.getlocale()[0] or ""))


def _choose_language(name: str | None) -> None:
    global _chosen_language
    if name is not None and name not in languages():
        raise unknown("unknown-value", name, languages(), rule="--lang")
    _chosen_language = name


Game = Annotated[str, typer.Argument(help="The game; `schrum rules` lists them.")]
Rule = Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule; may be repeated.")]
Seed = Annotated[int, typer.Option(help="Seeds the bots, never the deal.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
Lang = Annotated[str | None, typer.Option(callback=_choose_language, is_eager=True, help="de or en.")]
