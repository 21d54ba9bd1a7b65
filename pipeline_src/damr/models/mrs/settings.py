"""The section of params.yaml that the graph parser of EDS and DMRS reads."""

from pydantic import Field

from damr.models.anchored.settings import NetworkSettings


class MrsSettings(NetworkSettings):
    start_from: str | None = Field(default=None, min_length=1)
    """A joint AMR parser, ready or in a folder, whose network and sizes it takes."""
    sentences: int | None = Field(default=None, ge=1, description="to train on, drawn at random")
