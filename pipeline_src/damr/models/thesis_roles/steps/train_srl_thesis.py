"""Train the thesis's labeller."""

from damr.corpus.srl import read_splits
from damr.models.job import Job
from damr.models.labelling.tables import SrlTables
from damr.models.thesis_roles.labeller import build, save
from damr.models.thesis_roles.settings import ThesisSrlSettings
from damr.models.thesis_roles.training import fit
from damr.nn.device import choose_device, seed_torch
from damr.nn.provenance import hub_models
from damr.nn.vectors import WordVectors


def run(job: Job) -> None:
    """The `model` holds the `vectors`."""
    settings = job.settings("srl_thesis", ThesisSrlSettings)
    training, dev = read_splits(job.input("corpus"))
    vectors = WordVectors.load(job.input("vectors"))
    seed_torch(job.seed)
    labeller = build(settings, SrlTables.learn(training), vectors, choose_device(job.device))
    metrics = fit(labeller, training, dev, seed=job.seed, name="srl", on_epoch=job.on_epoch)
    save(labeller, vectors, job.output("model"))
    job.write_metrics(metrics | hub_models(vectors=vectors.source))
