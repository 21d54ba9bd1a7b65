"""The `bridge` and `cbow` sections of params.yaml."""

import re
from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from damr.nn.settings import TrainingSettings

MOST_ROWS = 5
_LABEL = re.compile(r"[01]-[01]-[01]{3}-[01]{3}-[01]{2}")
_WITHOUT_RELATIONS, _WITH_RELATIONS = "1-0-111-000-00", "1-0-111-111-11"


class NliSettings(TrainingSettings):
    hidden: int = Field(default=128, ge=1, description="width of a sentence vector")
    classifier_hidden: int = Field(default=128, ge=1, description="width of the classifier")
    batch_tokens: int = Field(default=800, ge=1, description="of both sides together")


class CbowSettings(NliSettings):
    hidden: int = Field(default=256, ge=1, description="width of a sentence vector")


class BridgeSettings(NliSettings):
    features: str | None = Field(default=None, description="the thesis's label (table 6.3)")
    rows: int = Field(default=1, ge=1, le=MOST_ROWS, description="ranked relations for each word")
    encoder: Literal["rows", "graph"] = "rows"
    with_cbow: bool = Field(default=False, description="joins a CBOW vector to the bridge's")

    @property
    def label(self) -> str:
        """By default the best on SICK's dev set, but with relations for the keys that read them."""
        reads_relations = self.rows > 1 or self.encoder == "graph"
        return self.features or (_WITH_RELATIONS if reads_relations else _WITHOUT_RELATIONS)

    def for_judging(self) -> Self:
        """With relations, unless `features` is given: they are most of what tells parsers apart."""
        return self.model_copy(update={"features": self.features or _WITH_RELATIONS})

    @field_validator("features")
    @classmethod
    def _is_a_label(cls, label: str | None) -> str | None:
        if label is not None and not (_LABEL.fullmatch(label) and "1" in label):
            raise ValueError("expected a label such as 1-1-100-100-10, with at least one 1")
        return label

    @model_validator(mode="after")
    def _cbow_has_words(self) -> Self:
        if self.with_cbow and not self.label.startswith("1"):
            raise ValueError("`with_cbow` reads the words, so `features` must start with 1")
        return self
