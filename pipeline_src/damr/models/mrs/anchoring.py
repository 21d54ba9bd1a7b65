"""From an item's two graphs to nodes that are each anchored at one word.

A node that is spelt after a word, or has a constant, is anchored there. One that spans a phrase is
anchored where an argument within that phrase is: `compound` at the modifier, `udef_q` at its noun.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from damr.corpus.mrs import SpanRecord, example_of
from damr.formats.mrs.tokens import core_of
from damr.formats.mrs.types import NOWHERE, Arc, SpanGraph
from damr.models.mrs.labels import is_quantifier, label_of, prefix_of, surface
from damr.text.lemmas import possible_lemmas
from damr.text.tokens import Token

_LEADING_ROLES = ("BV", "ARG2", "ARG1", "ARG")
"""ARG2 is mostly the dependent, and so differs from one such node to the next."""
_LED_BY_ARG1 = ("implicit_conj", "fw_seq")


class Place(IntEnum):
    OWN = 0
    QUANTIFIER = 1
    """Of the word's own node."""
    HOSTED = 2


class Slot(NamedTuple):
    host: int
    place: Place
    label: str


class Example(NamedTuple):
    sentence: str
    tokens: Sequence[Token]
    eds: SpanGraph
    """With its spans in tokens."""
    dmrs: SpanGraph
    """It has the same nodes in the same order, with their spans in characters."""
    slots: list[Slot]
    """One for each node."""


def anchor(eds: SpanRecord, dmrs: SpanRecord) -> Example:
    """For the two records of one item."""
    graph, tokens = example_of(eds)
    return Example(eds.sentence, tokens, graph, dmrs.graph, find_slots(graph, tokens))


def find_slots(graph: SpanGraph, tokens: Sequence[Token]) -> list[Slot]:
    """For an EDS with its spans in tokens. No two slots are the same."""
    labels, hosts = list(map(label_of, graph.nodes)), _hosts(graph, tokens)
    owners: dict[int, int] = {}
    ranked = ((_claim(graph, at, label), label, at) for at, label in enumerate(labels))
    for _, _, at in sorted(item for item in ranked if item[0] is not None):
        owners.setdefault(hosts[at], at)
    bound = {source: target for source, role, target in graph.arcs if role == "BV"}
    slots, taken = {}, Counter[tuple[int, str]]()
    for at in sorted(
        range(len(labels)), key=lambda at: graph.nodes[at].end - graph.nodes[at].start
    ):
        host, label, place = hosts[at], labels[at], Place.HOSTED
        if owners.get(host) == at:
            place = Place.OWN
        elif at in bound and bound[at] == owners.get(host) and not taken[host, ""]:
            place, taken[host, ""] = Place.QUANTIFIER, 1
        else:
            if at in bound and not surface(labels[bound[at]]):
                label += f"\tof {graph.nodes[bound[at]].predicate}"
            taken[host, label] += 1
            label += f"\t{taken[host, label]}" * (taken[host, label] > 1)
        slots[at] = Slot(host, place, label)
    return [slots[at] for at in range(len(labels))]


def _claim(graph: SpanGraph, at: int, label: str) -> int | None:
    """To be its word's own node. The lowest wins."""
    node = graph.nodes[at]
    if node.end == NOWHERE or prefix_of(label):
        return None
    if surface(label):
        return 3 if is_quantifier(label) else 0
    if node.constant:
        return 1
    if is_quantifier(label) or (node.start != node.end and node.predicate != "neg"):
        return None
    return 2 if node.sort == "x" else 4


def _hosts(graph: SpanGraph, tokens: Sequence[Token]) -> list[int]:
    hosts = {
        at: host for at in range(len(graph.nodes)) if (host := _word(graph, at, tokens)) is not None
    }
    leads = _leads(graph)
    waiting = [at for at in range(len(graph.nodes)) if at not in hosts]
    # First a node waits for its best lead. Those that wait on each other then take any.
    for is_patient in (True, False):
        while found := {
            at: host
            for at in waiting
            if (host := _follow(graph, at, leads[at], hosts, is_patient)) is not None
        }:
            hosts |= found
            waiting = [at for at in waiting if at not in found]
    hosts |= {at: core_of(graph.nodes[at], tokens)[0] for at in waiting}
    return [hosts[at] for at in range(len(graph.nodes))]


def _word(graph: SpanGraph, at: int, tokens: Sequence[Token]) -> int | None:
    """The anchor of a node that needs no other to find it."""
    node = graph.nodes[at]
    if node.end in (NOWHERE, node.start):
        return node.start
    core = core_of(node, tokens)
    if parts := surface(node.predicate):
        first = re.split(r"[+-]", parts.stem)[0]
        return next((one for one in core if first in possible_lemmas(tokens[one].form)), core[0])
    if node.predicate == "neg":  # as of "can't"
        return core[-1]
    return core[0] if node.constant else None


def _leads(graph: SpanGraph) -> dict[int, list[int]]:
    """For each node, its arguments from the best down, and then the nodes that it is one of."""

    def rank(arc: Arc) -> int:
        if arc.role == "ARG1" and graph.nodes[arc.source].predicate in _LED_BY_ARG1:
            return -1
        return (*_LEADING_ROLES, arc.role).index(arc.role)

    leads = defaultdict(list)
    for source, _, target in sorted(graph.arcs, key=rank):
        leads[source].append(target)
    for source, role, target in graph.arcs:
        if role != "BV":
            leads[target].append(source)
    return leads


def _follow(
    graph: SpanGraph, at: int, leads: list[int], hosts: dict[int, int], is_patient: bool
) -> int | None:
    node = graph.nodes[at]
    for lead in leads:
        if lead in hosts and node.start <= hosts[lead] <= node.end:
            return hosts[lead]
        if lead not in hosts and is_patient:
            return None
    return None
