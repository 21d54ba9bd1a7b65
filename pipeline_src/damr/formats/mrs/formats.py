"""EDS and DMRS as text: native EDS, SimpleDMRS, and PENMAN as PyDelphin lays it out.

PyDelphin cannot read every predicate that it writes: `_yeti/nn_u_unknown` fails in two formats.
So what a format cannot hold is percent-encoded, and decoded again on reading.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from delphin.codecs import eds, simpledmrs
from delphin.exceptions import PyDelphinException

from damr.errors import InputError
from damr.formats.graph_files import Content, content_of, parse_graph_file
from damr.formats.mrs.conversion import from_delphin, in_order, to_delphin
from damr.formats.mrs.types import NOWHERE, Arc, Formalism, Node, SpanGraph
from damr.formats.penman.comments import comment_keys
from damr.formats.penman.reader import Entry, parse_entries
from damr.formats.penman.types import Attribute, Edge, Graph
from damr.text.unicode import composed

_CODECS = {"eds": eds, "dmrs": simpledmrs}
_UNSAFE = {
    "eds": re.compile(r"[\s:,<(\[\]{}]|%(?=[0-9a-fA-F]{2})"),
    "dmrs": re.compile(r"""[\s"'()/:;<=>\[\]{}]|%(?=[0-9a-fA-F]{2})"""),
    "penman": re.compile(r'[\s"()/:~]|%(?=[0-9a-fA-F]{2})'),
}
_UNKNOWN_WORD = re.compile(r"(?<![^\s\[/])_\S+/\w+_u_unknown")
_SORT_ROLES = {"eds": "type", "dmrs": "cvarsort"}
_NO_PROPERTIES = ("lnk", "carg", *_SORT_ROLES.values())
_POST = re.compile(r"-(?=(EQ|NEQ|H|HEQ)$)")
_SPAN = re.compile(r"<(-?[0-9]{1,9}):(-?[0-9]{1,9})>")
_OPENING = re.compile(r"\s*(?:(?P<penman>\()|(?P<eds>(#[^\s{]+\s*)?\{)|(?P<dmrs>dmrs\b.*\{))")
_ID_LINE = re.compile(r"\s*#([^\s{#:][^\s{]*)\s*")
_ID_IN_OPENING = re.compile(r"\s*(?:#|dmrs\s+)([^\s{]+)\s*\{")


class GraphList(NamedTuple):
    graphs: list[SpanGraph]
    ids: list[str]
    """Of `::id`, of `#1001` or of `dmrs 1001 {`; else empty."""
    sentences: list[str]
    """Empty in the native formats."""


def _encoded(predicate: str, kind: str) -> str:
    return _UNSAFE[kind].sub(lambda found: "%" + found[0].encode().hex("%"), predicate)


def format_native(graph: SpanGraph, formalism: Formalism, identifier: str = "") -> str:
    """In the formalism's own notation, as PyDelphin reads it, and ending in a blank line."""
    nodes = [
        node._replace(
            predicate=_encoded(node.predicate, formalism),
            constant=node.constant and re.sub(r'(["\\])', r"\\\1", " ".join(node.constant.split())),
        )
        for node in graph.nodes
    ]
    structure = to_delphin(graph._replace(nodes=nodes), formalism)
    structure.identifier = quote(identifier, safe="") or None
    return f"{_CODECS[formalism].encode(structure, indent=True)}\n\n"


def as_penman(graph: SpanGraph, formalism: Formalism = "eds") -> Graph:
    """Nodes are n1, n2 and so on. A span becomes `:lnk`, and a constant `:carg`."""
    attributes = []
    for at, node in enumerate(graph.nodes, 1):
        if node.start != NOWHERE:
            attributes.append(Attribute(f"n{at}", "lnk", f"<{node.start}:{node.end}>", quoted=True))
        if node.constant:
            attributes.append(Attribute(f"n{at}", "carg", node.constant, quoted=True))
        if node.sort:
            attributes.append(Attribute(f"n{at}", _SORT_ROLES[formalism], node.sort))
        attributes += (Attribute(f"n{at}", name.lower(), value) for name, value in node.properties)
    return Graph(
        f"n{(graph.top or 0) + 1}",
        {f"n{at}": _encoded(node.predicate, "penman") for at, node in enumerate(graph.nodes, 1)},
        tuple(
            Edge(f"n{source + 1}", role.replace("/", "-"), f"n{target + 1}")
            for source, role, target in graph.arcs
        ),
        tuple(attributes),
    )


def without_slashes(lines: list[str]) -> list[str]:
    """PyDelphin's PENMAN or SimpleDMRS, with the slashes of unknown words encoded."""
    return [_UNKNOWN_WORD.sub(lambda word: word[0].replace("/", "%2f"), line) for line in lines]


