"""The `neighbours` section of params.yaml."""

from pydantic import Field

from damr.settings import Settings


class NeighbourSettings(Settings):
    words: tuple[str, ...] = Field(
        default=("red", "three", "river", "mother", "walk"), max_length=30
    )
    size: int = Field(default=8, ge=2, le=50, description="words grown from each, itself included")
