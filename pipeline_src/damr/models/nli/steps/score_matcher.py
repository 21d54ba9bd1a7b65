"""The accuracy of the matcher on one NLI corpus."""

from damr.corpus.tables import read_nli_pairs
from damr.models.job import Job
from damr.models.nli.accuracy import accuracies, outcomes_of
from damr.models.nli.matcher.model import Matcher
from damr.models.nli.matcher.stored import open_readings
from damr.models.nli.matcher.training import correct, examples
from damr.models.nli.minimal_pairs import subset_of
from damr.scoring.outcomes import write_outcomes
from damr.scoring.settings import ScoreSettings


def run(job: Job) -> None:
    """On dev and on test: as wholes, by genre, and on their minimal pairs."""
    matcher = Matcher.load(job.input("network"), job.device)
    pairs, readings = read_nli_pairs(job.input("pairs")), open_readings(job.input("readings"))
    items = examples(matcher, pairs, readings.pairs, job.input("graphs"), ("dev", "test"))
    outcomes = outcomes_of(
        (pair.split, [pair.genre, subset_of(pair.premise, pair.hypothesis)], is_right)
        for (pair, _), is_right in zip(items, correct(matcher, items), strict=True)
    )
    write_outcomes(outcomes, job.output("outcomes"))
    job.write_metrics({"matcher": accuracies(outcomes, job.settings("score", ScoreSettings))})
