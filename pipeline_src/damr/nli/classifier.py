"""What the bridge and CBOW share: batching sentence pairs and labelling them."""

import random
from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray

from damr.corpus.tables import LABELS, Label
from damr.nli.networks import PairNetwork
from damr.nli.settings import NliSettings
from damr.nn.batching import length_buckets

Prepared = TypeVar("Prepared", bound=Sized)


@dataclass(frozen=True)
class Classifier(Generic[Prepared]):
    """A network with its features. A pair is a prepared premise and a prepared hypothesis."""

    network: PairNetwork
    features: Callable[[Prepared], NDArray[np.float32]]
    settings: NliSettings

    def batches(
        self, pairs: Sequence[tuple[Prepared, Prepared]], shuffler: random.Random | None = None
    ) -> list[list[int]]:
        lengths = [2 * max(len(premise), len(hypothesis), 1) for premise, hypothesis in pairs]
        return length_buckets(lengths, self.settings.batch_tokens, shuffler)

    def scores(self, pairs: Sequence[tuple[Prepared, Prepared]]) -> torch.Tensor:
        """[pairs, labels] for one batch, before the softmax."""
        sentences = [self.features(pair[side]) for side in (0, 1) for pair in pairs]
        rows, _, width = sentences[0].shape
        lengths = torch.tensor([sentence.shape[1] for sentence in sentences])
        longest = max(int(lengths.max()), 1)
        padded = np.zeros((len(sentences), rows, longest, width), np.float32)
        for position, sentence in enumerate(sentences):
            padded[position, :, : sentence.shape[1]] = sentence
        mask = torch.arange(longest) < lengths[:, None]
        device = next(self.network.parameters()).device
        scores: torch.Tensor = self.network(torch.from_numpy(padded).to(device), mask.to(device))
        return scores

    @torch.no_grad()
    def probabilities(self, pairs: Sequence[tuple[Prepared, Prepared]]) -> NDArray[np.float32]:
        """[pairs, labels], in the order of `LABELS`."""
        self.network.eval()
        found = np.empty((len(pairs), len(LABELS)), np.float32)
        for batch in self.batches(pairs):
            found[batch] = self.scores([pairs[at] for at in batch]).softmax(-1).cpu().numpy()
        return found

    def classify(self, pairs: Sequence[tuple[Prepared, Prepared]]) -> list[Label]:
        return [LABELS[best] for best in self.probabilities(pairs).argmax(axis=1)]
