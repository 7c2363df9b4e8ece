import pickle
from itertools import product

import pytest

from schrum import GAMES, Chance, Rules, SchrumError, deal
from schrum.engine.deals import deal_number
from schrum.engine.rules import CHOICES, read_rules


@pytest.mark.parametrize(
    ("game", "sizes", "values"),
    [
        (
            "schrum-schrum",
            [2, 4],
            "32 ascending False rank False turn-over first-out 4 True True False False",
        ),
        (
            "schrum-schrum-sequence",
            [2, 4],
            "32 ascending False next False turn-over first-out 4 True True False False",
        ),
        (
            "alte-jungfer",
            range(3, 13),
            "52 descending True next False turn-over last-holding 4 True True False False",
        ),
        (
            "alte-jungfer-mueller",
            range(3, 13),
            "52 descending True next True any-card last-holding 4 True False False False",
        ),
    ],
)
def test_a_named_game_is_a_set_of_values_and_table_sizes(game, sizes, values):
    assert " ".join(str(getattr(Rules(game), name)) for name in CHOICES) == values
    assert Rules(game).table_sizes == tuple(sizes)


@pytest.mark.parametrize("game", GAMES)
def test_any_table_size_allows_two_to_twelve(game):
    assert Rules(game, any_table_size=True).table_sizes == tuple(range(2, 13))


@pytest.mark.slow
def test_every_combination_of_values_is_valid():
    for values in product(*CHOICES.values()):
        assert deal(Rules(**dict(zip(CHOICES, values, strict=True))), 2, 0).legal == ("turn",)


def test_house_rules_are_the_values_that_differ_and_survive_pickling():
    rules = Rules("alte-jungfer", pack=32, must_build=True)
    assert (rules.house_rules, repr(rules)) == ({"pack": 32}, "Rules('alte-jungfer', pack=32)")
    assert {pickle.loads(pickle.dumps(rules))} == {rules} != {Rules("alte-jungfer")}


def test_typed_rules_are_read_in_any_case():
    assert read_rules(" Alte-Jungfer", ["PACK = 32", "must_build=False"]) == Rules(
        "alte-jungfer", pack=32, must_build=False
    )


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Rules("alte-junfer"), r"Did you mean alte-jungfer\?"),
        (lambda: Rules(center_piles=1), r"Did you mean centre_piles\?"),
        (lambda: Rules(sneak="rnak"), r"Did you mean rank\?"),
        (lambda: Rules(centre_piles=True), "centre_piles cannot be true"),
        (lambda: Rules(must_build=1), "must_build cannot be 1"),
        (lambda: Rules(pack=32.0), "Its values are: 32, 52"),
        (lambda: read_rules("schrum-schrum", ["pack"]), "name=value"),
        (lambda: deal("schrum-schrum", 3), "any_table_size=true"),
        (lambda: deal("alte-jungfer", 1), "cannot be 1"),
        (lambda: deal("schrum-schrum", 2.0), r"cannot be 2\.0"),
        (lambda: deal("schrum-schrum", 2, forehand=3), "from 1 to 2, not 3"),
    ],
)
def test_a_bad_choice_is_refused_by_name(attempt, message):
    with pytest.raises(SchrumError, match=message):
        attempt()


def test_chance_is_splitmix64():
    chance = Chance(0)
    assert [chance.next(), chance.next()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_deal_number_means_the_same_deal_for_ever():
    assert " ".join(deal("schrum-schrum", 4, 102, forehand=3).talons[0]) == "KH 10H KS 8S 9H KC JD 8H"


def test_the_order_of_building_does_not_change_the_deal():
    assert deal(Rules(order="descending"), 2, 7).talons == deal(Rules(), 2, 7).talons


def test_cards_are_dealt_clockwise_from_forehand_who_moves_first():
    usual, moved = deal("alte-jungfer", 3, 7), deal("alte-jungfer", 3, 7, forehand=3)
    assert (moved.to_move, list(map(len, moved.talons))) == (3, [17, 17, 18])
    assert moved.talons == usual.talons[1:] + usual.talons[:1]


def test_a_game_with_no_number_is_a_fresh_deal():
    assert deal("alte-jungfer", 3) != deal("alte-jungfer", 3)


def test_a_deal_number_is_an_integer_or_its_decimal_string():
    assert [deal_number(0), deal_number(" 18446744073709551615 ")] == [0, 2**64 - 1]


@pytest.mark.parametrize(
    "given",
    [-1, 2**64, True, 1.0, "", "-1", "1e3", "1_000", "٣", "9" * 5000, 10**5000],
    ids=lambda given: type(given).__name__,
)
def test_anything_else_is_not_a_deal_number(given):
    with pytest.raises(SchrumError, match="from 0 to 18446744073709551615"):
        deal_number(given)
