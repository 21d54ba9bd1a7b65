"""Clear away what a killed run or a full disk has left, so that the next run needs no help."""

import json
import shutil
import sys
from pathlib import Path

import psutil
from dvc.schema import COMPILED_LOCKFILE_SCHEMA
from voluptuous import Invalid

from damr.errors import InputError
from damr.stages.workflow.pipeline_files import lock_files, read_stages

_BUSY_PATHS = Path(".dvc/tmp/rwlock")


def recover(preset: str) -> None:
    """For a caller that holds DVC's lock. DVC rewrites its files in place, so they may be cut."""
    for path in lock_files():
        if not _is_whole(path):
            kept = path.replace(path.with_name(f"{path.name}.damaged"))
            print(
                f"warning: {path} was damaged, and is now {kept}; results return from the cache",
                file=sys.stderr,
            )
    try:
        json.loads(_BUSY_PATHS.read_bytes())
    except (FileNotFoundError, ValueError):
        _BUSY_PATHS.unlink(missing_ok=True)
    for folder in (Path("data", preset), Path("reports", preset)):
        for path in list(folder.rglob(".*.[0-9]*.partial")):
            if not psutil.pid_exists(int(path.suffixes[-2][1:])):
                shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def _is_whole(lock: Path) -> bool:
    try:
        COMPILED_LOCKFILE_SCHEMA({"schema": "2.0", "stages": read_stages(lock)})
    except (InputError, Invalid):
        return False
    return True
