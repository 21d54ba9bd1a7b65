"""A picture of an AMR, an EDS or a DMRS."""

import hashlib
import logging
import os
from dataclasses import dataclass
from pathlib import Path

from damr.api.inputs import OneGraph, as_item, as_path, check_size, own_span_graph
from damr.errors import InputError
from damr.formats.graph_files import Content, content_of, parse_graph_file
from damr.formats.penman.doubts import doubts
from damr.formats.penman.reader import Entry, MalformedEntry
from damr.formats.penman.types import Graph
from damr.formats.pictures.drawing import picture_of
from damr.formats.pictures.shapes import Picture, as_svg
from damr.formats.pictures.spans import drawable
from damr.scoring.pairing import Item
from damr.store.atomic import atomic_file
from damr.text.files import read_lines
from damr.text.unicode import composed

_log = logging.getLogger(__name__)

_Items = list[Item[Graph | MalformedEntry | None]]
"""None is an empty graph."""


@dataclass(frozen=True, repr=False)
class Drawing:
    """Get one from `draw`. A notebook shows it."""

    _picture: Picture

    def svg(self) -> str:
        """One `<svg>` element, which stands alone as a file or inside an HTML page."""
        digest = hashlib.sha256(ascii(self._picture).encode()).hexdigest()
        return as_svg(self._picture, f"damr-{digest[:8]}")  # drawings in one page share its ids

    def png(self) -> bytes:
        """A character that no installed font has is an InputError, and so is too large a size."""
        from damr.formats.pictures.painting import paint

        return paint(self._picture, "png")

    def pdf(self) -> bytes:
        """A character that no installed font has is an InputError."""
        from damr.formats.pictures.painting import paint

        return paint(self._picture, "pdf")

    def save(self, path: str | os.PathLike[str]) -> None:
        """As .svg, .png or .pdf, by the name. The file appears whole or not at all."""
        makers = {".svg": lambda: self.svg().encode(), ".png": self.png, ".pdf": self.pdf}
        if not (make := makers.get(Path(path).suffix.lower())):
            raise InputError("a drawing is .svg, .png or .pdf", Path(path))
        with atomic_file(Path(path)) as partial:
            partial.write_bytes(make())

    def _repr_svg_(self) -> str:
        return self.svg()


def draw(
    graph: "OneGraph | os.PathLike[str]",
    *,
    id: str | None = None,
    position: int | None = None,
    caption: str | None = None,
) -> Drawing:
    """Draw a `Parse`, a `Graph` or a `penman.Graph`, under its sentence or the `caption`.

    From a file or a text in PENMAN, EDS, SimpleDMRS or JSON Lines it draws the first graph, or that
    with the `id` or `position` (from 1). A fault in another graph is then only a logged warning.
    """
    if id is not None and position is not None:
        raise InputError("give an id or a position, not both")
    path, warnings = as_path(graph), list[InputError]()
    if path or isinstance(graph, str):
        lines = list(read_lines(path)) if path else str(graph).split("\n")
        items, warnings = _read(lines, path, is_strict=id is None and position is None)
    else:
        given, spans = as_item(graph), own_span_graph(graph)
        items = [Item((spans and drawable(spans)) or given.value, given.id, given.sentence)]
    if not items:
        raise InputError("the file holds no graph, so there is nothing to draw", path)
    at = _position_of(id, items, path) if id is not None else 1 if position is None else position
    if not 1 <= at <= len(items):
        raise InputError(f"there is no graph {at}: the last is number {len(items)}", path)
    chosen, _, sentence, _ = items[at - 1]
    if chosen is None:
        raise InputError(f"graph {at} is empty, so there is nothing to draw", path)
    if isinstance(chosen, MalformedEntry):
        raise chosen
    check_size(chosen)
    for warning in warnings:
        _log.warning("%s", warning)
    return Drawing(picture_of(chosen, sentence if caption is None else caption))


def _read(lines: list[str], path: Path | None, is_strict: bool) -> tuple[_Items, list[InputError]]:
    is_native = content_of(lines) in (Content.EDS, Content.DMRS)
    if is_native or any(":lnk" in line and not line.startswith("{") for line in lines):
        from damr.formats.mrs.formats import parse_span_graphs, without_slashes

        if is_native:
            native = zip(*parse_span_graphs(lines, path), strict=True)
            return [Item(drawable(graph), graph_id) for graph, graph_id, _ in native], []
        lines = without_slashes(lines)
    read: list[Entry | MalformedEntry] = []
    for entry in parse_graph_file(lines, path, None if is_strict else read.append):
        read.append(entry)
    items: _Items = [
        Item(one.graph, one.id, one.sentence) if isinstance(one, Entry) else Item(one, one.graph_id)
        for one in read
        if isinstance(one, Entry) or not one.is_stray_text
    ]
    faults = [one for one in read if isinstance(one, MalformedEntry)]
    return items, [*faults, *doubts([one for one in read if isinstance(one, Entry)], path)]


def _position_of(graph_id: str, items: _Items, path: Path | None) -> int:
    found = [at for at, item in enumerate(items, 1) if composed(item.id) == composed(str(graph_id))]
    if not found:
        raise InputError(f"no graph has the id {graph_id}", path)
    if len(found) > 1:
        choices = " or ".join(f"--position {at}" for at in found[:5])
        raise InputError(f"{len(found)} graphs have the id {graph_id}: give {choices}", path)
    return found[0]
