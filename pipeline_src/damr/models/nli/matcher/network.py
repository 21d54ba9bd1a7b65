"""The matcher's network. The package's docstring lists its steps."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import linear, normalize, pad

from damr.corpus.tables import LABELS
from damr.models.nli.matcher.batches import WORDLESS_CONCEPTS, Nodes, Pairs
from damr.models.nli.matcher.graphs import Labels
from damr.models.nli.matcher.reading import PairReading
from damr.models.nli.matcher.settings import MatcherSettings

_OWN_FAMILY = ("ARG0", "ARG1")
_FAMILIES = len(_OWN_FAMILY) + 3
"""Links agree if they are of one family: one of the above, other Args, Nargs, or word order."""
_AGREEMENTS = 4 * _FAMILIES * 2
_MASKED = -1e9
_FUNCTION_WORD = 0.1


class Widths(NamedTuple):
    """Those of a reader's arrays."""

    vector: int
    likeness: int

    @classmethod
    def of(cls, reading: PairReading) -> "Widths":
        """Those of the reader that gave this."""
        return cls(reading.premise.shape[1], reading.likeness.shape[2])


class Standardiser(nn.Module):
    """A few of an encoder's features are 50 times the others."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.mean, self.scale = nn.Buffer(torch.zeros(width)), nn.Buffer(torch.ones(width))

    def fit(self, sample: Tensor) -> None:
        """To [items, width]."""
        self.mean.copy_(sample.mean(0))
        self.scale.copy_(1 / sample.std(0, correction=0).clamp(min=0.05))

    def forward(self, values: Tensor) -> Tensor:
        return torch.addcmul(-self.mean * self.scale, values, self.scale)


class Messages(nn.Module):
    """Each node hears its neighbours, through a gate for the link's label and direction."""

    def __init__(self, hidden: int, labels: int) -> None:
        super().__init__()
        self.of_family = nn.Parameter(torch.randn(_FAMILIES, 2, hidden) * 0.5)
        self.of_label = nn.Parameter(torch.zeros(labels, 2, hidden))
        self.update = nn.Linear(2 * hidden, hidden)

    def forward(self, states: Tensor, nodes: Nodes, families: Tensor) -> Tensor:
        gates = (self.of_label + self.of_family[families]).flatten(0, 1)
        rows = 2 * (nodes.labels % len(families))
        opened = gates.index_select(0, torch.cat([rows, rows + 1]))
        said = states.index_select(0, torch.cat([nodes.sources, nodes.targets]))
        said = said * (opened * nodes.strengths.repeat(2)[:, None])
        hearers = torch.cat([nodes.targets, nodes.sources])
        heard = torch.zeros_like(states).index_add_(0, hearers, said)
        updated: Tensor = states + self.update(torch.cat([states, heard], dim=-1)).relu()
        return updated


