"""Results of partial runs, waiting for MLflow. No stage stays stale to log them another time."""

import json
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from damr.errors import InputError
from damr.stages.workflow.tracking import Curve, log_reproduction
from damr.store.atomic import write_json

_FOLDER = Path(".dvc/tmp/unlogged")


def post(
    preset: str,
    sections: Mapping[str, Any],
    metrics: Mapping[str, Any],
    curves: Mapping[str, Curve],
) -> None:
    reproduction = [preset, to_jsonable_python(sections), metrics, curves]
    write_json(_FOLDER / f"{time.time_ns()}.json", reproduction)
    deliver()


def deliver() -> None:
    try:
        for path in sorted(_FOLDER.glob("*.json")):
            log_reproduction(*json.loads(path.read_bytes()))
            path.unlink()
    except InputError as error:
        print(f"warning: {error}; the next run tries again", file=sys.stderr)
