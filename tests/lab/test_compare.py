import statistics

import pytest

import schrum
from schrum import Rules
from schrum.lab import compare, simulate

HERE = {"backend": "engine", "workers": 1}


def test_a_difference_is_taken_deal_by_deal():
    def length(piles, deal):
        return len(schrum.play(Rules(centre_piles=piles), [schrum.sharp] * 2, deal=deal).moves)

    gaps = [length(3, deal) - length(4, deal) for deal in range(31)]
    mean, reach = statistics.mean(gaps), 2.0423 * statistics.stdev(gaps) / 31**0.5
    base, other = compare("schrum-schrum", "centre_piles", [4, 3], games=31, **HERE).to_json()["variants"]
    assert base["differences"] is None
    found = other["differences"]["moves"]
    expected = [mean, mean - reach, mean + reach]
    assert [found["difference"], found["low"], found["high"]] == pytest.approx(expected, abs=1e-3)


def test_a_rule_that_sharp_never_feels_changes_no_deal():
    other = compare("schrum-schrum", "must_build", games=30, **HERE).to_json()["variants"][1]
    assert {found["verdict"] for found in other["differences"].values()} == {"same"}


def test_without_values_all_are_tried_and_the_games_own_comes_first():
    assert list(compare("schrum-schrum", "centre_piles", games=1, **HERE).simulations) == [4, 1, 2, 3]
    assert list(compare("schrum-schrum", "players", games=1, **HERE).simulations) == [2, 4]


def test_each_table_size_is_the_simulation_of_that_size():
    rules = Rules("alte-jungfer", pack=32)
    for players, found in compare(rules, "players", [5, 3], games=5, **HERE).simulations.items():
        assert found.to_json() == simulate(rules, players, games=5, **HERE).to_json()


@pytest.mark.slow
def test_both_back_ends_give_the_same_intervals():
    def variants(backend):
        found = compare(
            "alte-jungfer-mueller", "empty_talon", seats=["sleepy"] * 4, games=60, backend=backend
        )
        return [variant | {"backend": None} for variant in found.to_json()["variants"]]

    assert variants("engine") == variants("kernel")
