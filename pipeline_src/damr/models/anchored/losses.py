"""What one set of heads gets wrong on a batch of training sentences."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, nll_loss

from damr.models.anchored.network import Heads, WordScores
from damr.models.anchored.relations import Nodes, Pairs, edge_chances
from damr.models.anchored.targets import Targets
from damr.nn.encoder import Reading
from damr.nn.padding import IGNORED, numbered_rows, padded


@dataclass(frozen=True)
class Batch:
    """The arrays of `Targets`, padded, or joined under their sentence's number."""

    words: torch.Tensor
    lengths: torch.Tensor
    tags: torch.Tensor
    categories: torch.Tensor
    hosted: torch.Tensor
    choices: torch.Tensor
    options: torch.Tensor
    option_counts: torch.Tensor
    nodes: Nodes
    marks: torch.Tensor
    edges: torch.Tensor
    parents: torch.Tensor
    extents: torch.Tensor | None

    @classmethod
    def of(cls, sentences: Sequence[Targets], device: torch.device) -> "Batch":
        """The sentences' targets, padded to one length and on `device`."""
        options = [found.features for item in sentences for found in item.options]
        presence = padded([np.ones(len(item.nodes), np.float32) for item in sentences], device)
        extents = [item.extents for item in sentences if item.extents is not None]
        return cls(
            padded([item.words for item in sentences], device),
            torch.tensor([len(item.words) for item in sentences], device=device),
            padded([item.tags for item in sentences], device, IGNORED),
            padded([item.categories for item in sentences], device, IGNORED),
            numbered_rows([item.hosted for item in sentences], device),
            numbered_rows([item.choices for item in sentences], device),
            torch.as_tensor(np.concatenate(options or [np.empty(0, int)]), device=device),
            torch.tensor([len(rows) for rows in options], device=device),
            Nodes.of(padded([item.nodes for item in sentences], device), presence),
            padded([item.marks for item in sentences], device),
            numbered_rows([item.edges for item in sentences], device),
            padded([item.parents for item in sentences], device, IGNORED),
            padded(extents, device, IGNORED) if extents else None,
        )


def loss(heads: Heads, reading: Reading, batch: Batch) -> torch.Tensor:
    """Summed over the batch. Concepts and relations are learnt for the gold nodes."""
    scores = heads.read(reading, batch.words, batch.lengths)
    is_word = torch.arange(batch.words.shape[1], device=batch.words.device) < batch.lengths[:, None]
    total = (
        _choice(scores.tags, batch.tags)
        + _choice(scores.categories, batch.categories)
        + _yes_or_no(scores.hosted, _cells(scores.hosted, batch.hosted), is_word)
    )
    if len(batch.choices):
        total = total + _choice(_concepts(heads, scores, batch), batch.choices[:, 3])
    is_node = batch.nodes.presence > 0
    parent, is_inverted = batch.parents.unbind(-1)
    parents = torch.where(parent == IGNORED, IGNORED, parent + is_node.shape[1] * is_inverted)
    rounds = heads.relate(reading, scores.states, batch.nodes)
    for pairs in rounds:
        edges = _cells(pairs.edge, batch.edges[:, :3])
        total = total + (
            _yes_or_no(pairs.edge, edges, is_node[:, :, None] & is_node[:, None])
            + nll_loss(
                pairs.parent.flatten(1, 2).mT.flatten(0, 1), parents.flatten(), reduction="sum"
            )
            + _choice(_labels(heads, pairs, batch), batch.edges[:, 3])
        ) / len(rounds)
    if heads.extents and batch.extents is not None:
        extents = heads.extents(rounds[-1], batch.nodes, scores.states, batch.lengths)
        total = total + _choice(extents, batch.extents)
    return total + _yes_or_no(heads.mark(rounds[-1]), batch.marks, is_node)


def tally(heads: Heads, reading: Reading, batch: Batch) -> Counter[tuple[str, str]]:
    """For each head, its "right", "predicted" and "gold" answers."""
    counts: Counter[tuple[str, str]] = Counter()

    def add(head: str, right: torch.Tensor, predicted: torch.Tensor, gold: torch.Tensor) -> None:
        for name, flags in {"right": right, "predicted": predicted, "gold": gold}.items():
            counts[head, name] += int(flags.sum())

    scores = heads.read(reading, batch.words, batch.lengths)
    is_word, tags = batch.tags != IGNORED, scores.tags.argmax(-1)
    add("tags", (tags == batch.tags) & (tags > 0), (tags > 0) & is_word, batch.tags > 0)
    found, gold = (scores.hosted > 0) & is_word[..., None], _cells(scores.hosted, batch.hosted) > 0
    add("implicit", found & gold, found, gold)
    is_name = batch.categories != IGNORED
    add("categories", scores.categories.argmax(-1) == batch.categories, is_name, is_name)
    if len(batch.choices):
        right = _concepts(heads, scores, batch).argmax(-1) == batch.choices[:, 3]
        add("concepts", right, right | True, right | True)
    pairs, is_node = heads.relate(reading, scores.states, batch.nodes)[-1], batch.nodes.presence > 0
    found = (edge_chances(pairs) > 0.5) & is_node[:, :, None] & is_node[:, None]
    right = _labels(heads, pairs, batch).argmax(-1) == batch.edges[:, 3]
    add("relations", right & found[batch.edges[:, :3].unbind(-1)], found, right | True)
    found = (heads.mark(pairs) > 0) & is_node[..., None]
    add("attributes", found & (batch.marks > 0), found, batch.marks > 0)
    if heads.extents and batch.extents is not None:
        ends = heads.extents(pairs, batch.nodes, scores.states, batch.lengths).argmax(-1)
        has_span = batch.extents[..., 0] != IGNORED
        add("extents", (ends == batch.extents).all(-1), has_span, has_span)
    return counts


def _concepts(heads: Heads, scores: WordScores, batch: Batch) -> torch.Tensor:
    return heads.choose(scores.states, batch.choices[:, :3], batch.options, batch.option_counts)


def _labels(heads: Heads, pairs: Pairs, batch: Batch) -> torch.Tensor:
    return heads.relater.labels(pairs, batch.edges[:, :3])


def _cells(like: torch.Tensor, indices: torch.Tensor) -> torch.Tensor:
    """Zeros, with a one at each row of `indices`."""
    cells = torch.zeros_like(like)
    cells[indices.unbind(-1)] = 1
    return cells


def _choice(logits: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    return cross_entropy(logits.flatten(0, -2), right.flatten(), reduction="sum")


def _yes_or_no(logits: torch.Tensor, truth: torch.Tensor, counted: torch.Tensor) -> torch.Tensor:
    return binary_cross_entropy_with_logits(logits[counted], truth[counted], reduction="sum")
