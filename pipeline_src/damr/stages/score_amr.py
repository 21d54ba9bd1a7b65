"""Score the parses of each corpus and split apart."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from tqdm import tqdm

from damr.corpus.tables import AmrRecord, read_amr_records
from damr.graph.types import has_wiki
from damr.scoring.corpus import read_parses, smatch_summary
from damr.scoring.counts import Counts
from damr.scoring.package import package_counts
from damr.scoring.settings import ScoreSettings
from damr.scoring.smatch import without_wiki
from damr.stages.job import Job


def run(job: Job) -> None:
    settings = job.settings("score", ScoreSettings)
    records = read_amr_records(job.input("corpus"))
    wikified = {record.corpus for record in records if has_wiki(record.graph)}
    held_out = defaultdict(list)
    for record in records:
        if record.split != "train":
            held_out[record.corpus, record.split].append(record)
    metrics: dict[str, dict[str, Any]] = defaultdict(dict)
    for (corpus, split), gold in sorted(held_out.items()):
        for name in (corpus, f"{corpus}-no-markup"):
            path = job.input("parsed") / f"{name}-{split}.amr"
            if path.exists() or (name, split) == (corpus, "test"):
                # The package is too slow to be worth running on dev, or for every model.
                climb = split == "test" and "model" not in job.wildcards
                metrics[name][split] = _scores(path, gold, corpus in wikified, climb, settings)
    job.write_metrics(metrics)


def _scores(
    path: Path, gold: list[AmrRecord], with_wiki: bool, climb: bool, settings: ScoreSettings
) -> dict[str, Any]:
    parses = read_parses(path, [record.id for record in gold])
    pairs = [
        (parse if with_wiki else without_wiki(parse), record.graph)
        for parse, record in zip(parses, gold, strict=True)
    ]
    scores: dict[str, Any] = {"smatch": smatch_summary(pairs, settings)}
    if climb:
        progress = tqdm(pairs, f"smatch package, {path.stem}", leave=False, disable=None)
        climbed = (package_counts(*pair, settings.seed) for pair in progress)
        scores["smatch_package_f1"] = sum(climbed, Counts()).f1
    return scores | {"sentences": len(pairs)}
