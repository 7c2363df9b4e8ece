"""Every sentence that a player reads: one JSON catalogue for each language, beside this file.

A key is a path of dots. A sentence names its values as `{card}`, or as `{card:object}` where the
grammar needs a certain form; only the browser, which spells cards out, looks at the form. In place
of a sentence may stand its plural forms, chosen by the value `count`.
"""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = Path(__file__).parent
FALLBACK = "en"
_PLACEHOLDER = re.compile(r"\{(\w+)(?::\w+)?\}")


class Sentence(NamedTuple):
    """A sentence whose language is not chosen yet. It can be a value in another."""

    key: str
    values: Mapping[str, object] = {}


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.json")))


@cache
def catalogue(language: str) -> dict[str, Any]:
    sentences: dict[str, Any] = json.loads((FOLDER / f"{language}.json").read_bytes())
    return sentences


def best_language(*wishes: str) -> str:
    """The first of some tags, such as `de-AT` or `de_DE.UTF-8`, that we have a catalogue for."""
    bare = (re.split(r"[-_.;@]", wish.strip().lower())[0] for wish in wishes)
    return next((language for language in bare if language in languages()), FALLBACK)


def say(language: str, key: str, /, **values: object) -> str:
    """The sentence for `key`, in English if the language lacks it."""
    entry = _look_up(language, key) or _look_up(FALLBACK, key)
    if entry is None:
        raise KeyError(key)
    if isinstance(entry, dict):
        entry = entry.get(_plural_form(language, values["count"]), entry["other"])
    return _PLACEHOLDER.sub(lambda found: _spell(language, values[found[1]]), entry)


def _look_up(language: str, key: str) -> Any:
    entry: Any = catalogue(language)
    for part in key.split("."):
        entry = entry.get(part) if isinstance(entry, dict) else None
    return entry


def _plural_form(language: str, count: object) -> str:
    patterns = catalogue(language)["language"]["plurals"]
    return next((form for form, pattern in patterns.items() if re.fullmatch(pattern, str(count))), "other")


def _spell(language: str, value: object) -> str:
    if isinstance(value, Sentence):
        return say(language, value.key, **value.values)
    if isinstance(value, list | tuple):
        return ", ".join(_spell(language, item) for item in value)
    return str(value)
