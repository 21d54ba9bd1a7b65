"""What the parser asks of the joint network, whichever runtime it is in."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from damr.amr.distributed.types import RELATION
from damr.nn.pieces import Pieces
from damr.text.tokens import Token

Chances = NDArray[np.float32]
Numbers = NDArray[np.int64]

DUST = 1e-4
"""Lower probabilities become zeros, which compress."""

_PAIR_FLOOR = 0.01
_NEIGHBOURS = 2
_MOST_TARGETS = 32
_ROLE_FLOOR = 1e-3
_ROLES_A_PAIR = 3


class Options(NamedTuple):
    """What a span chooses among."""

    concepts: tuple[str, ...]
    features: Numbers
    """[concepts, features]"""


class Relations(NamedTuple):
    """Of one sentence."""

    marks: Chances
    """[nodes, marks]"""
    top: Chances
    """[nodes]"""
    records: NDArray[np.void]
    """RELATION records between its nodes."""
    extents: Chances | None = None
    """[nodes, (first, last), words], from a network that finds spans."""


class Run(Protocol):
    """One pass of the encoder over a batch. Concepts and relations are asked of the same states.

    All answers are probabilities, averaged over the members. The first three are [batch, words, :].
    """

    tags: Chances
    categories: Chances
    hosted: Chances

    def choose(self, spans: list[tuple[int, int, int]], options: list[Numbers]) -> Chances:
        """[spans, most options], for each (sentence, first word, last word)."""

    def relate(self, rows: Sequence[Numbers], presence: Sequence[Chances]) -> list[Relations]:
        """For each sentence's nodes, as rows of (first word, last word, is hosted, features)."""


class Runner(Protocol):
    """A network that is ready to parse."""

    def workers(self) -> int:
        """How many batches to run at once."""

    def pieces(self, tokens: Sequence[Token]) -> Pieces:
        """As its encoder splits them."""

    def batches(self, pieces: Sequence[Pieces]) -> list[list[int]]:
        """The positions of the sentences to be run together."""

    def run(self, pieces: Sequence[Pieces], words: Sequence[Numbers]) -> Run:
        """For one of `batches`, with the features of each sentence's words."""


def likely_pairs(edges: Chances, presence: Chances) -> Numbers:
    """Rows of (source, target), from [nodes, nodes] and [nodes]. Each node keeps its best
    neighbours however unlikely, since they may be all that can connect it."""
    is_node = presence > 0
    edges = edges * (is_node[:, None] & is_node)
    best = (np.maximum(edges, edges.T) * -presence).argsort(kind="stable")[:, :_NEIGHBOURS]
    is_near = np.zeros(edges.shape, bool)
    is_near[np.arange(len(edges))[:, None], best] = True
    is_kept = edges >= _PAIR_FLOOR
    if len(edges) > _MOST_TARGETS:
        is_kept &= edges >= np.sort(edges)[:, -_MOST_TARGETS, None]
    is_kept |= (is_near | is_near.T) & (edges >= edges.T)
    return np.array((is_kept & (edges > 0)).nonzero()).T


def relation_records(pairs: Numbers, edges: Chances, roles: Chances) -> NDArray[np.void]:
    """The likeliest few of `roles`, [pairs, labels], each weighed by its pair's edge."""
    sources, targets = pairs.T
    labels = (-roles).argsort()[:, :_ROLES_A_PAIR]
    chances = roles[np.arange(len(roles))[:, None], labels] * edges[sources, targets][:, None]
    is_kept = chances >= _ROLE_FLOOR
    is_kept[:, 0] = True
    rows = is_kept.nonzero()[0]
    records = np.empty(len(rows), RELATION)
    records["source"], records["target"] = sources[rows], targets[rows]
    records["label"], records["probability"] = labels[is_kept], chances[is_kept]
    return records
