"""The `construct` section of params.yaml."""

from pydantic import Field

from damr.settings import Settings


class ConstructSettings(Settings):
    threshold: float = Field(
        default=0.55, ge=0, le=1, description="below it, a relation must join two components"
    )
    attribute_threshold: float = Field(default=0.5, gt=0, le=1)
    outside_weight: float = Field(
        default=0.5, gt=0, description="scales the probability of tag O; lower gives more nodes"
    )
