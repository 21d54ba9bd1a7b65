"""Between our graphs and PyDelphin's structures."""

import warnings
from collections.abc import Iterable
from typing import Any

from delphin import dmrs, eds
from delphin.codecs import simplemrs
from delphin.exceptions import PyDelphinException
from delphin.lnk import Lnk

from damr.errors import InputError
from damr.formats.mrs.types import NOWHERE, Arc, Formalism, Node, SpanGraph


def from_mrs(text: str) -> dict[Formalism, SpanGraph]:
    """The EDS and the DMRS of a SimpleMRS. One that cannot be converted is an InputError."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of a top or a handle that leads nowhere
            mrs = simplemrs.decode(text)
            return {
                "eds": from_delphin(eds.from_mrs(mrs)),
                "dmrs": from_delphin(dmrs.from_mrs(mrs)),
            }
    except (PyDelphinException, LookupError, StopIteration, ValueError) as error:
        reason = getattr(error, "message", None) or repr(error)
        raise InputError(f"the MRS cannot be converted: {reason}") from None


def from_delphin(structure: Any) -> SpanGraph:
    """From an EDS or a DMRS. An argument that is no node is left out."""
    places = {node.id: at for at, node in enumerate(structure.nodes)}
    if isinstance(structure, dmrs.DMRS):
        links = [
            (link.start, f"{link.role or dmrs.BARE_EQ_ROLE}/{link.post}", link.end)
            for link in structure.links
        ]
        main_event = places.get(structure.index)
    else:
        links, main_event = structure.edges, None
    return SpanGraph(
        list(map(_node, structure.nodes)),
        [
            Arc(places[source], role, places[target])
            for source, role, target in links
            if source in places and target in places
        ],
        places.get(structure.top),
        main_event,
    )


def _node(node: Any) -> Node:
    properties = in_order(node.properties.items())
    return Node(node.predicate, node.cfrom, node.cto, node.carg, node.type, properties)


def in_order(properties: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """As a `Node` holds them, whatever their letter case was."""
    return tuple(sorted((name.upper(), value.lower()) for name, value in properties))


def to_delphin(graph: SpanGraph, formalism: Formalism) -> Any:
    """As PyDelphin's EDS or DMRS object, with the nodes numbered in their order."""
    first = dmrs.FIRST_NODE_ID
    ids = [f"n{at + 1}" if formalism == "eds" else first + at for at in range(len(graph.nodes))]
    nodes = [
        (eds.Node if formalism == "eds" else dmrs.Node)(
            name,
            node.predicate,
            type=node.sort,
            properties=dict(node.properties),
            carg=node.constant,
            lnk=Lnk.default() if node.start == NOWHERE else Lnk.charspan(node.start, node.end),
        )
        for name, node in zip(ids, graph.nodes, strict=True)
    ]
    top = None if graph.top is None else ids[graph.top]
    if formalism == "dmrs":
        links = [
            dmrs.Link(ids[one], ids[other], *role.split("/")) for one, role, other in graph.arcs
        ]
        index = None if graph.main_event is None else ids[graph.main_event]
        return dmrs.DMRS(top=top, index=index, nodes=nodes, links=links)
    for source, role, target in graph.arcs:
        nodes[source].edges[role] = ids[target]
    return eds.EDS(top=top, nodes=nodes)
