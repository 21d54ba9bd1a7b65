import pytest

from damr.scoring.bootstrap import accuracy_interval, f1_interval
from damr.scoring.counts import Counts
from damr.scoring.settings import ScoreSettings


@pytest.mark.parametrize(("confidence", "deviations"), [(0.95, 1.96), (0.68, 1.0)])
def test_an_accuracy_interval_is_near_the_normal_approximation(confidence, deviations):
    interval = accuracy_interval([True] * 800 + [False] * 200, ScoreSettings(confidence=confidence))
    margin = deviations * (0.8 * 0.2 / 1000) ** 0.5
    assert interval == pytest.approx((0.8 - margin, 0.8 + margin), abs=0.003)


def test_an_f1_interval_weighs_sentences_by_their_triples():
    low, high = f1_interval([Counts(90, 90, 90), Counts(0, 10, 10)] * 100, ScoreSettings())
    assert 0.85 < low < 0.9 < high < 0.95


def test_the_seed_decides_the_interval():
    pairs = [Counts(size // 2, size, size + 3) for size in range(2, 30)]
    first, again, other = (f1_interval(pairs, ScoreSettings(seed=seed)) for seed in (1, 1, 2))
    assert first == again != other
