"""The text of one Word paragraph, as it reads with all tracked changes accepted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from desktop.importers.characters import clean
from desktop.importers.fragment import Style
from desktop.importers.readers.word.styles import Element, StyleSheet, W, local_name

RELATIONSHIP = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_SKIPPED = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "sdtEndPr", "Fallback"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-", "sym": "•"}
_SMALLEST_READABLE_SIZE = 3.0


@dataclass
class TypedLine:
    text: str = ""
    styles: list[Style] = field(default_factory=list)

    def add(self, text: str, style: Style) -> None:
        self.text += text
        self.styles += [style] * len(text)


@dataclass
class Content:
    lines: list[TypedLine] = field(default_factory=lambda: [TypedLine()])  # a line break starts another
    hidden: TypedLine = field(default_factory=TypedLine)
    links: list[str] = field(default_factory=list)
    drawings: list[Element] = field(default_factory=list)
    page_break: bool = False


def unwrapped(parent: Element, wanted: set[str]) -> Iterator[Element]:
    """The wanted children, also from inside content controls, insertions, links and the like."""
    for child in parent:
        name = local_name(child)
        if name in wanted:
            yield child
        elif name not in _SKIPPED:
            yield from unwrapped(child, wanted)


def read_paragraph(paragraph: Element, sheet: StyleSheet, targets: dict[str, str], on_white: bool) -> Content:
    content = Content()
    for run in unwrapped(paragraph, {"r"}):
        if target := targets.get(run.getparent().get(RELATIONSHIP + "id")):
            content.links.append(target)
        form = sheet.of_run(run.find(W + "rPr"), paragraph)
        style = form.style
        white = on_white and style.color == 0xFFFFFF and form.find("shd") is None and form.find("highlight") is None
        hidden = form.is_on("vanish") or style.size < _SMALLEST_READABLE_SIZE or white
        for child in unwrapped(run, {"t", "br", "cr", "drawing", "pict", "instrText", *_CHARACTERS}):
            name = local_name(child)
            if name in {"drawing", "pict"}:
                content.drawings.append(child)
            elif name == "instrText":
                content.links += re.findall(r'HYPERLINK "([^"]+)"', child.text or "")
            elif child.get(W + "type") == "page":
                content.page_break = True
            elif name in {"br", "cr"}:
                content.lines.append(TypedLine())
            else:
                text = _CHARACTERS.get(name) or "\t".join(map(clean, (child.text or "").split("\t")))
                shown = text.upper() if form.is_on("caps") and _is_heading_style(paragraph) else text
                (content.hidden if hidden and text.strip() else content.lines[-1]).add(shown, style)
    return content


def _is_heading_style(paragraph: Element) -> bool:
    """Capitals help to tell a heading, but a name or an employer should keep the case it was typed in."""
    style = paragraph.find(f"{W}pPr/{W}pStyle")
    return style is not None and style.get(W + "val", "").casefold() == "heading1"
