import sys

import pytest

from schrum import Record, RecordError, Rules, play

MIB = 2**20
SMALL = str(Record.dealt("schrum-schrum", 2, 0))


def test_a_record_may_have_four_mib_and_not_a_byte_more(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(SMALL.encode().ljust(4 * MIB))
    assert Record.load(path).deal == 0
    path.write_bytes(SMALL.encode().ljust(4 * MIB + 1))
    with pytest.raises(RecordError, match="the limit is 4 MiB"):
        Record.load(path)


def test_a_text_is_measured_in_bytes_too():
    with pytest.raises(RecordError, match="the limit is 4 MiB"):
        Record.parse(SMALL.replace("{", '{"note": "' + "♥" * (2 * MIB) + '",'))


@pytest.mark.parametrize("opening", ["[", '{"a":'])
def test_deep_nesting_is_refused(opening):
    with pytest.raises(RecordError, match="nested too deeply"):
        Record.parse(opening * 500_000)


@pytest.mark.parametrize("key", ['"format": 1', '"forehand": 1', '"deal": "0"'])
def test_a_number_of_a_million_digits_is_refused_in_a_short_message(key):
    with pytest.raises(RecordError, match=r"9{20}\.\.\.") as refusal:
        Record.parse(SMALL.replace(key, f"{key.partition(':')[0]}: {'9' * MIB}"))
    assert len(str(refusal.value)) < 200


def test_a_flood_of_moves_is_refused_at_the_first_illegal_one():
    with pytest.raises(RecordError, match="Move 2, turn, is illegal"):
        Record.parse(SMALL.replace("[]", "[" + '"turn",' * 50_000 + '"turn"]'))


def steps_to_read(text):
    """Calls made, which stand in for time and do not depend on the machine's load."""
    steps = 0

    def count(*_):
        nonlocal steps
        steps += 1

    sys.setprofile(count)
    try:
        Record.parse(text)
    finally:
        sys.setprofile(None)
    return steps


@pytest.mark.slow
def test_replay_takes_work_in_proportion_to_the_moves():
    def stall(view, chance):
        return view.legal[0 if view.idle_turns > 400 else -1]

    game = play(Rules("alte-jungfer", must_build=False), [stall] * 12, deal=0)
    assert len(game.moves) > 20_000
    tenth = Record(game.rules, game.talons, moves=game.moves[: len(game.moves) // 10])
    assert steps_to_read(str(game)) < 12 * steps_to_read(str(tenth))
