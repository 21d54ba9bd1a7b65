"""The two sentence encoders and the classifier (thesis 6.1.2 to 6.1.4).

An encoder maps features [sentences, rows, slots, width] and a mask [sentences, slots], which is
false on the padding at the end of each sentence, to vectors [sentences, hidden].
"""

import torch
from torch import Tensor, nn

from damr.corpus.tables import LABELS
from damr.nli.settings import NliSettings


class RankedRow(nn.Module):
    """One rank's relations, reduced to the vector K_r."""

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.projection = nn.Linear(width, hidden)
        self.lstm = nn.LSTM(hidden, hidden, batch_first=True)
        self.norm = nn.BatchNorm1d(hidden)

    def forward(self, features: Tensor, mask: Tensor) -> Tensor:
        projected = self.projection(features)
        states, _ = self.lstm(projected)
        pooled = (states + projected).relu().mul(mask[..., None]).amax(dim=1)
        normalised: Tensor = self.norm(pooled)
        return normalised


class BridgeEncoder(nn.Module):
    def __init__(self, width: int, hidden: int, rows: int) -> None:
        super().__init__()
        self.rows = nn.ModuleList(RankedRow(width, hidden) for _ in range(rows))

    def forward(self, features: Tensor, mask: Tensor) -> Tensor:
        vectors = [row(features[:, rank], mask) for rank, row in enumerate(self.rows)]
        return torch.stack(vectors).sum(dim=0)


class CbowEncoder(nn.Module):
    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.projection = nn.Linear(width, hidden)
        self.norm = nn.BatchNorm1d(hidden)

    def forward(self, features: Tensor, mask: Tensor) -> Tensor:
        projected = self.projection(features[:, 0]).relu()
        normalised: Tensor = self.norm(projected.mul(mask[..., None]).sum(dim=1))
        return normalised


class PairNetwork(nn.Module):
    """One encoder for both sentences, and a classifier that sees only their two vectors."""

    def __init__(self, encoder: nn.Module, settings: NliSettings) -> None:
        super().__init__()
        self.encoder = encoder
        self.classifier = nn.Sequential(
            nn.Dropout(settings.dropout),
            nn.Linear(3 * settings.hidden, settings.classifier_hidden),
            nn.ReLU(),
            nn.Dropout(settings.dropout),
            nn.Linear(settings.classifier_hidden, len(LABELS)),
        )

    def forward(self, features: Tensor, mask: Tensor) -> Tensor:
        """The premises come first, then their hypotheses. Gives scores [pairs, labels]."""
        premise, hypothesis = self.encoder(features, mask).chunk(2)
        # Entailment has a direction, so what either side has over the other is kept apart.
        difference = premise - hypothesis
        compared = [difference.relu(), (-difference).relu(), premise * hypothesis]
        scores: Tensor = self.classifier(torch.cat(compared, dim=-1))
        return scores
