"""PropBank's rolesets and examples into one JSON file."""

from damr.corpus.catalogue import load_catalogue
from damr.corpus.fetch import fetch_rolesets
from damr.corpus.held_out import read_held_out
from damr.corpus.propbank_examples import ingest_propbank
from damr.models.job import Job


def run(job: Job) -> None:
    """Without the sentences of `held_out`."""
    archive = fetch_rolesets(load_catalogue())
    propbank, counts = ingest_propbank(archive, read_held_out(job.input("held_out")))
    propbank.save(job.output("propbank"))
    job.write_metrics(counts)