class MatcherNetwork(nn.Module):
    def __init__(self, widths: Widths, labels: Labels, settings: MatcherSettings) -> None:
        super().__init__()
        hidden, measures = settings.hidden, widths.likeness + 1
        own = {role: at for at, role in enumerate(_OWN_FAMILY)}
        families = [own.get(role, len(own)) for role in labels.args]
        families += [len(own) + 1] * len(labels.nargs) + [len(own) + 2]  # the last for NEXT_WORD
        self.families = nn.Buffer(torch.tensor(families), persistent=False)
        self.rate = settings.dropout

        self.vectors, self.likeness = Standardiser(widths.vector), Standardiser(widths.likeness)
        self.projection = nn.Linear(widths.vector, hidden)
        self.marks = nn.Linear(labels.marks, hidden, bias=False)
        self.wordless = nn.Embedding(WORDLESS_CONCEPTS, hidden, padding_idx=0)
        self.before = Messages(hidden, len(families))
        self.norm = nn.LayerNorm(hidden)
        self.keys = nn.Linear(hidden, hidden // 2)
        # Every measure grows with likeness, so alignment starts out nearly right.
        self.affinity = nn.Parameter(torch.full((1, measures), 5 / measures))
        self.unaligned = nn.Parameter(torch.tensor(2.0))
        self.comparison = nn.Linear(3 * hidden + 2 * measures + _AGREEMENTS, hidden)
        self.after = Messages(hidden, len(families))
        self.classifier = nn.Sequential(
            nn.Dropout(settings.dropout),
            nn.Linear(8 * hidden, hidden),
            nn.ReLU(),
            nn.Dropout(settings.dropout),
            nn.Linear(hidden, len(LABELS)),
        )

    def embed(self, sentences: Nodes) -> Tensor:
        """[sentences, vector + hidden]: the sums of the words' vectors, in which those in the AMR
        count most, and of the nodes' states. Each has length 1."""
        weights = (sentences.marks[:, 0] + _FUNCTION_WORD) * (sentences.wordless == 0)
        parts = self.vectors(sentences.vectors) * weights[:, None], self._states(sentences)
        return torch.cat([normalize(sentences.padded(part).sum(1)) for part in parts], dim=-1)

    def forward(self, pairs: Pairs) -> Tensor:
        """[pairs, labels], before the softmax."""
        left, right = pairs.premises, pairs.hypotheses
        ours, theirs = self._states(left), self._states(right)
        concepts = left.padded(left.concepts)[:, :, None], right.padded(right.concepts)[:, None]
        same_concept = (concepts[0] == concepts[1]) & (concepts[0] > 0)
        likeness = torch.cat([self.likeness(pairs.likeness), 3 * same_concept[..., None]], dim=-1)
        keys = left.padded(self.keys(ours)), right.padded(self.keys(theirs))
        scores = keys[0] @ keys[1].mT * keys[0].shape[-1] ** -0.5
        scores = scores + linear(likeness, self.affinity)[..., 0] - self.unaligned

        sides = _Side(left, ours, self._links(left)), _Side(right, theirs, self._links(right))
        premise, hypothesis = _pooled(ours, left), _pooled(theirs, right)
        found = [
            self._compare(sides[0], sides[1], scores, likeness),
            self._compare(sides[1], sides[0], scores.mT, likeness.transpose(1, 2)),
            premise - hypothesis,
            premise * hypothesis,
        ]
        logits: Tensor = self.classifier(torch.cat(found, dim=-1))
        return logits

    def _states(self, nodes: Nodes) -> Tensor:
        states = self.projection(self._dropped(self.vectors(nodes.vectors), nodes))
        states = states + self.marks(nodes.marks) + self.wordless(nodes.wordless)
        normalised: Tensor = self.norm(self.before(states, nodes, self.families))
        return normalised

    def _dropped(self, values: Tensor, nodes: Nodes) -> Tensor:
        """Dropout with one mask a sentence: drawing one a node would take a third of the time."""
        if not self.training:
            return values
        kept = torch.rand(len(nodes.mask), values.shape[1], device=values.device) >= self.rate
        return values * (kept / (1 - self.rate)).index_select(0, nodes.sentences)

    def _links(self, nodes: Nodes) -> Tensor:
        sentences, size = nodes.mask.shape
        cells = (
            nodes.sentences[nodes.sources],
            self.families[nodes.labels],
            nodes.places[nodes.sources],
            nodes.places[nodes.targets],
        )
        empty = nodes.strengths.new_zeros(sentences, _FAMILIES, size, size)
        return empty.index_put_(cells, nodes.strengths, accumulate=True)

    def _compare(self, own: "_Side", other: "_Side", scores: Tensor, likeness: Tensor) -> Tensor:
        """[pairs, 2 * hidden]. `scores` and `likeness` have a row for each of the `own` nodes."""
        nodes, is_other = own.nodes, other.nodes.mask[:, None]
        # The extra column stands for having no counterpart.
        alignment = pad(scores.masked_fill(~is_other, _MASKED), (0, 1)).softmax(-1)[..., :-1]
        counterparts = nodes.packed(alignment @ other.nodes.padded(other.states))
        measures = [
            (alignment[..., None] * likeness).sum(2),
            likeness.masked_fill(~is_other[..., None], _MASKED).amax(2),
            _agreement(own.links, other.links, alignment.detach()),
        ]
        states = own.states
        parts = [states, states - counterparts, states * counterparts]
        compared = self.comparison(torch.cat([*parts, nodes.packed(torch.cat(measures, -1))], -1))
        heard = self.after(self._dropped(compared.relu(), nodes), nodes, self.families)
        return _pooled(heard, nodes)


class _Side(NamedTuple):
    nodes: Nodes
    states: Tensor
    links: Tensor
    """[sentences, families, source, target]"""


def _agreement(own: Tensor, other: Tensor, alignment: Tensor) -> Tensor:
    """[sentences, nodes, `_AGREEMENTS`]. By family and direction, the weight of a node's links, and
    of those that the other sentence has too: as they are, in another family, or reversed."""
    mirrored = alignment[:, None] @ other @ alignment.mT[:, None]
    relations = mirrored[:, :-1].sum(1, keepdim=True)
    found = [own, own * mirrored, own * (relations - mirrored).relu(), own * relations.mT]
    return torch.cat([links.sum(end) for links in found for end in (2, 3)], dim=1).mT


def _pooled(states: Tensor, nodes: Nodes) -> Tensor:
    padded, mask = nodes.padded(states), nodes.mask[..., None]
    largest = (padded + _MASKED * ~mask).max(1).values
    return torch.cat([largest, padded.sum(1) / mask.sum(1)], dim=-1)
