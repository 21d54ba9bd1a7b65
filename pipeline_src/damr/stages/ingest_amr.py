"""The preset's AMR corpora into one Parquet table."""

from damr.corpus.amr import ingest_amr
from damr.corpus.catalogue import load_catalogue
from damr.corpus.settings import AmrCorpora
from damr.corpus.tables import write_amr_records
from damr.stages.job import Job


def run(job: Job) -> None:
    records, summaries = ingest_amr(job.settings("amr_corpora", AmrCorpora), load_catalogue())
    write_amr_records(records, job.output("corpus"))
    job.write_metrics(summaries)
