"""Have the transition parser of AMR parse the dev and test sets of each corpus."""

from damr.corpus.tables import read_amr_records
from damr.models.job import Job
from damr.models.parsers.span_parses import as_parse
from damr.models.transition.amr import to_amr
from damr.models.transition.parser import TransitionParser
from damr.nn.device import choose_device
from damr.scoring.corpus import held_out_sets
from damr.store.atomic import atomic_directory, write_text


def run(job: Job) -> None:
    """`parsed` gets CORPUS-SPLIT.amr, as `score_amr` reads them."""
    parser = TransitionParser.load(job.input("model"), choose_device(job.device))
    with atomic_directory(job.output("parsed")) as folder:
        for (corpus, split), gold in held_out_sets(read_amr_records(job.input("corpus"))).items():
            graphs = parser.parse(record.sentence for record in gold)
            parses = (
                as_parse(record.id, record.sentence, graph, "amr", to_amr).penman()
                for record, graph in zip(gold, graphs, strict=True)
            )
            write_text(folder / f"{corpus}-{split}.amr", "".join(parses))
