"""One NLI corpus into a Parquet table."""

from damr.corpus.catalogue import load_catalogue
from damr.corpus.nli import NliIngestion
from damr.corpus.settings import NliCorpora
from damr.corpus.tables import write_nli_pairs
from damr.stages.job import Job


def run(job: Job) -> None:
    name = job.wildcards["corpus"]
    corpus = job.settings("nli_corpora", NliCorpora).by_name[name]
    ingestion = NliIngestion(name, corpus, load_catalogue())
    write_nli_pairs(ingestion.pairs(), job.output("pairs"))
    job.write_metrics(ingestion.summary())
