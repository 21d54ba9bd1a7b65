"""Score this kind's labeller."""

from damr.models.job import Job
from damr.models.labelling.scoring import score
from damr.models.roles.storage import load


def run(job: Job) -> None:
    """On the dev and test sets of `corpus`."""
    score(job, load(job.input("model"), job.device))
