"""The keys of params.yaml that the graph parser has in every formalism."""

from typing import Self

from pydantic import Field, model_validator

from damr.models.anchored.shape import Shape
from damr.nn.settings import TrainingSettings


class NetworkSettings(TrainingSettings):
    epochs: int = Field(default=14, ge=1)
    encoder: str = Field(default="FacebookAI/roberta-base", min_length=1)
    encoder_layers: int = Field(default=4, ge=1, description="the lowest ones are kept")
    tuned_layers: int = Field(default=0, ge=0, description="the highest of those; 0 freezes all")
    adapter_rank: int = Field(default=0, ge=0, description="tune them through adapters instead")
    encoder_learning_rate: float = Field(default=1e-4, gt=0)
    int8: bool = Field(default=False, description="for a BERT or RoBERTa encoder, on a CPU")
    hidden: int = Field(default=128, ge=2, description="LSTM units in each direction")
    layers: int = Field(default=2, ge=1, description="BiLSTM layers above the encoder")
    members: int = Field(default=1, ge=1, description="sets of heads, whose answers are averaged")
    batch_tokens: int = Field(default=300, ge=1)

    @model_validator(mode="after")
    def _adapters_need_layers(self) -> Self:
        if self.adapter_rank and not self.tuned_layers:
            raise ValueError("`adapter_rank` needs `tuned_layers`: how many layers get adapters")
        return self

    @property
    def shape(self) -> Shape:
        """Of the heads."""
        return Shape(self.hidden, self.layers, self.members, self.dropout, self.int8)
