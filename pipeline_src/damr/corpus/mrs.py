"""Treebanks of MRS: ingestion, and the table of EDS and DMRS that it leaves."""

import json
import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from damr.corpus.catalogue import Catalogue, look_up
from damr.corpus.profiles import Profile, ProfileItem, catalogue_profiles, own_profiles, read_items
from damr.corpus.selection import check_sentence, without_leaks
from damr.corpus.settings import TrainedCorpora
from damr.corpus.tables import SPLITS, Split
from damr.errors import InputError
from damr.formats.mrs.conversion import from_mrs
from damr.formats.mrs.tokens import in_tokens, split_words
from damr.formats.mrs.types import FORMALISMS, Arc, Formalism, Node, SpanGraph
from damr.formats.penman.reader import MAX_NODES
from damr.store.parquet import read_groups, write_rows
from damr.store.versions import Format
from damr.text.tokens import Token

FORMAT = Format("MRS corpus", 2)
"""Version 1 has no properties, sorts or main events."""

_SCHEMA = pa.schema(dict.fromkeys(("corpus", "split", "id", "sentence", *FORMALISMS), pa.string()))

_log = logging.getLogger(__name__)

Row = dict[str, str]


class SpanRecord(NamedTuple):
    corpus: str
    split: Split
    id: str
    sentence: str
    graph: SpanGraph


def example_of(record: SpanRecord) -> tuple[SpanGraph, Sequence[Token]]:
    """A record's graph with its spans in tokens, and those tokens."""
    tokens = split_words(record.sentence) or (Token("?", 0, len(record.sentence), False),)
    return in_tokens(record.graph, tokens), tokens


def ingest_mrs(corpora: TrainedCorpora, catalogue: Catalogue, path: Path) -> dict[str, Any]:
    """Write the table, and give a summary by corpus."""
    summary: dict[str, Any] = {}
    read: dict[tuple[str, Split], list[Row]] = {}
    for name, corpus in corpora.by_name.items():
        summary[name] = {"without_analysis": 0, "unconverted": [], "files": {}}
        for split in SPLITS:
            profiles: Iterable[Profile]
            if corpus.paths:
                profiles = (one for own in corpus.splits[split] for one in own_profiles(Path(own)))
            else:
                profiles = catalogue_profiles(look_up(name, catalogue.mrs), split)
            read[name, split] = [row for one in profiles for row in _rows(one, summary[name])]
    for name, leaks in without_leaks(read, corpora, lambda row: row["sentence"]).items():
        sizes = Counter({split: len(read[name, split]) for split in SPLITS})
        if not (sizes["train"] and sizes["dev"]):
            raise InputError(f"the MRS corpus {name} needs analyses in dev, and others in train")
        unconverted = len(summary[name]["unconverted"])
        summary[name] |= {
            "graphs": sizes,
            "dropped_leaks": leaks,
            "dropped_unconverted": unconverted,
        }
    placed = ({"corpus": key[0], "split": key[1]} | row for key in read for row in read[key])
    write_rows(path, FORMAT, _SCHEMA, placed)
    return summary


def _rows(profile: Profile, summary: dict[str, Any]) -> Iterator[Row]:
    items = list(read_items(profile))
    summary["files"] |= {file.name: file.record(len(items)) for file in profile.files.values()}
    for item in items:
        if not item.analyses:
            summary["without_analysis"] += 1
            continue
        try:
            yield _converted(item)
        except InputError as error:
            summary["unconverted"].append(f"{item.id}: {error.message}")
            _log.warning("Left out %s", summary["unconverted"][-1])


def _converted(item: ProfileItem) -> Row:
    if len(item.analyses) > 1:
        raise InputError(f"it has {len(item.analyses)} analyses, and a gold profile has one")
    check_sentence(item.sentence)
    graphs = from_mrs(item.analyses[0])
    if not 0 < len(graphs["eds"].nodes) <= MAX_NODES:
        raise InputError(f"a graph must have from 1 to {MAX_NODES} nodes")
    cells: Row = {name: json.dumps(graph, ensure_ascii=False) for name, graph in graphs.items()}
    return {"id": item.id, "sentence": item.sentence} | cells


def read_span_records(path: Path, formalism: Formalism, *splits: Split) -> Iterator[SpanRecord]:
    """Stream the ingested items of these splits, with their graphs in one formalism."""
    for group in read_groups(path, FORMAT):
        for row in group.to_pylist():
            if row["split"] in splits:
                nodes, arcs, *tops = json.loads(row[formalism])
                graph = SpanGraph(list(map(_node, nodes)), list(map(Arc._make, arcs)), *tops)
                yield SpanRecord(row["corpus"], row["split"], row["id"], row["sentence"], graph)


def _node(fields: list[Any]) -> Node:
    properties = (tuple(map(tuple, listed)) for listed in fields[5:])
    return Node(*fields[:5], *properties)
