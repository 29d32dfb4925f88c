"""A file on its way to becoming a resume. Each pass reads what those before it decided, and adds its own part."""

from dataclasses import dataclass, field

from desktop.domain.resume import Resume
from desktop.importers.fragment import Fragment, Sheets
from desktop.importers.line import Line
from desktop.importers.result import Ledger
from desktop.importers.rows import group_rows
from desktop.importers.vocabulary import HeadingKind

Headings = dict[Fragment, HeadingKind]
Region = list[Fragment]  # a column, or a band across the page, that is read from top to bottom


@dataclass
class Block:
    """What stands under one heading. The top of a resume is a contact block without one."""

    kind: HeadingKind
    heading: Fragment | None = None
    parts: list[list[Fragment]] = field(default_factory=list)  # one for each column that it runs through
    lines: list[Line] = field(default_factory=list)  # the same text in reading order, once it is arranged

    @property
    def rows(self) -> list[list[Fragment]]:
        return [row for part in self.parts for row in group_rows(part)]

    @property
    def cells(self) -> list[Fragment]:
        return [cell for part in self.parts for cell in part]

    def remove(self, cells: list[Fragment]) -> None:
        gone = set(cells)
        self.parts = [kept for part in self.parts if (kept := [cell for cell in part if cell not in gone])]


@dataclass
class Document:
    sheets: Sheets
    fragments: list[Fragment]  # without what the margins hold
    name_line: list[Fragment] = field(default_factory=list)
    name: tuple[Fragment, Fragment] | None = None  # the person's, and what follows it on its line
    headings: Headings = field(default_factory=dict)
    regions: list[Region] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)  # the first is the top of the resume
    resume: Resume = field(default_factory=Resume)
    ledger: Ledger = field(default_factory=Ledger)
