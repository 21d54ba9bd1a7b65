"""One training sentence as arrays: what the network reads, and what it should answer."""

from collections import defaultdict, deque
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from damr.models.anchored.inference import Numbers, Options
from damr.nn.padding import IGNORED
from damr.nn.pieces import Pieces


@dataclass(frozen=True)
class Targets:
    words: Numbers
    """[tokens, features]"""
    tags: Numbers
    categories: Numbers
    hosted: Numbers
    """[hosted nodes, (host, label)]"""
    options: list[Options]
    choices: Numbers
    """[spans with options, (first token, last token, the right option)]"""
    nodes: Numbers
    """[nodes, (first token, last token, is hosted, features...)]"""
    marks: NDArray[np.float32]
    """[nodes, marks]"""
    edges: Numbers
    """[relations, (source, target, label)]"""
    parents: Numbers
    """[nodes, (parent, whether the relation to it is inverted)]; the top is its own parent."""
    extents: Numbers | None = None
    """[nodes, (first token, last token)], around the node's anchor."""


class Lesson(Protocol):
    """A sentence to train on."""

    @property
    def pieces(self) -> Pieces:
        """As the encoder splits it."""

    def targets(self) -> Targets:
        """Asked for once in each epoch."""


def spanning_parents(
    edges: list[tuple[int, int, int]], tops: list[int], positions: list[int]
) -> Numbers:
    """A spanning tree from the top that inverts a relation only where it must, as PENMAN does."""
    parents = np.full((len(positions), 2), IGNORED)
    outgoing, incoming = defaultdict(list), defaultdict(list)
    for source, target, _ in edges:
        outgoing[source].append((source, target, 0))
        incoming[target].append((target, source, 1))
    forwards = deque((top, top, 0) for top in tops)
    backwards: list[tuple[int, int, int]] = []
    while forwards or backwards:
        backwards.sort(key=lambda step: -abs(positions[step[0]] - positions[step[1]]))
        parent, child, is_inverted = forwards.popleft() if forwards else backwards.pop()
        if parents[child, 0] == IGNORED:
            parents[child] = parent, is_inverted
            forwards += outgoing[child]
            backwards += incoming[child]
    return parents
