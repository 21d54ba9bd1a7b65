"""Write the DAMR of each distinct sentence of an NLI corpus."""

from tqdm import tqdm

from damr.amr.distributed.parquet import write_damrs
from damr.corpus.tables import read_nli_pairs
from damr.models.job import Job
from damr.models.nli.given_parser import given_parser
from damr.models.parsers.loading import load_parser


def run(job: Job) -> None:
    """The DAMRs are numbered from 1, in the order in which `pairs` first has each sentence."""
    parser = load_parser(given_parser(job), job.device)
    pairs = read_nli_pairs(job.input("pairs"))
    distinct = dict.fromkeys(text for pair in pairs for text in (pair.premise, pair.hypothesis))
    progress = tqdm(distinct, "parsing", leave=False, disable=None)
    numbered = ((str(number), sentence) for number, sentence in enumerate(progress, 1))
    write_damrs(job.output("damr"), parser.header, parser.parse(numbered))
