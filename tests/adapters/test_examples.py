import re
import runpy
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"

pytestmark = pytest.mark.slow


def percentages(name, capsys):
    runpy.run_path(str(EXAMPLES / name))
    return [int(number) for number in re.findall(r"(\d+)%", capsys.readouterr().out)]


def test_the_pettingzoo_example_learns_to_beat_random(capsys):
    before, after = percentages("train_with_pettingzoo.py", capsys)
    assert before < 65
    assert after > 75


def test_the_openspiel_example_beats_random(capsys):
    (wins,) = percentages("search_with_openspiel.py", capsys)
    assert wins > 60
