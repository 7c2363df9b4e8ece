import json
from pathlib import Path

import pytest

from schrum import Record, deal

EXAMPLES = Path(__file__).parents[1] / "examples"
EXPECTED = [
    json.loads(line) for line in (EXAMPLES / "expected-last-positions.jsonl").read_text().splitlines()
]
RECORDS = sorted(EXAMPLES.glob("*.json"))


def test_every_example_has_an_expected_position():
    assert sorted(line["file"] for line in EXPECTED) == [path.name for path in RECORDS]


@pytest.mark.parametrize("line", EXPECTED, ids=lambda line: line["file"])
def test_an_example_replays_to_its_expected_position(line):
    found, expected = Record.load(EXAMPLES / line["file"]).position.to_json(), line["position"]
    assert found | {"legal": sorted(found["legal"])} == expected | {"legal": sorted(expected["legal"])}


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.name)
def test_an_example_is_written_as_it_was_read(path):
    record, original = Record.load(path), json.loads(path.read_bytes())
    assert json.loads(str(record)) == {"forehand": 1} | {
        key: value for key, value in original.items() if value
    }
    assert Record.parse(str(record)) == record


def test_the_talons_of_the_examples_come_from_their_deal_numbers():
    numbered = [record for record in map(Record.load, RECORDS) if record.deal is not None]
    assert numbered
    for record in numbered:
        assert deal(record.rules, len(record.talons), record.deal, forehand=record.forehand) == record.start
