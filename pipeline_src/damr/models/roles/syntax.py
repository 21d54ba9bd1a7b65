"""The lower half of the network: the state of each word, in a tree that is given or guessed.

A BiLSTM reads the encoder's states, and learns to tag and parse as a side task. Its tree stays a
matrix of probabilities, in which a given tree is one of zeros and ones. So the layers above read
both alike, and a doubtful attachment counts for both of its heads.
"""

from typing import NamedTuple

import torch
from torch import nn
from torch.nn.functional import one_hot

from damr.models.roles.batches import WordBatch
from damr.models.roles.lexicon import WORD_HINTS
from damr.models.roles.tables import RoleTables
from damr.nn.features import FeatureSum
from damr.nn.lstm import BiLstm
from damr.nn.vocabulary import PADDING

FORBIDDEN = -1e4
LABEL_WIDTH = 48
DISTANCES = 25
WAYS = 11

_SPELLING_WIDTH = 32


class ReadingShape(NamedTuple):
    """Of an encoder's `Reading`."""

    taps: int
    width: int
    heads: int


class Parsed(NamedTuple):
    """Each is [sentences, words, ...]."""

    is_word: torch.Tensor
    vectors: torch.Tensor
    """The encoder's, standardised and mixed."""
    attention: torch.Tensor
    states: torch.Tensor
    """They end with `labels`."""
    labels: torch.Tensor
    """The tag and the relation, as a vector."""
    heads: torch.Tensor
    """The probability of each word as the head."""
    guesses: tuple[torch.Tensor, ...]
    """The logits of the tag, the head and the relation."""


class SharedDropout(nn.Module):
    """One mask for all words of a row. On a CPU, drawing a mask for each would take long."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self._share = share

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        """[rows, words, width]"""
        if not self.training:
            return values
        lots = torch.rand_like(values[:, :1])
        return values * ((lots >= self._share) / (1 - self._share))


class Syntax(nn.Module):
    def __init__(
        self, tables: RoleTables, shape: ReadingShape, hidden: int, layers: int, dropout: float
    ) -> None:
        super().__init__()
        width, half = 2 * hidden, (hidden + 1) // 2
        self.width = width + LABEL_WIDTH
        words, caps, tags, relations = (
            len(tables.features[name]) for name in ("word", "caps", "tag", "relation")
        )
        self.dropout = SharedDropout(dropout)
        self.centres = nn.Buffer(torch.zeros(shape.taps, shape.width))
        self.spreads = nn.Buffer(torch.ones(shape.taps, shape.width))
        self.mix = nn.Parameter(torch.full((shape.taps, shape.width), 1 / shape.taps))
        self.spellings = FeatureSum([words, caps], _SPELLING_WIDTH)
        self.word = nn.Linear(shape.width + _SPELLING_WIDTH + WORD_HINTS, width)
        self.word_norm, self.read_norm, self.norm = (nn.LayerNorm(width) for _ in range(3))
        self.lstm = BiLstm(width, hidden, layers, dropout)
        self.tags = nn.Linear(width, tags)
        self.ends = nn.Linear(width, 4 * half)
        self.arc = nn.Linear(half, half)
        self.arc_attention = nn.Linear(shape.heads, 2, bias=False)
        self.arc_distances = nn.Parameter(torch.zeros(DISTANCES))
        self.relations = nn.Linear(2 * half, relations)
        self.labels = nn.Linear(tags + relations + 1, LABEL_WIDTH)
        nn.init.normal_(self.labels.weight, std=0.5)
        self.messages = nn.Linear(self.width, 2 * half)
        self.kin = nn.Sequential(
            nn.Linear(self.width + 2 * half, hidden), nn.ReLU(), nn.Linear(hidden, width)
        )

    def standardise(self, states: torch.Tensor) -> None:
        """By a sample, [words, taps, width]. A few of RoBERTa's features are 50 times the rest."""
        self.centres.copy_(states.mean(0))
        self.spreads.copy_(states.std(0, correction=0).clamp(min=1e-2))

    def forward(self, words: WordBatch) -> Parsed:
        """Whatever `words.syntax` holds is used in place of the guess."""
        is_word = words.spellings[..., 0] != PADDING
        vectors = self.dropout(((words.states - self.centres) * (self.mix / self.spreads)).sum(2))
        inputs = torch.cat([vectors, 3 * self.spellings(words.spellings), words.hints], dim=-1)
        inputs = self.dropout(self.word_norm(self.word(inputs)))
        states = self.read_norm(inputs + 4 * self.lstm(inputs, is_word.sum(1)))

        attention = words.attention.sqrt()
        ends = self.dropout(nn.functional.leaky_relu(self.ends(states), 0.1))
        below, above, own, other = ends.chunk(4, dim=-1)
        to, fro = (4 * self.arc_attention(attention)).unbind(-1)
        steps = torch.arange(is_word.shape[1], device=is_word.device)
        arcs = self.arc(below) @ above.mT / 2 + to + fro.mT
        arcs = arcs + 4 * self.arc_distances[distances(steps, len(steps))]
        arcs = arcs.masked_fill(~is_word[:, None], FORBIDDEN)
        guesses = (
            self.tags(states),
            arcs,
            self.relations(torch.cat([own, arcs.softmax(-1) @ other], dim=-1)),
        )
        tags, heads, relations = map(_given_or_guessed, words.syntax.unbind(-1), guesses)
        heads = heads * (is_word[..., None] & (steps != steps[:, None]))

        labels = self.labels(torch.cat([tags, relations, words.syntax[..., 1:2] >= 0], dim=-1))
        labelled = torch.cat([states, labels], dim=-1)
        down, up = self.messages(labelled).relu().chunk(2, dim=-1)
        kin = self.kin(torch.cat([labelled, heads @ down, heads.mT @ up], dim=-1))
        states = torch.cat([self.dropout(self.norm(states + kin)), labels], dim=-1)
        return Parsed(is_word, vectors, attention, states, labels, heads, guesses)


def _given_or_guessed(given: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
    certain = one_hot(given.clamp(min=0), logits.shape[-1]).to(logits.dtype)
    return torch.where(given[..., None] >= 0, certain, logits.softmax(-1))


def distances(positions: torch.Tensor, words: int) -> torch.Tensor:
    """[positions, words]: from each position to each word, as one of `DISTANCES` classes."""
    steps = torch.arange(words, device=positions.device) - positions[:, None]
    return steps.clamp(-(DISTANCES // 2), DISTANCES // 2) + DISTANCES // 2


def ancestors(heads: torch.Tensor) -> torch.Tensor:
    """[sentences, words, words]: the probability that the second is the first, or is above it."""
    reach = heads + torch.eye(heads.shape[1], device=heads.device)
    for _ in range(3):  # to 15 steps
        heads = heads @ heads
        reach = reach + reach @ heads
    return reach.clamp(max=1)


def ways(heads: torch.Tensor) -> torch.Tensor:
    """[sentences, words, words, `WAYS`]: the probabilities that the second word is so many steps up
    from the first, and then so many down."""
    up = [heads, twice := heads @ heads, twice @ heads]
    down = [heads.mT, *(one @ heads.mT for one in up)]
    farther = [one @ heads.mT for one in down[:2]]
    above = ancestors(heads.detach())
    return torch.stack([*up, *down, *farther, above, above.mT], dim=-1)
