"""The sizes of a joint network, which are known without PyTorch."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from damr.store.versions import Format

FORMAT = Format("joint network", 2)

DISTANCE_STEPS = (1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 23, 32)
"""In words: where each class of distances between two nodes begins."""
SQUARINGS = 3
"""Of the tree's matrix, which then reaches descendants 15 levels down."""
IMPOSSIBLE = -1e4
"""As a logit."""


class Labels(NamedTuple):
    """How many a formalism has of each."""

    features: int
    tags: int
    categories: int
    hosted: int
    roles: int
    marks: int
    has_extents: bool = False


@dataclass(frozen=True)
class Shape:
    hidden: int
    layers: int
    members: int
    dropout: float
    int8: bool = False
    """Whether parsing may round the encoder's weights."""

    def save(self, folder: Path) -> None:
        """Into a network's folder."""
        FORMAT.write_json(folder / "network.json", asdict(self))

    @classmethod
    def load(cls, folder: Path) -> "Shape":
        """From a network's folder."""
        return cls(**FORMAT.read_json(folder / "network.json"))
