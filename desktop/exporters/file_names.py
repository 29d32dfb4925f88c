"""File names from the user's pattern, valid on every system."""

import re
import unicodedata
from datetime import date

from pathvalidate import sanitize_filename

from desktop.domain.posting import Posting
from desktop.domain.resume import Resume
from desktop.domain.settings.output import EXTENSION, NAME_PLACE

_LONGEST_PART = 60  # characters
_LONGEST_STEM = 180  # bytes, which leaves room for a number and an extension
_FALLBACKS = {"en": "Resume", "zh": "简历"}
_GAP = "\0"  # stands for a place with no value, which takes its separator with it
_GAPS = re.compile(rf"^(?:{_GAP}[-_ .,+]*)+|[-_ .,+]*(?:[(\[（]{_GAP}[)\]）]|{_GAP})")


def file_stem(pattern: str, resume: Resume, posting: Posting | None, today: date) -> str:
    schools = (entry.organization for entry in resume.visible().entries("education"))
    values = {
        "name": resume.contact.name,
        "company": posting.company if posting else "",
        "role": posting.title if posting else "",
        "school": next(filter(None, schools), ""),
        "date": today.isoformat(),
    }
    filled = NAME_PLACE.sub(lambda place: _part(values[place[1]]) or _GAP, pattern)
    return valid_stem(_GAPS.sub("", filled)) or _FALLBACKS[resume.language]


def valid_stem(text: str) -> str:
    """Without any extension of ours, and empty if nothing of it can be used."""
    stem = EXTENSION.sub("", text.strip()).encode(errors="ignore")[:_LONGEST_STEM].decode(errors="ignore")
    # Stripped first, so that the mark which sets a reserved name such as CON apart stays on.
    return sanitize_filename(re.sub(r"[\\/]", "-", stem).strip('-_ .:*?"<>|'), "-", platform="universal")


def _part(text: str) -> str:
    """Its words joined by hyphens, with no mark that a file system, a shell or an upload form minds."""
    letters = unicodedata.normalize("NFC", re.sub(r"['’]", "", text))
    words = "".join(c if unicodedata.category(c)[0] in "LMN" or c in "_&+#" else " " for c in letters).split()
    return "-".join(words)[:_LONGEST_PART].strip("-")
