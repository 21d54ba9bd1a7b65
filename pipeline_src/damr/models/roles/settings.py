"""The `srl` section of params.yaml."""

from pydantic import Field

from damr.models.labelling.settings import SrlTraining

MARK = "spans"
HEADS_ONLY_MARK = "encoder"
"""That of the folders of format version 1."""


class SrlSettings(SrlTraining):
    epochs: int = Field(default=14, ge=1)
    learning_rate: float = Field(default=0.002, gt=0)
    dropout: float = Field(default=0.2, ge=0, lt=1)
    encoder: str = Field(default="FacebookAI/roberta-base", min_length=1)
    encoder_layers: int = Field(default=8, ge=1, description="the lowest ones are kept, frozen")
    int8: bool = Field(default=False, description="for a BERT or RoBERTa encoder, on a CPU")
    hidden: int = Field(default=160, ge=2, description="LSTM units in each direction")
    layers: int = Field(default=2, ge=1, description="BiLSTM layers above the encoder")
    treeless_share: float = Field(default=0.6, ge=0, le=1, description="shown as words alone")
    propbank: float = Field(default=0, ge=0, description="share of its examples in each epoch")
