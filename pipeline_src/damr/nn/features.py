"""Several features of a word, as one vector."""

from collections.abc import Sequence

import torch
from torch import nn

from damr.nn.vocabulary import PADDING, UNKNOWN

_HIDDEN_SHARE = 0.1


class FeatureSum(nn.Module):
    """The sum of a row from each of several lookup tables. Training hides some of the values."""

    def __init__(self, sizes: Sequence[int], width: int) -> None:
        super().__init__()
        ends = torch.tensor([0, *sizes]).cumsum(0)
        self.starts = nn.Buffer(ends[:-1], persistent=False)
        self.table = nn.EmbeddingBag(sum(sizes), width, mode="sum")
        nn.init.normal_(self.table.weight, std=0.05)

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        """[..., tables] to [..., width]."""
        if self.training:
            is_hidden = torch.rand(rows.shape, device=rows.device) < _HIDDEN_SHARE
            rows = rows.masked_fill(is_hidden & (rows != PADDING), UNKNOWN)
        sums: torch.Tensor = self.table((rows + self.starts).flatten(0, -2))
        return 2 * sums.view(*rows.shape[:-1], -1)
