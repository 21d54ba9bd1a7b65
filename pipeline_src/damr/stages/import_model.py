"""Check a user's model folder, and take its parser to evaluate or fine-tune."""

from damr.amr.folder import open_model
from damr.stages.job import Job
from damr.store.atomic import atomic_directory
from damr.store.folders import copy_folder


def run(job: Job) -> None:
    parser, _ = open_model(job.input("model"))
    with atomic_directory(job.output("base")) as folder:
        copy_folder(parser, folder)
