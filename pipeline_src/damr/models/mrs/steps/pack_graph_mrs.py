"""Seal the trained network as the parser of one formalism."""

from damr.models.job import Job
from damr.models.mrs.folder import seal_model
from damr.store.atomic import atomic_directory
from damr.store.folders import copy_folder


def run(job: Job) -> None:
    with atomic_directory(job.output("model")) as folder:
        copy_folder(job.input("network"), folder)
        seal_model(folder, "dmrs" if job.subject.endswith("dmrs") else "eds")
