"""Graphs as PENMAN text that reads back the same."""

import re
from collections import defaultdict, deque
from collections.abc import Mapping
from typing import Any

import penman

from damr.formats.penman.types import Attribute, Edge, Graph, Variable, looks_like_variable

_SYMBOL = re.compile(r'[^\s()/"~:#][^\s()/"~:]*')
# Each becomes one space, so that offsets into a sentence still hold.
_NOT_IN_A_LINE = re.compile(r"[\0\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")

Branches = dict[Variable, list[tuple[str, Variable, bool]]]


def format_graph(graph: Graph, indent: int | None = 6) -> str:
    """`indent=None` gives one line. The graph must be connected."""
    branches = layout(graph)
    attributes = defaultdict(list)
    for attribute in graph.attributes:
        attributes[attribute.source].append((f":{attribute.role}", format_value(attribute, graph)))

    def node(variable: Variable) -> tuple[Variable, list[Any]]:
        nested = [
            (f":{role}", node(other) if defines else other)
            for role, other, defines in branches[variable]
        ]
        label = format_concept(graph.concepts[variable])
        return variable, [("/", label), *attributes[variable], *nested]

    return str(penman.format(penman.Tree(node(graph.top)), indent=indent, compact=True))


def format_entry(graph: Graph, metadata: Mapping[str, str]) -> str:
    """One comment line for each key, the graph, and a blank line."""
    comments = (f"# ::{key} {_NOT_IN_A_LINE.sub(' ', value)}\n" for key, value in metadata.items())
    return f"{''.join(comments)}{format_graph(graph)}\n\n"


def nesting(graph: Graph) -> int:
    """How many levels deep `format_graph` writes it."""
    levels = {graph.top: 1}
    for variable, branches in layout(graph).items():
        levels |= {other: levels[variable] + 1 for _, other, defines in branches if defines}
    return max(levels.values())


def layout(graph: Graph) -> Branches:
    """Each node's (role, other node, whether it is defined here), inverting only where needed."""
    branches = reached_from(graph.top, graph)
    if len(branches) != len(graph.concepts):
        raise ValueError("a graph must be connected to be written")
    return branches


def reached_from(root: Variable, graph: Graph) -> Branches:
    """The `layout` of the nodes that are connected to `root`."""
    outgoing, incoming = defaultdict(list), defaultdict(list)
    for edge in dict.fromkeys(graph.edges):
        outgoing[edge.source].append(edge)
        incoming[edge.target].append(edge)
    branches: Branches = {root: []}
    queue = deque([root])
    backwards: deque[Edge] = deque()
    inverted = set()
    while queue or backwards:
        if queue:
            variable = queue.popleft()
            for edge in outgoing[variable]:
                if edge not in inverted:
                    defines = edge.target not in branches
                    branches[variable].append((edge.role, edge.target, defines))
                    if defines:
                        branches[edge.target] = []
                        queue.append(edge.target)
            backwards.extend(incoming[variable])
        elif (edge := backwards.popleft()).source not in branches:
            inverted.add(edge)
            branches[edge.target].append((f"{edge.role}-of", edge.source, True))
            branches[edge.source] = []
            queue.append(edge.source)
    return branches


def format_concept(concept: str) -> str:
    """Quoted only if it would not read back as one symbol."""
    return concept if _SYMBOL.fullmatch(concept) else _quote(concept)


def format_value(attribute: Attribute, graph: Graph) -> str:
    """Quoted if it was read so, is no symbol, or could be taken for a variable."""
    value = attribute.value
    mistakable = value in graph.concepts or looks_like_variable(attribute.role, value)
    return (
        _quote(value) if attribute.quoted or mistakable or not _SYMBOL.fullmatch(value) else value
    )


def _quote(text: str) -> str:
    escaped = re.sub(r'(["\\])', r"\\\1", text)
    return '"' + re.sub(r"[\0\r\n]", " ", escaped) + '"'  # a string cannot span lines
