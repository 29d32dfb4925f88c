"""Text with its place on the page and its look: what every reader makes and every later step reads."""

import re
from collections import Counter
from dataclasses import dataclass, field, fields, replace
from itertools import compress
from operator import attrgetter
from typing import NamedTuple

_LARGER = 1.08
_ASCENT, _DESCENT, _LINE_MIDDLE = 0.85, 0.2, 0.6  # in type sizes


class Box(NamedTuple):
    """Points from the top left of a page. Pages count from 0."""

    page: int
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of_line(cls, page: int, left: float, right: float, baseline: float, size: float) -> "Box":
        return cls(page, left, baseline - _ASCENT * size, right, baseline + _DESCENT * size)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def joined(self, other: "Box") -> "Box":
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Box(self.page, left, top, max(self.right, other.right), max(self.bottom, other.bottom))


class Style(NamedTuple):
    size: float
    bold: bool = False
    italic: bool = False
    color: int = 0


@dataclass(frozen=True, eq=False, slots=True)
class Fragment:
    """Words that run on without a wide gap. It has a style for each character and a box for each printed line."""

    text: str
    styles: tuple[Style, ...]
    boxes: tuple[Box, ...]
    bullet: bool = False
    whole: bool = False  # the file says where this paragraph ends, so the next line cannot continue it
    confidence: float = 1.0
    links: tuple[str, ...] = ()
    typeset: bool = False  # by a program such as TeX, which writes no spaces and breaks words with plain hyphens
    in_date_slot: bool = False  # it is an entry's date, whatever its words
    # Every step of the layout reads these, so they are worked out once.
    box: Box = field(init=False)
    style: Style = field(init=False)  # of most of its characters
    size: float = field(init=False)
    level: float = field(init=False)  # the middle of its first line

    def __post_init__(self) -> None:
        box, style = self.boxes[0], self.styles[0] if self.styles else Style(0)
        if 2 * self.styles.count(style) < len(self.styles):
            style = Counter(self.styles).most_common(1)[0][0]
        object.__setattr__(self, "box", box)
        object.__setattr__(self, "style", style)
        object.__setattr__(self, "size", style.size)
        object.__setattr__(self, "level", min(box.middle, box.top + _LINE_MIDDLE * style.size))

    @classmethod
    def plain(cls, text: str, style: Style, box: Box, confidence: float = 1.0) -> "Fragment":
        return cls(text, (style,) * len(text), (box,), confidence=confidence)

    @property
    def scanned(self) -> bool:
        """Its type was measured on a picture, and so is only roughly known."""
        return self.confidence < 1

    def is_stronger_than(self, other: "Fragment") -> bool:
        return self.style.bold > other.styles[0].bold or (not self.scanned and self.size > _LARGER * other.size)

    def is_beside(self, other: "Fragment") -> bool:
        return self.box.page == other.box.page and other.box.top < self.level < other.box.bottom

    def comes_before(self, other: "Fragment") -> bool:
        if self.is_beside(other):
            return self.box.left < other.box.left
        return (self.box.page, self.box.top) < (other.box.page, other.box.top)

    def part(self, start: int, end: int | None = None, trim: str = " ") -> "Fragment":
        """A slice, without the characters of `trim` at its ends."""
        piece = self.text[start:end]
        start += len(piece) - len(piece.lstrip(trim))
        end = start + len(piece.strip(trim))
        if end - start == len(self.text):
            return self
        boxes = self.boxes
        if len(boxes) == 1 and self.box.bottom - self.box.top < 2 * self.size:
            box, step = self.box, self.box.width / len(self.text)
            boxes = (Box(box.page, box.left + start * step, box.top, box.left + end * step, box.bottom),)
        return Fragment(self.text[start:end], self.styles[start:end], boxes, *_FLAGS(self))

    def without(self, pattern: re.Pattern[str]) -> "Fragment":
        gone = {index for match in pattern.finditer(self.text) for index in range(*match.span())}
        if not gone:
            return self
        kept = [index not in gone for index in range(len(self.text))]
        return replace(self, text="".join(compress(self.text, kept)), styles=tuple(compress(self.styles, kept)))

    def joined(self, other: "Fragment", glue: str = " ") -> "Fragment":
        last = self.boxes[-1]
        same_line = last.page == other.box.page and last.top < other.box.middle < last.bottom
        meeting = (last.joined(other.box),) if same_line else (last, other.box)
        return replace(
            self,
            text=self.text + glue + other.text,
            styles=self.styles + self.styles[-1:] * len(glue) + other.styles,
            boxes=(*self.boxes[:-1], *meeting, *other.boxes[1:]),
            confidence=min(self.confidence, other.confidence),
            links=self.links + other.links,
        )


# The fields after the text, styles and boxes. `replace` is several times slower, and parts are taken very often.
_FLAGS = attrgetter(*[one.name for one in fields(Fragment) if one.init][3:])


@dataclass
class Sheets:
    """All that a reader found in a file."""

    sizes: list[tuple[float, float]] = field(default_factory=list)
    fragments: list[Fragment] = field(default_factory=list)
    hidden: list[Fragment] = field(default_factory=list)
    turned: list[Fragment] = field(default_factory=list)  # printed sideways or aslant
    photo: str = ""
    footer: list[Fragment] = field(default_factory=list)  # where the format itself sets it apart
    scans: dict[int, bytes] = field(default_factory=dict)  # by page: the level JPEG that its text was recognised from
    repaired: bool = False  # some characters had to be recognised, although the rest are text
    in_order: bool = False  # plain text has no columns to find
