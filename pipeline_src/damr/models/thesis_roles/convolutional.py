"""The thesis's role and sense networks (3.2 to 3.19), for all the frames of a batch at once.

Three convolutions, each three words wide, are summed: over the words' features; over each word's
distance and path to the predicate; and over its distance to the word being labelled. The sum is
max-pooled over the sentence, a tanh layer scores the roles, and Viterbi picks their sequence.
Training uses the sentence-level likelihood. Senses have a network of the same kind, without the
third convolution.

The thesis looks up the distance to the labelled word and convolves it. One table is the same
function.
"""

from collections.abc import Sequence

import torch
from torch import nn
from torch.nn.functional import cross_entropy, pad

from damr.formats.propositions.types import Sentence
from damr.models.labelling.batches import FARTHEST, FrameBatch, WordBatch
from damr.models.labelling.features import PATH_FEATURES, WORD_FEATURES
from damr.models.labelling.network import FrozenReader, RoleNetwork, SenseClassifier, WordStates
from damr.models.labelling.tables import SrlTables
from damr.models.thesis_roles.settings import ThesisSrlSettings
from damr.nn.vectors import WordVectors
from damr.nn.viterbi import Transitions
from damr.nn.vocabulary import PADDING
from damr.text.tokens import MAX_TOKENS

# By its abbreviation, each feature's name and the width of its lookup table.
_OF_WORDS = {"C": ("caps", 5), "P": ("tag", 16), "HP": ("head_tag", 16), "DR": ("relation", 16)}
_OF_PATHS = {"GP": ("generic", 24), "LP5": ("labelled", 24)}
_WORD_WIDTH, _DISTANCE_WIDTH = 96, 12
_POSITION_BITS = (MAX_TOKENS - 1).bit_length()
_VALUE_LIMIT = 2 ** (29 - _POSITION_BITS)


class VectorReader(FrozenReader):
    def __init__(self, vectors: WordVectors) -> None:
        self._vectors, self.width = vectors, vectors.width

    def read(self, sentences: Sequence[Sentence]) -> list[WordStates]:
        found = (self._vectors.lookup([word.form for word in item.words]) for item in sentences)
        return [
            WordStates(torch.from_numpy(rows).half(), torch.zeros(len(rows), len(rows), 0))
            for rows in found
        ]


def _table(rows: int, width: int) -> nn.Embedding:
    table = nn.Embedding(rows, width)
    nn.init.normal_(table.weight, std=0.3)
    return table


