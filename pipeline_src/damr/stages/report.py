"""Gather every stage's metrics into one file and one MLflow run."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from damr.report.summary import print_summary
from damr.stages.job import Job
from damr.stages.workflow.starting_settings import refuse_other_settings
from damr.stages.workflow.tracking import log_reproduction
from damr.store.atomic import write_json

SUMMARY_FOLLOWS = "DAMR_SUMMARY_FOLLOWS"
"""The Snakefile sets this variable: it prints the scores itself, below Snakemake's log."""


def run(job: Job) -> None:
    metrics, curves = read_by_job(job.inputs("metrics")), read_by_job(job.inputs("curves"))
    refuse_other_settings(job.preset, job.sections)
    log_reproduction(job.preset, job.sections, metrics, curves)
    write_json(job.output("metrics"), metrics)
    if SUMMARY_FOLLOWS not in os.environ:
        print_summary(job.preset, metrics)


def read_by_job(paths: Iterable[Path]) -> dict[str, Any]:
    return {path.stem: json.loads(path.read_bytes()) for path in sorted(paths)}
