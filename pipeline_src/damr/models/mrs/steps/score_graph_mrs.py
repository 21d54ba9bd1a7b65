"""Have the graph parser of EDS or DMRS parse the dev and test sets, and score it."""

from damr.models.job import Job
from damr.models.mrs.parser import MrsParser
from damr.models.parsers.edm_scoring import score_by_edm


def run(job: Job) -> None:
    parser = MrsParser.load(job.input("model"), job.device)
    score_by_edm(job, parser.kind, parser.parse)
