"""Percentile bootstrap intervals over sentences."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from damr.scoring.counts import Counts
from damr.scoring.settings import ScoreSettings


class Interval(NamedTuple):
    low: float
    high: float


def f1_interval(pairs: Sequence[Counts], settings: ScoreSettings) -> Interval:
    return _ratio_interval([(2 * one.matched, one.predicted + one.gold) for one in pairs], settings)


def accuracy_interval(correct: Sequence[bool], settings: ScoreSettings) -> Interval:
    return _ratio_interval([(int(right), 1) for right in correct], settings)


def _ratio_interval(fractions: Sequence[tuple[int, int]], settings: ScoreSettings) -> Interval:
    """The interval of the sum of numerators over the sum of denominators."""
    if not fractions:
        raise ValueError("an interval needs at least one item")
    numerators, denominators = np.array(fractions).T
    generator = np.random.default_rng(settings.seed)
    draws = (
        generator.integers(len(fractions), size=len(fractions)) for _ in range(settings.resamples)
    )
    ratios = [numerators[draw].sum() / max(denominators[draw].sum(), 1) for draw in draws]
    tail = (1 - settings.confidence) / 2
    return Interval(*np.quantile(ratios, [tail, 1 - tail]).tolist())
