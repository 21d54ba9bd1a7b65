"""Have a parser of EDS or DMRS parse the dev and test sets of each corpus, and score it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from damr.corpus.catalogue import load_catalogue, look_up
from damr.corpus.mrs import SpanRecord, read_span_records
from damr.corpus.profiles import catalogue_profiles, own_profiles, read_items
from damr.corpus.settings import TrainedCorpora
from damr.formats.mrs.formats import as_penman, format_native
from damr.formats.mrs.types import NOWHERE, Formalism, Node, SpanGraph
from damr.formats.penman.types import Graph
from damr.models.job import Job
from damr.scoring.corpus import smatch_summary
from damr.scoring.counts import Counts
from damr.scoring.edm import SUMMED, match_dependencies
from damr.scoring.outcomes import write_outcomes
from damr.scoring.scores import Scores
from damr.scoring.settings import ScoreSettings
from damr.scoring.smatch import match_graphs
from damr.store.atomic import atomic_directory, write_text

Parse = Callable[[Iterable[str]], Iterable[SpanGraph]]


def score_by_edm(job: Job, kind: Formalism, parse: Parse) -> None:
    """`parsed` gets the parses and the gold graphs, in the formalism's own format."""
    settings = job.settings("score", ScoreSettings)
    corpora = job.settings("mrs_corpora", TrainedCorpora)
    sets: defaultdict[tuple[str, str], list[SpanRecord]] = defaultdict(list)
    for record in read_span_records(job.input("corpus"), kind, "dev", "test"):
        sets[record.corpus, record.split].append(record)
    metrics: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    outcomes = {}
    with atomic_directory(job.output("parsed")) as folder:
        for (corpus, split), records in sets.items():
            gold = [record.graph for record in records]
            parses = list(parse(record.sentence for record in records))
            for name, graphs in ((split, parses), (f"{split}-gold", gold)):
                text = "".join(format_native(graph, kind) for graph in graphs)
                write_text(folder / f"{corpus}-{name}.{kind}", text)
            matches = list(map(match_dependencies, parses, gold))
            scores = Scores.of_parts(matches, "edm", SUMMED)
            unconverted = _analysed(corpora, corpus, split) - len(records)
            metrics[corpus][split] = scores.summary(settings) | {"unconverted": unconverted}
            outcomes[f"{corpus}/{split}"] = [pair.f1_fraction for pair in scores.pairs]
            for part in (*SUMMED, "lenient_edm"):
                outcomes[f"{corpus} {part}/{split}"] = [one[part].f1_fraction for one in matches]
            metrics[corpus][split]["profiles"] = _by_profile(records, scores.pairs)
            if split == "test" and not job.is_trial:
                counts = [
                    match_graphs(
                        _bare(ours) if ours.nodes else None, _bare(theirs), settings.node_limit
                    )
                    for ours, theirs in zip(parses, gold, strict=True)
                ]
                metrics[corpus][split]["smatch"] = smatch_summary(counts, settings)
    write_outcomes(outcomes, job.output("outcomes"))
    job.write_metrics(metrics)


def _by_profile(records: list[SpanRecord], pairs: list[Counts]) -> dict[str, float]:
    totals: defaultdict[str, Counts] = defaultdict(Counts)
    for record, counts in zip(records, pairs, strict=True):
        totals[record.id.rpartition(".")[0]] += counts
    return {profile: counts.f1 for profile, counts in totals.items()}


def _bare(graph: SpanGraph) -> Graph:
    """Without spans or properties."""
    nodes = [Node(node.predicate, NOWHERE, NOWHERE, node.constant) for node in graph.nodes]
    return as_penman(graph._replace(nodes=nodes))


def _analysed(corpora: TrainedCorpora, name: str, split: str) -> int:
    """How many items have an analysis. Ingestion leaves out those that it cannot convert."""
    if (corpus := corpora.by_name[name]).paths:
        profiles = [one for path in corpus.splits[split] for one in own_profiles(Path(path))]
    else:
        profiles = list(catalogue_profiles(look_up(name, load_catalogue().mrs), split))
    return sum(bool(item.analyses) for profile in profiles for item in read_items(profile))
