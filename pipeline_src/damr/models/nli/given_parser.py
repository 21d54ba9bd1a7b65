"""The parser that a step is given: one of the preset's own, or that within a model folder."""

from pathlib import Path

from damr.models.job import Job
from damr.models.parsers.folder import open_model


def given_parser(job: Job) -> Path:
    """From the input `model` if it has one, or else from `parser`."""
    return open_model(job.input("model"))[0] if job.inputs("model") else job.input("parser")
