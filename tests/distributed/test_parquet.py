import json

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damr.distributed.parquet import read_damrs, write_damrs
from damr.errors import InputError
from damr_examples import HEADER, certain_damr, random_damrs

OTTERS = certain_damr(
    "otters swim", {0: "(x0 / otter)", 1: "(x0 / swim-01)"}, [(1, "ARG0", 0, 0.75)]
)


@given(st.lists(random_damrs(), max_size=3))
def test_a_file_holds_its_damrs_exactly(tmp_path_factory, damrs):
    path = tmp_path_factory.mktemp("damr") / "damr.parquet"
    write_damrs(path, HEADER, damrs)
    for written, read in zip(damrs, read_damrs(path), strict=True):
        for name, value in vars(written).items():
            if isinstance(value, np.ndarray):
                np.testing.assert_array_equal(getattr(read, name), value, strict=True)
            else:
                assert getattr(read, name) == value


def test_pandas_alone_reads_it(tmp_path):
    path = tmp_path / "damr.parquet"
    write_damrs(path, HEADER, [OTTERS])
    table = pd.read_parquet(path)
    row = table.iloc[0]
    assert table.attrs["version"] == 1
    assert list(row.tokens) == ["otters", "swim"]
    assert list(pd.DataFrame(list(row.sg), columns=table.attrs["sg"]).idxmax(axis=1)) == [
        "S-NonPred",
        "S-NonPred",
    ]
    assert pd.DataFrame(row.args).to_dict("records") == [
        {"source": 1, "target": 0, "label": 0, "probability": 0.75}
    ]


def test_a_long_stream_is_cut_into_row_groups(tmp_path):
    path = tmp_path / "damr.parquet"
    write_damrs(path, HEADER, (OTTERS for _ in range(600)))
    assert pq.ParquetFile(path).num_row_groups == 3


def test_a_failure_while_writing_keeps_the_old_file(tmp_path):
    path = tmp_path / "damr.parquet"
    write_damrs(path, HEADER, [OTTERS])
    with pytest.raises(AttributeError):
        write_damrs(path, HEADER, [OTTERS] * 300 + [None])
    assert len(list(read_damrs(path))) == 1
    assert list(tmp_path.iterdir()) == [path]


def test_a_newer_version_is_refused_by_name(tmp_path):
    path = tmp_path / "damr.parquet"
    write_damrs(path, HEADER, [OTTERS])
    stamp = {"PANDAS_ATTRS": json.dumps({"format": "DAMR", "version": 2})}
    pq.write_table(pq.read_table(path).replace_schema_metadata(stamp), path)
    with pytest.raises(InputError, match="version 2"):
        list(read_damrs(path))


def test_a_cut_file_is_refused(tmp_path):
    path = tmp_path / "damr.parquet"
    write_damrs(path, HEADER, [OTTERS])
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(InputError, match="cannot be read as Parquet"):
        list(read_damrs(path))
