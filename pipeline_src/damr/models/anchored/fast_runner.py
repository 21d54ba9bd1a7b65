"""The joint network in ONNX Runtime, which is how a CPU parses."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from damr.models.anchored import fast_heads
from damr.models.anchored.inference import (
    Chances,
    Numbers,
    Relations,
    likely_pairs,
    relation_records,
)
from damr.models.anchored.shape import DISTANCE_STEPS, Shape
from damr.nn.fast_encoder import FastEncoder
from damr.nn.pieces import Pieces
from damr.nn.runtime import Array
from damr.nn.stored_encoder import open_fast_encoder
from damr.nn.tensors import FILE_NAME, Tensors
from damr.nn.workers import usable_workers
from damr.text.tokens import MAX_TOKENS, Token

_LEAST_BATCH_PIECES, _MOST_BATCH_PIECES = 192, 400
_BATCHES_A_CHUNK = 32
"""Larger batches multiply faster, but with too few a core idles while the last one ends."""
_OFFSETS = np.arange(-MAX_TOKENS, MAX_TOKENS)
_DISTANCES = np.digitize(abs(_OFFSETS), DISTANCE_STEPS) * np.sign(_OFFSETS) + len(DISTANCE_STEPS)


class FastRunner:
    """A `Runner`."""

    def __init__(self, encoder: FastEncoder, members: Sequence[Tensors], layers: int) -> None:
        self.encoder = encoder
        self.words = fast_heads.word_program(members, layers)
        self.concepts = fast_heads.concept_program(members)
        self.pairs = fast_heads.pair_program(members)
        self.roles = fast_heads.role_program(members)
        self.extents = fast_heads.extent_program(members) if members[0].under("extents") else None

    @classmethod
    def load(cls, folder: Path) -> "FastRunner | None":
        """From a network's folder; None if its encoder is one for PyTorch."""
        shape, tensors = Shape.load(folder), Tensors.read(folder / FILE_NAME)
        encoder = open_fast_encoder(folder / "encoder", tensors.under("encoder.model"), shape.int8)
        members = [tensors.under(f"members.{number}") for number in range(shape.members)]
        return cls(encoder, members, shape.layers) if encoder else None

    def workers(self) -> int:
        """Each runs a batch on one core."""
        return usable_workers()

    def pieces(self, tokens: Sequence[Token]) -> Pieces:
        """As its encoder splits them."""
        return self.encoder.pieces(tokens)

    def batches(self, pieces: Sequence[Pieces]) -> list[list[int]]:
        """Of sentences that the encoder pads alike, the earliest first."""
        even = sum(len(item.ids) for item in pieces) // _BATCHES_A_CHUNK
        return self.encoder.batches(pieces, min(max(even, _LEAST_BATCH_PIECES), _MOST_BATCH_PIECES))

    def run(self, pieces: Sequence[Pieces], words: Sequence[Numbers]) -> "_Run":
        """Several threads may call it at once."""
        return _Run(self, pieces, words)


class _Member(NamedTuple):
    """What one set of heads has worked out for a sentence."""

    nodes: Array
    pairs: Array
    edges: Array
    parent: Array


class _Run:
    def __init__(
        self, runner: FastRunner, pieces: Sequence[Pieces], words: Sequence[Numbers]
    ) -> None:
        self._runner = runner
        states, self._attention = runner.encoder.read(pieces)
        features = np.zeros((*states.shape[:2], words[0].shape[1]), np.int64)
        for padded, rows in zip(features, words, strict=True):
            padded[: len(rows)] = rows
        self._lengths = lengths = np.array([len(rows) for rows in words], np.int32)
        self.tags, self.categories, self.hosted, *self._states = runner.words(
            states, features, lengths
        )

    def choose(self, spans: list[tuple[int, int, int]], options: list[Numbers]) -> Chances:
        sentence, first, last = np.array(spans).T
        starts = sentence * self.tags.shape[1]
        counts = np.array([len(rows) for rows in options])
        is_option = np.arange(counts.max()) < counts[:, None]
        places = np.where(is_option, is_option.cumsum().reshape(is_option.shape) - 1, -1)
        flat = (states.reshape(-1, states.shape[2]) for states in self._states)
        owners = is_option.nonzero()[0]
        return self._runner.concepts(
            starts + first, starts + last, np.concatenate(options), owners, places, *flat
        )[0]

    def relate(self, rows: Sequence[Numbers], presence: Sequence[Chances]) -> list[Relations]:
        return [self._relate(at, *pair) for at, pair in enumerate(zip(rows, presence, strict=True))]

    def _relate(self, sentence: int, rows: Numbers, presence: Chances) -> Relations:
        """One sentence at a time, since padding would cost by its square."""
        first, last, is_hosted = rows[:, :3].T
        distances = 4 * _DISTANCES[first + MAX_TOKENS - first[:, None]]
        distances += 2 * is_hosted[:, None] + is_hosted
        nodes = first, last, rows[:, 3:], presence, distances, np.eye(len(rows), dtype=bool)
        words = (array[sentence] for array in (self._attention, *self._states))
        edges, marks, top, *kept = self._runner.pairs(*nodes, *words)
        pairs = likely_pairs(edges, presence)
        members = [_Member(*kept[at : at + 4]) for at in range(0, len(kept), 4)]
        (roles,) = self._runner.roles(pairs, *chain(*((one.nodes, one.pairs) for one in members)))
        records = relation_records(pairs, edges, roles)
        return Relations(marks, top, records, self._extents(sentence, first, members))

    def _extents(self, sentence: int, hosts: Numbers, members: list[_Member]) -> Chances | None:
        if not self._runner.extents:
            return None
        length = self._lengths[sentence]
        offsets = np.arange(length) - hosts[:, None]
        itself = np.eye(len(hosts), dtype=np.float32)
        given: list[Array] = [offsets.astype(np.float32), _DISTANCES[offsets + MAX_TOKENS], itself]
        for words, member in zip(self._states, members, strict=True):
            given += words[sentence, :length], member.nodes, member.edges, member.parent
        return self._runner.extents(*given)[0]
