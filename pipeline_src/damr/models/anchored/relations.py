"""Scores for all pairs of nodes in one pass, and labels for the pairs that are asked about."""

from typing import NamedTuple

import torch
from torch import nn

from damr.models.anchored.shape import DISTANCE_STEPS, IMPOSSIBLE

_PAIR_WIDTH = 64
_RANK = 64


class Nodes(NamedTuple):
    """Each is [batch, nodes, ...]."""

    first: torch.Tensor
    """The position of its first word, or of its host."""
    last: torch.Tensor
    is_hosted: torch.Tensor
    features: torch.Tensor
    presence: torch.Tensor
    """The probability that it is a node at all; 0 for padding."""

    @classmethod
    def of(cls, rows: torch.Tensor, presence: torch.Tensor) -> "Nodes":
        """From padded rows of first word, last word, whether hosted, and then features."""
        first, last, is_hosted = rows[..., :3].unbind(-1)
        return cls(first, last, is_hosted, rows[..., 3:], presence)


class Pairs(NamedTuple):
    states: torch.Tensor
    """[batch, nodes, width]"""
    hidden: torch.Tensor
    """[batch, sources, targets, pair width]"""
    edge: torch.Tensor
    """[batch, sources, targets]: the logit that there is a relation."""
    parent: torch.Tensor
    """[batch, 2, parents, children]: the log-probability that a node hangs under another in the
    graph's spanning tree, by a plain or an inverted relation. The top hangs under itself."""


class PairScorer(nn.Module):
    """A biaffine score, plus one from distance and the encoder's attention between the words."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.ends = nn.Linear(width, 4 * _PAIR_WIDTH)
        self.biaffine = nn.Sequential(nn.Linear(width, 6 * _RANK), nn.Dropout(dropout))
        self.score = nn.Linear(_PAIR_WIDTH, 3)

    def forward(self, states: torch.Tensor, between: torch.Tensor, nodes: Nodes) -> Pairs:
        """One round. `states` is [sentences, nodes, width], and `between` describes each pair."""
        source, target, left, right = self.ends(states).chunk(4, dim=-1)
        hidden = torch.addcmul(between + source[:, :, None], left[:, :, None], right[:, None])
        hidden = hidden.add_(target[:, None]).relu_()
        heads, tails = self.biaffine(states).unflatten(-1, (2, 3, _RANK)).permute(2, 0, 3, 1, 4)
        scores = heads @ tails.mT / _RANK**0.5 + self.score(hidden).permute(0, 3, 1, 2)
        scores = scores.float()
        itself = torch.eye(states.shape[1], dtype=torch.bool, device=states.device)
        prior = torch.where(itself, 0, nodes.presence.log().clamp(min=IMPOSSIBLE)[:, :, None])
        plain, inverted = scores[:, 1] + prior, scores[:, 2].mT + prior
        parent = torch.cat([plain, inverted.masked_fill(itself, IMPOSSIBLE)], 1).log_softmax(1)
        edge = scores[:, 0].masked_fill(itself, IMPOSSIBLE)
        return Pairs(states, hidden, edge, parent.unflatten(1, (2, -1)))


class Relater(nn.Module):
    """Pairs are scored twice: between the rounds each node hears of its likely relations."""

    def __init__(self, width: int, heads: int, roles: int, dropout: float) -> None:
        super().__init__()
        self.distance = nn.Embedding(4 * (2 * len(DISTANCE_STEPS) + 1), _PAIR_WIDTH)
        nn.init.normal_(self.distance.weight, std=0.3)
        self.attention = nn.Linear(heads, 2 * _PAIR_WIDTH, bias=False)
        self.rounds = nn.ModuleList(PairScorer(width, dropout) for _ in range(2))
        self.hear = nn.Sequential(
            nn.Linear(2 * _PAIR_WIDTH + 2 * width, width), nn.ReLU(), nn.Dropout(dropout)
        )
        self.norm = nn.LayerNorm(width)
        self.label_ends = nn.Linear(width, 2 * width)
        self.label_pair = nn.Linear(_PAIR_WIDTH, width // 2)
        self.label = nn.Sequential(nn.ReLU(), nn.Dropout(dropout))
        self.role = nn.Linear(width // 2, roles)

    def forward(self, states: torch.Tensor, nodes: Nodes, attention: torch.Tensor) -> list[Pairs]:
        """Both rounds' scores. In the second, each node has heard of its likely neighbours."""
        between = self._between(nodes, attention)
        first = self.rounds[0](states, between, nodes)
        chance = edge_chances(first).detach()
        weight = chance * nodes.presence[:, :, None] * nodes.presence[:, None]
        weighed = first.hidden * weight[..., None]
        news = [weighed.sum(1), weighed.sum(2), weight @ states, weight.mT @ states]
        states = self.norm(states + self.hear(torch.cat(news, dim=-1)))
        return [first, self.rounds[1](states, between, nodes)]

    def labels(self, pairs: Pairs, chosen: torch.Tensor) -> torch.Tensor:
        """Logits, [chosen, roles], for rows of (sentence, source, target)."""
        sentence, source, target = chosen.unbind(-1)
        as_source, as_target = self.label_ends(pairs.states).chunk(2, dim=-1)
        source_term, left = as_source[sentence, source].chunk(2, dim=-1)
        target_term, right = as_target[sentence, target].chunk(2, dim=-1)
        between = self.label_pair(pairs.hidden[sentence, source, target])
        logits: torch.Tensor = self.role(
            self.label(source_term + target_term + left * right + between)
        )
        return logits.float()

    def _between(self, nodes: Nodes, attention: torch.Tensor) -> torch.Tensor:
        offsets = nodes.first[:, None] - nodes.first[:, :, None]
        kinds = 2 * nodes.is_hosted[:, :, None] + nodes.is_hosted[:, None]
        sentence = torch.arange(len(offsets), device=offsets.device)[:, None, None]
        attended = attention[sentence, nodes.first[:, :, None], nodes.first[:, None]]
        ahead, back = self.attention(attended.float().sqrt_().mul_(3)).chunk(2, dim=-1)
        between: torch.Tensor = self.distance(4 * distance_classes(offsets) + kinds)
        return between.add_(ahead).add_(back.transpose(1, 2))


def distance_classes(offsets: torch.Tensor) -> torch.Tensor:
    """For signed distances in words."""
    steps = torch.tensor(DISTANCE_STEPS, device=offsets.device)
    return torch.bucketize(offsets.abs(), steps, right=True) * offsets.sign() + len(steps)


def edge_chances(pairs: Pairs) -> torch.Tensor:
    """[batch, sources, targets], from both the pair's own score and the tree's."""
    plain, inverted = pairs.parent.exp().unbind(1)
    in_tree = (plain + inverted.mT).clamp(max=1)
    alone = pairs.edge.sigmoid()
    chance = torch.maximum((in_tree + alone) / 2, alone)
    return chance * (1 - torch.eye(chance.shape[1], device=chance.device))
