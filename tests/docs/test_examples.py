"""A page's examples run in order, in one namespace, in a scratch folder that holds the example records.

A `pycon` block is a doctest and a `python` block is executed. In a `console` block each `$ ` line is
run, and its output compared; `...` stands for anything. Other blocks are not run.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from types import ModuleType

import pytest

from tests.cli.running import EXAMPLES, environment
from tests.docs.pages import PAGES, blocks, name_of

LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_pycon(text, place, line, names):
    test = doctest.DocTestParser().get_doctest(text, {}, place, place, line)
    test.globs = names
    report = []
    outcome = doctest.DocTestRunner(optionflags=LOOSELY, verbose=False).run(
        test, out=report.append, clear_globs=False
    )
    assert outcome.attempted, f"{place}:{line} has no >>>"
    assert not outcome.failed, "".join(report)


def run_python(text, place, line, names):
    exec(compile("\n" * line + text, place, "exec"), names)


def run_console(text, place, line, names):
    before, *steps = re.split(r"^\$ ((?:.*\\\n)*.*)\n", text, flags=re.MULTILINE)
    assert not before, f"{place}:{line} does not begin with $"
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    for command, expected in zip(steps[::2], steps[1::2], strict=True):
        done = subprocess.run(
            command,
            shell=True,
            input="",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment(PATH=path),
            encoding="utf-8",
            timeout=300,
        )
        report = f"{place}:{line}\n$ {command}\n{done.stdout}"
        assert doctest.OutputChecker().check_output(expected, done.stdout, LOOSELY), report
        # A wildcard must not hide a failure: only an error that the page spells out is meant.
        spelt_out = done.returncode == 2 and expected.strip(". \n")
        assert done.returncode == 0 or spelt_out, report


RUNNERS = {"pycon": run_pycon, "python": run_python, "console": run_console}


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(kind in RUNNERS for kind, *_ in blocks(page))], ids=name_of
)
def test_the_examples_do_what_the_page_says(page, tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "example", module := ModuleType("example"))
    for kind, line, text in blocks(page):
        if kind in RUNNERS:
            RUNNERS[kind](text, name_of(page), line, vars(module))


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("pycon", ">>> 1 + 1\n3\n"),
        ("python", "assert 1 + 1 == 3\n"),
        ("console", "$ echo two\nthree\n"),
        ("console", "$ exit 1\n...\n"),
    ],
)
def test_a_wrong_example_fails(kind, text):
    with pytest.raises(AssertionError):
        RUNNERS[kind](text, "page", 0, {})
