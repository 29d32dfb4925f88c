"""Lines that the page's width broke, joined into the paragraphs that were written."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from desktop.importers.characters import SOFT_HYPHEN, is_wide, width_in_ems
from desktop.importers.dates import find_periods, is_now
from desktop.importers.fragment import Fragment
from desktop.importers.layout.joining import is_broken_address, joined_lines, room_needed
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
from desktop.importers.rows import gap_between, group_rows
from desktop.importers.vocabulary import WORDS
from desktop.text.contacts import LINK
from desktop.text.dates import month_number

_LIST_MARK = re.compile(r"[,，、;·•|]")
FULL_STOPS = tuple(".!?。！？；;")
# Gaps between lines, in lines.
_OVERLAP, _WIDEST_LEADING, _WIDEST_PLAIN_LEADING = -0.6, 1.25, 1.75
_SAME_GAP, _NEARLY_SAME_GAP, _CLOSER, _WIDER, _WIDER_ON_SCAN = 0.08, 0.1, 0.15, 0.2, 0.35
_SIZE_ERROR, _SCAN_SIZE_ERROR = 0.06, 0.25
# Across, in ems.
_HANGING = (-0.5, 1.5)
_OUTDENT, _OUTDENT_UNDER_NUMBER, _OUTDENT_OF_BOLD = 2.5, 3.2, 0.8
_BRIM, _RUNNING_TEXT, _LAST_WORD, _LAST_CHINESE_WORD = 1.2, 25, 7, 3
_HALF_FULL, _NEARLY_FULL = 0.55, 0.8  # of the room for a line
# In characters.
_LONGEST_DATE, _LONG_NAME, _FULL_CHINESE_LINE, _CHINESE_TAIL, _SHORT_CHINESE_TAIL = 40, 20, 25, 15, 4
_MOST_OPEN, _MOST_END_WORDS = 8, 3


@dataclass(eq=False)
class _Paragraph:
    joined: Fragment
    last: Fragment  # its latest printed line
    edge: float  # how far right that line could have gone
    alone: bool  # nothing stands to its right

    def is_over(self, line: Fragment) -> bool:
        return self.last.box.left < line.box.right and line.box.left < self.last.box.right

    @property
    def room(self) -> float:
        return self.edge - self.last.box.right


class _Break(NamedTuple):
    """What is known of the break between a paragraph and the line below it."""

    paragraph: _Paragraph
    line: Fragment
    extra_gap: float  # over that between the lines of a paragraph
    needed: float  # room for the line's first word

    @property
    def is_full(self) -> bool:
        return self.paragraph.room < self.needed

    @property
    def filled(self) -> float:
        above = self.paragraph.last.box
        return above.width / max(self.paragraph.edge - above.left, 1)


def unwrap(fragments: list[Fragment], edges: dict[Fragment, float], leading: float | None) -> list[Fragment]:
    """`edges` gives the right edge of each fragment's column."""
    rows = group_rows(fragments)
    paragraphs: list[_Paragraph] = []
    open_ones: list[_Paragraph] = []
    close = _set_close(rows)
    for row in rows:
        dates = [cell for cell in row if heading_period(cell.text)][:2]
        for cell, neighbour in zip(row, [*row[1:], None], strict=True):
            edge, alone = neighbour.box.left if neighbour else edges[cell], neighbour is None
            above = [paragraph for paragraph in open_ones if paragraph.is_over(cell)]
            # A date that runs off the end of one line goes on at the start of the next.
            wraps = row == [cell] and open_ones and _ends_date(open_ones[-1], cell)
            paragraph = open_ones[-1] if wraps else next(iter(above), None)
            line = _with_its_dash(cell, paragraph) if paragraph else cell
            heads_row = any(_opens_entry(date, line, open_ones) for date in dates)
            if paragraph and (wraps or _goes_on(paragraph, line, cell in close, heads_row, leading, alone)):
                paragraph.joined = joined_lines(paragraph.joined, line)
                paragraph.last, paragraph.edge, paragraph.alone = line, edge, alone
            else:
                paragraphs.append(paragraph := _Paragraph(line, line, edge, alone))
            open_ones = [p for p in open_ones[-_MOST_OPEN:] if p not in above and p is not paragraph] + [paragraph]
    return [paragraph.joined for paragraph in paragraphs]


def _goes_on(
    paragraph: _Paragraph, line: Fragment, set_close: bool, heads_row: bool, leading: float | None, alone: bool
) -> bool:
    if _completes_date(paragraph, line) or (set_close and paragraph.room < room_needed(line)):
        return True
    if heads_row or not _may_follow(paragraph, line):
        return False
    if is_broken_address(paragraph.last.text, line.text):
        return True
    if _stands_alone(line, paragraph.joined) or (hangs := _hangs(paragraph, line)) is None:
        return False
    if not (
        alone
        or (paragraph.alone and not paragraph.joined.bullet)
        or hangs
        or _is_unfinished(paragraph.last.text, line.text)
    ):
        return False  # two rows of a grid, or a name with its place beside it
    extra_gap = 0 if leading is None else gap_between(paragraph.last, line) - leading
    return _reads_on(_Break(paragraph, line, extra_gap, room_needed(line)), hangs)


