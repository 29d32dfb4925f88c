"""What a mentor wrote."""

from pydantic import Field

from desktop.domain.base import Frozen, new_id


class MentorNote(Frozen):
    id: str = Field(default_factory=new_id)
    item_id: str  # a bullet, entry or section; "contact"; or "resume" if it is about no one part
    author: str = ""
    text: str
    quote: str = ""  # the words that were marked
    proposal: str = ""  # the whole bullet as the mentor reworded it
