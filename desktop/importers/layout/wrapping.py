"""Lines that the page's width broke, joined into the paragraphs that were written."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from desktop.importers.characters import SOFT_HYPHEN, is_wide, width_in_ems
from desktop.importers.dates import find_periods
from desktop.importers.fragment import Fragment
from desktop.importers.layout.joining import is_broken_address, joined_lines, room_needed
from desktop.importers.layout.rows import gap_between, group_rows
from desktop.importers.phrases import (
    LABEL,
    has_contact,
    heading_period,
    is_date,
    is_degree,
    is_organization,
    is_place,
    is_school,
    is_sentence,
    title_score,
)
from desktop.importers.vocabulary import WORDS
from desktop.text.contacts import LINK

_LIST_MARK = re.compile(r"[,，、;·•|]")
_FULL_STOP = tuple(".!?。！？；;")
_WIDEST_LEADING = 1.15


@dataclass
class _Paragraph:
    joined: Fragment
    last: Fragment  # its latest printed line
    edge: float  # how far right that line could have gone
    alone: bool  # nothing stands to its right


def unwrap(fragments: list[Fragment], edges: dict[Fragment, float], leading: float | None) -> list[Fragment]:
    """`edges` gives the right edge of each fragment's column."""
    rows = group_rows(fragments)
    paragraphs: list[_Paragraph] = []
    open_ones: list[_Paragraph] = []
    close = _set_close(rows)
    for row in rows:
        for cell, neighbour in zip(row, [*row[1:], None], strict=True):
            edge = neighbour.box.left if neighbour else edges[cell]
            above = [p for p in open_ones if p.last.box.left < cell.box.right and cell.box.left < p.last.box.right]
            cell = _with_its_dash(cell, above[0]) if above and cell.bullet else cell
            heads_row = any(_opens_entry(other, cell, open_ones) for other in row)
            if above and (
                _completes_date(above[0], cell)
                or (cell in close and above[0].edge - above[0].last.box.right < room_needed(cell))
                or (not heads_row and _continues(above[0], cell, leading, neighbour is not None))
            ):
                paragraph = above[0]
                paragraph.joined = joined_lines(paragraph.joined, cell)
                paragraph.last, paragraph.edge, paragraph.alone = cell, edge, neighbour is None
            else:
                paragraph = _Paragraph(cell, cell, edge, neighbour is None)
                paragraphs.append(paragraph)
            open_ones = [p for p in open_ones[-8:] if not any(p is other for other in above)] + [paragraph]
    return [paragraph.joined for paragraph in paragraphs]


def _set_close(rows: list[list[Fragment]]) -> set[Fragment]:
    """In a list without bullets, the lines that stand nearer to the one above than its items do."""
    cells = [row[0] for row in rows]
    uniform = all(len(row) == 1 and row[0].style == cells[0].style for row in rows)
    if not uniform or any(
        c.bullet or c.whole or c.confidence < 1 or find_periods(c.text) or has_contact(c.text) for c in cells
    ):
        return set()
    gaps = {below: gap_between(above, below) for above, below in pairwise(cells)}
    return {cell for cell, gap in gaps.items() if gap < max(gaps.values()) - 0.15 and not LABEL.match(cell.text)}


