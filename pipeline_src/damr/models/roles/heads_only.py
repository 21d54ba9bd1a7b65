"""The network of format version 1, which gives no phrases. It is kept to open those folders.

A BiLSTM reads a frozen encoder's states together with the words' own features. From the result come
whether a word is a predicate, its sense, and the role of each pair of a predicate and a word.
"""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import nn

from damr.formats.propositions.types import Sentence
from damr.models.labelling.batches import FARTHEST, FrameBatch, WordBatch
from damr.models.labelling.features import PATH_FEATURES, WORD_FEATURES
from damr.models.labelling.labeller import Labeller
from damr.models.labelling.network import FrozenReader, PredicateFinder, SenseClassifier, WordStates
from damr.models.labelling.storage import open_labeller
from damr.models.labelling.tables import SrlTables
from damr.models.roles.reader import tokens_of
from damr.models.roles.settings import SrlSettings
from damr.nn.features import FeatureSum
from damr.nn.frozen import FrozenEncoder
from damr.nn.lstm import BiLstm
from damr.nn.vocabulary import PADDING

_FEATURE_WIDTH = 64
_OF_THE_FORM = 2  # the first word features, which need no tagger or parser


def load_heads_only(folder: Path, device: torch.device) -> Labeller:
    """A damaged folder is an InputError that names the file."""

    def untrained(settings: SrlSettings, tables: SrlTables, encoder: Path) -> Labeller:
        reader = EncoderReader(FrozenEncoder.load(encoder, device, settings.int8))
        network = RecurrentNetwork(settings, tables, reader).to(device)
        return Labeller(settings, tables, reader, network, device)

    return open_labeller(folder, SrlSettings, untrained)


class EncoderReader(FrozenReader):
    def __init__(self, encoder: FrozenEncoder) -> None:
        self._encoder, self.width, self.heads = encoder, encoder.width, 2 * encoder.heads

    def read(self, sentences: Sequence[Sentence]) -> list[WordStates]:
        tokens = list(map(tokens_of, sentences))
        return [
            WordStates(states, torch.cat([attention, attention.transpose(0, 1)], dim=-1))
            for states, attention in self._encoder.read(tokens, with_attention=True)
        ]


class RecurrentNetwork(PredicateFinder):
    """A sentence is read once, for all its predicates. Its tree is used if it has one."""

    def __init__(self, settings: SrlSettings, tables: SrlTables, reader: FrozenReader) -> None:
        super().__init__()
        hidden, width = settings.hidden, 2 * settings.hidden
        self.features = FeatureSum(
            [len(tables.features[key]) for key in WORD_FEATURES], _FEATURE_WIDTH
        )
        self.word = nn.Linear(reader.width + _FEATURE_WIDTH, width)
        self.lstm = BiLstm(width, hidden, settings.layers, dropout=0)
        self.is_predicate = nn.Sequential(nn.Linear(width, hidden), nn.ReLU(), nn.Linear(hidden, 1))
        self.sense_layer = nn.Sequential(nn.Linear(width, hidden), nn.Tanh())
        self.senses = SenseClassifier(tables.senses.output_count, hidden)
        self.as_predicate, self.as_argument = nn.Linear(width, width), nn.Linear(width, width)
        self.paths = FeatureSum([len(tables.features[key]) for key in PATH_FEATURES], hidden)
        self.distances = nn.Embedding(2 * FARTHEST + 1, hidden)
        self.attention = nn.Linear(reader.heads, hidden)
        self.pair, self.rivals = nn.Linear(hidden, hidden), nn.Linear(hidden, hidden)
        self.roles = nn.Linear(hidden, len(tables.roles))

    def _read(self, words: WordBatch) -> torch.Tensor:
        features = words.features.clone()
        features[~words.has_tree, :, _OF_THE_FORM:] = PADDING
        inputs = self.word(torch.cat([words.vectors, self.features(features)], dim=-1))
        states: torch.Tensor = inputs + 2 * self.lstm(inputs, words.lengths)
        return states

    def _scores(
        self, states: torch.Tensor, words: WordBatch, frames: FrameBatch
    ) -> tuple[torch.Tensor, torch.Tensor]:
        predicates = states[frames.owners, frames.positions]
        own, gate = self.as_predicate(predicates)[:, None].chunk(2, dim=-1)
        other, gated = self.as_argument(states).index_select(0, frames.owners).chunk(2, dim=-1)
        paths = self.paths(frames.paths * words.has_tree[frames.owners, None, None])
        place = self.distances(frames.distances()) + self.attention(2 * frames.attention.sqrt())
        pairs = (own + other + gate * gated + paths + place).relu()
        # A word is judged beside the best that the predicate's other words offer.
        rivals = self.rivals((pairs * (frames.paths[..., :1] != PADDING)).max(1).values)
        roles = self.roles((self.pair(pairs) + rivals[:, None]).relu() + pairs)
        return self.senses(self.sense_layer(predicates), frames.options), roles

    def label(self, words: WordBatch, frames: FrameBatch) -> tuple[torch.Tensor, torch.Tensor]:
        senses, roles = self._scores(self._read(words), words, frames)
        return senses.argmax(-1), roles.argmax(-1)

    def find_predicates(self, words: WordBatch) -> torch.Tensor:
        """[sentences, words], true for a predicate."""
        logits: torch.Tensor = self.is_predicate(self._read(words))[..., 0]
        return (logits > 0) & (words.features[..., 0] != PADDING)
