"""Settings that shape suggestions."""

from typing import Literal

from pydantic import Field

from desktop.domain.base import Frozen
from desktop.runtime.i18n import mark

Task = Literal["rewrite", "summary", "translate", "chat", "interview", "letter", "label"]


class WritingSettings(Frozen):
    style: Literal["professional", "technical", "results", "sample"] = Field(
        default="professional", title=mark("Style"), description=mark("The voice of rewritten bullets.")
    )
    style_sample: str = Field(
        default="", title=mark("Sample of your writing"), description=mark("Used when the style is “sample”.")
    )
    detail: Literal["brief", "standard", "full"] = Field(
        default="standard", title=mark("Detail"), description=mark("How much a rewritten bullet keeps.")
    )
    page_target: int = Field(
        default=2, ge=1, le=30, title=mark("Page target"), description=mark("The most pages that you want to send.")
    )
    banned_words: tuple[str, ...] = Field(
        default=(), title=mark("Banned words"), description=mark("Never suggested, in any of their forms.")
    )
    preferred_words: tuple[str, ...] = Field(
        default=(), title=mark("Preferred words"), description=mark("Chosen where they say the same thing.")
    )
    prompts: dict[str, str] = Field(
        default_factory=dict,
        title=mark("Prompt templates"),
        description=mark("Your own text for a prompt template, by its name."),
    )
