"""The joint network: an encoder, and one or more sets of heads whose answers are averaged."""

from pathlib import Path
from typing import NamedTuple

import torch
from torch import nn

from damr.errors import InputError
from damr.models.anchored.extents import Extents
from damr.models.anchored.relations import Nodes, Pairs, Relater
from damr.models.anchored.shape import IMPOSSIBLE, Labels, Shape
from damr.nn.encoder import Encoder, Reading
from damr.nn.encoder_record import EncoderRecord
from damr.nn.lstm import BiLstm
from damr.nn.tensors import FILE_NAME, Tensors
from damr.nn.weights import load_weights, save_weights

LABELLED_LAYERS = ("features", "tags", "categories", "hosted", "relater.role", "marks")
"""Those of the heads that have a row for each of a formalism's labels."""

_FEATURE_WIDTH = 64


class WordScores(NamedTuple):
    """Each is [batch, words, ...]; all but the states are logits."""

    states: torch.Tensor
    tags: torch.Tensor
    categories: torch.Tensor
    hosted: torch.Tensor


class Heads(nn.Module):
    """All that is above the encoder. `fast_heads` repeats it for parsing on a CPU."""

    def __init__(self, shape: Shape, encoder: Encoder, labels: Labels) -> None:
        super().__init__()
        width, dropout = 2 * shape.hidden, shape.dropout
        self.dropout = nn.Dropout(dropout)
        self.features = nn.EmbeddingBag(labels.features, _FEATURE_WIDTH, mode="sum", padding_idx=0)
        nn.init.normal_(self.features.weight[1:], std=0.1)
        self.mix = nn.Parameter(torch.zeros(encoder.taps))
        self.word = nn.Linear(encoder.width + _FEATURE_WIDTH, width)
        self.lstm = BiLstm(width, shape.hidden, shape.layers, dropout)
        self.word_head = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Dropout(dropout))
        self.tags = nn.Linear(width, labels.tags)
        self.categories = nn.Linear(width, labels.categories)
        self.hosted = nn.Linear(width, labels.hosted)
        nn.init.constant_(self.hosted.bias, -7)
        self.query = nn.Linear(width, _FEATURE_WIDTH)
        self.node = nn.Linear(2 * width + _FEATURE_WIDTH, width)
        self.node_norm = nn.LayerNorm(width)
        self.relater = Relater(width, encoder.heads, labels.roles, dropout)
        self.mark_head = nn.Sequential(nn.Linear(width, width // 2), nn.ReLU(), nn.Dropout(dropout))
        self.marks = nn.Linear(width // 2, labels.marks)
        nn.init.constant_(self.marks.bias, -5)
        self.extents = Extents(width) if labels.has_extents else None

    def read(self, reading: Reading, features: torch.Tensor, lengths: torch.Tensor) -> WordScores:
        """Each word's state, and its scores for tags, categories and hosted nodes."""
        mixed = (10 * self.mix).softmax(0) @ reading.states.float()
        mixed = nn.functional.layer_norm(mixed, mixed.shape[-1:])
        words = self.word(torch.cat([self.dropout(mixed), self._embed(features)], dim=-1))
        states = self.dropout(words) + 2 * self.lstm(words, lengths)
        hidden = self.word_head(states)
        outputs = (head(hidden).float() for head in (self.tags, self.categories, self.hosted))
        return WordScores(states, *outputs)

    def choose(
        self, states: torch.Tensor, spans: torch.Tensor, options: torch.Tensor, counts: torch.Tensor
    ) -> torch.Tensor:
        """Logits, [spans, most options], for rows of (sentence, first word, last word).

        `options` holds the features of all spans' options, of which each span has `counts`.
        """
        sentence, first, last = spans.unbind(-1)
        queries = self.query(states[sentence, first] + states[sentence, last]) / 4
        scores = (queries.repeat_interleave(counts, dim=0) * self._embed(options)).sum(-1).float()
        is_option = torch.arange(int(counts.max()), device=counts.device) < counts[:, None]
        return torch.full(is_option.shape, IMPOSSIBLE, device=scores.device).masked_scatter(
            is_option, scores
        )

    def relate(self, reading: Reading, states: torch.Tensor, nodes: Nodes) -> list[Pairs]:
        """The scores of every pair of `nodes`, for each round. The last round is the answer."""
        sentence = torch.arange(len(states), device=states.device)[:, None]
        parts = states[sentence, nodes.first], states[sentence, nodes.last]
        joined = torch.cat([*parts, 3 * self._embed(nodes.features)], dim=-1)
        rounds: list[Pairs] = self.relater(
            self.node_norm(self.node(joined)), nodes, reading.attention
        )
        return rounds

    def mark(self, pairs: Pairs) -> torch.Tensor:
        """Logits, [batch, nodes, marks]."""
        logits: torch.Tensor = self.marks(self.mark_head(pairs.states))
        return logits.float()

    def _embed(self, features: torch.Tensor) -> torch.Tensor:
        if self.training:  # whole features are hidden, so that none is relied on
            features = features * (torch.rand(features.shape, device=features.device) > 0.15)
        vectors: torch.Tensor = self.features(features.flatten(0, -2))
        return 2 * vectors.view(*features.shape[:-1], -1)


class JointNetwork(nn.Module):
    def __init__(self, shape: Shape, encoder: Encoder, labels: Labels) -> None:
        super().__init__()
        self.shape, self.encoder = shape, encoder
        self.members = nn.ModuleList(Heads(shape, encoder, labels) for _ in range(shape.members))

    @property
    def heads(self) -> list[Heads]:
        """One set for each member, all over the same encoder."""
        return [member for member in self.members if isinstance(member, Heads)]

    @property
    def device(self) -> torch.device:
        """Where the weights are, and so where inputs must be."""
        return self.heads[0].mix.device

    def check_nameable(self, model: Path) -> None:
        """Refuse the network of this folder if its encoder cannot be left to the hub."""
        if self.encoder.source is None:
            message = "its encoder has no name on the Hugging Face hub to be fetched by"
            raise InputError(message, model)
        if not self.encoder.is_untuned():
            raise InputError(
                f"its encoder was tuned, so it is no longer {self.encoder.source}: "
                "train adapters, with `adapter_rank`",
                model,
            )

    def save(self, folder: Path, *, ready: bool = False, in_bytes: bool = False) -> None:
        """`ready` keeps only what was trained, in float16 or `in_bytes`, and names the encoder."""
        self.shape.save(folder)
        self.encoder.save_description(folder / "encoder", by_name=ready)
        if ready:
            save_weights(self, folder, without=self._base_weights(), half=True, in_bytes=in_bytes)
        else:
            save_weights(self, folder)

    @classmethod
    def load(cls, folder: Path) -> "JointNetwork":
        """In the form that can be trained further: adapters are not merged."""
        network = cls(Shape.load(folder), Encoder.described(folder / "encoder"), _labels(folder))
        by_name = EncoderRecord.load(folder / "encoder").by_name
        load_weights(network, folder, without=network._base_weights() if by_name else ())
        return network

    def _base_weights(self) -> set[str]:
        return {f"encoder.{name}" for name in self.encoder.base_weights()}


def _labels(folder: Path) -> Labels:
    heads = Tensors.read(folder / FILE_NAME).under("members.0")
    try:
        features, tags, categories, hosted, roles, marks = (
            len(heads[f"{name}.weight"]) for name in LABELLED_LAYERS
        )
    except KeyError as error:
        raise InputError(f"damaged weights: no {error}", folder / FILE_NAME) from None
    has_extents = bool(heads.under("extents"))
    return Labels(features, tags, categories, hosted, roles, marks, has_extents)
