"""The `matcher` and `matcher_reader` sections of params.yaml."""

from pydantic import Field

from damr.nn.settings import TrainingSettings
from damr.settings import Settings


class ReaderSettings(Settings):
    """Apart from the training's, so that a study's trainings share one reading."""

    encoder: str = Field(default="FacebookAI/roberta-base", min_length=1)
    encoder_layers: int = Field(default=8, ge=1, description="the lowest ones are kept")
    int8: bool = Field(default=True, description="for a BERT or RoBERTa encoder, on a CPU")


class MatcherSettings(TrainingSettings):
    epochs: int = Field(default=6, ge=1)
    dropout: float = Field(default=0.2, ge=0, lt=1)
    hidden: int = Field(default=96, ge=2, description="width of a node")
    batch_tokens: int = Field(default=1000, ge=1, description="of both sides together")
    most_pairs: int = Field(default=170_000, ge=1, description="a large corpus gets fewer epochs")
    graph: bool = Field(default=True, description="false hides all that the parser found")
