import pytest

from tests.engine.arrange import arrange

NO_TALON = ["", "..."]


def told(position, move):
    return [" ".join(map(str, event.to_json().values())) for event in position.step(move)[1]]


@pytest.mark.parametrize(
    ("position", "move", "events"),
    [
        (arrange(talons=["9H", "..."]), "turn", ["turn 1 9H"]),
        (arrange(talons=NO_TALON, reserves=["9H KD", ""]), "turn", ["turn-over 1", "turn 1 9H"]),
        (arrange(turned="9H"), "9H:p1", ["keep 1 9H turned", "next 2"]),
        (arrange(reserves=["", "9D"], turned="9H"), "9H:p2", ["sneak 1 9H turned 2"]),
        (arrange(reserves=["AS", ""], turned="9H"), "AS:c1", ["build 1 AS reserve 1"]),
        (arrange(has_turned=True), "pass", ["pass 1", "next 2"]),
        (arrange(has_turned=True, idle_turns=63), "pass", ["pass 1", "blocked"]),
        (
            arrange("alte-jungfer", talons=["", "...", "..."], turned="AS"),
            "AS:c1",
            ["build 1 AS turned 1", "out 1 1", "next 2"],
        ),
        (
            arrange(centre=["AS 7S 8S 9S 10S JS QS"], talons=NO_TALON, turned="KH"),
            "KH:c1",
            ["build 1 KH turned 1", "pile-finished 1 1", "out 1 1", "finished"],
        ),
    ],
)
def test_a_move_tells_what_happened(position, move, events):
    assert told(position, move) == events
    assert position.step(move)[0] == position.play(move)


def test_an_event_shows_only_the_fields_of_its_kind():
    _, (sneak,) = arrange(reserves=["", "9D"], turned="9H").step("9h:p2")
    assert repr(sneak) == "Event(kind='sneak', seat=1, card='9H', source='turned', target=2)"
