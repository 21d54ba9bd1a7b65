"""From scored pairs of nodes to the edges of one connected graph.

A node has each role once, and a variable has one quantifier.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

from damr.formats.mrs.types import Arc, Formalism, SpanGraph
from damr.models.mrs.labels import is_quantifier

Offer = tuple[float, int, int, list[str]]
"""A probability, a source, a target, and the roles between them."""

_LEAST_CHANCE = 0.4
_BINDING = ("BV", "RSTR")
_UNDIRECTED = "MOD"


def best_roles(scored: Iterable[tuple[int, int, str, float]]) -> list[Offer]:
    """From (source, target, roles, probability), the likeliest roles of each pair, best first.

    The probability is that of those roles, whatever DMRS says after their slashes.
    """
    by_pair: defaultdict[tuple[int, int], dict[str, float]] = defaultdict(dict)
    for source, target, roles, chance in scored:
        if roles:
            by_pair[source, target][roles] = by_pair[source, target].get(roles, 0) + chance
    offers = []
    for (source, target), chances in by_pair.items():
        best = max(chances, key=chances.__getitem__)
        name = best.partition("/")[0]
        total = sum(chance for roles, chance in chances.items() if roles.partition("/")[0] == name)
        offers.append((total, source, target, best.split()))
    return sorted(offers, key=lambda offer: -offer[0])


def connected(graph: SpanGraph, offers: list[Offer], formalism: Formalism) -> SpanGraph:
    """Give edges to a graph that has its nodes and a top.

    An unlikely edge is taken only if it joins two parts. A part that is still alone is tied to the
    nearest node, but for an unspoken quantifier with nothing to bind, which is dropped.
    """
    nodes, top, arcs = graph.nodes, graph.top or 0, list[Arc]()
    parts = [{at} for at in range(len(nodes))]
    taken: set[tuple[int, str]] = set()

    def add(source: int, target: int, roles: list[str]) -> bool:
        names = {role.partition("/")[0] for role in roles} - {_UNDIRECTED}
        needs = {(source, name) for name in names}
        needs |= {(target, "bound") for name in names if name in _BINDING}
        if needs & taken:
            return False
        taken.update(needs)
        arcs.extend(Arc(source, role, target) for role in roles)
        small, large = sorted((parts[source], parts[target]), key=len)
        if small is not large:
            large |= small
            for at in small:
                parts[at] = large
        return True

    for chance, source, target, roles in offers:
        if chance >= _LEAST_CHANCE or parts[source] is not parts[target]:
            add(source, target, roles)
    for at, node in enumerate(nodes):
        is_idle = len(parts[at]) == 1 and is_quantifier(node.predicate)
        if at not in parts[top] and not (is_idle and not node.predicate.startswith("_")):
            near = min(parts[top], key=lambda other: (abs(nodes[other].start - node.start), other))
            roles_left = (f"ARG{n}" if formalism == "eds" else "MOD/EQ" for n in count(1))
            any(add(at, near, [role]) for role in roles_left)
    return _ordered(graph._replace(arcs=arcs, top=top), parts[top])


def _ordered(graph: SpanGraph, kept: set[int]) -> SpanGraph:
    """As the grammar lists them: from left to right, and a phrase before its parts."""
    nodes = graph.nodes
    order = sorted(kept, key=lambda at: (nodes[at].start, -nodes[at].end, bool(nodes[at].sort), at))
    new: dict[int | None, int] = {old: at for at, old in enumerate(order)}
    arcs = sorted(Arc(new[source], role, new[target]) for source, role, target in graph.arcs)
    return SpanGraph([nodes[at] for at in order], arcs, new[graph.top], new.get(graph.main_event))
