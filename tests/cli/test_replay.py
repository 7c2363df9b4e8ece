import json
import shutil

import pytest

from schrum import Record
from tests.cli.running import EXAMPLES, run

GOOD = EXAMPLES / "schrum-schrum.json"
RECORDS = sorted(EXAMPLES.glob("*.json"))


def changed(tmp_path, **fields):
    path = tmp_path / "changed.json"
    path.write_text(json.dumps(json.loads(GOOD.read_bytes()) | fields))
    return path


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_json_has_a_line_for_each_file_with_the_first_position_and_one_after_each_move():
    done = run("replay", "--json", *RECORDS)
    assert (done.returncode, done.stderr) == (0, "")
    for path, line in zip(RECORDS, lines_of(done), strict=True):
        record = Record.load(path)
        assert len(line["positions"]) == len(record.moves) + 1
        assert line["positions"][0] == record.start.to_json()
        assert line["positions"][-1] == record.position.to_json()


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_move_of_every_example_is_told_under_its_number(language):
    for path in RECORDS:
        lines = run("replay", path, "--lang", language).stdout.splitlines()
        numbers = [int(line[:4]) for line in lines if line[:4].strip().isdigit() and line[4:6] == "  "]
        assert numbers == list(range(1, len(Record.load(path).moves) + 1))


def test_brief_leaves_out_the_moves_and_keeps_the_result():
    shown = run("replay", "--brief", EXAMPLES / "mueller-blocked.json").stdout
    assert "The game is blocked" in shown
    assert "turns up" not in shown
    assert "is the Alte Jungfer" not in shown


def test_the_last_one_holding_cards_is_named_the_alte_jungfer():
    record = Record.load(EXAMPLES / "alte-jungfer.json")
    places = record.position.result.places
    seat = places.index(len(places)) + 1
    name = record.names[seat - 1] if record.names else f"Player {seat}"
    assert f"{name} is the Alte Jungfer." in run("replay", EXAMPLES / "alte-jungfer.json").stdout


def test_a_bad_file_is_named_and_the_rest_are_still_read(tmp_path):
    files = [tmp_path / "absent.json", GOOD, tmp_path, GOOD]
    done = run("replay", "--json", *files)
    assert done.returncode == 2
    assert ["error" in line for line in lines_of(done)] == [True, False, True, False]
    assert "absent.json: there is no such file" in done.stderr
    assert "it is a folder" in done.stderr
    assert run("replay", *files).stdout.count("wins!") == 2


@pytest.mark.parametrize(
    ("fields", "code", "words"),
    [
        ({"moves": ["turn", "turn"]}, "place-first", ["Move 2", "down first", "Legal moves:"]),
        ({"moves": ["turn", "7X:c1"]}, "unreadable-card", ["Move 2", "7X"]),
        ({"game": "schrum-schrumm"}, "unknown-game", ["Did you mean schrum-schrum?"]),
        ({"forehand": True}, "wrong-type", ["forehand", "true"]),
        ({"talons": [["AH"], ["AH"]]}, "wrong-pack", ["doubled: AH", "missing: AC"]),
    ],
)
def test_a_bad_record_exits_with_2_and_names_the_file_and_the_cause(tmp_path, fields, code, words):
    done = run("replay", "--json", changed(tmp_path, **fields))
    assert done.returncode == 2
    assert [(line["code"], line["error"]) for line in lines_of(done)] == [(code, done.stderr.strip())]
    for word in ["changed.json", *words]:
        assert word in done.stderr


def test_names_notes_and_file_names_stay_text(tmp_path):
    path = changed(tmp_path, names=["[red]:cat:{card}", "\x1b[2J\0KH\0\ud800"], note="\x1b]0;title\x07[/b]")
    other = shutil.copy(path, tmp_path / "[bold]x.json")
    for env in {}, {"FORCE_COLOR": "1"}:
        shown = run("replay", path, other, env=env).stdout
        for text in "[red]:cat:{card}", r"\x1b[2J\x00KH\x00\ud800", r"\x1b]0;title\x07[/b]", "[bold]x.json":
            assert text in shown
        assert "\x1b[2J" not in shown


def test_equal_and_empty_names_are_told_apart(tmp_path):
    assert "At the table: Kim 1, Kim 2." in run("replay", changed(tmp_path, names=["Kim", "Kim"])).stdout
    assert "At the table: Player 1, Kim." in run("replay", changed(tmp_path, names=[" ", "Kim"])).stdout
