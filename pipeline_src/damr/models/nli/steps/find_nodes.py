"""Keep what the matcher reads of each DAMR of an NLI corpus."""

from damr.models.job import Job
from damr.models.nli.matcher.stored import write_graphs


def run(job: Job) -> None:
    """From `damr` to `graphs`."""
    write_graphs(job.input("damr"), job.output("graphs"))
