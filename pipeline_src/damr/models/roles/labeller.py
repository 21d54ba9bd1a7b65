"""From sentences to their propositions, with the phrase of each argument."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import torch

from damr.formats.propositions.types import Proposition, Sentence, Span
from damr.models.labelling.features import foreign_features
from damr.models.labelling.streams import label_in_chunks
from damr.models.roles.batches import Frame, FrameBatch, Numbering, WordBatch
from damr.models.roles.decoding import Edges, arguments, is_bare_negation, may_count, with_tree
from damr.models.roles.network import SpanNetwork
from damr.models.roles.reader import Batches
from damr.models.roles.syntax import Parsed
from damr.models.roles.tables import RoleTables
from damr.scoring.conll09 import role_of


class SpanLabeller:
    """`read` is its encoder."""

    finds_predicates = True

    def __init__(
        self, tables: RoleTables, network: SpanNetwork, read: Callable[[list[Sentence]], Batches]
    ) -> None:
        self._tables, self._network, self._read = tables, network, read
        self._numbering = Numbering(tables, tables.lexicon)
        self._negation = next((one for one in tables.roles if role_of(one) == "AM-NEG"), None)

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
            positions = self._predicates(sentences, words, parsed)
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
            sides = torch.stack([parsed.heads.triu().sum(-1), parsed.heads.tril().sum(-1)], dim=-1)
            rows = roles.argmax(-1)
            best = senses.argmax(-1), rows, with_tree(edges, sides[stacked.owners], rows > 0)
            answers = zip(*(tensor.tolist() for tensor in best), strict=True)
        labelled = []
        for sentence, own in zip(sentences, frames, strict=True):
            found = [self._named(sentence, frame, *next(answers)) for frame in own]
            propositions, spans = zip(*found, strict=True) if found else ((), ())
            labels = replace(sentence, propositions=propositions, spans=spans)
            labelled.append(replace(labels, is_annotated=True) if finds else labels)
        return labelled

    def _predicates(
        self, sentences: Sequence[Sentence], words: WordBatch, parsed: Parsed
    ) -> list[list[int]]:
        """A corpus leaves out the verbs that have no roleset, but a user wants their roles."""
        found = (self._network.predicates(parsed, words.hints) > 0).tolist()
        verbs, lexicon = self._network.verbs(parsed).tolist(), self._tables.lexicon
        return [
            [
                at
                for at, word in enumerate(sentence.words)
                if is_found[at] or (is_verb[at] and not lexicon.lists(word.form.lower()))
                if may_count(sentence.words, at)
            ]
            for sentence, is_found, is_verb in zip(sentences, found, verbs, strict=True)
        ]

    def _named(
        self, sentence: Sentence, frame: Frame, sense: int, rows: list[int], edges: Edges
    ) -> tuple[Proposition, tuple[Span, ...]]:
        roleset, partner = frame.rolesets[sense], int(frame.options[sense, 1])
        roles = {at: self._tables.roles[row] for at, row in enumerate(rows) if row}
        if f"_{sentence.words[partner].form.lower()}." in roleset:  # its particle
            roles.pop(partner, None)
        heads, spans = arguments(sentence.words, frame.position, roles, edges)
        negation = self._negation
        if not heads and negation and is_bare_negation(sentence.words, at := frame.position + 1):
            return Proposition(frame.position, roleset, ((at, negation),)), ((at, at),)
        return Proposition(frame.position, roleset, tuple((at, roles[at]) for at in heads)), spans
