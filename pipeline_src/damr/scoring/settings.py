"""The `score` section of params.yaml."""

from pydantic import Field

from damr.settings import Settings

NODE_LIMIT = 10_000


class ScoreSettings(Settings):
    resamples: int = Field(default=1000, ge=1, le=1_000_000, description="of the bootstrap")
    confidence: float = Field(default=0.95, gt=0, lt=1, description="of the bootstrap interval")
    seed: int = Field(default=1, ge=0, description="of the bootstrap and of the smatch package")
    node_limit: int = Field(
        default=NODE_LIMIT, ge=1, lt=2**31, description="search nodes for one pair of graphs"
    )