def usual_leading(rows: list[list[Fragment]]) -> float | None:
    """The gap inside paragraphs, taken from lines that plainly go on."""
    pairs = ((above[-1], below[-1]) for above, below in pairwise(rows) if not below[-1].bullet)
    gaps = sorted(gap_between(above, below) for above, below in pairs if _plainly_goes_on(above, below))
    return gaps[len(gaps) // 2] if gaps else None


def _plainly_goes_on(above: Fragment, below: Fragment) -> bool:
    if is_wide(above.text[-1]):
        return (
            len(above.text) > 25
            and above.text[-1] not in _FULL_STOP
            and below.text.endswith(_FULL_STOP)
            and len(below.text) < 15
        )
    return below.text[0].islower() and " " in above.text and " " in below.text and not has_contact(below.text)


def _opens_entry(date: Fragment, cell: Fragment, open_ones: list[_Paragraph]) -> bool:
    """A date beside a line makes it the first of an entry, unless that date began on the line above."""
    dated = (
        heading_period(date.text) if date.box.left > cell.box.left else is_date(date.text) and cell.text[0].isupper()
    )
    return date is not cell and bool(dated) and not any(_completes_date(paragraph, date) for paragraph in open_ones)


def _with_its_dash(line: Fragment, above: _Paragraph) -> Fragment:
    """The "- now" under a lone date is no bullet."""
    start = heading_period(above.joined.text)
    whole = f"{above.joined.text} - {line.text}"
    if start is None or start.is_range or not (is_date(whole) or is_date(f"{whole} 2000")):
        return line
    return replace(line, text=f"- {line.text}", styles=line.styles[:1] * 2 + line.styles, bullet=False)


def _completes_date(paragraph: _Paragraph, line: Fragment) -> bool:
    above, tail = paragraph.last, paragraph.joined.text[-40:]
    under = above.box.left < line.box.right and line.box.left < above.box.right
    if line.bullet or not under or not -0.6 < gap_between(above, line) < _WIDEST_LEADING + 0.1:
        return False
    if (own := heading_period(line.text)) and own.is_range and not own.span[0]:
        return False
    if not find_periods(joined := f"{tail} {line.text[:40]}") or (
        tail[-1].isdigit() and re.match(r"\d|[A-Z]", line.text)
    ):
        return False
    return any(start < len(tail) < end - 1 for start, end in (period.span for period in find_periods(joined))) or (
        is_date(tail) and re.match(r"(?:[-–—至]|to)(?: [A-Z][a-z.]+)?$", line.text) is not None
    )


def _continues(paragraph: _Paragraph, line: Fragment, leading: float | None, crowded: bool) -> bool:
    """`crowded` if something stands to the line's right."""
    above, first = paragraph.last, paragraph.joined
    gap = gap_between(above, line)
    plainly = first.bullet and above.text[-1] not in _FULL_STOP and _plainly_goes_on(above, line)
    if line.bullet or not -0.6 < gap < _WIDEST_LEADING + (0.6 if plainly else 0.1):
        return False
    if above.whole or abs(above.size - line.size) > (0.25 if line.confidence < 1 else 0.06) * line.size:
        return False
    if is_broken_address(above.text, line.text):
        return True
    dated = heading_period(line.text) and not line.text[0].islower() and not line.text.endswith(".")
    dated = dated or (is_date(line.text) and not is_sentence(first.text))
    if dated or has_contact(line.text) or "@" in line.text.split(" ")[0]:
        return False
    indent = (line.box.left - first.box.left) / line.size
    # A typed "1、" is wide, and the lines after it begin under it.
    mid_sentence = is_wide(above.text[-1]) and above.text[-1] not in _FULL_STOP
    outdent = 3.2 if mid_sentence else 2.5
    brimful = mid_sentence and paragraph.edge - above.box.right < 1.2 * line.size and line.style == above.style
    hangs = first.bullet and (-outdent if brimful else -0.5) < indent < 1.5
    if first.bullet and -indent > (0.8 if line.styles[0].bold > above.styles[-1].bold else outdent):
        return False
    if crowded and not paragraph.alone and not hangs and not _is_unfinished(above.text, line.text):
        return False  # two rows of a grid
    return _reads_on(paragraph, line, hangs, None if leading is None else gap - leading)


def _reads_on(paragraph: _Paragraph, line: Fragment, hangs: bool, extra_gap: float | None) -> bool:
    """`extra_gap` is how much further apart the two lines are than those of a paragraph, if that is known."""
    above = paragraph.last
    room = paragraph.edge - above.box.right
    filled = above.box.width / max(paragraph.edge - above.box.left, 1)
    needed = room_needed(line)
    if _is_unfinished(above.text, line.text) and (hangs or filled > 0.55 or room < needed or is_sentence(above.text)):
        return True
    rough = line.confidence < 1
    if room < needed and (extra_gap or 0) < 0.1 and _is_cut_after_bar(above, line):
        return True
    if (extra_gap or 0) > (0.35 if rough else 0.2) or (heading_period(above.text) and not paragraph.joined.bullet):
        return False
    same_look = above.styles[-1][1:] == line.styles[0][1:] or above.style[1:] == line.style[1:]
    if hangs:
        full = room < needed or (filled > 0.8 and not above.text.endswith(_FULL_STOP))
        return full and (same_look or not line.styles[0].bold)
    labelled = LABEL.match(line.text) and LABEL.match(paragraph.joined.text)
    if not same_look or labelled or room > needed + (0 if paragraph.alone else 2 * line.size):
        return False
    if not paragraph.alone:
        # Beside a date, a long name wraps. A line of another part would have another look.
        wraps = room < needed and len(above.text) > 20 and above.styles[-1] == line.style and len(line.text.split()) < 3
        listing = _LIST_MARK.search(above.text) and not is_place(", ".join(above.text.split(", ")[-2:]))
        return _is_one_name(above.text, line.text) or (
            wraps and not is_place(line.text) and (line.style.bold or bool(listing))
        )
    if above.text.endswith(_FULL_STOP):
        in_paragraph = len(paragraph.joined.boxes) > 1 and (extra_gap or 0) < 0.08
        return in_paragraph and not is_wide(above.text[-1]) and is_sentence(line.text) and room < needed / 2
    long_title = line.style.bold and not rough and len(paragraph.joined.boxes) > 2 and not is_school(line.text)
    running = is_sentence(paragraph.joined.text) or width_in_ems(above.text) > 25 or long_title
    listing = len(_LIST_MARK.findall(above.text)) + bool(_LIST_MARK.search(line.text)) > 1 and not is_place(line.text)
    return (
        running
        or listing
        or line.text[0] == "("
        or (abs(extra_gap or 0) < 0.08 and _is_one_name(above.text, line.text))
    )


def _is_unfinished(above: str, below: str) -> bool:
    if above[-1] in f",，、&/(-{SOFT_HYPHEN}" or above.rsplit(" ", 1)[-1] in WORDS.words("joiners"):
        return True
    if len(below) < 4 and is_wide(below[0]) and below.endswith(_FULL_STOP) and not above.endswith(_FULL_STOP):
        return True
    lower = below.split(" ")[0].islower() and below[0].islower() and not LINK.match(below)
    return lower and " " in above and not is_date(above)


def _is_cut_after_bar(above: Fragment, below: Fragment) -> bool:
    """Of "BA • 2018 • Jasper" over "Hill University": the last of a line's parts runs on."""
    *parts, last = re.split(r" [|•·] ", above.text)
    complete = is_place(last) or heading_period(last) or is_school(last) or is_organization(last) or title_score(last)
    ends_name = len(below.text.split()) < 4 and (is_school(below.text) or is_organization(below.text))
    return len(parts) > 1 and not complete and ends_name and above.styles[-1] == below.style


def _is_one_name(above: str, below: str) -> bool:
    """Of two lines in one look, the first full: whether the second can only be its end."""
    if is_place(below) or is_date(above) or is_date(below) or (" " not in above and not is_wide(above[-1])):
        return False
    short = len(below.split()) == 1 and width_in_ems(below) < (3 if is_wide(below[0]) else 7)
    named = is_school(below) or is_organization(below) or title_score(below) == 1
    complete = title_score(above) == 1 or is_degree(above)
    subject = is_degree(above) and re.search(r" (?:in|of) ", above) is not None and not named and below.isalpha()
    return short and (is_wide(below[0]) or subject or (bool(named) and not complete))
