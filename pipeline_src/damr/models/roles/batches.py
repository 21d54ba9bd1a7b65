"""Sentences as numbers. A *frame* is a sentence together with one of its predicates."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from damr.formats.propositions.types import Sentence
from damr.models.labelling.features import foreign_features, word_features
from damr.models.roles.lexicon import Lexicon
from damr.models.roles.tables import RoleTables
from damr.nn.padding import IGNORED, numbered_rows, padded
from damr.nn.vocabulary import UNKNOWN

Integers = NDArray[np.int64]
Floats = NDArray[np.float32]

_REMEMBERED_FORMS = 50_000


class NumberedWords(NamedTuple):
    spellings: Integers
    """[words, 2]: the word and its capitals."""
    hints: Floats
    syntax: Integers
    """[words, 3]: the tag, the head and the relation, or `IGNORED`. A root is its own head."""


class Frame(NamedTuple):
    position: int
    rolesets: tuple[str, ...]
    options: Integers
    """[rolesets, 2]: the row of each, and its partner's position."""
    hints: Floats


class Numbering:
    """By the tables, but with the counts of `lexicon`."""

    def __init__(self, tables: RoleTables, lexicon: Lexicon) -> None:
        self._tables, self._lexicon = tables, lexicon
        self._word_hints = lru_cache(_REMEMBERED_FORMS)(lexicon.word_hints)

    def words(self, sentence: Sentence) -> NumberedWords:
        """A tree whose relations are those of another scheme counts as none."""
        features, values = self._tables.features, word_features(sentence.words)
        rows = {name: table.rows(values[name]) for name, table in features.items()}
        tags, relations = (
            np.where(rows[name] == UNKNOWN, IGNORED, rows[name]) for name in ("tag", "relation")
        )
        heads = np.array([(word.head or at) - 1 for at, word in enumerate(sentence.words, 1)])
        if not sentence.has_tree or "relation" in foreign_features(sentence, features):
            heads[:] = relations[:] = IGNORED
        return NumberedWords(
            np.stack([rows["word"], rows["caps"]], axis=1),
            np.array([self._word_hints(word.form.lower()) for word in sentence.words], np.float32),
            np.stack([tags, heads, relations], axis=1),
        )

    def frame(self, sentence: Sentence, position: int) -> Frame:
        """With the rolesets that are open to the word."""
        rolesets, partners, hints = zip(
            *self._lexicon.options(sentence.words, position), strict=True
        )
        options = np.stack([self._tables.rolesets.rows(rolesets), partners], axis=1)
        return Frame(position, rolesets, options, np.array(hints, np.float32))


class WordBatch(NamedTuple):
    """Each is [sentences, ...]."""

    states: torch.Tensor
    attention: torch.Tensor
    """With `states`, the encoder's `Reading`."""
    spellings: torch.Tensor
    hints: torch.Tensor
    syntax: torch.Tensor
    is_example: torch.Tensor
    """Whether it is one of PropBank's, which favour rare senses and often leave a role out."""

    @classmethod
    def of(
        cls, sentences: Sequence[NumberedWords], states: torch.Tensor, attention: torch.Tensor
    ) -> "WordBatch":
        """Of ordinary text, on the device of the reading."""
        spellings, hints, syntax = zip(*sentences, strict=True)
        device = states.device
        numbers = padded(spellings, device), padded(hints, device), padded(syntax, device, IGNORED)
        is_example = torch.zeros(len(sentences), dtype=torch.bool, device=device)
        return cls(states.float(), attention.float(), *numbers, is_example)


class FrameBatch(NamedTuple):
    """Each is [frames, ...]."""

    owners: torch.Tensor
    positions: torch.Tensor
    options: torch.Tensor
    hints: torch.Tensor

    @classmethod
    def of(cls, by_sentence: Sequence[Sequence[Frame]], device: torch.device) -> "FrameBatch":
        """There must be a frame."""
        frames = [frame for own in by_sentence for frame in own]
        positions = [np.array([frame.position for frame in own], np.int64) for own in by_sentence]
        owners, places = numbered_rows(positions, device).unbind(1)
        return cls(
            owners,
            places,
            padded([frame.options for frame in frames], device),
            padded([frame.hints for frame in frames], device),
        )
