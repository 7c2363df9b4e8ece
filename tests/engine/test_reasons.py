import pytest

from schrum import IllegalMoveError, NotationError
from schrum.locales import catalogue, languages
from tests.engine.arrange import after, arrange

TABLE = arrange(centre=["AS"], reserves=["KC 10C", "JD", "", "KD"], turned="9H")
FITTING = arrange(centre=["AS"], reserves=["", "7D"], turned="7H")
NO_TALON = ["", "..."]

CASES = [
    ("game-over", after(arrange(talons=NO_TALON, turned="AS"), "AS:c1"), "turn", {}),
    ("place-first", TABLE, "turn", {"card": "9H"}),
    ("place-first", TABLE, "pass", {"card": "9H"}),
    ("one-card-only", arrange(has_turned=True, one_card_per_turn=True), "turn", {}),
    ("nothing-to-turn", arrange(talons=NO_TALON, reserves=["9C", ""], empty_talon="top-card"), "turn", {}),
    ("must-turn", arrange(), "pass", {}),
    ("must-build", FITTING, "7H:p1", {"card": "7H"}),
    ("must-build", FITTING, "7H:p2", {"card": "7H"}),
    ("must-build", arrange(reserves=["AS", ""], has_turned=True), "pass", {"card": "AS"}),
    ("not-your-card", TABLE, "JD:c1", {"card": "JD"}),
    ("card-covered", TABLE, "KC:c1", {"card": "KC"}),
    ("ace-opens", arrange(centre=["AS"], turned="AH"), "AH:c1", {"card": "AH", "pile": 2}),
    ("centre-full", arrange(centre=["AS"], turned="AH", centre_piles=1), "AH:c2", {"count": 1}),
    ("no-such-pile", TABLE, "9H:c5", {"pile": 5}),
    ("no-such-pile", TABLE, "9H:c0", {"pile": 0}),
    ("needs-ace", TABLE, "9H:c2", {"card": "9H"}),
    ("pile-finished", arrange(centre=["AS 7S 8S 9S 10S JS QS KS"], turned="9H"), "9H:c1", {"pile": 1}),
    ("no-such-seat", TABLE, "9H:p5", {"seat": 5}),
    ("no-such-seat", TABLE, "9H:p0", {"seat": 0}),
    ("already-kept", TABLE, "10C:p1", {"card": "10C"}),
    ("sneak-off", arrange(reserves=["", "9D"], turned="9H", sneak="off"), "9H:p2", {}),
    ("centre-only", arrange(reserves=["9C", "9D"]), "9C:p2", {"card": "9C"}),
    ("empty-reserve", TABLE, "9H:p3", {"seat": 3}),
    (
        "nothing-follows",
        arrange(reserves=["", "KD"], turned="9H", sneak="next"),
        "9H:p2",
        {"card": "9H", "top": "KD"},
    ),
    ("wrong-rank", TABLE, "9H:c1", {"card": "9H", "top": "AS", "rank": "7"}),
    ("wrong-rank", TABLE, "9H:p2", {"card": "9H", "top": "JD", "rank": "J"}),
    (
        "wrong-suit",
        arrange("alte-jungfer", centre=["AS"], turned="KH"),
        "KH:c1",
        {"card": "KH", "top": "AS", "wanted": "KS"},
    ),
]


@pytest.mark.parametrize(("code", "position", "move", "values"), CASES, ids=[case[0] for case in CASES])
def test_an_illegal_move_is_refused_with_its_reason(code, position, move, values):
    with pytest.raises(IllegalMoveError) as refusal:
        position.play(move)
    assert (refusal.value.code, refusal.value.values) == (code, values)
    assert len({refusal.value.say(language) for language in languages()}) == len(languages())


def test_every_reason_in_the_catalogue_has_a_case_here():
    assert {code for code, *_ in CASES} == set(catalogue("en")["reason"])


def test_unreadable_and_illegal_moves_are_different_errors():
    with pytest.raises(NotationError) as refusal:
        TABLE.play("fly")
    assert not isinstance(refusal.value, IllegalMoveError)