class _Window(nn.Linear):
    """A convolution over each word and its two neighbours; the ends must be padded already."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(3 * inputs, outputs)

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return super().forward(torch.cat([rows[:, :-2], rows[:, 1:-1], rows[:, 2:]], dim=-1))


class _Convolutions(nn.Module):
    """The sum of the word-derived and the predicate convolution: [frames, words, hidden]."""

    def __init__(self, settings: ThesisSrlSettings, tables: SrlTables, vector_width: int) -> None:
        super().__init__()
        chosen = settings.features.split(",")

        def lookup_tables(widths: dict[str, int]) -> nn.ModuleDict:
            return nn.ModuleDict(
                {key: _table(len(tables.features[key]), widths[key]) for key in widths}
            )

        of_words = dict(
            [("word", _WORD_WIDTH), *(_OF_WORDS[key] for key in chosen if key in _OF_WORDS)]
        )
        of_paths = dict(_OF_PATHS[key] for key in chosen if key in _OF_PATHS)
        self.of_words, self.of_paths = lookup_tables(of_words), lookup_tables(of_paths)
        self.pretrained = nn.Linear(vector_width, _WORD_WIDTH) if "TW" in chosen else None
        if self.pretrained:
            nn.init.zeros_(self.of_words.get_parameter("word.weight"))
        self.distances = _table(2 * FARTHEST + 2, _DISTANCE_WIDTH)
        self.dropout = nn.Dropout(settings.dropout)
        self.word_window = _Window(sum(of_words.values()), settings.hidden)
        self.frame_window = _Window(_DISTANCE_WIDTH + sum(of_paths.values()), settings.hidden)

    def forward(self, words: WordBatch, frames: FrameBatch) -> torch.Tensor:
        features, paths = (pad(rows, (0, 0, 1, 1)) for rows in (words.features, frames.paths))
        parts = [
            table(features[..., WORD_FEATURES.index(key)]) for key, table in self.of_words.items()
        ]
        if self.pretrained:
            parts[0] = parts[0] + self.pretrained(pad(words.vectors, (0, 0, 1, 1)))
        of_words = self.word_window(self.dropout(torch.cat(parts, dim=-1)))
        distances = pad(frames.distances() + 1, (1, 1)) * (paths[..., 0] != PADDING)
        parts = [
            table(paths[..., PATH_FEATURES.index(key)]) for key, table in self.of_paths.items()
        ]
        of_frames = self.frame_window(torch.cat([self.distances(distances), *parts], dim=-1))
        summed: torch.Tensor = of_words.index_select(0, frames.owners) + of_frames
        return summed


def pool_around_each_word(
    values: torch.Tensor, by_distance: torch.Tensor, lengths: torch.Tensor
) -> torch.Tensor:
    """For each word i, the maximum over the words j of `values[:, j] + by_distance[j - i]`.

    `values` is [frames, words, width]. `by_distance` is [distances, width], with 0 in the middle,
    and its ends stand for all that is farther.

    The sums of all pairs are never held. They are compared as integers with j in the lowest bits,
    so that a running maximum also tells whose it is, and only the winners get a gradient.
    """
    frames, words, width = values.shape
    positions, reach = torch.arange(words, device=values.device), len(by_distance) // 2
    distances = (positions[:, None] - positions).clamp(-reach, reach) + reach
    with torch.no_grad():
        scale = _VALUE_LIMIT / torch.maximum(values.abs().amax(), by_distance.abs().amax())
        keys = ((values * scale).int() << _POSITION_BITS) + positions[:, None].int()
        keys.masked_fill_((positions >= lengths[:, None])[..., None], -(3 << 29))
        shifts = (by_distance * scale).int() << _POSITION_BITS
        best, sums = keys[:, :1] + shifts[distances[0]], torch.empty_like(keys)
        for other in range(1, words):
            torch.add(keys[:, other, None], shifts[distances[other]], out=sums)
            torch.maximum(best, sums, out=best)
        winners = (best & (1 << _POSITION_BITS) - 1).long()
    rows = (winners - positions[:, None]).clamp_(-reach, reach).add_(reach).view(-1, width)
    return values.gather(1, winners) + by_distance.gather(0, rows).view(frames, words, width)


class ConvolutionalNetwork(RoleNetwork):
    """Roles and senses share no weights, as in the thesis."""

    def __init__(
        self, settings: ThesisSrlSettings, tables: SrlTables, reader: FrozenReader
    ) -> None:
        super().__init__()
        width, roles = settings.hidden, len(tables.roles)
        self.for_roles = _Convolutions(settings, tables, reader.width)
        # Convolving a lookup table of distances gives another such table, one wider at each end.
        self.by_distance = nn.Parameter(torch.zeros(2 * FARTHEST + 3, width))
        self.by_distance.data[FARTHEST + 1, : width // 2] = 1
        self.roles = nn.Sequential(nn.Linear(width, width), nn.Tanh(), nn.Linear(width, roles))
        self.transitions = Transitions(roles)
        self.for_senses = _Convolutions(settings, tables, reader.width)
        self.sense_layer = nn.Sequential(
            nn.Linear(width, width), nn.Tanh(), nn.Dropout(settings.dropout)
        )
        self.senses = SenseClassifier(tables.senses.output_count, width)

    def _scores(self, words: WordBatch, frames: FrameBatch) -> tuple[torch.Tensor, torch.Tensor]:
        lengths = words.lengths[frames.owners]
        pooled = pool_around_each_word(self.for_roles(words, frames), 4 * self.by_distance, lengths)
        is_padding = frames.paths[..., :1] == PADDING
        context = self.for_senses(words, frames).masked_fill(is_padding, -1e4).max(1).values
        return self.senses(self.sense_layer(context), frames.options), self.roles(pooled)

    def loss(self, words: WordBatch, frames: FrameBatch) -> torch.Tensor:
        """A sum over the batch, so that every frame weighs the same."""
        senses, roles = self._scores(words, frames)
        of_roles = self.transitions.loss(roles, frames.roles, words.lengths[frames.owners])
        return of_roles.sum() + cross_entropy(senses, frames.senses, reduction="sum")

    def label(self, words: WordBatch, frames: FrameBatch) -> tuple[torch.Tensor, torch.Tensor]:
        senses, roles = self._scores(words, frames)
        paths = self.transitions.best_through(roles, words.lengths[frames.owners])
        return senses.argmax(-1), paths.argmax(-1)
