"""Sentence-level likelihood and Viterbi decoding (thesis 2.8 to 2.10)."""

import torch
from torch import nn

_FORBIDDEN = -1e4


class Transitions(nn.Module):
    """A path's score is the sum of its words' tag scores and of its steps from tag to tag.

    Tag scores are [sentences, words, tags], padded at the end; `lengths` are 1 or more.
    """

    def __init__(self, tags: int) -> None:
        super().__init__()
        self.first = nn.Parameter(torch.zeros(tags))
        self.steps = nn.Parameter(torch.zeros(tags, tags))

    def loss(self, scores: torch.Tensor, gold: torch.Tensor, lengths: torch.Tensor) -> torch.Tensor:
        """Each gold path's negative log-likelihood. A negative tag stands for any."""
        tags = torch.arange(scores.shape[-1], device=scores.device)
        of_gold = scores.masked_fill((gold[..., None] != tags) & (gold[..., None] >= 0), _FORBIDDEN)
        every, wanted = self._log_sum(torch.cat([scores, of_gold]), lengths.repeat(2)).chunk(2)
        return every - wanted

    def best_through(self, scores: torch.Tensor, lengths: torch.Tensor) -> torch.Tensor:
        """The score of the best path through each tag of each word.

        So each word's highest tag is that of the Viterbi path, and the others are still ranked.
        """
        words = scores.shape[1]
        ahead, behind = [self.first + scores[:, 0]], [torch.zeros_like(scores[:, 0])]
        for at in range(1, words):
            ahead.append((ahead[-1][:, :, None] + self.steps).amax(1) + scores[:, at])
            rest = (self.steps + (behind[-1] + scores[:, words - at])[:, None]).amax(2)
            behind.append(rest * (words - at < lengths)[:, None])
        return torch.stack(ahead, 1) + torch.stack(behind[::-1], 1)

    def _log_sum(self, scores: torch.Tensor, lengths: torch.Tensor) -> torch.Tensor:
        """Over all paths. A matrix product is far quicker than a logsumexp over pairs of tags."""
        factors, totals = self.steps.exp(), self.first + scores[:, 0]
        for at in range(1, scores.shape[1]):
            scale = totals.detach().amax(1, keepdim=True)
            longer = ((totals - scale).exp() @ factors).log() + scale + scores[:, at]
            totals = torch.where((at < lengths)[:, None], longer, totals)
        return totals.logsumexp(1)
