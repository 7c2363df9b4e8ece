import json
import os
import re
import subprocess
import sys

import pytest

from tests.cli.running import COMMAND, EXAMPLES, environment, run


def test_help_lists_playing_first():
    commands = re.findall(r"^  (\w+)  ", run("--help").stdout.partition("Commands:")[2], re.MULTILINE)
    assert commands[:3] == ["play", "rules", "replay"]


def test_help_loads_none_of_the_large_libraries():
    traced = [sys.executable, "-X", "importtime", *COMMAND[1:], "--help"]
    imports = subprocess.run(traced, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"rich.console", "starlette", "uvicorn", "numpy", "numba", "llvmlite"}


def test_a_mistyped_command_is_offered_the_nearest():
    done = run("replya")
    assert done.returncode == 2
    assert "replay" in done.stderr


@pytest.mark.parametrize(
    ("env", "args", "word"),
    [
        ({"LANG": "de_AT.UTF-8"}, [], "Dein Zug"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, [], "Your turn"),
        ({"LANG": "fr_FR.UTF-8"}, [], "Your turn"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:de"}, [], "Dein Zug"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "de"}, [], "Your turn"),
        ({"LANG": "de_DE.UTF-8"}, ["--lang", "en"], "Your turn"),
        ({"LANG": "en_GB.UTF-8", "SCHRUM_LANG": "de"}, [], "Dein Zug"),
        ({"SCHRUM_LANG": "de"}, ["--lang", "en"], "Your turn"),
        ({}, ["--lang", "DE-ch"], "Dein Zug"),
    ],
)
def test_the_language_is_that_of_lang_or_else_of_the_locale(env, args, word):
    assert word in run("rules", *args, env=env).stdout


@pytest.mark.parametrize("name", ["fr", "denglish", ""])
def test_a_language_without_a_catalogue_is_refused(name):
    done = run("rules", "--lang", name)
    assert (done.returncode, done.stdout) == (2, "")
    assert "de, en" in done.stderr


def test_errors_are_in_the_chosen_language_too():
    assert "gibt es nicht" in run("rules", "skat", "--lang", "de").stderr


def test_with_json_an_error_before_any_file_is_json_too():
    done = run("replay", "--json", "--lang", "fr", "x.json")
    assert json.loads(done.stdout)["code"] == "unknown-language"


@pytest.mark.slow
@pytest.mark.parametrize(
    "args",
    [["rules"], ["replay", "--json", EXAMPLES / "mueller.json"], ["play", "--seats", "sharp,sharp"]],
    ids=["rules", "replay", "play"],
)
def test_a_closed_pipe_ends_a_command_quietly(args, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = subprocess.run(
            [*COMMAND, *args], stdout=pipe, stderr=subprocess.PIPE, env=environment(), cwd=tmp_path
        )
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (1, b"", [])
