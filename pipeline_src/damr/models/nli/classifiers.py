"""A packed bridge or matcher, as something that takes DAMRs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from damr.amr.distributed.types import Damr
from damr.models.nli.matcher.graphs import node_graph
from damr.models.nli.matcher.model import Matcher
from damr.models.nli.matcher.reading import PairReader
from damr.models.nli.models import Bridge
from damr.nn.batching import in_chunks
from damr.nn.vectors import WordVectors

_CELLS_AT_ONCE = 1_000_000
"""A reading grows with the product of its sentences' lengths."""


class DamrClassifier(Protocol):
    def probabilities(self, pairs: Sequence[tuple[Damr, Damr]]) -> NDArray[np.float32]:
        """[pairs, labels], in the order of `LABELS`."""

    def embed(self, sentences: Sequence[Damr]) -> list[NDArray[np.float32]]:
        """A vector for each, in order."""


class PackedBridge:
    """A `DamrClassifier`."""

    def __init__(self, folder: Path, device: str) -> None:
        self._bridge = Bridge.load(folder / "bridge", WordVectors.load(folder / "vectors"), device)

    def probabilities(self, pairs: Sequence[tuple[Damr, Damr]]) -> NDArray[np.float32]:
        """From the two sentences' vectors alone."""
        prepare = self._bridge.prepare
        return self._bridge.probabilities([(prepare(one), prepare(other)) for one, other in pairs])

    def embed(self, sentences: Sequence[Damr]) -> list[NDArray[np.float32]]:
        """The vectors that it classifies by."""
        return self._bridge.embed(list(map(self._bridge.prepare, sentences)))


class PackedMatcher:
    """A `DamrClassifier`."""

    def __init__(self, folder: Path, device: str) -> None:
        self._reader = PairReader.load(folder / "reader", device)
        self._matcher = Matcher.load(folder / "matcher", device)

    def probabilities(self, pairs: Sequence[tuple[Damr, Damr]]) -> NDArray[np.float32]:
        """Each pair is read as one text."""
        chunks = in_chunks(pairs, lambda pair: len(pair[0].sg) * len(pair[1].sg), _CELLS_AT_ONCE)
        return np.concatenate(list(map(self._probabilities, chunks)))

    def _probabilities(self, pairs: Sequence[tuple[Damr, Damr]]) -> NDArray[np.float32]:
        readings = self._reader.read([(one.sentence, other.sentence) for one, other in pairs])
        both = zip(readings, pairs, strict=True)
        return self._matcher.probabilities(
            [self._matcher.pair(reading, *map(node_graph, pair)) for reading, pair in both]
        )

    def embed(self, sentences: Sequence[Damr]) -> list[NDArray[np.float32]]:
        """Each sentence is read alone."""
        vectors = self._reader.read_alone([damr.sentence for damr in sentences])
        prepared = map(self._matcher.sentence, vectors, map(node_graph, sentences))
        return list(self._matcher.embed(list(prepared)))
