"""Letters and messages that go with an application."""

from typing import Literal

from desktop.domain.base import Frozen
from desktop.domain.match import Evidence
from desktop.runtime.i18n import mark

LetterKind = Literal["cover", "greeting", "outreach", "follow_up", "thanks"]
Length = Literal["short", "standard", "long"]
Tone = Literal["formal", "conversational"]

LETTER_TITLES: dict[LetterKind, str] = {
    "cover": mark("Cover letter"),
    "greeting": mark("Chat greeting (Boss直聘)"),
    "outreach": mark("Outreach"),
    "follow_up": mark("Follow-up"),
    "thanks": mark("Thank-you"),
}
LENGTH_TITLES: dict[Length, str] = {"short": mark("Short"), "standard": mark("Standard"), "long": mark("Long")}
TONE_TITLES: dict[Tone, str] = {"formal": mark("Formal"), "conversational": mark("Conversational")}


class Claim(Frozen):
    """A drafted sentence about the user, with what it rests on."""

    text: str
    evidence: Evidence
    model: str = ""  # empty if a rule worded it


class Paragraph(Frozen):
    """A paragraph as it was drafted, by which it can be told again after the user's edits."""

    text: str
    topic: str  # "opening", "move", "closing" or "examples"
    stories: tuple[str, ...] = ()  # the texts of the bullets that it tells of, or that it announces
    take: int = 0


class Letter(Frozen):
    application_id: str
    posting_id: str | None = None
    kind: LetterKind
    recipient: str = ""
    personal: str = ""  # what only the user knows: why this employer, or what was discussed
    length: Length = "standard"
    tone: Tone = "formal"
    take: int = 0  # how often it was drafted again
    subject: str = ""
    text: str = ""
    claims: tuple[Claim, ...] = ()
    paragraphs: tuple[Paragraph, ...] = ()
