"""The DAMR Parquet format: one row a sentence. docs/formats.md describes it."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from damr.distributed.types import RELATION, Candidate, Damr, Header
from damr.store import parquet
from damr.store.versions import Format
from damr.text.tokens import Token

FORMAT = Format("DAMR", 1)

_ROWS_PER_GROUP = 256
_MATRICES = ("sg", "attr", "cat")
_RELATIONS = ("args", "nargs")
_RELATION_FIELDS = RELATION.names or ()
_CANDIDATE = pa.struct(
    {
        "start": pa.int16(),
        "end": pa.int16(),
        "type": pa.string(),
        "concept": pa.string(),
        "probability": pa.float64(),
    }
)
_SCHEMA = pa.schema(
    {
        "id": pa.string(),
        "sentence": pa.string(),
        "tokens": pa.list_(pa.string()),
        "starts": pa.list_(pa.int32()),
        "ends": pa.list_(pa.int32()),
        "glued": pa.list_(pa.bool_()),
        **{name: pa.list_(pa.list_(pa.float32())) for name in _MATRICES},
        "concepts": pa.list_(_CANDIDATE),
        **{
            name: pa.struct(
                {key: pa.list_(pa.from_numpy_dtype(RELATION[key])) for key in _RELATION_FIELDS}
            )
            for name in _RELATIONS
        },
    }
)


def write_damrs(path: Path, header: Header, damrs: Iterable[Damr]) -> None:
    """Stream DAMRs to a file that holds them exactly."""
    parquet.write_rows(path, FORMAT, _SCHEMA, map(_row, damrs), asdict(header), _ROWS_PER_GROUP)


def read_header(path: Path) -> Header:
    return Header.from_json(parquet.read_header(path, FORMAT))


def read_damrs(path: Path) -> Iterator[Damr]:
    header = read_header(path)
    for group in parquet.read_groups(path, FORMAT):
        columns = {name: group[name] for name in _SCHEMA.names}
        for row in range(group.num_rows):
            yield _damr(header, {name: column[row] for name, column in columns.items()})


def _row(damr: Damr) -> dict[str, Any]:
    return {
        "id": damr.id,
        "sentence": damr.sentence,
        "tokens": [token.text for token in damr.tokens],
        "starts": [token.start for token in damr.tokens],
        "ends": [token.end for token in damr.tokens],
        "glued": [token.glued for token in damr.tokens],
        **{name: list(getattr(damr, name)) for name in _MATRICES},
        "concepts": [candidate._asdict() for candidate in damr.concepts],
        **{
            name: {key: np.ascontiguousarray(getattr(damr, name)[key]) for key in _RELATION_FIELDS}
            for name in _RELATIONS
        },
    }


def _damr(header: Header, cells: dict[str, Any]) -> Damr:
    def matrix(name: str) -> np.ndarray:
        rows = cells[name].values
        return np.array(rows.flatten()).reshape(len(rows), len(getattr(header, name)))

    def relations(name: str) -> np.ndarray:
        records = np.empty(len(cells[name]["source"]), RELATION)
        for key in _RELATION_FIELDS:
            records[key] = cells[name][key].values
        return records

    token_fields = (cells[name].as_py() for name in ("tokens", "starts", "ends", "glued"))
    return Damr(
        header=header,
        id=cells["id"].as_py(),
        sentence=cells["sentence"].as_py(),
        tokens=tuple(map(Token, *token_fields)),
        sg=matrix("sg"),
        attr=matrix("attr"),
        cat=matrix("cat"),
        concepts=tuple(Candidate(**candidate) for candidate in cells["concepts"].as_py()),
        args=relations("args"),
        nargs=relations("nargs"),
    )
