"""The base of every section of params.yaml."""

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    """Immutable values that refuse unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
