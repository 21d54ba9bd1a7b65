"""Where a command's results and warnings go."""

import gzip
import io
import logging
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from damr.errors import InputError
from damr.store.atomic import atomic_file

OutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(f"warning: {record.getMessage()}", file=sys.stderr)


_HANDLER = _Warnings(logging.WARNING)


def show_warnings() -> None:
    """Print what the library logs to standard error."""
    logging.getLogger("damr").addHandler(_HANDLER)


def write_output(pieces: Iterable[str], path: Path | None = None) -> None:
    """Write UTF-8 under any locale, each piece as it comes. A file appears whole or not at all."""
    try:
        if path is None or str(path) in ("-", "/dev/stdout"):
            _write_standard_output(pieces)
        else:
            opener = gzip.open if path.suffix.lower() == ".gz" else open
            with (
                atomic_file(path) as partial,
                opener(partial, "wt", encoding="utf-8", newline="\n") as file,
            ):
                file.writelines(pieces)
    except BrokenPipeError:
        raise  # the reader has had enough, as `head` does; Typer ends quietly
    except OSError as error:
        raise InputError(f"cannot write: {error.strerror}", path or "standard output") from error


def _write_standard_output(pieces: Iterable[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape", newline="\n")
    for piece in pieces:
        try:
            print(piece, end="", flush=True)
        except OSError:
            # Python flushes once more as it exits, and would report the same error again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise
