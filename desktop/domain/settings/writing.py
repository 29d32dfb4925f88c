"""Settings that shape suggestions."""

from typing import Annotated, Literal

from pydantic import Field

from desktop.domain.base import Frozen
from desktop.domain.settings.values import LongText, Name, Words, choices
from desktop.runtime.i18n import mark

Task = Literal["rewrite", "summary", "translate", "chat", "interview", "letter", "label"]

TASK_TITLES: dict[Task, str] = {
    "rewrite": mark("Rewriting bullets"),
    "summary": mark("Writing the summary"),
    "translate": mark("Translating"),
    "chat": mark("Chat"),
    "interview": mark("Interview practice"),
    "letter": mark("Cover letters"),
    "label": mark("Labelling"),
}

_STYLES = choices(
    professional=mark("Steady professional"),
    technical=mark("Technical"),
    results=mark("Business results"),
    sample=mark("Like my own sample"),
)
_DETAILS = choices(brief=mark("Brief"), standard=mark("Standard"), full=mark("Full"))


class PromptCopy(Frozen):
    """A variant of a prompt template, kept in the library whether it is in use or not."""

    name: Name
    template: str
    text: str


class WritingSettings(Frozen):
    style: Annotated[Literal["professional", "technical", "results", "sample"], _STYLES] = Field(
        default="professional", title=mark("Style"), description=mark("The voice of rewritten bullets.")
    )
    style_sample: Annotated[str, LongText()] = Field(
        default="",
        max_length=20_000,
        title=mark("Sample of your writing"),
        description=mark("A few bullets that sound like you. They lend their style, never their facts."),
    )
    detail: Annotated[Literal["brief", "standard", "full"], _DETAILS] = Field(
        default="standard", title=mark("Level of detail"), description=mark("How much a rewritten bullet keeps.")
    )
    page_target: int = Field(
        default=2, ge=1, le=30, title=mark("Page target"), description=mark("The most pages that you want to send.")
    )
    banned_words: Words = Field(
        default=(), title=mark("Banned words"), description=mark("Never suggested, in any of their forms.")
    )
    preferred_words: Words = Field(
        default=(), title=mark("Preferred words"), description=mark("Chosen where they say the same thing.")
    )
    learning: bool = Field(
        default=True,
        title=mark("Learn from my decisions"),
        description=mark("While this is off, no decision is recorded. What was learned before still applies."),
    )
    prompts: dict[str, str] = Field(
        default_factory=dict,
        title=mark("Prompt templates"),
        description=mark("Your own text for a prompt template, by its name."),
    )
    prompt_copies: tuple[PromptCopy, ...] = Field(
        default=(), title=mark("Prompt library"), description=mark("Your saved copies of prompt templates.")
    )
