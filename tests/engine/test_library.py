import os
import pickle
import subprocess
import sys

import pytest

import schrum
from schrum.errors import quote

NEW_MODULES = """
import sys
before = set(sys.modules)
import schrum
schrum.play("schrum-schrum", [schrum.sharp, schrum.sleepy])
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""

GAMES_AND_REFUSALS = """
import schrum
for game in schrum.GAMES:
    record = schrum.play(game, [schrum.sharp, schrum.sleepy, schrum.random, schrum.random], deal=5, seed=9)
    print(record)
    for position in list(record.positions())[:60]:
        print(schrum.imagine(position.view, schrum.Chance(1)).talons)
        try:
            position.play(f"{position.turned or 'AS'}:c1")
        except schrum.IllegalMoveError as error:
            print(error)
"""


def output_of(program, **environment):
    command = [sys.executable, "-c", program]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=True
    ).stdout


def test_importing_schrum_loads_only_the_standard_library():
    assert output_of(NEW_MODULES).split() == ["schrum"]


def test_every_process_plays_the_same_games():
    (output,) = {output_of(GAMES_AND_REFUSALS, PYTHONHASHSEED=seed) for seed in ("0", "1", "4242")}
    assert output.count('"moves"') == 4


def test_an_error_can_cross_to_another_process():
    with pytest.raises(schrum.SchrumError) as refusal:
        schrum.Rules("alte-junfer")
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (copy.code, copy.say("de")) == ("unknown-game", refusal.value.say("de"))


def test_a_refused_value_is_shown_short_and_cannot_steer_a_terminal():
    assert quote("\x1b[2J\x9b\u202eü") == r'"\u001b[2J\x9b\u202eü"'
    assert len(quote("x" * 10_000)) == 60
