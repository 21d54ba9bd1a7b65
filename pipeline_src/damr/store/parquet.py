"""Parquet files that carry a format stamp and are written and read a row group at a time."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from damr.errors import InputError
from damr.store.atomic import atomic_file
from damr.store.versions import Format

# Under this key pandas shows the header as `DataFrame.attrs`.
HEADER_KEY = b"PANDAS_ATTRS"


def write_rows(
    path: Path,
    kind: Format,
    schema: pa.Schema,
    rows: Iterable[dict[str, Any]],
    header: dict[str, Any] | None = None,
    rows_per_group: int = 4096,
) -> None:
    stamped = schema.with_metadata({HEADER_KEY: json.dumps(kind.stamp(header or {}))})
    remaining = iter(rows)
    with (
        atomic_file(path) as partial,
        pq.ParquetWriter(partial, stamped, compression="zstd") as writer,
    ):
        while group := list(islice(remaining, rows_per_group)):
            writer.write_table(pa.Table.from_pylist(group, stamped))


@contextmanager
def _opened(path: Path) -> Iterator[pq.ParquetFile]:
    try:
        with pq.ParquetFile(path) as file:
            yield file
    except (OSError, pa.ArrowException) as error:
        raise InputError(f"cannot be read as Parquet: {error}", path) from error


def read_header(path: Path, kind: Format) -> dict[str, Any]:
    with _opened(path) as file:
        metadata = file.schema_arrow.metadata or {}
    return kind.parse(metadata.get(HEADER_KEY, b"{}"), path)


def read_groups(path: Path, kind: Format) -> Iterator[pa.Table]:
    read_header(path, kind)
    with _opened(path) as file:
        for group in range(file.num_row_groups):
            yield file.read_row_group(group)
