"""An entry's heading, taken apart into its date, place, address and the names that remain."""

import re

from desktop.domain.resume import SectionKind
from desktop.importers import vocabulary
from desktop.importers.dates import find_periods
from desktop.importers.fragment import Fragment, Style
from desktop.importers.line import Line
from desktop.importers.phrases import (
    is_degree,
    is_place,
    is_school,
    may_be_place,
    period_of,
    title_score,
)
from desktop.importers.structure.asides import Heading, without_asides
from desktop.importers.structure.splitting import EDGE_MARKS, SPLITTERS, at_look_change, split_at
from desktop.text.language import HAN

_BAR = re.compile(r" ?[|｜丨【】\U0001f300-\U0001f6ff] ?| [·•∙◦▪⋅l] |  +")
_FLUSH = 6.0  # points
_REMARK = re.compile(rf" ?[(（]([a-z][a-z ,-]*|[A-Z][a-z]+[ -]time|[{HAN}]{{2,3}})[)）]")


def split_headings(entries: list[list[Line]], kind: SectionKind) -> list[Heading]:
    """A town that is not known is told by standing where the other entries have theirs."""
    headings = [split_heading(lines, kind) for lines in entries]
    slots = [_slots(lines) for lines in entries]
    places = {
        slot
        for heading, cells in zip(headings, slots, strict=True)
        for slot, cell in cells.items()
        if any(place.text == cell.text for place in heading.labelled.get("location", []))
    }
    for index, cells in enumerate(slots):
        town = next((cell for slot, cell in cells.items() if slot in places and may_be_place(cell.text)), None)
        if town and "location" not in headings[index].labelled:
            again = split_heading(entries[index], kind, town)
            headings[index] = again if len(again.names) > 1 or _follows_date(town, again) else headings[index]
    return headings


def _slots(lines: list[Line]) -> dict[tuple[int, int, Style], Fragment]:
    """Each cell but the first, by its line counted from the date, its position there and its type."""
    dated = next((index for index, line in enumerate(lines) if line.period), 0)
    return {(i - dated, j, c.style): c for i, line in enumerate(lines) for j, c in enumerate(line.cells) if i or j}


def _follows_date(name: Fragment, heading: Heading) -> bool:
    return bool(heading.names and heading.periods) and heading.periods[0][1].comes_before(name)


def split_heading(lines: list[Line], kind: SectionKind, place: Fragment | None = None) -> Heading:
    heading = Heading(labelled={"location": [place]} if place else {})
    for cell in (cell for line in lines for cell in line.cells if cell is not place):
        for piece in _without_dates(cell, heading, kind):
            for part in split_at(piece, _BAR):
                heading.names += without_asides(part, heading, kind)
    if kind == "work":
        _set_remarks_aside(heading)
    heading.unsplit = list(heading.names)
    if kind in {"work", "education"} and "location" not in heading.labelled and (town := _town(heading, lines)):
        rest = heading.without(town)
        _split_names(rest, kind)
        texts = [name.text for name in rest.names]
        if len(texts) > 1 and (len(heading.names) > 2 or any(map(title_score if kind == "work" else is_degree, texts))):
            rest.add("location", town)
            return rest
    if not (heading.names and vocabulary.is_career_break(heading.names[0].text)):
        _split_names(heading, kind)
    return heading


def _set_remarks_aside(heading: Heading) -> None:
    """Under a line with both the title and the employer, a list that follows the date is of remarks."""
    if len(heading.names) < 2 or not heading.periods:
        return
    (first, *rest), date = heading.names, heading.periods[0][1]
    details = [part for part in heading.labelled.get("detail", []) if any(map(str.isdigit, part.text))]
    listed = len(rest + details) > 1 and all(part.is_beside(date) and date.comes_before(part) for part in rest)
    if listed and title_score(first.text) and any(len(split(first, "work")) > 1 for split in SPLITTERS):
        heading.names, heading.labelled["detail"] = [first], rest + heading.labelled.get("detail", [])


def _town(heading: Heading, lines: list[Line]) -> Fragment | None:
    """A name that stands where places do: with the date and in its look, or at the right edge."""
    dates = [part for _, part in heading.periods]
    for name in (name for name in reversed(heading.names[1:]) if may_be_place(name.text)):
        with_date = any(d.style[:3] == name.style[:3] != heading.names[0].style[:3] for d in dates)
        after_date = any(name.box.top > date.box.top or name.box.left > date.box.left > 0 for date in dates)
        at_right = any(len(line.cells) == 2 and line.cells[1] is name for line in lines) and any(
            abs(date.box.right - name.box.right) < _FLUSH for date in dates
        )
        unlike_rest = all(other.style != name.style for other in heading.names if other is not name)
        if at_right or (with_date and after_date and unlike_rest):
            return name
    return None


def _split_names(heading: Heading, kind: SectionKind) -> None:
    if kind == "education":
        heading.names = [part for name in heading.names for part in at_look_change(name, kind)]
    for splitter in SPLITTERS:
        if len(heading.names) + len(heading.labelled.keys() & {"title", "organization"}) < 2 or _mixed(
            heading.names, kind
        ):
            parts = [part for name in heading.names for part in splitter(name, kind)]
            heading.names = [name for part in parts for name in without_asides(part, heading, kind)]


def _mixed(names: list[Fragment], kind: SectionKind) -> bool:
    """Whether a school still shares its part with a degree or a subject."""
    schools = [name.text for name in names if is_school(name.text)]
    shared = (is_degree(text) or re.search(rf"[{HAN}][,，]|[a-z], .*(?:College|University)$", text) for text in schools)
    return kind == "education" and bool(schools) and all(shared)


def _without_dates(cell: Fragment, heading: Heading, kind: SectionKind) -> list[Fragment]:
    period = period_of(cell)
    if period is None and kind in {"education", "certificates"}:
        closing = (p for p in find_periods(cell.text) if re.fullmatch(r"\.?| with .*", cell.text[p.span[1] :]))
        period = next(closing, None)
    if period is None:
        return [cell]
    start, end = period.span
    if (remark := _REMARK.fullmatch(cell.text, end)) and not (is_place(remark[1]) or title_score(remark[1])):
        end, period = remark.end(), period._replace(wording=cell.text[start:])
    heading.periods.append((period, cell.part(start, end)))
    before, after = cell.part(0, start, EDGE_MARKS), cell.part(end, None, EDGE_MARKS)
    before = before.part(0, -3) if before.text.endswith(" in") else before
    if before.text.endswith(("(", "（", "[")) and after.text.startswith((")", "）", "]")):
        before, after = before.part(0, -1, EDGE_MARKS), after.part(1, None, EDGE_MARKS)
    sides = [side for side in (before, after) if any(map(str.isalnum, side.text))]
    return [
        p
        for side in sides
        if vocabulary.label_meaning(side.text) != "date"
        for p in _without_dates(side, heading, kind)
    ]
