"""What anchoring and recovery leave of EDM, before any training."""

from damr.corpus.mrs import read_span_records
from damr.formats.mrs.types import FORMALISMS
from damr.models.job import Job
from damr.models.mrs.ceiling import RoundTrip
from damr.models.mrs.examples import read_examples
from damr.models.mrs.tables import MrsTables
from damr.scoring.edm import score_span_graphs


def run(job: Job) -> None:
    """On dev, with the tables of the training set. The test set is not read."""
    corpus, metrics = job.input("corpus"), dict[str, dict[str, float]]()
    round_trip = RoundTrip(MrsTables.count(read_examples(corpus, "train")))
    dev = read_examples(corpus, "dev")
    for formalism in FORMALISMS:
        gold = (record.graph for record in read_span_records(corpus, formalism, "dev"))
        scores = score_span_graphs((round_trip(one, formalism) for one in dev), gold)
        metrics[formalism] = {"edm": scores.total.f1, "full_edm": scores.parts["full_edm"].f1}
    job.write_metrics(metrics)
