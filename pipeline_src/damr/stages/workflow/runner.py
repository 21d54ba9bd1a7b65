"""Run one job: hand its module the declared paths and settings, and follow its epochs."""

import hashlib
import importlib
import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from damr.errors import InputError
from damr.stages.job import Job
from damr.stages.workflow import tracking
from damr.stages.workflow.fingerprints import fingerprint_folder
from damr.stages.workflow.gpus import own_gpu
from damr.stages.workflow.params import PARAMS_PATH, Params, load_params
from damr.stages.workflow.studies import changed
from damr.store.atomic import write_json
from damr.store.checkpoints import keeping_checkpoints
from damr.store.checksums import sha256


def run_job(
    name: str, module: str, job: Job, sections: Sequence[str], defaults: Sequence[str]
) -> None:
    """A job with an output named `curves` trains: it gets that file, checkpoints and an MLflow run.

    `defaults` are the sections that it reads, but that params.yaml did not have at the export.
    """
    params = load_params(job.preset)
    declared = [*sections, *defaults]
    settings = _settings(params, declared)
    for key, change in json.loads(job.wildcards.get("changes", "{}")).items():
        settings[key] = changed(settings[key], change)
    job = replace(job, sections=settings)
    run = importlib.import_module(f"damr.stages.{module}").run

    def run_and_check(job: Job) -> None:
        run(job)
        # DVC is about to record the file as it is by now.
        now = load_params(job.preset)
        if _settings(now, declared) != _settings(params, declared) or any(
            map(params.dvc_key, defaults)
        ):
            raise InputError(f"edited during the run, so {name} is not recorded", PARAMS_PATH)

    with own_gpu() if "device" in declared else nullcontext():
        if "curves" in job.output_paths:
            with keeping_checkpoints(
                Path("data", job.preset, "checkpoints", name), _identity(module, job)
            ):
                _train(name, run_and_check, job, params)
        else:
            run_and_check(job)


def _settings(params: Params, keys: Sequence[str]) -> dict[str, Any]:
    return {key: params.section(key) for key in keys}


def _identity(module: str, job: Job) -> str:
    """It differs if anything does that the result depends on."""
    paths = [fingerprint_folder(job.preset) / f"{module}.txt"]
    paths += [path for group in job.input_paths.values() for path in group]
    files = [file for path in paths for file in (path, *sorted(path.rglob("[!.]*")))]
    contents = [sha256(file) for file in files if file.is_file()]
    described = [contents, job.sections, job.wildcards, os.environ["OMP_NUM_THREADS"]]
    return hashlib.sha256(to_json(described)).hexdigest()[:16]


def _train(name: str, run: Callable[[Job], None], job: Job, params: Params) -> None:
    curves = []
    with tracking.TrainingRun(name, job, params.sections) as live:

        def on_epoch(epoch: int, values: dict[str, float]) -> None:
            shown = ", ".join(f"{key} {value:.4f}" for key, value in values.items())
            print(f"{name} epoch {epoch}: {shown}", file=sys.stderr)
            curves.append({"epoch": epoch, **values})
            live.log_epoch(epoch, values)

        run(replace(job, on_epoch=on_epoch))
    write_json(job.output("curves"), curves)
