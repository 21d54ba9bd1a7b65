"""Elementary Dependency Matching (Dridan and Oepen 2011), as PyDelphin counts it.

Spans must be exact. Of a DMRS link it compares the role alone, and it
ignores `MOD/EQ`.

- `edm`: the next two together.
- `edm_p`: predicates and constants, each with its span.
- `edm_a`: arguments, with the spans of both nodes; and the top.
- `full_edm`: with the properties too, such as tense and number, which the others leave out.
- `start_edm`: `edm`, by the starts of spans alone.
- `lenient_edm`: as the paper: sets in place of multisets, an end may be one character off, and
  whole DMRS links count. The free match that its script gives each sentence is not given.
"""

from collections.abc import Hashable, Iterable, Sequence

from damr.errors import InputError
from damr.formats.mrs.types import SpanGraph
from damr.formats.penman.types import Graph
from damr.formats.pictures.spans import drawable
from damr.scoring.counts import Counts, count_matches
from damr.scoring.differences import Keys, Marked, unmatched
from damr.scoring.pairing import Listing, check_pairing
from damr.scoring.scores import Scores

SUMMED = "edm_p", "edm_a"
"""The parts that add up to EDM."""

_UNDIRECTED = "MOD/EQ"

_Spans = Sequence[tuple[int, ...]]


def _spans(graph: SpanGraph) -> list[tuple[int, int]]:
    return [(node.start, node.end) for node in graph.nodes]


def _predicates(graph: SpanGraph, spans: _Spans) -> list[Hashable]:
    pairs = list(zip(spans, graph.nodes, strict=True))
    constants = [(span, "carg", node.constant) for span, node in pairs if node.constant]
    return [*((span, node.predicate) for span, node in pairs), *constants]


def _properties(graph: SpanGraph, spans: _Spans) -> list[Hashable]:
    pairs = zip(spans, graph.nodes, strict=True)
    return [(span, *pair) for span, node in pairs for pair in node.properties]


def _arguments(graph: SpanGraph, spans: _Spans, whole_roles: bool = False) -> list[Hashable]:
    """PyDelphin sees neither the second part of a DMRS role nor an undirected link."""
    found: list[Hashable] = [] if graph.top is None else [spans[graph.top]]
    for source, role, target in graph.arcs:
        ends = spans[source], spans[target]
        if whole_roles:
            found.append((role, *(sorted(ends) if role == _UNDIRECTED else ends)))
        elif _is_counted(role):
            found.append((role.partition("/")[0], *ends))
    return found


def _is_counted(role: str) -> bool:
    return not role.startswith("MOD/")


def match_dependencies(predicted: SpanGraph, gold: SpanGraph) -> dict[str, Counts]:
    """Of one pair: the two parts of EDM, a stricter count, and two more forgiving ones."""
    exact = [(graph, _spans(graph)) for graph in (predicted, gold)]
    starts = [(graph, [span[:1] for span in spans]) for graph, spans in exact]
    right = set(exact[1][1])
    nudged = [
        next((span for by in (0, 1, -1) if (span := (start, end + by)) in right), (start, end))
        for start, end in exact[0][1]
    ]
    lenient = [(predicted, nudged), exact[1]]
    predicates, arguments, properties = (
        count_matches(*(part(*side) for side in exact))
        for part in (_predicates, _arguments, _properties)
    )
    return {
        "edm_p": predicates,
        "edm_a": arguments,
        "full_edm": predicates + arguments + properties,
        "start_edm": count_matches(*(_predicates(*side) + _arguments(*side) for side in starts)),
        "lenient_edm": count_matches(
            *({*_predicates(*side), *_arguments(*side, whole_roles=True)} for side in lenient)
        ),
    }


def score_span_graphs(predicted: Iterable[SpanGraph], gold: Iterable[SpanGraph]) -> Scores:
    """EDM of graphs paired by position."""
    matches = [match_dependencies(*pair) for pair in zip(predicted, gold, strict=True)]
    return Scores.of_parts(matches, "edm", SUMMED)


def check_graphs(predicted: Listing[SpanGraph], gold: Listing[SpanGraph], ignore_ids: bool) -> None:
    """As `check_pairing`. The two may differ in format, but not in formalism."""
    check_pairing(predicted, gold, ignore_ids)
    graphs = predicted.values + gold.values
    if len({"/" in arc.role for graph in graphs for arc in graph.arcs}) > 1:
        message = f"these graphs and {gold.path or 'the gold'} must both hold EDS, or both DMRS"
        raise InputError(message, predicted.path)


def mark_graphs(predicted: SpanGraph, gold: SpanGraph) -> tuple[Marked, Marked]:
    """The prediction and the gold graph, by EDM. The top is not marked."""
    ours, theirs = drawable(predicted), drawable(gold)
    extra, missing = unmatched(_keys(predicted, ours), _keys(gold, theirs))
    return Marked(ours, extra), Marked(theirs, missing)


def _keys(graph: SpanGraph, drawn: Graph | None) -> Keys:
    if not drawn:
        return {}
    spans = dict(zip(drawn.concepts, _spans(graph), strict=True))
    keys: Keys = dict(drawn.concepts.items())  # each label holds its span
    for constant in drawn.attributes:
        keys[constant] = spans[constant.source], constant.value
    for edge in drawn.edges:
        if _is_counted(edge.role):
            keys[edge] = edge.role.partition("/")[0], spans[edge.source], spans[edge.target]
    return keys
