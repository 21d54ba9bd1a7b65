"""Random graphs with spans."""

from hypothesis import strategies as st

from damr.formats.mrs.types import NOWHERE, Arc, Node, SpanGraph

TOKENS = 6
FORMALISMS = st.sampled_from(["eds", "dmrs"])
PREDICATES = st.sampled_from(["udef_q", "_run_v_1", "_yeti/nn_u_unknown", "_o'(a:b)~<%20_n_1"])
CONSTANTS = st.sampled_from([None, None, "Kim", 'say "a\\b")', "n1"])
VARIABLES = st.sampled_from(
    [(None, ()), ("x", (("GEND", "n"), ("PERS", "3"))), ("e", (("PERF", "-"),))]
)


@st.composite
def span_graphs(draw, formalism="eds", connected=True):
    """Spans fit in `TOKENS` places. Nodes differ in predicate or start, and have each role once."""
    places = st.tuples(PREDICATES, st.integers(0, TOKENS - 1))
    nodes = [
        Node(
            predicate,
            start,
            draw(st.integers(start, TOKENS - 1)),
            draw(CONSTANTS),
            *draw(VARIABLES),
        )
        for predicate, start in draw(st.lists(places, min_size=1, max_size=8, unique=True))
    ]
    anywhere = st.integers(0, len(nodes) - 1)
    tree = [
        draw(st.permutations([at, draw(st.integers(0, at - 1))])) for at in range(1, len(nodes))
    ]
    pairs = tree * connected + draw(st.lists(st.tuples(anywhere, anywhere), max_size=4))
    arcs = []
    for source, target in pairs:
        role = f"ARG{sum(arc.source == source for arc in arcs) + 1}"
        if formalism == "dmrs":
            role = draw(st.sampled_from([f"{role}/NEQ", f"{role}/H", "MOD/EQ"]))
        if source != target and Arc(source, role, target) not in arcs:
            arcs.append(Arc(source, role, target))
    if draw(st.booleans()) and len(nodes) > 1:
        nodes[0] = Node("implicit", NOWHERE, NOWHERE)
    return SpanGraph(nodes, arcs, draw(anywhere))


def content(graph):
    """Equal for graphs that differ only in their order."""
    nodes = graph.nodes
    arcs = sorted(repr((nodes[source], role, nodes[target])) for source, role, target in graph.arcs)
    return sorted(map(repr, nodes)), arcs, nodes[graph.top]
