"""Have the frozen encoder read each pair of an NLI corpus."""

from tqdm import tqdm

from damr.corpus.tables import read_nli_pairs
from damr.models.job import Job
from damr.models.nli.matcher.reading import PairReader
from damr.models.nli.matcher.stored import write_readings


def run(job: Job) -> None:
    """The `readings` are in the order of `pairs`."""
    reader = PairReader.load(job.input("reader"), job.device)
    pairs = tqdm(read_nli_pairs(job.input("pairs")), "reading", leave=False, disable=None)
    texts = ((pair.premise, pair.hypothesis) for pair in pairs)
    write_readings(texts, reader, job.output("readings"))
