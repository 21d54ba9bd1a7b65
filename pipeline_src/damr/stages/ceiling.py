"""Measure on dev how much of each graph survives the trip to tags and back."""

from collections import defaultdict
from typing import Any

from damr.amr.ceiling import gold_damr, round_trip
from damr.amr.tables import Tables
from damr.construct.assembly import construct
from damr.construct.settings import ConstructSettings
from damr.corpus.tables import read_amr_records
from damr.graph.types import has_wiki
from damr.scoring.counts import Counts
from damr.scoring.smatch import match_graphs, without_wiki
from damr.stages.job import Job
from damr.subgraphs.examples import read_examples


def run(job: Job) -> None:
    tables = Tables.load(job.input("spans") / "tables")
    examples = read_examples(job.input("spans") / "dev.json")
    records = read_amr_records(job.input("corpus"))
    wikified = {record.corpus for record in records if has_wiki(record.graph)}
    dev = [record for record in records if record.split == "dev"]
    totals: dict[str, Counts] = defaultdict(Counts)
    for example, record in zip(examples, dev, strict=True):
        # Every probability is 0 or 1, so the user's construct settings could change nothing.
        damr = gold_damr(example, tables.header, tables.expander)
        graph = construct(damr, ConstructSettings()).graph
        totals[record.corpus] += match_graphs(
            graph if record.corpus in wikified else without_wiki(graph), record.graph
        )
    smatch: dict[str, Any] = {
        corpus: {"precision": total.precision, "recall": total.recall, "f1": total.f1}
        for corpus, total in totals.items()
    }
    job.write_metrics({"smatch": smatch, "round_trip": round_trip(examples, tables.expander)})
