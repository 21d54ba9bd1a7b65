"""From sentences to their propositions, with the phrase of each argument."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import torch

from damr.formats.propositions.types import Proposition, Sentence, Span
from damr.models.labelling.features import foreign_features
from damr.models.labelling.streams import label_in_chunks
from damr.models.roles.batches import FrameBatch, Numbering, WordBatch
from damr.models.roles.decoding import Edges, best_spans, tidied
from damr.models.roles.network import SpanNetwork
from damr.models.roles.reader import Batches
from damr.models.roles.tables import RoleTables


class SpanLabeller:
    """`read` is its encoder."""

    finds_predicates = True

    def __init__(
        self, tables: RoleTables, network: SpanNetwork, read: Callable[[list[Sentence]], Batches]
    ) -> None:
        self._tables, self._network, self._read = tables, network, read
        self._numbering = Numbering(tables, tables.lexicon)

    def foreign_features(self, sentence: Sentence) -> set[str]:
        """Of `tag` and `relation`, those of which it knows few of the sentence's values."""
        return foreign_features(sentence, self._tables.features)

    def label(self, sentences: Iterable[Sentence], find_predicates: bool) -> Iterator[Sentence]:
        """In order and in bounded memory. Of a given proposition only the position counts."""
        return label_in_chunks(sentences, find_predicates, self._label_chunk)

    def _label_chunk(self, sentences: list[Sentence], finds: bool) -> list[Sentence]:
        labelled: dict[int, Sentence] = {}
        for batch, states, attention in self._read(sentences):
            chosen = [sentences[at] for at in batch]
            words = WordBatch.of(list(map(self._numbering.words, chosen)), states, attention)
            labelled.update(zip(batch, self._label_batch(chosen, words, finds), strict=True))
        return [labelled[at] for at in range(len(sentences))]

    @torch.inference_mode()
    def _label_batch(
        self, sentences: Sequence[Sentence], words: WordBatch, finds: bool
    ) -> list[Sentence]:
        network = self._network
        parsed = network.syntax(words)
        if finds:
            found = network.predicates(parsed, words.hints) > 0
            positions = [row.nonzero()[:, 0].tolist() for row in found.cpu()]
        else:
            positions = [[item.position for item in one.propositions] for one in sentences]
        frames = [
            [self._numbering.frame(sentence, at) for at in own]
            for sentence, own in zip(sentences, positions, strict=True)
        ]
        answers: Iterator[tuple[int, list[int], Edges]] = iter(())
        if any(frames):
            stacked = FrameBatch.of(frames, words.states.device)
            senses = network.choose(parsed, stacked, words.is_example).softmax(-1)
            roles, edges = network.arguments(parsed, stacked, senses, words.is_example)
            best = senses.argmax(-1), roles.argmax(-1), edges
            answers = zip(*(tensor.tolist() for tensor in best), strict=True)
        labelled = []
        for sentence, own in zip(sentences, frames, strict=True):
            propositions, spans = [], []
            for frame, (sense, rows, scores) in zip(own, answers, strict=False):
                arguments, phrases = self._arguments(sentence, frame.position, rows, scores)
                propositions.append(Proposition(frame.position, frame.rolesets[sense], arguments))
                spans.append(phrases)
            labels = replace(sentence, propositions=tuple(propositions), spans=tuple(spans))
            labelled.append(replace(labels, is_annotated=True) if finds else labels)
        return labelled

    def _arguments(
        self, sentence: Sentence, predicate: int, rows: list[int], edges: Edges
    ) -> tuple[tuple[tuple[int, str], ...], tuple[Span, ...]]:
        words = sentence.words
        heads = [at for at in range(len(words)) if rows[at] and at != predicate]
        spans = tidied(best_spans(heads, predicate, edges[: len(words)]), heads, predicate, words)
        return tuple((at, self._tables.roles[rows[at]]) for at in heads), spans
