"""A corpus's readings and graphs on disk, where all the trainings of a study find them."""

import json
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from damr.amr.distributed.parquet import read_damrs, read_header
from damr.amr.distributed.types import RELATION
from damr.errors import InputError
from damr.models.nli.matcher.graphs import Labels, NodeGraph, node_graph
from damr.models.nli.matcher.reading import Halves, PairReader, PairReading
from damr.nn.batching import in_chunks
from damr.store import parquet
from damr.store.atomic import atomic_file
from damr.store.versions import Format

READINGS_FORMAT = Format("pair readings", 1)
GRAPHS_FORMAT = Format("node graphs", 1)

_CHARACTERS_AT_ONCE = 100_000
_HEADER = b"damr"
_READINGS = pa.schema(dict.fromkeys(PairReading._fields, pa.large_binary()))
_GRAPHS = pa.schema({"sentence": pa.string()} | dict.fromkeys(NodeGraph._fields, pa.binary()))


class Readings(NamedTuple):
    pairs: list[PairReading]
    encoder: str | None
    """As name@commit, if it came from the hub."""


def write_readings(pairs: Iterable[tuple[str, str]], reader: PairReader, path: Path) -> None:
    """In Arrow's own format, which can be read at random without being loaded."""
    source = reader.encoder.source
    header = {"width": reader.encoder.width, "encoder": source and str(source)}
    schema = _READINGS.with_metadata({_HEADER: json.dumps(READINGS_FORMAT.stamp(header))})
    with atomic_file(path) as partial, pa.ipc.new_file(partial, schema) as writer:
        for chunk in in_chunks(pairs, lambda pair: sum(map(len, pair)), _CHARACTERS_AT_ONCE):
            columns = zip(*reader.read(chunk), strict=True)
            cells = [[array.tobytes() for array in column] for column in columns]
            writer.write_batch(pa.record_batch(cells, schema=schema))


def open_readings(path: Path) -> Readings:
    """Their numbers stay on disk until they are used."""
    try:
        table = pa.ipc.open_file(pa.memory_map(str(path))).read_all()
    except (OSError, pa.ArrowException) as error:
        raise InputError(f"cannot be read as Arrow: {error}", path) from error
    header = READINGS_FORMAT.parse((table.schema.metadata or {}).get(_HEADER, b"{}"), path)
    pairs = []
    for *sides, likeness in zip(*map(_views, table.columns), strict=True):
        left, right = (side.reshape(-1, header["width"]) for side in sides)
        pairs.append(PairReading(left, right, likeness.reshape(len(left), len(right), -1)))
    return Readings(pairs, header["encoder"])


def _views(column: pa.ChunkedArray) -> Iterator[Halves]:
    """Arrow's own access to a cell would copy it."""
    for chunk in column.chunks:
        _, offsets, data = chunk.buffers()
        for start, end in pairwise(np.frombuffer(offsets, np.int64, len(chunk) + 1).tolist()):
            yield np.frombuffer(data, np.float16, (end - start) // 2, start)


def write_graphs(damr_file: Path, path: Path) -> None:
    """A row for each DAMR."""
    rows = (
        {"sentence": damr.sentence}
        | {name: array.tobytes() for name, array in node_graph(damr)._asdict().items()}
        for damr in read_damrs(damr_file)
    )
    parquet.write_rows(
        path, GRAPHS_FORMAT, _GRAPHS, rows, Labels.of(read_header(damr_file))._asdict()
    )


def read_labels(path: Path) -> Labels:
    """Those of the parser behind a file of `write_graphs`."""
    header = parquet.read_header(path, GRAPHS_FORMAT)
    return Labels(*(tuple(header[name]) for name in Labels._fields))


def read_graphs(path: Path) -> Iterator[tuple[str, NodeGraph]]:
    """Each sentence with its graph."""
    width = read_labels(path).marks
    for group in parquet.read_groups(path, GRAPHS_FORMAT):
        for row in group.to_pylist():
            graph = NodeGraph(
                np.frombuffer(row["marks"], np.float16).reshape(-1, width),
                np.frombuffer(row["concepts"], np.uint32),
                np.frombuffer(row["relations"], RELATION),
            )
            yield row["sentence"], graph
