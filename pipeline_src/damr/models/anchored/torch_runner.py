"""The joint network in PyTorch: on a GPU, and for encoders that ONNX Runtime is not given."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import torch

from damr.models.anchored.inference import (
    DUST,
    Chances,
    Numbers,
    Relations,
    likely_pairs,
    relation_records,
)
from damr.models.anchored.network import JointNetwork
from damr.models.anchored.relations import Nodes, edge_chances
from damr.nn.batching import length_buckets
from damr.nn.device import mixed_precision
from damr.nn.padding import numbered_rows, padded
from damr.nn.pieces import Pieces
from damr.text.tokens import Token

_BATCH_PIECES = 600


class TorchRunner:
    """A `Runner`. It merges the network's adapters."""

    def __init__(self, network: JointNetwork) -> None:
        self._network = network
        network.encoder.merge_adapters()

    def workers(self) -> int:
        """PyTorch has threads of its own."""
        return 1

    def pieces(self, tokens: Sequence[Token]) -> Pieces:
        """As its encoder splits them."""
        return self._network.encoder.pieces(tokens)

    def batches(self, pieces: Sequence[Pieces]) -> list[list[int]]:
        """Of sentences of like length."""
        return length_buckets([len(item.ids) for item in pieces], _BATCH_PIECES)

    def run(self, pieces: Sequence[Pieces], words: Sequence[Numbers]) -> "_Run":
        """With bf16 on a GPU that has it."""
        return _Run(self._network, pieces, words)


class _Run:
    def __init__(
        self, network: JointNetwork, pieces: Sequence[Pieces], words: Sequence[Numbers]
    ) -> None:
        self._device = network.device
        with self._parsing():
            self._reading = network.encoder.read(pieces)
            features = padded(words, self._device)
            self._lengths = torch.tensor([len(rows) for rows in words], device=self._device)
            scores = [heads.read(self._reading, features, self._lengths) for heads in network.heads]
        self._members = [
            (heads, item.states) for heads, item in zip(network.heads, scores, strict=True)
        ]
        self.tags = _array(item.tags.softmax(-1) for item in scores)
        self.categories = _array(item.categories.softmax(-1) for item in scores)
        self.hosted = _array(item.hosted.sigmoid() for item in scores)

    def choose(self, spans: list[tuple[int, int, int]], options: list[Numbers]) -> Chances:
        arrays = spans, np.concatenate(options), [len(rows) for rows in options]
        tensors = [torch.as_tensor(np.array(array), device=self._device) for array in arrays]
        with self._parsing():
            return _array(
                heads.choose(states, *tensors).softmax(-1) for heads, states in self._members
            )

    def relate(self, rows: Sequence[Numbers], presence: Sequence[Chances]) -> list[Relations]:
        nodes = Nodes.of(padded(rows, self._device), padded(presence, self._device))
        with self._parsing():
            scored = [
                (heads, heads.relate(self._reading, states, nodes)[-1])
                for heads, states in self._members
            ]
            edges = _array((edge_chances(pairs) for _, pairs in scored), least=0)
            likely = [
                likely_pairs(edges[at, : len(one), : len(one)], one)
                for at, one in enumerate(presence)
            ]
            chosen = numbered_rows(likely, self._device)
            labels = (heads.relater.labels(pairs, chosen).softmax(-1) for heads, pairs in scored)
            roles = np.split(_array(labels, least=0), np.cumsum([len(one) for one in likely]))
            marks = _array(heads.mark(pairs).sigmoid() for heads, pairs in scored)
            tops = _array(pairs.parent[:, 0].diagonal(0, 1, 2).exp() for _, pairs in scored)
            found = [
                heads.extents(pairs, nodes, states, self._lengths).softmax(-1)
                for (heads, pairs), (_, states) in zip(scored, self._members, strict=True)
                if heads.extents
            ]
        extents = _array(found, least=0) if found else None
        return [
            Relations(
                marks[at, : len(one)],
                tops[at, : len(one)],
                relation_records(likely[at], edges[at], roles[at]),
                None if extents is None else extents[at, : len(one), :, : int(self._lengths[at])],
            )
            for at, one in enumerate(presence)
        ]

    @contextmanager
    def _parsing(self) -> Iterator[None]:
        with torch.inference_mode(), mixed_precision(self._device):
            yield


def _array(members: Iterable[torch.Tensor], least: float = DUST) -> Chances:
    return torch.threshold(torch.stack(list(members)).mean(0), least, 0).cpu().numpy()
