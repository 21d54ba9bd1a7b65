"""Gather every stage's metrics into one file and one MLflow run."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from damr.report.summary import print_summary
from damr.stages.job import Job
from damr.stages.workflow.tracking import Curve, log_reproduction
from damr.store.atomic import write_json

SUMMARY_FOLLOWS = "DAMR_SUMMARY_FOLLOWS"
"""The Snakefile sets this variable: it prints the scores itself, below Snakemake's log."""


def run(job: Job) -> None:
    metrics, curves = read_by_job(job.inputs("metrics")), read_by_job(job.inputs("curves"))
    publish(job.preset, job.sections, metrics, curves, job.output("metrics"))
    if SUMMARY_FOLLOWS not in os.environ:
        print_summary(job.preset, metrics)


def read_by_job(paths: Iterable[Path]) -> dict[str, Any]:
    return {path.stem: json.loads(path.read_bytes()) for path in sorted(paths)}


def publish(
    preset: str,
    sections: Mapping[str, Any],
    metrics: Mapping[str, Any],
    curves: Mapping[str, Curve],
    path: Path,
) -> None:
    log_reproduction(preset, sections, metrics, curves)
    write_json(path, metrics)
