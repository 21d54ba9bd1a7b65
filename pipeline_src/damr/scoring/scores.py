"""What `damr score` finds, by any metric."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from damr.scoring.bootstrap import Comparison, Interval, compare_f1, f1_interval
from damr.scoring.counts import Counts
from damr.scoring.settings import ScoreSettings


@dataclass(frozen=True)
class Scores:
    pairs: list[Counts]
    """The counts of each pair of graphs or sentences, in order."""
    ids: list[str]
    """Of each pair, or empty where it has none."""
    malformed: int = 0
    """Predicted graphs that were scored as empty."""
    fine_grained: dict[str, Counts] = field(default_factory=dict)
    interval: Interval | None = None
    against: "Scores | None" = None
    """The second system's scores."""
    comparison: Comparison | None = None
    metric: str = "smatch"
    unit: str = "graphs"
    parts: dict[str, Counts] = field(default_factory=dict)
    """Scores that always go with this metric."""

    @classmethod
    def of_parts(
        cls, matches: Sequence[Mapping[str, Counts]], metric: str, summed: Sequence[str]
    ) -> "Scores":
        """From each pair's counts by part, of which those in `summed` make up the metric."""
        pairs = [sum((found[name] for name in summed), Counts()) for found in matches]
        names = matches[0] if matches else ()
        parts = {name: sum((found[name] for found in matches), Counts()) for name in names}
        return cls(pairs, [""] * len(pairs), metric=metric, parts=parts)

    @property
    def total(self) -> Counts:
        return sum(self.pairs, Counts())

    def with_interval(self, settings: ScoreSettings) -> "Scores":
        return replace(self, interval=f1_interval(self.pairs, settings))

    def compared_with(self, other: "Scores", settings: ScoreSettings) -> "Scores":
        comparison = compare_f1(self.pairs, other.pairs, settings)
        return replace(self, against=other, comparison=comparison)

    def summary(self, settings: ScoreSettings) -> dict[str, Any]:
        """What a run records."""
        total = _ratios(self.total) | f1_interval(self.pairs, settings)._asdict()
        parts = {name: _ratios(counts) for name, counts in self.parts.items()}
        return {self.metric: total, **parts, "sentences": len(self.pairs)}

    def as_dict(self, per_sentence: bool = False) -> dict[str, Any]:
        """What `damr score --json` prints."""
        found: dict[str, Any] = self.total.as_dict()
        found |= {self.unit: len(self.pairs), "malformed": self.malformed}
        found |= {name: one.as_dict() for name, one in self.parts.items()}
        if self.interval:
            found["interval"] = self.interval._asdict()
        if self.fine_grained:
            found["fine_grained"] = {name: one.as_dict() for name, one in self.fine_grained.items()}
        if self.against and self.comparison:
            found["against"] = self.against.as_dict()
            found["comparison"] = self.comparison._asdict()
        if per_sentence:
            found["per_sentence"] = [
                {"position": position, "id": graph_id or None, **counts.as_dict()}
                for position, (graph_id, counts) in enumerate(
                    zip(self.ids, self.pairs, strict=True), 1
                )
            ]
        return found


def _ratios(counts: Counts) -> dict[str, float]:
    return {"precision": counts.precision, "recall": counts.recall, "f1": counts.f1}