def _set_close(rows: list[list[Fragment]]) -> set[Fragment]:
    """In a list without bullets, the lines that stand nearer to the one above than its items do."""
    cells = [row[0] for row in rows]
    uniform = all(len(row) == 1 and row[0].style == cells[0].style for row in rows)
    if not uniform or any(
        c.bullet or c.whole or c.scanned or find_periods(c.text) or has_contact(c.text) for c in cells
    ):
        return set()
    gaps = {below: gap_between(above, below) for above, below in pairwise(cells)}
    widest = max(gaps.values(), default=0)
    return {cell for cell, gap in gaps.items() if gap < widest - _CLOSER and not LABEL.match(cell.text)}


def usual_leading(rows: list[list[Fragment]]) -> float | None:
    """The gap inside paragraphs, taken from lines that plainly go on."""
    pairs = ((above[-1], below[-1]) for above, below in pairwise(rows) if not below[-1].bullet)
    gaps = sorted(gap_between(above, below) for above, below in pairs if _plainly_goes_on(above, below))
    return gaps[len(gaps) // 2] if gaps else None


def _plainly_goes_on(above: Fragment, below: Fragment) -> bool:
    if is_wide(above.text[-1]):
        return (
            len(above.text) > _FULL_CHINESE_LINE
            and above.text[-1] not in FULL_STOPS
            and below.text.endswith(FULL_STOPS)
            and len(below.text) < _CHINESE_TAIL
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
    start = heading_period(above.joined.text) if line.bullet else None
    whole = f"{above.joined.text[start.span[0] if start else 0 :]} - {line.text}"
    if start is None or start.is_range or not (is_date(whole) or is_date(f"{whole} 2000")):
        return line
    return replace(line, text=f"- {line.text}", styles=line.styles[:1] * 2 + line.styles, bullet=False)


def _completes_date(paragraph: _Paragraph, line: Fragment) -> bool:
    above, tail = paragraph.last, paragraph.joined.text[-_LONGEST_DATE:]
    if line.bullet or not paragraph.is_over(line) or not _OVERLAP < gap_between(above, line) < _WIDEST_LEADING:
        return False
    if (own := heading_period(line.text)) and own.is_range and not own.span[0] and not month_number(tail):
        return False
    periods = find_periods(f"{tail} {line.text[:_LONGEST_DATE]}")
    if not periods or (tail[-1].isdigit() and re.match(r"\d|[A-Z]", line.text)):
        return False
    return any(period.span[0] < len(tail) < period.span[1] - 1 for period in periods) or (
        is_date(tail) and re.match(r"(?:[-–—至]|to)(?: [A-Z][a-z.]+)?$", line.text) is not None
    )


def _ends_date(paragraph: _Paragraph, line: Fragment) -> bool:
    """Whether the line is only the end of a range of dates, such as the "2019" of "Sep 2015 - Jun 2019"."""
    if len(line.text) > _LONGEST_DATE or not (re.search(r"\d\d\W?$", line.text) or is_now(line.text.rstrip(")"))):
        return False
    tail, end = paragraph.joined.text[-_LONGEST_DATE:], "- " * line.bullet + line.text.rstrip(")）")
    if any(period.is_range for period in find_periods(line.text)) and not month_number(tail.split(" ")[-1]):
        return False
    near = _OVERLAP < gap_between(paragraph.last, line) < _WIDEST_LEADING
    spans = (period.span for period in find_periods(f"{tail} {end}") if period.is_range)
    return near and any(start < len(tail) and stop > len(tail) + len(end) for start, stop in spans)


def _may_follow(paragraph: _Paragraph, line: Fragment) -> bool:
    """By its distance and size."""
    above = paragraph.last
    if line.bullet or above.whole:
        return False
    plainly = paragraph.joined.bullet and above.text[-1] not in FULL_STOPS and _plainly_goes_on(above, line)
    near = _OVERLAP < gap_between(above, line) < (_WIDEST_PLAIN_LEADING if plainly else _WIDEST_LEADING)
    return near and abs(above.size - line.size) <= (_SCAN_SIZE_ERROR if line.scanned else _SIZE_ERROR) * line.size


def _stands_alone(line: Fragment, above: Fragment) -> bool:
    """An entry's date, or contact details."""
    if re.search(r"[A-Za-z]-$", above.text):
        return False
    dated = heading_period(line.text) and not line.text[0].islower() and not line.text.endswith(".")
    dated = dated or (is_date(line.text) and not is_sentence(above.text))
    return bool(dated) or has_contact(line.text) or "@" in line.text.split(" ")[0]


def _hangs(paragraph: _Paragraph, line: Fragment) -> bool | None:
    """Whether the line begins under the text of a bullet. None if it begins too far left to go on with it."""
    above, first = paragraph.last, paragraph.joined
    if not first.bullet:
        return False
    indent = (line.box.left - first.box.left) / line.size
    # A typed "1、" is wide, and the lines after it begin under it.
    mid_sentence = is_wide(above.text[-1]) and above.text[-1] not in FULL_STOPS
    outdent = _OUTDENT_UNDER_NUMBER if mid_sentence else _OUTDENT
    if -indent > (_OUTDENT_OF_BOLD if line.styles[0].bold > above.styles[-1].bold else outdent):
        return None
    brimful = mid_sentence and paragraph.room < _BRIM * line.size and line.style == above.style
    return (-outdent if brimful else _HANGING[0]) < indent < _HANGING[1]


def _reads_on(at: _Break, hangs: bool) -> bool:
    paragraph, above, line = at.paragraph, at.paragraph.last, at.line
    if _plainly_reads_on(at, hangs):
        return True
    wider = at.extra_gap > (_WIDER_ON_SCAN if line.scanned else _WIDER)
    if wider or (heading_period(above.text) and not paragraph.joined.bullet):
        return False
    same_look = above.styles[-1][1:] == line.styles[0][1:] or above.style[1:] == line.style[1:]
    if hangs:
        full = at.is_full or (at.filled > _NEARLY_FULL and not above.text.endswith(FULL_STOPS))
        return full and (same_look or not line.styles[0].bold)
    if not same_look or (LABEL.match(line.text) and LABEL.match(paragraph.joined.text)):
        return False
    return at.is_full and _text_wraps(at) if paragraph.alone else _name_wraps(at)


def _plainly_reads_on(at: _Break, hangs: bool) -> bool:
    above, line = at.paragraph.last, at.line
    if _is_unfinished(above.text, line.text) and (
        hangs or at.filled > _HALF_FULL or at.is_full or is_sentence(above.text)
    ):
        return True
    return at.is_full and at.extra_gap < _NEARLY_SAME_GAP and _is_cut_after_bar(above, line)


def _name_wraps(at: _Break) -> bool:
    """Beside a date, a long name wraps. A line of another part would have another look."""
    above, line = at.paragraph.last, at.line
    if at.paragraph.room > at.needed + 2 * line.size:
        return False
    long = len(above.text) > _LONG_NAME and above.styles[-1] == line.style and len(line.text.split()) < _MOST_END_WORDS
    listing = _LIST_MARK.search(above.text) and not is_place(", ".join(above.text.split(", ")[-2:]))
    wraps = at.is_full and long and not is_place(line.text) and (line.style.bold or bool(listing))
    return wraps or _is_one_name(above.text, line.text)


def _text_wraps(at: _Break) -> bool:
    """Of a line in the look of the full one above it."""
    above, line, whole = at.paragraph.last, at.line, at.paragraph.joined
    if above.text.endswith(FULL_STOPS):
        in_paragraph = len(whole.boxes) > 1 and at.extra_gap < _SAME_GAP and at.paragraph.room < at.needed / 2
        return in_paragraph and not is_wide(above.text[-1]) and is_sentence(line.text)
    long_title = line.style.bold and not line.scanned and len(whole.boxes) > 2 and not is_school(line.text)
    running = is_sentence(whole.text) or width_in_ems(above.text) > _RUNNING_TEXT or long_title
    listing = len(_LIST_MARK.findall(above.text)) + bool(_LIST_MARK.search(line.text)) > 1 and not is_place(line.text)
    one_name = abs(at.extra_gap) < _SAME_GAP and _is_one_name(above.text, line.text)
    return running or listing or one_name or line.text[0] == "("


def _is_unfinished(above: str, below: str) -> bool:
    if above[-1] in f",，、&/(-{SOFT_HYPHEN}" or above.rsplit(" ", 1)[-1] in WORDS.words("joiners"):
        return True
    if (
        len(below) < _SHORT_CHINESE_TAIL
        and is_wide(below[0])
        and below.endswith(FULL_STOPS)
        and not above.endswith(FULL_STOPS)
    ):
        return True
    lower = below.split(" ")[0].islower() and below[0].islower() and not LINK.match(below)
    return lower and " " in above and not is_date(above)


def _is_cut_after_bar(above: Fragment, below: Fragment) -> bool:
    """Of "BA • 2018 • Jasper" over "Hill University": the last of a line's parts runs on."""
    *parts, last = re.split(r" [|•·] ", above.text)
    complete = is_place(last) or heading_period(last) or is_school(last) or is_organization(last) or title_score(last)
    ends_name = len(below.text.split()) <= _MOST_END_WORDS and (is_school(below.text) or is_organization(below.text))
    return len(parts) > 1 and not complete and ends_name and above.styles[-1] == below.style


def _is_one_name(above: str, below: str) -> bool:
    """Of two lines in one look, the first full: whether the second can only be its end."""
    if is_place(below) or is_date(above) or is_date(below) or (" " not in above and not is_wide(above[-1])):
        return False
    short = len(below.split()) == 1 and width_in_ems(below) < (_LAST_CHINESE_WORD if is_wide(below[0]) else _LAST_WORD)
    named = is_school(below) or is_organization(below) or title_score(below) == 1
    complete = title_score(above) == 1 or is_degree(above)
    subject = is_degree(above) and re.search(r" (?:in|of) ", above) is not None and not named and below.isalpha()
    return short and (is_wide(below[0]) or subject or (bool(named) and not complete))
