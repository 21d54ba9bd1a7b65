"""Where the trainings of a stage keep their state, so that a stage that is killed can go on."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count
from pathlib import Path

_PATHS: ContextVar[Iterator[Path | None] | None] = ContextVar("checkpoints", default=None)


@contextmanager
def keeping_checkpoints(folder: Path, identity: str) -> Iterator[None]:
    """Those of another `identity` are dropped at the start, and all of them after a success."""
    for other in set(folder.glob("*")) - {folder / identity}:
        shutil.rmtree(other)
    token = _PATHS.set(folder / identity / f"{number}.safetensors" for number in count())
    try:
        yield
    finally:
        _PATHS.reset(token)
    shutil.rmtree(folder, ignore_errors=True)


def next_checkpoint() -> Path | None:
    """For the training that starts now. A stage always starts its trainings in the same order."""
    return next(paths) if (paths := _PATHS.get()) else None
