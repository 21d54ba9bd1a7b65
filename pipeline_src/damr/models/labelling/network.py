"""What the two role networks have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import nn

from damr.formats.propositions.types import Sentence
from damr.models.labelling.batches import FrameBatch, WordBatch


class WordStates(NamedTuple):
    vectors: torch.Tensor
    """[words, width]"""
    attention: torch.Tensor
    """[words, words, heads], from each word as a predicate."""


class FrozenReader(ABC):
    """The frozen part of a labeller, which reads a training sentence only once."""

    width: int
    heads = 0

    @abstractmethod
    def read(self, sentences: Sequence[Sentence]) -> list[WordStates]:
        """One for each sentence, in order."""


class RoleNetwork(nn.Module, ABC):
    @abstractmethod
    def label(self, words: WordBatch, frames: FrameBatch) -> tuple[torch.Tensor, torch.Tensor]:
        """The best option of each frame, and the best role of each of its words."""


class PredicateFinder(RoleNetwork):
    """A network that needs neither a tree nor marked predicates."""

    @abstractmethod
    def find_predicates(self, words: WordBatch) -> torch.Tensor:
        """[sentences, words]: whether each is a predicate."""


class SenseClassifier(nn.Module):
    """An output layer for each lemma that has several rolesets."""

    def __init__(self, outputs: int, width: int) -> None:
        super().__init__()
        self.weights = nn.Embedding(outputs, width + 1)
        nn.init.zeros_(self.weights.weight)

    def forward(self, states: torch.Tensor, options: torch.Tensor) -> torch.Tensor:
        """Logits, [frames, options]. Untrained, they favour the first, which is the commonest."""
        weights = self.weights(options.clamp(min=0))
        logits: torch.Tensor = (weights[..., 1:] @ states[..., None])[..., 0] + weights[..., 0]
        return logits.masked_fill(options < 0, -1e4)
