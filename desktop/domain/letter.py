"""Letters and messages that go with an application."""

from typing import Literal

from desktop.domain.base import Frozen
from desktop.domain.match import Evidence
from desktop.runtime.i18n import mark

LetterKind = Literal["cover", "outreach", "follow_up", "thanks"]

LETTER_TITLES: dict[LetterKind, str] = {
    "cover": mark("Cover letter"),
    "outreach": mark("Outreach"),
    "follow_up": mark("Follow-up"),
    "thanks": mark("Thank-you"),
}


class Claim(Frozen):
    """A drafted sentence about the user, with what it rests on."""

    text: str
    evidence: Evidence
    model: str = ""  # empty if a rule worded it


class Letter(Frozen):
    application_id: str
    posting_id: str | None = None
    kind: LetterKind
    recipient: str = ""
    personal: str = ""  # what only the user knows: why this employer, or what was discussed
    subject: str = ""
    text: str = ""
    claims: tuple[Claim, ...] = ()
