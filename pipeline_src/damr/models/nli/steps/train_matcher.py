"""Train the matcher on one NLI corpus."""

from damr.corpus.tables import read_nli_pairs
from damr.models.job import Job
from damr.models.nli.matcher.model import Matcher
from damr.models.nli.matcher.network import Widths
from damr.models.nli.matcher.settings import MatcherSettings
from damr.models.nli.matcher.stored import open_readings, read_labels
from damr.models.nli.matcher.training import examples, fit
from damr.nn.device import seed_torch
from damr.nn.provenance import hub_models
from damr.store.atomic import atomic_directory


def run(job: Job) -> None:
    """From the `readings` and the `graphs` of the `pairs`. It runs no encoder and no parser."""
    seed_torch(job.seed)
    readings, graphs = open_readings(job.input("readings")), job.input("graphs")
    matcher = Matcher.build(
        job.settings("matcher", MatcherSettings),
        Widths.of(readings.pairs[0]),
        read_labels(graphs),
        job.device,
    )
    pairs = read_nli_pairs(job.input("pairs"))
    items = examples(matcher, pairs, readings.pairs, graphs, ("train", "dev"))
    metrics = fit(matcher, items, seed=job.seed, on_epoch=job.on_epoch)
    with atomic_directory(job.output("network")) as folder:
        matcher.save(folder)
    job.write_metrics(metrics | hub_models(encoder=readings.encoder))
