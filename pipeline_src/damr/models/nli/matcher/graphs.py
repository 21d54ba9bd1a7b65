"""What the matcher reads of a DAMR: its likely nodes, and the relations between them."""

import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from damr.amr.construct.spans import choose_spans
from damr.amr.distributed.types import RELATION, Damr, Header
from damr.amr.subgraphs.iobes import OUTSIDE

_LEAST_PROBABILITY = 0.1


class Labels(NamedTuple):
    """What the columns and the roles of a parser's graphs mean."""

    attr: tuple[str, ...]
    args: tuple[str, ...]
    nargs: tuple[str, ...]

    @classmethod
    def of(cls, header: Header) -> "Labels":
        """Those of the DAMRs with this header."""
        return cls(header.attr, header.args, header.nargs)

    @property
    def marks(self) -> int:
        """The width of a node's marks."""
        return 1 + len(self.attr)


class NodeGraph(NamedTuple):
    """Its nodes are the sentence's words, and then the likely nodes that have no word."""

    marks: NDArray[np.float16]
    """[nodes, marks]: the probability of being in the AMR, and then of each attribute."""
    concepts: NDArray[np.uint32]
    """A hash of each node's likeliest concept, or 0."""
    relations: NDArray[np.void]
    """RELATION records between nodes. The labels are those of Args, then Nargs."""

    @classmethod
    def blank(cls, words: int, labels: Labels) -> "NodeGraph":
        """What stands in for any graph where the matcher is to do without."""
        marks = np.zeros((words, labels.marks), np.float16)
        return cls(marks, np.zeros(words, np.uint32), np.empty(0, RELATION))


def node_graph(damr: Damr) -> NodeGraph:
    """An attribute or a relation counts for as much as it and its nodes are likely."""
    concepts = np.zeros(len(damr.sg), np.uint32)
    for span in choose_spans(damr):
        concepts[span.start : span.end] = zlib.crc32(span.concept.encode(errors="replace"))
    is_kept = (np.arange(len(concepts)) < len(damr.tokens)) | (concepts > 0)
    presence = (1 - damr.sg[:, damr.header.sg.index(OUTSIDE)]) * is_kept
    marks = np.column_stack([presence, damr.attr * presence[:, None]])

    relations = np.concatenate([damr.args, damr.nargs])
    relations["label"][len(damr.args) :] += len(damr.header.args)
    node_of = is_kept.cumsum() - 1
    for end in ("source", "target"):
        relations["probability"] *= presence[relations[end]]
        relations[end] = node_of[relations[end]]
    likely = relations[relations["probability"] >= _LEAST_PROBABILITY]
    return NodeGraph(marks[is_kept].astype(np.float16), concepts[is_kept], likely)
