"""DAMR files, construction and scoring: all that needs no network."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from damr.construct import assembly
from damr.construct.parses import Parse
from damr.construct.settings import ConstructSettings
from damr.distributed import parquet
from damr.distributed.checks import check_damr, check_header
from damr.distributed.types import Damr, Header
from damr.errors import InputError
from damr.graph.reader import parse_graph, read_entries
from damr.graph.types import Graph
from damr.scoring.counts import Counts
from damr.scoring.smatch import match_graphs, without_wiki

_DEFAULT = ConstructSettings()


def read_damrs(path: str | Path) -> Iterator[Damr]:
    """Stream the DAMRs of a Parquet file."""
    return parquet.read_damrs(Path(path))


def write_damrs(path: str | Path, header: Header, damrs: Iterable[Damr]) -> None:
    """Stream DAMRs, all with this header, to a Parquet file that appears whole or not at all."""
    parquet.write_damrs(Path(path), header, damrs)


def construct(damr: Damr, *, threshold: float = _DEFAULT.threshold) -> Parse:
    """One connected graph. A relation less likely than `threshold` is kept only to connect it."""
    if not 0 <= threshold <= 1:
        raise InputError(f"the threshold must be from 0 to 1, not {threshold}")
    check_header(damr.header)
    check_damr(damr)
    return assembly.construct(damr, ConstructSettings(threshold=threshold))


def read_graphs(path: str | Path) -> list[Graph]:
    """The graphs of a PENMAN file."""
    return [entry.graph for entry in read_entries(Path(path))]


def score(
    predicted: Iterable[Parse | Graph | str],
    gold: Iterable[Parse | Graph | str],
    *,
    wiki: bool = True,
) -> Counts:
    """Exact Smatch, summed over graphs that are paired by position. A string is one graph."""
    ours, theirs = _graphs(predicted, wiki), _graphs(gold, wiki)
    if len(ours) != len(theirs) or not theirs:
        raise InputError(f"{len(ours)} predicted graphs for {len(theirs)} gold ones")
    return sum(map(match_graphs, ours, theirs), Counts())


def _graphs(given: Iterable[Parse | Graph | str], wiki: bool) -> list[Graph]:
    items = [given] if isinstance(given, str) else given
    plain = (item.graph if isinstance(item, Parse) else item for item in items)
    graphs = (parse_graph(item) if isinstance(item, str) else item for item in plain)
    return [graph if wiki else without_wiki(graph) for graph in graphs]
