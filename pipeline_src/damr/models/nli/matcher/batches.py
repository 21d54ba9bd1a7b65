"""Sentences and pairs as the tensors that the matcher's network takes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from damr.amr.distributed.types import RELATION
from damr.models.nli.matcher.graphs import NodeGraph
from damr.models.nli.matcher.reading import Halves

WORDLESS_CONCEPTS = 256
"""The concepts of nodes that have no word are hashed into so many rows, the first for words."""
NEXT_WORD = -1
"""The label of the link from each word to the one after it."""


class Sentence(NamedTuple):
    vectors: Halves
    """[words, width]"""
    graph: NodeGraph


class Pair(NamedTuple):
    premise: Sentence
    hypothesis: Sentence
    likeness: Halves
    """As in a `PairReading`."""

    @property
    def words(self) -> int:
        """Of both sentences."""
        return len(self.premise.vectors) + len(self.hypothesis.vectors)


class Nodes(NamedTuple):
    """The nodes of several sentences, end to end."""

    vectors: Tensor
    """[nodes, width]; zeros where there is no word."""
    marks: Tensor
    wordless: Tensor
    """[nodes]: rows of `WORDLESS_CONCEPTS`."""
    concepts: Tensor
    sentences: Tensor
    """[nodes]: the sentence that each is in."""
    places: Tensor
    """[nodes]: and its place there."""
    mask: Tensor
    """[sentences, most nodes]: false for padding."""
    sources: Tensor
    """[links]: nodes, as `targets` are."""
    targets: Tensor
    labels: Tensor
    strengths: Tensor

    def padded(self, values: Tensor) -> Tensor:
        """From [nodes, ...] to [sentences, most nodes, ...], with zeros."""
        room = values.new_zeros(self.mask.numel(), *values.shape[1:])
        return room.index_copy(0, self._rows, values).view(*self.mask.shape, *values.shape[1:])

    def packed(self, values: Tensor) -> Tensor:
        """The reverse of `padded`."""
        return values.flatten(0, 1).index_select(0, self._rows)

    @property
    def _rows(self) -> Tensor:
        return self.sentences * self.mask.shape[1] + self.places


class Pairs(NamedTuple):
    premises: Nodes
    hypotheses: Nodes
    likeness: Tensor
    """[pairs, premise's nodes, hypothesis's nodes, measures]; zeros where there is no word."""


def batch_of_sentences(sentences: Sequence[Sentence], device: torch.device) -> Nodes:
    """The links are the graphs' relations, and those of `NEXT_WORD`."""
    graphs = [sentence.graph for sentence in sentences]
    sizes = np.array([len(graph.concepts) for graph in graphs])
    words = np.array([len(sentence.vectors) for sentence in sentences])
    mask, starts = np.arange(sizes.max()) < sizes[:, None], sizes.cumsum() - sizes
    owners, places = mask.nonzero()
    vectors = np.zeros((len(owners), sentences[0].vectors.shape[1]), np.float16)
    for start, sentence in zip(starts, sentences, strict=True):
        vectors[start : start + len(sentence.vectors)] = sentence.vectors
    concepts = np.concatenate([graph.concepts for graph in graphs]).astype(np.int64)

    relations = np.frombuffer(b"".join(graph.relations.tobytes() for graph in graphs), RELATION)
    offsets = starts.repeat([len(graph.relations) for graph in graphs])
    (followed,) = (places + 1 < words[owners]).nonzero()
    arrays = (
        vectors,
        np.concatenate([graph.marks for graph in graphs]),
        (1 + concepts % (WORDLESS_CONCEPTS - 1)) * (places >= words[owners]),
        concepts,
        owners,
        places,
        mask,
        np.concatenate([relations["source"] + offsets, followed]),
        np.concatenate([relations["target"] + offsets, followed + 1]),
        np.concatenate([relations["label"], np.full(len(followed), NEXT_WORD)]),
        np.concatenate([relations["probability"], np.ones(len(followed), np.float32)]),
    )
    tensors = (torch.from_numpy(array).to(device) for array in arrays)
    return Nodes(*(one.float() if one.is_floating_point() else one for one in tensors))


def batch_of_pairs(pairs: Sequence[Pair], device: torch.device) -> Pairs:
    """In their order."""
    premises = batch_of_sentences([pair.premise for pair in pairs], device)
    hypotheses = batch_of_sentences([pair.hypothesis for pair in pairs], device)
    shape = *premises.mask.shape, hypotheses.mask.shape[1], pairs[0].likeness.shape[2]
    likeness = np.zeros(shape, np.float16)
    for padded, pair in zip(likeness, pairs, strict=True):
        padded[: pair.likeness.shape[0], : pair.likeness.shape[1]] = pair.likeness
    return Pairs(premises, hypotheses, torch.from_numpy(likeness).to(device).float())
