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
from damr.text.tokens import tokenize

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


def read_graphs(path: str | Path) -> list[Parse]:
    """The entries of a PENMAN file, without alignments. A missing id or sentence is ""."""
    parses = []
    for entry in read_entries(Path(path)):
        sentence = entry.metadata.get("snt") or entry.metadata.get("tok", "")
        identifier = entry.metadata.get("id", "")
        parses.append(Parse(identifier, sentence, tokenize(sentence), entry.graph, {}))
    return parses


def score(
    predicted: Iterable[Parse | Graph | str],
    gold: Iterable[Parse | Graph | str],
    *,
    wiki: bool = True,
) -> Counts:
    """Exact Smatch, summed over graphs that are paired by position. A string is one graph."""
    ours, theirs = _listed(predicted), _listed(gold)
    if len(ours) != len(theirs) or not theirs:
        raise InputError(f"{len(ours)} predicted graphs for {len(theirs)} gold ones")
    total = Counts()
    for position, pair in enumerate(zip(ours, theirs, strict=True), 1):
        if len(ids := {item.id for item in pair if isinstance(item, Parse) and item.id}) > 1:
            raise InputError(f"pair {position} has different ids: {' and '.join(sorted(ids))}")
        total += match_graphs(_graph(pair[0], wiki), _graph(pair[1], wiki))
    return total


def _listed(given: Iterable[Parse | Graph | str]) -> list[object]:
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def _graph(item: object, wiki: bool) -> Graph:
    graph = parse_graph(item) if isinstance(item, str) else getattr(item, "graph", item)
    if not isinstance(graph, Graph):
        raise InputError("only a Parse, a Graph or PENMAN text can be scored")
    return graph if wiki else without_wiki(graph)
