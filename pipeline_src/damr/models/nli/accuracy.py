"""From the labels that a model got right to its outcomes, and from those to its metrics."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import Any

from damr.models.nli.minimal_pairs import SUBSETS
from damr.scoring.bootstrap import accuracy_interval
from damr.scoring.outcomes import Outcomes
from damr.scoring.settings import ScoreSettings


def outcomes_of(results: Iterable[tuple[str, Iterable[str | None], bool]]) -> Outcomes:
    """From each pair's split, its genre and subset if it has them, and whether it was right."""
    outcomes = defaultdict(list)
    for split, parts, is_right in results:
        for name in (split, *(f"{part}/{split}" for part in parts if part)):
            outcomes[name].append((int(is_right), 1))
    return outcomes


def accuracies(outcomes: Outcomes, settings: ScoreSettings) -> dict[str, Any]:
    """By split, and within that by genre and by subset."""
    splits: dict[str, Any] = {}
    for name, fractions in outcomes.items():  # a split comes before its parts
        part, _, split = name.rpartition("/")
        correct = [bool(right) for right, _ in fractions]
        interval = accuracy_interval(correct, settings)
        scores = {"accuracy": fmean(correct), **interval._asdict(), "pairs": len(correct)}
        if part:
            splits[split].setdefault("subsets" if part in SUBSETS else "genres", {})[part] = scores
        else:
            splits[split] = scores
    return splits
