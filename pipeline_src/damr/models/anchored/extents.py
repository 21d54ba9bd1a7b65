"""Each node's span in the sentence, found in the light of the graph around it.

A phrase mostly covers what hangs under its node, or under the node's parent. So each word is
described to a node by how likely it is to host such a descendant. A span's score is that of its two
ends, plus one for each word inside.
"""

import torch
from torch import nn

from damr.models.anchored.relations import Nodes, Pairs, distance_classes, edge_chances
from damr.models.anchored.shape import DISTANCE_STEPS, IMPOSSIBLE, SQUARINGS

_WIDTH = 64
_KINSHIPS = 7


class Extents(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.node = nn.Linear(width, 2 * _WIDTH)
        self.word = nn.Linear(width, 2 * _WIDTH)
        self.distance = nn.Embedding(2 * len(DISTANCE_STEPS) + 1, _WIDTH)
        nn.init.normal_(self.distance.weight, std=0.5)
        self.kinship = nn.Linear(_KINSHIPS, _WIDTH, bias=False)
        self.score = nn.Linear(_WIDTH, 3)

    def forward(
        self, pairs: Pairs, nodes: Nodes, words: torch.Tensor, lengths: torch.Tensor
    ) -> torch.Tensor:
        """Logits, [batch, nodes, (first, last), words], from the words' states."""
        places = torch.arange(words.shape[1], device=words.device)
        offsets = places - nodes.first[..., None]
        node, left = self.node(pairs.states).chunk(2, dim=-1)
        word, right = self.word(words).chunk(2, dim=-1)
        hidden = self.kinship(3 * _kinship(pairs, nodes, offsets == 0))
        hidden = hidden + self.distance(distance_classes(offsets)) + node[:, :, None]
        hidden = torch.addcmul(hidden, left[:, :, None], right[:, None]).add_(word[:, None]).relu_()
        first, last, inside = self.score(hidden).float().unbind(-1)
        so_far = inside.cumsum(-1)
        is_outside = (offsets < 0) | (places >= lengths[:, None, None])
        first = (first + inside - so_far).masked_fill(offsets > 0, IMPOSSIBLE)
        return torch.stack([first, (last + so_far).masked_fill(is_outside, IMPOSSIBLE)], dim=2)


@torch.no_grad()
def _kinship(pairs: Pairs, nodes: Nodes, is_host: torch.Tensor) -> torch.Tensor:
    """[batch, nodes, words, kinships], each a mean over the nodes of a word."""
    present = nodes.presence[:, :, None] * nodes.presence[:, None]
    itself = torch.eye(present.shape[1], device=present.device)
    edges = edge_chances(pairs) * present
    tree = steps = pairs.parent.exp().sum(1) * present * (1 - itself)
    below = itself + tree
    for _ in range(SQUARINGS):
        steps = steps @ steps
        below = below + below @ steps
    hosts = is_host * nodes.presence[..., None]
    means = hosts / hosts.sum(1, keepdim=True).clamp(min=1)
    own = below.clamp(max=1) @ means
    beside = tree.mT @ own
    has_node = means.sum(1, keepdim=True).expand_as(own)
    found = own, beside, tree.mT @ beside, edges @ own, tree.mT @ means, edges @ means, has_node
    return torch.stack(found, dim=-1).float()
