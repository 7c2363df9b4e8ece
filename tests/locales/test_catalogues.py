import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import schrum
from schrum.locales import FALLBACK, FOLDER, catalogue, languages, say
from tests.cli.running import environment

OTHERS = [language for language in languages() if language != FALLBACK]
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


def sentences(tree, path=()):
    """Each key with its sentence's forms: one, or several for a plural."""
    for name, entry in tree.items():
        key = (*path, name)
        if isinstance(entry, str):
            yield ".".join(key), [entry]
        elif "other" in entry and entry.keys() <= PLURAL_FORMS:
            yield ".".join(key), list(entry.values())
        elif key != ("language", "plurals"):
            yield from sentences(entry, key)


def placeholders(language):
    return {
        key: set(re.findall(r"\{(\w+)(?::\w+)?\}", " ".join(forms)))
        for key, forms in sentences(catalogue(language))
    }


@pytest.mark.parametrize("language", OTHERS)
def test_every_language_has_the_same_keys_and_placeholders(language):
    assert placeholders(language) == placeholders(FALLBACK)


@pytest.mark.parametrize("language", languages())
def test_no_sentence_is_empty_or_has_a_stray_brace(language):
    for key, forms in sentences(catalogue(language)):
        for form in forms:
            assert re.fullmatch(r"(?:[^{}]|\{\w+(?::\w+)?\})+", form), key


@pytest.mark.parametrize("language", languages())
def test_no_key_is_repeated(language):
    def unrepeated(pairs):
        assert len(dict(pairs)) == len(pairs), [key for key, _ in pairs]
        return dict(pairs)

    json.loads((FOLDER / f"{language}.json").read_bytes(), object_pairs_hook=unrepeated)


def test_every_error_that_the_code_raises_by_name_has_a_sentence():
    source = "".join(path.read_text("utf-8") for path in Path(schrum.__file__).parent.rglob("*.py"))
    raised = re.findall(
        r'\b(SchrumError|RecordError|NotationError|IllegalMoveError|unknown)\(\s*"([\w-]+)"', source
    )
    keys = {f"{'reason' if kind == 'IllegalMoveError' else 'error'}.{code}" for kind, code in raised}
    assert len(keys) > 40
    assert keys - placeholders(FALLBACK).keys() == set()


def test_the_count_chooses_the_plural_form():
    assert [say("de", "terminal.held", name="Ada", count=count) for count in (1, 11)] == [
        "Ada, mit einer Karte",
        "Ada, mit 11 Karten",
    ]


@pytest.mark.slow
def test_a_third_language_is_one_new_file_and_may_be_unfinished(tmp_path):
    package = shutil.copytree(Path(schrum.__file__).parent, tmp_path / "schrum")
    dutch = {
        "language": {"name": "Nederlands", "plurals": {"one": "1"}},
        "event": {"turn": "{name} draait {card} om."},
        "letter": {"french": {"K": "H", "Q": "V", "J": "B"}},
    }
    (package / "locales" / "nl.json").write_text(json.dumps(dutch))
    for args, env in (["--lang", "nl"], {}), ([], {"LANG": "nl_BE.UTF-8"}):
        command = [sys.executable, "-m", "schrum", "play", "--seats", "sharp,sharp", "--deal", "1", *args]
        shown = subprocess.check_output(command, cwd=tmp_path, env=environment(**env), encoding="utf-8")
        assert "draait V♠ om." in shown
        assert "The game is over." in shown
