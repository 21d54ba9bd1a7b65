"""The sections of params.yaml that the AMR parser reads."""

from pydantic import Field

from damr.nn.settings import TrainingSettings
from damr.settings import Settings


class NetworkSettings(TrainingSettings):
    hidden: int = Field(default=96, ge=1, description="LSTM units in each direction")
    layers: int = Field(default=2, ge=1, description="BiLSTM layers")
    batch_tokens: int = Field(default=200, ge=1)


class NameSettings(Settings):
    ner_model: str | None = Field(default=None, description="a Hugging Face name or folder")
