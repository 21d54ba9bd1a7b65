"""Score the bridge and CBOW on one NLI corpus's dev and test pairs."""

from collections.abc import Mapping
from statistics import fmean

from damr.corpus.tables import Split
from damr.nli.classifier import Classifier, Prepared
from damr.nli.examples import Examples, bridge_examples, cbow_examples, read_splits
from damr.nli.models import Bridge, Cbow
from damr.nn.vectors import WordVectors
from damr.scoring.bootstrap import accuracy_interval
from damr.scoring.settings import ScoreSettings
from damr.stages.job import Job


def run(job: Job) -> None:
    settings = job.settings("score", ScoreSettings)
    pairs = read_splits(job.input("pairs"), ("dev", "test"))
    vectors = WordVectors.load(job.input("vectors"))
    bridge = Bridge.load(job.input("bridge"), vectors, job.device)
    cbow = Cbow.load(job.input("cbow"), vectors, job.device)
    job.write_metrics(
        {
            "bridge": _scores(bridge, bridge_examples(bridge, pairs, job.input("damr")), settings),
            "cbow": _scores(cbow, cbow_examples(cbow, pairs), settings),
        }
    )


def _scores(
    classifier: Classifier[Prepared],
    examples: Mapping[Split, Examples[Prepared]],
    settings: ScoreSettings,
) -> dict[str, dict[str, float]]:
    scores: dict[str, dict[str, float]] = {}
    for split in sorted(examples):
        correct = examples[split].correct(classifier)
        interval = accuracy_interval(correct, settings)
        scores[split] = {"accuracy": fmean(correct), **interval._asdict(), "pairs": len(correct)}
    return scores
