"""The features of table 6.1, gated by the label of table 6.3."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress as gated
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from damr.distributed.types import Damr, Header
from damr.nli.compression import compress
from damr.nn.vectors import WordVectors
from damr.text.tokens import tokenize


class LabelSets(NamedTuple):
    """What the columns of a parser's DAMRs mean."""

    sg: tuple[str, ...]
    attr: tuple[str, ...]
    cat: tuple[str, ...]
    args: tuple[str, ...]
    nargs: tuple[str, ...]

    @classmethod
    def of(cls, header: Header) -> "LabelSets":
        return cls(header.sg, header.attr, header.cat, header.args, header.nargs)


@dataclass(frozen=True, eq=False)
class Sentence:
    """What a bridge reads of a DAMR, in half precision so that a corpus fits in memory."""

    words: tuple[str, ...]
    tags: tuple[NDArray[np.float16], ...]
    """SG, Attr and Cat, each [slots, labels]."""
    destinations: NDArray[np.intp]
    """[rows, slots]"""
    relations: tuple[NDArray[np.float16], ...]
    """Args and Nargs, each [rows, slots, labels]."""

    def __len__(self) -> int:
        return len(self.destinations[0])


@dataclass(frozen=True)
class BridgeFeatures:
    label: str
    rows: int
    label_sets: LabelSets
    vectors: WordVectors

    @property
    def width(self) -> int:
        words, sizes = self.vectors.width, [len(labels) for labels in self.label_sets]
        return sum(gated([words, words, *sizes[:3], *sizes[:3], *sizes[3:]], self._gates))

    @property
    def _gates(self) -> list[bool]:
        return [digit == "1" for digit in self.label if digit != "-"]

    def prepare(self, damr: Damr) -> Sentence:
        ranked = compress(damr, self.rows)
        return Sentence(
            tuple(token.form for token in damr.tokens),
            tuple(tags.astype(np.float16) for tags in (damr.sg, damr.attr, damr.cat)),
            ranked.destinations,
            (ranked.args.astype(np.float16), ranked.nargs.astype(np.float16)),
        )

    def __call__(self, sentence: Sentence) -> NDArray[np.float32]:
        """[rows, slots, width], in the label's order. A null destination is all zeros."""
        words = np.zeros((len(sentence), self.vectors.width), np.float32)
        words[: len(sentence.words)] = self.vectors.lookup(sentence.words)
        words[len(sentence.words) :, -1] = 1  # a wordless slot is like a word with no vector
        sources = [words, *(tags.astype(np.float32) for tags in sentence.tags)]
        # Words such as "the" have a likeliest destination too, which is only noise, so each
        # destination counts by its relation's probability. That of a null destination is 0.
        strength = np.concatenate(sentence.relations, axis=-1).max(-1, keepdims=True, initial=0)
        source_word, *source_tags = (np.repeat(block[None], self.rows, 0) for block in sources)
        target_word, *target_tags = (block[sentence.destinations] * strength for block in sources)
        blocks = [source_word, target_word, *source_tags, *target_tags, *sentence.relations]
        return np.concatenate(list(gated(blocks, self._gates)), axis=-1, dtype=np.float32)


@dataclass(frozen=True)
class WordFeatures:
    """CBOW's features: the words alone, as a single row."""

    vectors: WordVectors

    def prepare(self, text: str) -> list[str]:
        return [token.form for token in tokenize(text)]

    def __call__(self, words: Sequence[str]) -> NDArray[np.float32]:
        return self.vectors.lookup(words)[None]