def parse_span_graphs(lines: list[str], path: Path | None) -> GraphList:
    """The first graph decides the format. What stands above it is a title."""
    if content_of(lines) is Content.JSON_LINES:
        return _of_entries(parse_graph_file(lines, path), path)
    lines = list(map(composed, lines))
    openings = ((at, found) for at, line in enumerate(lines) if (found := _OPENING.match(line)))
    first, opening = next(openings, (0, None))
    if not opening:
        raise InputError("the file holds no graph in PENMAN, EDS or SimpleDMRS", path)
    kind = str(opening.lastgroup)
    lines[:first] = [line if line.startswith("#") else "" for line in lines[:first]]
    if kind != "eds":
        lines = without_slashes(lines)
    if kind == "penman":
        return _of_entries(parse_entries(lines, path), path)
    read = list(_read_native(lines, kind, path))
    ids = list(_native_ids(lines, kind))
    if len(ids) != len(read):  # some graphs share a line, and those carry their ids themselves
        ids = [identifier for _, identifier in read]
    return GraphList([graph for graph, _ in read], list(map(unquote, ids)), [""] * len(ids))


def _native_ids(lines: list[str], kind: str) -> Iterator[str]:
    """Of each graph that starts a line. A `#word` is an id only right above its graph."""
    keyed = bare = ""
    for line in lines:
        if (opening := _OPENING.match(line)) and opening.lastgroup == kind:
            own = _ID_IN_OPENING.match(line)
            yield own[1] if own else keyed or bare
            keyed = ""
        elif line.lstrip().startswith("#"):
            keyed = dict(comment_keys(line.strip())).get("id", keyed)
        if line.strip():
            bare = found[1] if (found := _ID_LINE.fullmatch(line)) else ""


def _read_native(lines: list[str], kind: str, path: Path | None) -> Iterator[tuple[SpanGraph, str]]:
    lines = ["" if re.match(r"\s*#(?![^\s{]+\s*\{)", line) else line for line in lines]
    # PyDelphin drops a graph that is cut off, in silence. It cannot miss the want of this one.
    last = "{}" if kind == "eds" else "dmrs last {}"
    try:
        *structures, final = _CODECS[kind].loads("\n".join([*lines, last])) or [None]
    except IndexError:  # it looked past the end
        final = None
    except (PyDelphinException, ValueError) as error:
        line = min(getattr(error, "lineno", None) or 0, len(lines)) or None
        raise InputError(f"malformed: {getattr(error, 'message', error)}", path, line) from None
    if final is None or final.nodes:
        raise InputError("the last graph is cut off", path, len(lines))
    for structure in structures:
        graph = from_delphin(structure)
        nodes = [
            node._replace(
                predicate=unquote(node.predicate).lower(),
                constant=node.constant and re.sub(r"\\(.)", r"\1", node.constant),
            )
            for node in graph.nodes
        ]
        yield graph._replace(nodes=nodes), structure.identifier or ""


def _of_entries(entries: Iterable[Entry], path: Path | None) -> GraphList:
    read = GraphList([], [], [])
    for entry in entries:
        try:
            read.graphs.append(from_penman(entry.graph, "placeholder" in entry.metadata))
        except InputError as error:
            raise InputError(error.message, path, entry.line) from None
        read.ids.append(entry.id)
        read.sentences.append(entry.sentence)
    return read


def from_penman(graph: Graph, is_placeholder: bool) -> SpanGraph:
    """The reverse of `as_penman`. Only a placeholder may have no `:lnk` at all."""
    by_node: dict[str, dict[str, str]] = {variable: {} for variable in graph.concepts}
    for one in graph.attributes:
        by_node[one.source][one.role.lower()] = one.value
    if not any("lnk" in values for values in by_node.values()) and not is_placeholder:
        raise InputError("the graph has no :lnk, whose spans EDM needs: AMR takes --metric smatch")
    nodes = []
    for variable, concept in graph.concepts.items():
        values = by_node[variable]
        if not (span := _SPAN.fullmatch(values.get("lnk", "<-1:-1>"))):
            raise InputError(f'the :lnk of {variable} is not like "<4:9>"')
        node = Node(unquote(concept).lower(), int(span[1]), int(span[2]), values.get("carg"))
        sort = values.get("type") or values.get("cvarsort")
        properties = in_order(pair for pair in values.items() if pair[0] not in _NO_PROPERTIES)
        nodes.append(node._replace(sort=sort, properties=properties))
    places = {variable: at for at, variable in enumerate(graph.concepts)}
    arcs = [
        Arc(places[source], _POST.sub("/", role.upper()), places[target])
        for source, role, target in graph.edges
    ]
    return SpanGraph(nodes, arcs, places[graph.top])
