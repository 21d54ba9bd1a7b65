"""Run one job: hand its module the declared paths and settings, and follow its epochs."""

import importlib
import json
import sys
from collections.abc import Iterable
from dataclasses import replace

from damr.stages.job import Job
from damr.stages.workflow import tracking
from damr.stages.workflow.params import load_params
from damr.stages.workflow.studies import changed
from damr.store.atomic import write_json


def run_job(name: str, module: str, job: Job, sections: Iterable[str]) -> None:
    """A job with an output named `curves` trains: it gets that file and a run in MLflow."""
    params = load_params(job.preset)
    settings = {key: params.section(key) for key in sections}
    for key, change in json.loads(job.wildcards.get("changes", "{}")).items():
        settings[key] = changed(settings[key], change)
    job = replace(job, sections=settings)
    run = importlib.import_module(f"damr.stages.{module}").run
    if "curves" not in job.output_paths:
        run(job)
        return

    curves = []
    with tracking.TrainingRun(name, job, params.sections) as live:

        def on_epoch(epoch: int, values: dict[str, float]) -> None:
            shown = ", ".join(f"{key} {value:.4f}" for key, value in values.items())
            print(f"{name} epoch {epoch}: {shown}", file=sys.stderr)
            curves.append({"epoch": epoch, **values})
            live.log_epoch(epoch, values)

        run(replace(job, on_epoch=on_epoch))
    write_json(job.output("curves"), curves)
