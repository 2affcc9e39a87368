import random

import pytest

from scorer.playtest.estimates import Sums


def sums_of(games):
    sums = Sums()
    for values in games:
        sums.add_game(sum(values), len(values))
    return sums


def test_a_mean_has_students_interval():
    """The standard error of 1 to 10 is 0.9574, and the table's t for 9 degrees is 2.262."""
    assert sums_of([n] for n in range(1, 11)).estimate(rate=False) == pytest.approx((5.5, 3.334, 7.666), abs=0.01)


def test_no_win_in_ten_games_still_has_wilsons_interval():
    assert sums_of([[0]] * 10).estimate(rate=True) == pytest.approx((0, 0, 0.2775), abs=0.0001)


def test_a_mean_of_few_games_has_no_interval():
    assert sums_of([[1], [9]]).estimate(rate=False) == (5, None, None)


@pytest.mark.parametrize(("rate", "truth"), [(True, 0.3), (False, 30)])
def test_95_in_100_intervals_hold_the_truth_though_a_games_observations_are_all_alike(rate, truth):
    rng, held = random.Random(1), 0
    for _ in range(1000):
        values = (rng.random() < truth if rate else rng.gauss(truth, 5) for _ in range(40))
        _, low, high = sums_of([value] * rng.randint(1, 6) for value in values).estimate(rate)
        held += low <= truth <= high
    assert 925 <= held <= 975
