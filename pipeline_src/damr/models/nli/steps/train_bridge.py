"""Train the DAMR bridge and its classifier on one NLI corpus."""

from damr.models.job import Job
from damr.models.nli.examples import bridge_examples, read_label_sets
from damr.models.nli.models import Bridge
from damr.models.nli.settings import BridgeSettings
from damr.models.nli.training import fit
from damr.nn.device import seed_torch
from damr.nn.provenance import hub_models
from damr.nn.vectors import WordVectors
from damr.store.atomic import atomic_directory


def run(job: Job) -> None:
    """The `network` that it writes does not hold the `vectors`."""
    seed_torch(job.seed)
    vectors = WordVectors.load(job.input("vectors"))
    settings = job.settings("bridge", BridgeSettings)
    bridge = Bridge.build(
        settings.for_judging() if job.settings("bridge_graphs", bool | str) else settings,
        read_label_sets(job.input("examples")),
        vectors,
        job.device,
    )
    examples = bridge_examples(job.input("examples"))
    metrics = fit(bridge, examples, seed=job.seed, name="bridge", on_epoch=job.on_epoch)
    with atomic_directory(job.output("network")) as folder:
        bridge.save(folder)
    job.write_metrics(metrics | hub_models(vectors=vectors.source))
