"""Build the static word vectors."""

from damr.nn.settings import VectorSettings
from damr.nn.vector_sources import build_vectors
from damr.stages.job import Job
from damr.store.atomic import atomic_directory


def run(job: Job) -> None:
    vectors = build_vectors(job.settings("vectors", VectorSettings), job.seed)
    with atomic_directory(job.output("vectors")) as folder:
        vectors.save(folder)
