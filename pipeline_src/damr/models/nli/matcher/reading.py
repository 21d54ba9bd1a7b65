"""What a frozen encoder reads in a premise and a hypothesis, given to it as one text."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray

from damr.models.nli.matcher.settings import ReaderSettings
from damr.nn.device import choose_device
from damr.nn.encoder import Encoder
from damr.nn.frozen import FrozenEncoder
from damr.nn.pieces import Pieces
from damr.store.versions import Format
from damr.text.lemmas import possible_lemmas
from damr.text.tokens import Token, tokenize

FORMAT = Format("pair reader", 1)
_DESCRIPTION = "reader.json"
_DIVIDER = Token(".", 0, 0, glued=False)
"""It keeps a place for the mark that ends the premise."""

Halves = NDArray[np.float16]
Floats = NDArray[np.float32]
Words = Sequence[Token]


class PairReading(NamedTuple):
    premise: Halves
    """[words, width]"""
    hypothesis: Halves
    likeness: Halves
    """[premise's words, hypothesis's words, measures]: whether they share a lemma, their cosine in
    several layers, and in every layer the most attention that each pays the other."""


class PairReader:
    """It has never seen a graph, and never learns."""

    def __init__(self, frozen: FrozenEncoder, int8: bool) -> None:
        self._frozen, self._int8 = frozen, int8
        self.encoder = frozen.encoder

    @classmethod
    def pretrained(cls, settings: ReaderSettings) -> Self:
        """One to be saved. `load` gives one that is ready to read fast."""
        encoder = Encoder.pretrained(settings.encoder, settings.encoder_layers)
        return cls(FrozenEncoder(encoder, torch.device("cpu"), int8=False), settings.int8)

    def save(self, folder: Path) -> None:
        """With the encoder's weights."""
        FORMAT.write_json(folder / _DESCRIPTION, {"int8": self._int8})
        self._frozen.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        """From what `save` wrote."""
        int8 = FORMAT.read_json(folder / _DESCRIPTION)["int8"]
        return cls(FrozenEncoder.load(folder, choose_device(device), int8), int8)

    def read(self, pairs: Sequence[tuple[str, str]]) -> list[PairReading]:
        """In order. The two sentences of a pair that is too long for the encoder are read apart."""
        sides = [(tokenize(premise), tokenize(hypothesis)) for premise, hypothesis in pairs]
        joined = {at: one for at, pair in enumerate(sides) if (one := self._joined(*pair))}
        places, found = list(joined), {}
        for number, states, attention in self._read(list(joined.values())):
            premise, hypothesis = sides[at := places[number]]
            left, right = slice(len(premise)), slice(len(premise) + 1, None)
            across = np.stack([attention[left, right], attention[right, left].swapaxes(0, 1)], 2)
            by_layer = across.reshape(*across.shape[:2], 2 * self.encoder.depth, -1).max(-1)
            found[at] = _reading(premise, hypothesis, states[left], states[right], by_layer)
        for at in set(range(len(sides))) - set(joined):
            unseen = np.zeros((*map(len, sides[at]), 2 * self.encoder.depth), np.float32)
            apart = self._states(sides[at])
            found[at] = _reading(*sides[at], apart[0], apart[1], unseen)
        return [found[at] for at in range(len(sides))]

    def read_alone(self, sentences: Sequence[str]) -> list[Halves]:
        """Each one's vectors, [words, width]."""
        return list(map(_vectors, self._states(list(map(tokenize, sentences)))))

    def _joined(self, premise: Words, hypothesis: Words) -> Pieces | None:
        pieces = self.encoder.pieces([*premise, _DIVIDER, *hypothesis])
        if pieces.firsts[-1] == len(pieces.ids) - 1:  # the last word got no piece
            return None
        pieces.ids[pieces.firsts[len(premise)]] = pieces.ids[-1]
        return pieces

    def _states(self, sentences: Sequence[Words]) -> list[Floats]:
        pieces = list(map(self.encoder.pieces, sentences))
        found = {at: states for at, states, _ in self._read(pieces)}
        return [found[at] for at in range(len(sentences))]

    def _read(self, texts: Sequence[Pieces]) -> Iterator[tuple[int, Floats, Floats]]:
        """A text's position, and its row of a `Reading`."""
        batches = self._frozen.batches(texts)
        readings = self._frozen.read_batches([texts[at] for at in batch] for batch in batches)
        for batch, reading in zip(batches, readings, strict=True):
            states, attention = (part.float().cpu().numpy() for part in reading)
            for row, at in enumerate(batch):
                words = len(texts[at].firsts)
                yield at, states[row, :words], attention[row, :words, :words]


def _reading(
    premise: Words, hypothesis: Words, left: Floats, right: Floats, attention: Floats
) -> PairReading:
    ours, theirs = (
        [set(possible_lemmas(token.form)) for token in side] for side in (premise, hypothesis)
    )
    shares_lemma = np.array([[[bool(one & other)] for other in theirs] for one in ours])
    measures = [shares_lemma, _cosines(left, right), np.sqrt(attention)]
    likeness = np.concatenate(measures, axis=-1).astype(np.float16)
    return PairReading(_vectors(left), _vectors(right), likeness)


def _vectors(states: Floats) -> Halves:
    """From [words, taps, width]."""
    vectors: Halves = states.mean(1).astype(np.float16)
    return vectors


def _cosines(left: Floats, right: Floats) -> Floats:
    """[left's words, right's words, taps]. A few huge features would make all words look alike,
    so each feature is first evened out over the pair."""
    states = np.concatenate([left, right]).swapaxes(0, 1)
    states = states - states.mean(1, keepdims=True)
    spread = np.sqrt(np.square(states).mean(1, keepdims=True))
    states /= spread + spread.mean(-1, keepdims=True) + 1e-6
    states /= np.linalg.norm(states, axis=-1, keepdims=True) + 1e-6
    cosines: Floats = states[:, : len(left)] @ states[:, len(left) :].swapaxes(1, 2)
    return cosines.transpose(1, 2, 0)
