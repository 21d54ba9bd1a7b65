"""A labeller of head words: the thesis's, or one on an encoder that damr 0.1 stored."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import torch

from damr.formats.propositions.types import Proposition, Sentence
from damr.models.labelling.batches import (
    NumberedSentence,
    number_frame,
    number_words,
    stack_frames,
    stack_words,
)
from damr.models.labelling.features import foreign_features
from damr.models.labelling.network import FrozenReader, PredicateFinder, RoleNetwork, WordStates
from damr.models.labelling.settings import SrlTraining
from damr.models.labelling.streams import chunks, label_in_chunks
from damr.models.labelling.tables import SrlTables
from damr.nn.batching import length_buckets

_BATCH_TOKENS = 4000


@dataclass(frozen=True)
class Labeller:
    settings: SrlTraining
    tables: SrlTables
    reader: FrozenReader
    network: RoleNetwork
    device: torch.device

    @property
    def finds_predicates(self) -> bool:
        """If so, it needs neither a tree nor marked predicates."""
        return isinstance(self.network, PredicateFinder)

    def foreign_features(self, sentence: Sentence) -> set[str]:
        """Of `tag` and `relation`, those of which it knows few of the sentence's values."""
        return foreign_features(sentence, self.tables.features)

    def label(self, sentences: Iterable[Sentence], find_predicates: bool) -> Iterator[Sentence]:
        """In order and in bounded memory. Of a given proposition only the position counts."""
        return label_in_chunks(sentences, find_predicates, self._label_chunk)

    def _label_chunk(self, sentences: list[Sentence], finds: bool) -> list[Sentence]:
        readings = self.reader.read(sentences)
        if finds:
            sentences = self._with_predicates(sentences, readings)
        return self.label_examples(list(map(self._example, sentences, readings)))

    def prepare(self, sentences: Iterable[Sentence]) -> Iterator[NumberedSentence]:
        """Read each sentence once, for `label_examples` or for training."""
        for chunk in chunks(sentences):
            yield from map(self._example, chunk, self.reader.read(chunk))

    @torch.no_grad()
    def label_examples(self, examples: Sequence[NumberedSentence]) -> list[Sentence]:
        """Their sentences, with a sense and roles for each marked predicate."""
        labelled = [item.sentence for item in examples]
        for batch in batches(examples, _BATCH_TOKENS):
            chosen = [examples[at] for at in batch]
            if frames := stack_frames(chosen, self.device):
                found = self.network.label(stack_words(chosen, self.tables, self.device), frames)
                answers = zip(*(tensor.tolist() for tensor in found), strict=True)
                for at, (sentence, _, own, *_) in zip(batch, chosen, strict=True):
                    named = (self._named(sentence, one.position, *next(answers)) for one in own)
                    labelled[at] = replace(sentence, propositions=tuple(named))
        return labelled

    def _named(
        self, sentence: Sentence, position: int, sense: int, roles: list[int]
    ) -> Proposition:
        roleset = self.tables.senses.options(sentence.words[position])[sense]
        found = enumerate(roles[: len(sentence.words)])
        arguments = tuple((at, self.tables.roles[role]) for at, role in found if role)
        return Proposition(position, roleset, arguments)

    def _example(self, sentence: Sentence, reading: WordStates) -> NumberedSentence:
        frames = [number_frame(sentence, item, self.tables) for item in sentence.propositions]
        attention = reading.attention[[frame.position for frame in frames]]
        words = number_words(sentence, self.tables)
        return NumberedSentence(sentence, words, frames, reading.vectors, attention)

    @torch.no_grad()
    def _with_predicates(
        self, sentences: list[Sentence], readings: list[WordStates]
    ) -> list[Sentence]:
        assert isinstance(self.network, PredicateFinder)
        found = [replace(sentence, propositions=(), is_annotated=True) for sentence in sentences]
        examples = list(map(self._example, found, readings))
        for batch in batches(examples, _BATCH_TOKENS):
            words = stack_words([examples[at] for at in batch], self.tables, self.device)
            for at, row in zip(batch, self.network.find_predicates(words), strict=True):
                positions = row.nonzero()[:, 0].tolist()
                found[at] = replace(found[at], propositions=tuple(map(Proposition, positions)))
        return found


def batches(
    examples: Sequence[NumberedSentence], budget: int, shuffler: random.Random | None = None
) -> list[list[int]]:
    """Positions in `examples`. Against the budget, a word counts once for each frame."""
    lengths = [len(item.words) for item in examples]
    return length_buckets(
        lengths, budget, shuffler, [max(1, len(item.frames)) for item in examples]
    )
