"""Settings that choose and run language models."""

from pydantic import Field

from desktop.domain.base import Frozen
from desktop.runtime.i18n import mark


class ModelSettings(Frozen):
    model: str = Field(
        default="auto",
        title=mark("Model"),
        description=mark("A catalogue id, a GGUF file, “none”, or “auto” for the best one installed."),
    )
    token_budget: int = Field(
        default=6000,
        ge=100,
        title=mark("Token budget"),
        description=mark("The most tokens that one run may read and write."),
    )
