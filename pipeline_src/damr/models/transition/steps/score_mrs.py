"""Have a transition parser of EDS or DMRS parse the dev and test sets, and score it."""

from damr.models.job import Job
from damr.models.parsers.edm_scoring import score_by_edm
from damr.models.transition.parser import TransitionParser
from damr.nn.device import choose_device


def run(job: Job) -> None:
    parser = TransitionParser.load(job.input("model"), choose_device(job.device))
    assert parser.kind != "amr"
    score_by_edm(job, parser.kind, parser.parse)
