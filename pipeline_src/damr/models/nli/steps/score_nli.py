"""The accuracy of the bridge and of CBOW on one NLI corpus."""

from damr.models.job import Job
from damr.models.nli.accuracy import accuracies
from damr.scoring.outcomes import read_outcomes
from damr.scoring.settings import ScoreSettings


def run(job: Job) -> None:
    """From the outcomes `bridge` and `cbow`, by split, and by genre where there are genres."""
    settings = job.settings("score", ScoreSettings)
    job.write_metrics(
        {name: accuracies(read_outcomes(job.input(name)), settings) for name in ("bridge", "cbow")}
    )
