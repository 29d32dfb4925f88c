"""A laid-out resume, before it is written in any format."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple


class Run(NamedTuple):
    text: str
    size: float
    bold: bool = False
    italic: bool = False
    color: str = "222222"


@dataclass
class Text:
    runs: list[Run]
    before: float = 0.0
    align: Literal["left", "center", "right"] = "left"
    mark: str = ""  # a bullet that hangs in the margin
    tracking: float = 0.0
    heading: bool = False


@dataclass
class Row:
    """Stacks of blocks side by side, each with its share of the width."""

    cells: list[tuple[float, list["Block"]]]
    before: float = 0.0
    tabbed: bool = False  # one line, as a tab stop sets it


Block = Text | Row


@dataclass
class Page:
    blocks: list[Block] = field(default_factory=list)
    font: str = "Lato"
    leading: float = 1.25
    margin: float = 48.0
    drawn_bullets: bool = False
    footer: str = ""  # may hold {page}
    shaded_share: float = 0.0  # of the page's width, from the left
