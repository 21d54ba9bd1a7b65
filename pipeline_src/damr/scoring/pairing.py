"""Files of graphs, read so that the same position holds the same sentence."""

import logging
from dataclasses import dataclass
from pathlib import Path

from damr.errors import InputError
from damr.graph.ids import repeated_ids
from damr.graph.reader import Entry, read_entries
from damr.graph.types import Graph

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class GraphFile:
    path: Path
    entries: list[Entry | None]
    """None stands for a malformed graph."""

    @property
    def graphs(self) -> list[Graph | None]:
        return [entry.graph if entry else None for entry in self.entries]

    @property
    def ids(self) -> list[str]:
        """Empty for a graph that has none."""
        return [entry.metadata.get("id", "") if entry else "" for entry in self.entries]


def read_graph_file(path: Path, malformed_as_empty: bool = False) -> GraphFile:
    entries: list[Entry | None] = []

    def hold_its_place(error: InputError) -> None:
        _log.warning("%s; scored as an empty graph", error)
        entries.append(None)

    for entry in read_entries(path, hold_its_place if malformed_as_empty else None):
        entries.append(entry)
    for warning in repeated_ids(filter(None, entries), path):
        _log.warning("%s; graphs are paired by position, never by id", warning)
    return GraphFile(path, entries)


def check_pairing(predicted: GraphFile, gold: GraphFile, ignore_ids: bool = False) -> None:
    """The lengths must agree, and so must the ids wherever both graphs have one."""
    ours, theirs = len(predicted.entries), len(gold.entries)
    if not theirs:
        raise InputError("the file holds no graph, so there is nothing to score", gold.path)
    if ours != theirs:
        message = f"the files differ in length: {ours} predicted, but {theirs} in {gold.path}"
        raise InputError(message, predicted.path)
    if ignore_ids:
        return
    for entry, found, expected in zip(predicted.entries, predicted.ids, gold.ids, strict=True):
        if entry and found and expected and found.split() != expected.split():
            message = (
                f"this graph's id is {found!r}, but {gold.path} has {expected!r} in its place. "
                "If the order is right, --ignore-ids pairs them all the same"
            )
            raise InputError(message, predicted.path, entry.line)
