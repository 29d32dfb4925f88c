"""The Word file that a resume was imported from, kept so that tailored text can be written into a copy."""

from pydantic import Field

from desktop.domain.base import Frozen
from desktop.domain.resume import Resume

ORIGINAL_TEMPLATE = "original"


class Original(Frozen):
    data: bytes = Field(repr=False)
    resume: Resume  # what the file says, with the ids that the draft's items have
    hidden_texts: tuple[str, ...] = ()  # what the import left out as invisible
