"""The DAMR parser (thesis figure 5.1): sentences in, distributions out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from damr.amr.features import Featurizer
from damr.amr.inference import Pass, relation_probabilities, tag_logits, with_sg
from damr.amr.inputs import Encoded
from damr.amr.networks import Relater, Tagger
from damr.amr.pruning import LIKELY, likely_spans, relation_records, without_dust
from damr.amr.tables import Tables
from damr.distributed.types import RELATION, Candidate, Damr
from damr.nn.vectors import WordVectors
from damr.subgraphs.iobes import starts_span, type_of
from damr.text.tokens import Token, tokenize

_SENTENCES_AT_ONCE = 256


@dataclass(frozen=True)
class DamrParser:
    tables: Tables
    featurizer: Featurizer
    vectors: WordVectors
    taggers: dict[str, Tagger]
    relaters: dict[str, Relater]

    @classmethod
    def load(cls, folder: Path, device: torch.device) -> "DamrParser":
        tables = Tables.load(folder / "tables")
        return cls(
            tables,
            Featurizer.load(folder / "features", tables.expander.lists, device),
            WordVectors.load(folder / "vectors"),
            {name: Tagger.load(folder / name, device) for name in ("sg", "attr", "cat")},
            {name: Relater.load(folder / name, device) for name in ("args", "nargs")},
        )

    def parse(self, sentences: Iterable[tuple[str, str]]) -> Iterator[Damr]:
        """One DAMR for each (id, raw sentence), in order and in bounded memory."""
        remaining = iter(sentences)
        while chunk := list(islice(remaining, _SENTENCES_AT_ONCE)):
            yield from self._parse_chunk(chunk)

    def _parse_chunk(self, chunk: list[tuple[str, str]]) -> Iterator[Damr]:
        tokens = [tokenize(sentence) for _, sentence in chunk]
        plain = [
            Encoded.of(words, self.featurizer.encode(sentence, words), self.vectors)
            for (_, sentence), words in zip(chunk, tokens, strict=True)
        ]
        encoded = with_sg(self.taggers["sg"], plain)
        attr = tag_logits(self.taggers["attr"], encoded)
        cat = tag_logits(self.taggers["cat"], encoded)
        args, nargs = self._relations("args", encoded), self._relations("nargs", encoded)
        for at, (identifier, sentence) in enumerate(chunk):
            sg = encoded[at].sg.numpy()
            yield Damr(
                header=self.tables.header,
                id=identifier,
                sentence=sentence,
                tokens=tokens[at],
                sg=without_dust(sg),
                attr=without_dust(attr[at].sigmoid().numpy()),
                cat=without_dust(cat[at].softmax(-1).numpy()),
                concepts=self._concepts(tokens[at], sg),
                args=args[at],
                nargs=nargs[at],
            )

    def _concepts(self, tokens: Sequence[Token], sg: NDArray[np.float32]) -> tuple[Candidate, ...]:
        return tuple(
            Candidate(start, end, kind, *candidate)
            for start, end, kind in likely_spans(sg, self.tables.header.sg)
            for candidate in self.tables.expander.candidates(kind, tokens[start:end])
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
