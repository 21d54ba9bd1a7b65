"""The sections of params.yaml that the graph parser of EDS and DMRS reads."""

from pydantic import Field

from damr.models.anchored.settings import NetworkSettings, PassSettings


class MrsSettings(NetworkSettings):
    start_from: str | None = Field(default=None, min_length=1)
    """A joint AMR parser, ready or in a folder, whose network and sizes it takes."""
    sentences: int | None = Field(default=None, ge=1, description="to train on, drawn at random")


class TuningSettings(PassSettings):
    """A second training, which goes on from the first."""

    epochs: int = Field(default=2, ge=1)
    tuned_layers: int = Field(default=12, ge=0, description="the highest ones; 0 freezes all")
    adapter_rank: int = Field(default=16, ge=0, description="tune them through adapters instead")
    learning_rate: float = Field(default=0.0006, gt=0)
    encoder_learning_rate: float = Field(default=0.0006, gt=0)
    dropout: float = Field(default=0.1, ge=0, lt=1)
    share: float = Field(default=1, gt=0, le=1, description="of the sentences, in each epoch")
