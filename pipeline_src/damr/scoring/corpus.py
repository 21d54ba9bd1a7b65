"""The scores of a file of parses against its gold graphs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from damr.errors import InputError
from damr.graph.reader import read_entries
from damr.graph.types import Graph
from damr.scoring.bootstrap import f1_interval
from damr.scoring.counts import Counts
from damr.scoring.settings import ScoreSettings
from damr.scoring.smatch import match_graphs


def read_parses(path: Path, gold_ids: Sequence[str]) -> list[Graph]:
    """The graphs of a file that has exactly these ids, in this order."""
    entries = list(read_entries(path))
    if len(entries) != len(gold_ids):
        raise InputError(f"{len(entries)} predicted graphs for {len(gold_ids)} gold ones", path)
    for entry, expected in zip(entries, gold_ids, strict=True):
        found = entry.metadata.get("id", "")
        if found.split() != expected.split():
            message = f"this graph's id is {found!r}, but the gold graph's is {expected!r}"
            raise InputError(message, path, entry.line)
    return [entry.graph for entry in entries]


def smatch_summary(pairs: Sequence[tuple[Graph, Graph]], settings: ScoreSettings) -> dict[str, Any]:
    """Exact Smatch of (predicted, gold) pairs, with the bootstrap interval of its F1."""
    counts = [match_graphs(predicted, gold, settings.node_limit) for predicted, gold in pairs]
    total = sum(counts, Counts())
    return {
        "precision": total.precision,
        "recall": total.recall,
        "f1": total.f1,
        **f1_interval(counts, settings)._asdict(),
        "matched": total.matched,
        "matched_upper_bound": total.upper_bound,
        "predicted": total.predicted,
        "gold": total.gold,
        "unproven_pairs": total.unproven_pairs,
    }
