"""Store the frozen encoder that reads the pairs of every corpus for the matcher."""

from damr.models.job import Job
from damr.models.nli.matcher.reading import PairReader
from damr.models.nli.matcher.settings import ReaderSettings
from damr.nn.device import seed_torch
from damr.store.atomic import atomic_directory


def run(job: Job) -> None:
    """A `random` encoder is the same under every seed, as a pretrained one is."""
    seed_torch(0)
    reader = PairReader.pretrained(job.settings("matcher_reader", ReaderSettings))
    with atomic_directory(job.output("reader")) as folder:
        reader.save(folder)
