"""The DAMR parser (thesis figure 5.1): sentences in, distributions out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from damr.amr.features import Featurizer
from damr.amr.inference import Pass, relation_probabilities, tag_logits, with_sg
from damr.amr.inputs import Encoded
from damr.amr.name_table import NameTable
from damr.amr.networks import Relater, Tagger
from damr.amr.pruning import LIKELY, likely_spans, relation_records, without_dust
from damr.amr.tables import Tables
from damr.distributed.types import RELATION, Candidate, Damr
from damr.nn.vectors import WordVectors
from damr.subgraphs.entities import NAMED
from damr.subgraphs.iobes import OUTSIDE, span_tags, starts_span, type_of
from damr.text.tokens import MAX_CHARACTERS, MAX_TOKENS, Token, tokenize

Tokenizer = Callable[[str], tuple[Token, ...]]

_SENTENCES_AT_ONCE = 256
_PAIRS_AT_ONCE = 1_000_000


class _Sentence(NamedTuple):
    id: str
    text: str
    tokens: tuple[Token, ...]


@dataclass(frozen=True)
class DamrParser:
    tables: Tables
    featurizer: Featurizer
    vectors: WordVectors
    taggers: dict[str, Tagger]
    relaters: dict[str, Relater]
    names: NameTable

    @classmethod
    def load(cls, folder: Path, device: torch.device) -> "DamrParser":
        tables = Tables.load(folder / "tables")
        return cls(
            tables,
            Featurizer.load(folder / "features", tables.expander.lists, device),
            WordVectors.load(folder / "vectors"),
            {name: Tagger.load(folder / name, device) for name in ("sg", "attr", "cat")},
            {name: Relater.load(folder / name, device) for name in ("args", "nargs")},
            NameTable.load(folder),
        )

    def parse(
        self, sentences: Iterable[tuple[str, str]], tokenizer: Tokenizer = tokenize
    ) -> Iterator[Damr]:
        """One DAMR for each (id, raw sentence), in order and in bounded memory.

        That of a sentence past the length limits has no tokens.
        """
        chunk: list[_Sentence] = []
        pairs = 0
        for identifier, text in sentences:
            tokens = tokenizer(text) if len(text) <= MAX_CHARACTERS else ()
            chunk.append(_Sentence(identifier, text, tokens if len(tokens) <= MAX_TOKENS else ()))
            pairs += len(chunk[-1].tokens) ** 2
            if len(chunk) == _SENTENCES_AT_ONCE or pairs > _PAIRS_AT_ONCE:
                yield from self._parse_chunk(chunk)
                chunk, pairs = [], 0
        yield from self._parse_chunk(chunk)

    def _parse_chunk(self, chunk: list[_Sentence]) -> Iterator[Damr]:
        plain = [
            Encoded.of(tokens, self.featurizer.encode(text, tokens), self.vectors)
            for _, text, tokens in chunk
        ]
        encoded = with_sg(self.taggers["sg"], plain)
        for sentence, inputs in zip(chunk, encoded, strict=True):
            self._tag_listed_names(sentence.tokens, inputs.sg)
        attr = tag_logits(self.taggers["attr"], encoded)
        cat = tag_logits(self.taggers["cat"], encoded)
        args, nargs = self._relations("args", encoded), self._relations("nargs", encoded)
        for at, (identifier, text, tokens) in enumerate(chunk):
            sg = encoded[at].sg.numpy()
            concepts = self._concepts(tokens, sg)
            categories = without_dust(cat[at].softmax(-1).numpy())
            self._defer_to_listed_categories(tokens, concepts, categories)
            yield Damr(
                header=self.tables.header,
                id=identifier,
                sentence=text,
                tokens=tokens,
                sg=without_dust(sg),
                attr=without_dust(attr[at].sigmoid().numpy()),
                cat=categories,
                concepts=concepts,
                args=args[at],
                nargs=nargs[at],
            )

    def _tag_listed_names(self, tokens: Sequence[Token], sg: torch.Tensor) -> None:
        """A listed name is certain, unless it is one word that training knows as no name."""
        labels = self.tables.header.sg
        for start, end in self.names.find(tokens):
            tags = span_tags(end - start, NAMED)
            is_ordinary = end - start == 1 and self.featurizer.gazetteer.is_ordinary(tokens[start])
            if not is_ordinary and set(tags) <= set(labels):
                sg[start:end] = 0
                sg[range(start, end), [labels.index(tag) for tag in tags]] = 1

    def _defer_to_listed_categories(
        self, tokens: Sequence[Token], concepts: Sequence[Candidate], cat: NDArray[np.float32]
    ) -> None:
        """Where Cat offers no category, construction keeps the candidate's own."""
        for start, end, kind, *_ in concepts:
            listing = self.names.get(tokens[start:end]) if kind == NAMED else None
            if listing and listing.category:
                cat[start] = [label == OUTSIDE for label in self.tables.header.cat]

    def _concepts(self, tokens: Sequence[Token], sg: NDArray[np.float32]) -> tuple[Candidate, ...]:
        return tuple(
            Candidate(start, end, kind, self.names.apply(concept, tokens[start:end]), chance)
            for start, end, kind in likely_spans(sg, self.tables.header.sg)
            for concept, chance in self.tables.expander.candidates(kind, tokens[start:end])
        )

    def _relations(self, name: str, sentences: Sequence[Encoded]) -> list[NDArray[np.void]]:
        tags, types = self.tables.header.sg, self.tables.source_types[name]
        any_start = torch.tensor([starts_span(tag) for tag in tags])
        source_start = any_start & torch.tensor([type_of(tag) in types for tag in tags])
        passes = []
        for at, sentence in enumerate(sentences):
            nodes, sources = (
                (sentence.sg[:, columns].sum(-1) >= LIKELY).nonzero().flatten().tolist()
                for columns in (any_start, source_start)
            )
            if len(nodes) > 1:
                passes += [Pass(at, one, [to for to in nodes if to != one]) for one in sources]
        found = [[np.empty(0, RELATION)] for _ in sentences]
        for item, chances in relation_probabilities(self.relaters[name], sentences, passes):
            found[item.sentence].append(relation_records(item, chances.numpy()[:, 1:]))
        joined = map(np.concatenate, found)
        return [records[np.argsort(records["source"], kind="stable")] for records in joined]
