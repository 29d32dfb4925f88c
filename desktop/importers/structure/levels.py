"""How well a skill or a language is known."""

import re
from dataclasses import replace

from desktop.importers.fragment import Fragment
from desktop.importers.line import Line
from desktop.importers.result import Ledger
from desktop.importers.vocabulary import WORDS

_LEGEND = re.compile(r"(?i)levels: A1|\(?\*?\)? ?common european framework")
_RATED = re.compile(r"(?: *(?i:listening|reading|writing|speaking|spoken \w+):? +[ABC][12]){2,}")


def is_level(text: str) -> bool:
    named = text.casefold().strip("()").removesuffix(" proficiency") in WORDS.words("levels")
    return named or re.fullmatch(r"\d{1,3} ?%|[ABC][12](?: (?i:basic|independent|proficient) user)?", text) is not None


def with_level_grid_read(lines: list[Line], ledger: Ledger) -> list[Line]:
    """A row of a grid such as Europass's becomes one skill: "English (Listening C1, Reading B2)"."""
    read: list[Line] = []
    heads: list[Fragment] = []
    for line in lines:
        name, *levels = line.cells
        if _LEGEND.match(line.text):
            ledger.leave(line.whole, "label")
        elif len(levels) > 1 and all(is_level(cell.text) for cell in levels) and not is_level(name.text):
            while read and read[-1].cells[0].box.left > name.box.right:
                heads += read.pop().cells
            rated = ", ".join(f"{_head_above(level, heads)} {level.text}".strip() for level in levels)
            read.append(Line([name.joined(Fragment.plain(f"({rated})", name.style, line.whole.box))], line.gap))
        elif read and _RATED.fullmatch(line.text):
            language = read.pop().whole
            skill = (
                language.part(0, -1).joined(line.whole, ", ")
                if language.text.endswith(")")
                else language.joined(line.whole, " (")
            )
            read.append(Line([replace(skill, text=f"{skill.text})", styles=(*skill.styles, skill.style))]))
        else:
            read.append(line)
    for head in heads:
        ledger.leave(head, "label")
    return read


def _head_above(level: Fragment, heads: list[Fragment]) -> str:
    """The nearest comes first in `heads`."""
    return next(
        (h.text.capitalize() for h in heads if h.box.left < level.box.right and level.box.left < h.box.right), ""
    )
