"""A matcher: building, running, saving and loading it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray

from damr.corpus.tables import LABELS
from damr.errors import InputError
from damr.models.nli.matcher.batches import Pair, Sentence, batch_of_pairs, batch_of_sentences
from damr.models.nli.matcher.graphs import Labels, NodeGraph
from damr.models.nli.matcher.network import MatcherNetwork, Widths
from damr.models.nli.matcher.reading import Halves, PairReading
from damr.models.nli.matcher.settings import MatcherSettings
from damr.nn.batching import length_buckets
from damr.nn.device import choose_device
from damr.nn.weights import load_weights, save_weights
from damr.store.versions import Format

FORMAT = Format("NLI matcher", 1)
_DESCRIPTION = "network.json"


@dataclass(frozen=True)
class Matcher:
    network: MatcherNetwork
    widths: Widths
    labels: Labels
    settings: MatcherSettings
    device: torch.device

    @classmethod
    def build(cls, settings: MatcherSettings, widths: Widths, labels: Labels, device: str) -> Self:
        """An untrained one, for a reader of these widths and a parser with these labels."""
        chosen = choose_device(device)
        network = MatcherNetwork(widths, labels, settings).to(chosen)
        return cls(network, widths, labels, settings, chosen)

    def sentence(self, vectors: Halves, graph: NodeGraph) -> Sentence:
        """What `embed` takes. This is the one place where `graph: false` hides the graph."""
        shown = graph if self.settings.graph else NodeGraph.blank(len(vectors), self.labels)
        return Sentence(vectors, shown)

    def pair(self, reading: PairReading, premise: NodeGraph, hypothesis: NodeGraph) -> Pair:
        """What `probabilities` takes."""
        return Pair(
            self.sentence(reading.premise, premise),
            self.sentence(reading.hypothesis, hypothesis),
            reading.likeness,
        )

    @torch.no_grad()
    def probabilities(self, pairs: Sequence[Pair]) -> NDArray[np.float32]:
        """[pairs, labels], in the order of `LABELS`."""
        self.network.eval()
        found = np.empty((len(pairs), len(LABELS)), np.float32)
        for batch in length_buckets([pair.words for pair in pairs], self.settings.batch_tokens):
            scores = self.network(batch_of_pairs([pairs[at] for at in batch], self.device))
            found[batch] = scores.softmax(-1).cpu().numpy()
        return found

    @torch.no_grad()
    def embed(self, sentences: Sequence[Sentence]) -> NDArray[np.float32]:
        """A row for each sentence."""
        self.network.eval()
        found = np.empty((len(sentences), self.widths.vector + self.settings.hidden), np.float32)
        lengths = [len(sentence.vectors) for sentence in sentences]
        for batch in length_buckets(lengths, self.settings.batch_tokens):
            nodes = batch_of_sentences([sentences[at] for at in batch], self.device)
            found[batch] = self.network.embed(nodes).cpu().numpy()
        return found

    def save(self, folder: Path) -> None:
        """Without the reader and the parser."""
        content = {
            "settings": self.settings.model_dump(exclude={"threads"}),
            "widths": self.widths._asdict(),
            "labels": self.labels._asdict(),
        }
        FORMAT.write_json(folder / _DESCRIPTION, content)
        save_weights(self.network, folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        """From what `save` wrote."""
        content = FORMAT.read_json(folder / _DESCRIPTION)
        try:
            settings, widths = MatcherSettings(**content["settings"]), Widths(**content["widths"])
            labels = Labels(*(tuple(content["labels"][name]) for name in Labels._fields))
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"damaged description: {error}", folder / _DESCRIPTION) from error
        matcher = cls.build(settings, widths, labels, device)
        load_weights(matcher.network, folder)
        return matcher
