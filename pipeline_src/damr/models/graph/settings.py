"""The sections of params.yaml that the joint parser reads."""

from typing import Annotated

from pydantic import Field

from damr.models.anchored.settings import NetworkSettings

Weights = dict[str, Annotated[float, Field(ge=0, le=100)]]
"""By corpus, how often an epoch shows each of its sentences, on average."""


class JointSettings(NetworkSettings):
    spoken_share: float = Field(default=0.25, ge=0, le=1)
    weights: Weights = Field(default_factory=dict, description="1 where not given")
    closing_weights: Weights = Field(default_factory=dict, description="0 for silver not given")
    guess_wiki: bool = Field(default=False, description="write `:wiki -` where no title is known")
    start_from: str | None = Field(default=None, description="a variant, to go on training")
    teacher: str | None = Field(default=None, description="a variant, to label unlabelled text")
    distilled: bool = Field(
        default=False, description="for a variant: `joint` is its teacher, and lends it its heads"
    )
    unlabelled_per_epoch: int = Field(default=2500, ge=1)
    leave_out: tuple[str, ...] = Field(default=(), description="neither trained nor stopped on")
