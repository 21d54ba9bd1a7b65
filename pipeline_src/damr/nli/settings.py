"""The `bridge` and `cbow` sections of params.yaml."""

import re

from pydantic import Field, field_validator

from damr.nn.settings import TrainingSettings


class NliSettings(TrainingSettings):
    hidden: int = Field(default=128, ge=1, description="width of a sentence vector")
    classifier_hidden: int = Field(default=128, ge=1, description="width of the classifier")
    batch_tokens: int = Field(default=800, ge=1, description="of both sides together")


class CbowSettings(NliSettings):
    hidden: int = Field(default=256, ge=1, description="width of a sentence vector")


class BridgeSettings(NliSettings):
    features: str = Field(default="1-1-111-111-11", description="the thesis's label (table 6.3)")
    rows: int = Field(default=1, ge=1, le=5, description="ranked relations read for each word")

    @field_validator("features")
    @classmethod
    def _is_a_label(cls, label: str) -> str:
        if not re.fullmatch(r"[01]-[01]-[01]{3}-[01]{3}-[01]{2}", label) or "1" not in label:
            raise ValueError("expected a label such as 1-1-100-100-10, with at least one 1")
        return label
