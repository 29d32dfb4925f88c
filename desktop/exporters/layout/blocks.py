"""The parts of a layout."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from desktop.exporters.layout.look import Look, Role

SIDEBAR_GAP = 26.0
SIDEBAR_TINT = 0.07
PHOTO_GAP = 14.0


class Run(NamedTuple):
    text: str
    color: str
    bold: bool = False
    italic: bool = False
    url: str = ""
    # "whole" stays on one line if it can; a "separator" vanishes where the line breaks.
    kind: Literal["text", "whole", "separator"] = "text"
    item_id: str = ""  # where one paragraph holds several items


Runs = tuple[Run, ...]


@dataclass(frozen=True)
class Paragraph:
    role: Role
    runs: Runs
    aside: Runs = ()  # at the right end of the last line
    lead: Runs = ()  # in the indent, on the first line
    indent: float = 0
    item_id: str = ""
    keep_with_next: bool = False

    @property
    def all_runs(self) -> Runs:
        return (*self.lead, *self.runs, *self.aside)


@dataclass(frozen=True)
class Grid:
    """A table. Its first row is the header."""

    rows: tuple[tuple[Paragraph, ...], ...]
    shares: tuple[float, ...]  # of the width, by column


Block = Paragraph | Grid


class Photo(NamedTuple):
    jpeg: bytes
    width: float
    height: float


@dataclass(frozen=True)
class Layout:
    look: Look
    title: str
    author: str
    header: tuple[Paragraph, ...]
    body: tuple[Block, ...]
    sidebar: tuple[Block, ...] = ()
    photo: Photo | None = None
    warnings: tuple[str, ...] = ()

    @property
    def sidebar_width(self) -> float:
        sidebar = self.look.template.sidebar
        return self.look.text_width * sidebar.share if sidebar and self.sidebar else 0

    @property
    def body_width(self) -> float:
        return self.look.text_width - (self.sidebar_width + SIDEBAR_GAP if self.sidebar else 0)


def paragraphs(*blocks: Block) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Grid):
            yield from (cell for row in block.rows for cell in row)
        else:
            yield block


def text_of(runs: Runs) -> str:
    return "".join(run.text for run in runs)
