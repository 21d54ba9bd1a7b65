"""`damr draw`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from damr.cli.output import OutputOption, show_warnings, write_output
from damr.errors import InputError
from damr.graph.ids import repeated_ids
from damr.graph.reader import Entry, read_entries


def draw(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A PENMAN file.")],
    graph_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="Draw the graph with this ::id.")
    ] = None,
    position: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Draw the Nth graph, not the first.")
    ] = None,
    output: OutputOption = None,
) -> None:
    """Draw one graph of a file as SVG."""
    from damr.report.drawing import draw_graph

    if graph_id is not None and position is not None:
        raise typer.BadParameter("give --id or --position, not both")
    entries = list(read_entries(file))
    if not entries:
        raise InputError("the file holds no graph, so there is nothing to draw", file)
    if graph_id is not None:
        position = _position_of(graph_id, entries, file)
    elif position is None:
        position = 1
    elif position > len(entries):
        raise InputError(f"there is no graph {position}: the last is number {len(entries)}", file)
    show_warnings()
    for warning in repeated_ids(entries, file):
        logging.getLogger(__name__).warning("%s", warning)
    entry = entries[position - 1]
    caption = entry.metadata.get("snt") or entry.metadata.get("tok", "")
    write_output([draw_graph(entry.graph, caption)], output)


def _position_of(graph_id: str, entries: list[Entry], file: Path) -> int:
    found = [at for at, entry in enumerate(entries, 1) if entry.metadata.get("id") == graph_id]
    if not found:
        raise InputError(f"no graph has the id {graph_id}", file)
    if len(found) > 1:
        choices = " or ".join(f"--position {at}" for at in found[:5])
        raise InputError(f"{len(found)} graphs have the id {graph_id}: give {choices}", file)
    return found[0]
