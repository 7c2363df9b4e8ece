import statistics
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from schrum.lab.statistics import Z, paired, spread, wilson

seeded = settings(max_examples=50, derandomize=True, deadline=None, database=None)


def of(gaps):
    return paired(sum(gaps), sum(gap * gap for gap in gaps), len(gaps))


@seeded
@given(st.integers(0, 1000), st.integers(1, 1000))
def test_wilsons_bounds_lie_just_z_of_their_own_standard_errors_from_the_share(hits, misses):
    trials = hits + misses
    share, low, high = wilson(hits / trials, trials)
    assert 0 <= low <= share < high <= 1
    for bound in low, high:
        assert (share - bound) ** 2 == pytest.approx(Z**2 * bound * (1 - bound) / trials)


def test_none_of_ten_leaves_room_for_more_than_a_quarter():
    assert wilson(0, 10) == (0, 0, pytest.approx(0.2775, abs=1e-4))
    assert wilson(1, 10) == (1, pytest.approx(0.7225, abs=1e-4), 1)


@seeded
@given(st.lists(st.integers(1, 30), min_size=1))
def test_a_spread_from_counts_is_that_of_the_values(values):
    mean, median, p95 = spread(Counter(values))
    assert (mean, median) == (pytest.approx(statistics.mean(values)), statistics.median(values))
    assert p95 == min(limit for limit in values if 20 * sum(v <= limit for v in values) >= 19 * len(values))


def test_a_difference_has_students_interval():
    gaps = list(range(31))
    reach = 2.0423 * statistics.stdev(gaps) / 31**0.5
    assert of(gaps)[:3] == pytest.approx((15, 15 - reach, 15 + reach), abs=1e-3)


@pytest.mark.parametrize(
    ("gaps", "verdict"),
    [
        ([5] * 29, "too-few"),
        ([0] * 100, "same"),
        ([1] * 55 + [-1] * 45, "chance"),
        ([1] * 62 + [-1] * 38, "likely"),
        ([1] * 30 + [-1] * 70, "clear"),
    ],
)
def test_a_verdict_grows_firmer_with_the_evidence(gaps, verdict):
    assert of(gaps).verdict == verdict
