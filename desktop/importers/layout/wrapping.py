"""Lines that the page's width broke, joined into the paragraphs that were written."""

import itertools
import re
from dataclasses import dataclass

from desktop.importers import vocabulary
from desktop.importers.characters import SOFT_HYPHEN, is_wide, width_in_ems
from desktop.importers.fragment import Fragment
from desktop.importers.layout.rows import gap_between, group_rows
from desktop.importers.phrases import EMAIL, LABEL, URL, has_contact, heading_period, is_date, is_sentence

_OPEN_DATE = re.compile(r"(?:\d\d|月) ?(?:[-–—~]|to|至)$")
_FIRST_WORD = re.compile(r"[\x21-\x7e\xa1-\u2e7f]+|..?")
_FULL_STOP = tuple(".!?。！？；;")
_WIDEST_LEADING = 1.15


@dataclass
class _Paragraph:
    joined: Fragment
    last: Fragment  # its latest printed line
    edge: float  # how far right that line could have gone
    alone: bool  # nothing stands to its right


def unwrap(fragments: list[Fragment], edges: dict[Fragment, float]) -> list[Fragment]:
    """`edges` gives the right edge of each fragment's column."""
    rows = group_rows(fragments)
    leading = _usual_leading(rows)
    paragraphs: list[_Paragraph] = []
    open_ones: list[_Paragraph] = []
    for row in rows:
        for cell, neighbour in zip(row, [*row[1:], None], strict=True):
            edge = neighbour.box.left if neighbour else edges[cell]
            above = [p for p in open_ones if p.last.box.left < cell.box.right and cell.box.left < p.last.box.right]
            heads_row = neighbour is not None and heading_period(neighbour.text) is not None
            if above and not heads_row and _continues(above[0], cell, leading):
                paragraph = above[0]
                paragraph.joined = _joined(paragraph.joined, cell)
                paragraph.last, paragraph.edge, paragraph.alone = cell, edge, neighbour is None
            else:
                paragraph = _Paragraph(cell, cell, edge, neighbour is None)
                paragraphs.append(paragraph)
            open_ones = [p for p in open_ones[-8:] if not any(p is other for other in above)] + [paragraph]
    return [paragraph.joined for paragraph in paragraphs]


def _usual_leading(rows: list[list[Fragment]]) -> float:
    """The gap inside paragraphs, taken from lines that plainly go on."""
    pairs = itertools.pairwise(rows)
    gaps = sorted(gap_between(a[-1], b[-1]) for a, b in pairs if b[-1].text[0].islower() and not b[-1].bullet)
    return gaps[len(gaps) // 2] if gaps else _WIDEST_LEADING


def _continues(paragraph: _Paragraph, line: Fragment, leading: float) -> bool:
    above, first = paragraph.last, paragraph.joined
    gap = gap_between(above, line)
    if line.bullet or not -0.6 < gap < _WIDEST_LEADING + 0.1:
        return False
    if (_OPEN_DATE.search(above.text) and is_date(f"{above.text} {line.text}"[-len(line.text) - 6 :])) or (
        is_date(above.text) and line.text[0] in "-–—至" and is_date(f"{above.text} {line.text}")
    ):
        return True
    if above.whole or abs(above.size - line.size) > (0.25 if line.confidence < 1 else 0.06) * line.size:
        return False
    if _is_broken_address(above.text, line.text):
        return True
    if (heading_period(line.text) and not line.text[0].islower() and not line.text.endswith(".")) or has_contact(
        line.text
    ):
        return False
    indent = (line.box.left - first.box.left) / line.size
    hangs = first.bullet and -0.5 < indent < 1.5
    if first.bullet and indent < -2.5:
        return False
    return _reads_on(paragraph, line, hangs, spaced=gap > leading + 0.2)


def _reads_on(paragraph: _Paragraph, line: Fragment, hangs: bool, spaced: bool) -> bool:
    above = paragraph.last
    room = paragraph.edge - above.box.right
    filled = above.box.width / max(paragraph.edge - above.box.left, 1)
    word = _FIRST_WORD.match(line.text)
    needed = line.box.width * width_in_ems(word[0] if word else "") / width_in_ems(line.text) + 1.2 * line.size
    last_word = above.text.rsplit(" ", 1)[-1]
    unfinished = above.text[-1] in f",，、&/(-{SOFT_HYPHEN}" or last_word in vocabulary.words("joiners")
    lower = line.text.split(" ")[0].islower() and line.text[0].islower() and not URL.match(line.text)
    if (unfinished or (lower and " " in above.text and not is_date(above.text))) and (
        hangs or filled > 0.55 or is_sentence(above.text)
    ):
        return True
    if spaced or (heading_period(above.text) and not paragraph.joined.bullet):
        return False
    same_look = above.styles[-1][1:] == line.styles[0][1:] or above.style[1:] == line.style[1:]
    if hangs:
        return (room < needed or (filled > 0.8 and not above.text.endswith(_FULL_STOP))) and (
            same_look or not line.style.bold
        )
    labelled = LABEL.match(line.text) and LABEL.match(paragraph.joined.text)
    if room > needed or not same_look or labelled or not paragraph.alone:
        return False
    if above.text.endswith(_FULL_STOP):
        return (
            len(paragraph.joined.boxes) > 1
            and not is_wide(above.text[-1])
            and is_sentence(line.text)
            and room < needed / 2
        )
    return is_sentence(paragraph.joined.text) or width_in_ems(above.text) > 25 or above.text.count(",") > 1


def _is_broken_address(above: str, below: str) -> bool:
    """A narrow sidebar breaks an email or web address at any letter."""
    head = below.split(" ")[0]
    if " " in above or not head.islower() or EMAIL.fullmatch(head):
        return False
    if "@" in above + head:
        return bool(EMAIL.fullmatch(above + head)) and (not EMAIL.fullmatch(above) or len(head) <= 2) and "@" in above
    return bool(URL.match(above)) and above[-1] in "-/" and not URL.match(head)


def _joined(above: Fragment, below: Fragment) -> Fragment:
    if above.text.endswith(SOFT_HYPHEN):
        return above.part(0, -1).joined(below, "")
    tight = re.search(r"\S[-/]$", above.text) or is_wide(above.text[-1]) or is_wide(below.text[0])
    return above.joined(below, "" if tight or _is_broken_address(above.text, below.text) else " ")
