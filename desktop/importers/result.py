"""What an import gives: the resume, where each field came from, and what found no place."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from desktop.domain.resume import Contact, Entry, Resume
from desktop.importers.fragment import Box, Fragment
from desktop.runtime.i18n import tr

SURE = 1.0
LIKELY = 0.85
GUESSED = 0.5
_DOUBTFUL_BELOW = 0.75
SHEET_HEIGHT = 1700.0
_MOST_QUOTED, _LONGEST_QUOTE = 8, 60

Reason = Literal["unplaced", "hidden", "margin", "label"]
Format = Literal["pdf", "image", "docx", "doc", "rtf", "odt", "text", "markdown", "html", "json", "linkedin"]


class Source(NamedTuple):
    boxes: tuple[Box, ...]
    confidence: float
    cause: str = ""  # of the doubt, where a look at the original would not show it

    @property
    def doubtful(self) -> bool:
        return self.confidence < _DOUBTFUL_BELOW


class Leftover(NamedTuple):
    """Text that is in the file but not in the resume."""

    text: str
    boxes: tuple[Box, ...] = ()
    reason: Reason = "unplaced"


@dataclass
class Ledger:
    """Takes note, while a resume is being built, of where its text came from."""

    sources: dict[tuple[str, str], Source] = field(default_factory=dict)
    leftovers: list[Leftover] = field(default_factory=list)
    dates: list[str] = field(default_factory=list)  # as printed, since the resume keeps only their numbers

    def note(self, item_id: str, name: str, fragments: Iterable[Fragment], confidence: float = SURE) -> None:
        if found := list(fragments):
            self.dates += [fragment.text for fragment in found if name == "dates"]
            boxes = tuple(box for fragment in found for box in fragment.boxes)
            self.sources[item_id, name] = Source(boxes, min(confidence, *(f.confidence for f in found)))

    def leave(self, fragment: Fragment, reason: Reason = "unplaced") -> None:
        self.leftovers.append(Leftover(fragment.text, fragment.boxes, reason))


@dataclass(frozen=True)
class Imported:
    resume: Resume
    sources: dict[tuple[str, str], Source] = field(default_factory=dict)  # by item id and field name
    leftovers: tuple[Leftover, ...] = ()
    warnings: tuple[str, ...] = ()
    page_sizes: tuple[tuple[float, float], ...] = ()
    fragments: tuple[Fragment, ...] = ()  # to draw the original from, where its format has no pages of its own
    scans: dict[int, bytes] = field(default_factory=dict, repr=False)
    format: Format = "text"
    name: str = ""
    data: bytes = field(default=b"", repr=False)
    earlier_draft_id: str | None = None  # the draft that these same bytes became before

    @property
    def unplaced(self) -> list[str]:
        return [leftover.text for leftover in self.leftovers if leftover.reason == "unplaced"]

    @property
    def notices(self) -> list[str]:
        """All that someone should hear who uses the resume without checking it in the window."""
        named: list[tuple[Contact | Entry, str]] = [(self.resume.contact, "name")]
        named += [(entry, name) for entry in self.resume.entries() for name in ("title", "organization")]
        doubts = ((item, self.sources.get((item.id, name)), name) for item, name in named)
        names = [getattr(item, name) or getattr(item, "label", "") for item, s, name in doubts if s and s.doubtful]
        notices = [*self.warnings, *([] if self.resume.contact.name else [tr("No name was found in the resume.")])]
        if self.unplaced:
            notices.append(tr("This text found no place and was left out: {texts}", texts=_quoted(self.unplaced)))
        if any(names):
            notices.append(tr("These names may have been misread: {names}", names=_quoted(names)))
        return notices

    def on_paper(self, box: Box) -> Box:
        """Word and text files are read as one long page, which is shown in pieces."""
        if self.format in {"pdf", "image"}:
            return box
        page = int(box.top // SHEET_HEIGHT)
        return box._replace(page=page, top=box.top - page * SHEET_HEIGHT, bottom=box.bottom - page * SHEET_HEIGHT)


def _quoted(texts: list[str]) -> str:
    quotes = [f"“{text[:_LONGEST_QUOTE]}{'…' * (len(text) > _LONGEST_QUOTE)}”" for text in dict.fromkeys(texts) if text]
    return " ".join(quotes[:_MOST_QUOTED]) + " …" * (len(quotes) > _MOST_QUOTED)
