"""An entry's heading, taken apart into its date, place, address and the names that remain."""

import re
from dataclasses import dataclass, field

from desktop.domain.resume import SectionKind
from desktop.importers import vocabulary
from desktop.importers.dates import Period, find_periods, is_duration
from desktop.importers.fragment import Fragment, Line
from desktop.importers.phrases import (
    LABEL,
    is_city,
    is_degree,
    is_place,
    is_school,
    may_be_place,
    period_of,
    title_score,
)
from desktop.importers.structure.splitting import BRACKETED, COMMA, EDGE_MARKS, SPLITTERS, at_look_change, split_at
from desktop.importers.vocabulary import WORDS
from desktop.text.contacts import LINK
from desktop.text.language import HAN

_BAR = re.compile(r" ?[|｜丨【】\U0001f300-\U0001f6ff] ?| [·•∙◦▪⋅l] |  +")
_NUMBERED = re.compile(r"(?i)(?:project ?#?|项目)[\d一二三四五六七八九]\d?(?: ?[:：.、–-] ?| |$)")
_NAME_TOWN_STATE = re.compile(r"[^,]+,[^,]{4,}, ?(?!U[SK])[A-Z]{2}")
# What Chinese job sites print about an employer or a school.
_FACTS = re.compile(
    r"(?:(?:[\d-]+人(?:以[上下])?|[\d-]+元/月|(?:民营|合资|外资|上市|创业)(?:公司|企业)?"
    r"|国企|985|211|双一流|全日制|统招)[ /]?)+"
)
_POSTAL = re.compile(r"\d+,? .*\b(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Drive|Lane)\b|[^,]+, [A-Z]{2} \d{5}\b")
_MARKS = re.compile(r"\d{1,3}(?:\.\d+)? ?(?:%|/ ?[\d.]+)?")
_REMARK = re.compile(rf" ?[(（]([a-z][a-z ,-]*|[A-Z][a-z]+[ -]time|[{HAN}]{{2,3}})[)）]")
_LINK_WORD = re.compile(r"(?i)\[?(?:link|demo|website|github|code|source|live|repo)\]?")


@dataclass
class Heading:
    names: list[Fragment] = field(default_factory=list)
    labelled: dict[str, list[Fragment]] = field(default_factory=dict)  # parts that say what they are
    periods: list[tuple[Period, Fragment]] = field(default_factory=list)

    def add(self, meaning: str, part: Fragment) -> None:
        self.labelled.setdefault(meaning, []).append(part)

    def without(self, name: Fragment) -> "Heading":
        labelled = {meaning: list(parts) for meaning, parts in self.labelled.items()}
        return Heading([other for other in self.names if other is not name], labelled, self.periods)


def split_headings(entries: list[list[Line]], kind: SectionKind) -> list[Heading]:
    """A town that is not known is told by standing where the other entries have theirs."""
    headings = [split_heading(lines, kind) for lines in entries]
    slots = [
        {(i, j, c.style): c for i, line in enumerate(lines) for j, c in enumerate(line.cells)} for lines in entries
    ]
    places = {
        slot
        for heading, cells in zip(headings, slots, strict=True)
        for slot, cell in cells.items()
        if slot[:2] != (0, 0) and cell in heading.labelled.get("location", [])
    }
    for index, cells in enumerate(slots):
        town = next((cell for slot, cell in cells.items() if slot in places and may_be_place(cell.text)), None)
        if town and "location" not in headings[index].labelled:
            again = split_heading(entries[index], kind, town)
            headings[index] = again if len(again.names) > 1 else headings[index]
    return headings


def split_heading(lines: list[Line], kind: SectionKind, place: Fragment | None = None) -> Heading:
    heading = Heading(labelled={"location": [place]} if place else {})
    for cell in (cell for line in lines for cell in line.cells if cell is not place):
        for piece in _without_dates(cell, heading, kind):
            for part in split_at(piece, _BAR):
                heading.names += _without_asides(part, heading, kind)
    if kind in {"work", "education"} and "location" not in heading.labelled and (town := _town(heading, lines)):
        rest = heading.without(town)
        _split_names(rest, kind)
        texts = [name.text for name in rest.names]
        if len(texts) > 1 and (len(heading.names) > 2 or any(map(title_score if kind == "work" else is_degree, texts))):
            rest.add("location", town)
            return rest
    _split_names(heading, kind)
    return heading


def _town(heading: Heading, lines: list[Line]) -> Fragment | None:
    """A name that stands where places do: with the date and in its look, or at the right edge."""
    dates = [part for _, part in heading.periods]
    for name in (name for name in reversed(heading.names[1:]) if may_be_place(name.text)):
        with_date = any(d.style[:3] == name.style[:3] != heading.names[0].style[:3] for d in dates)
        after_date = any(name.box.top > date.box.top or name.box.left > date.box.left > 0 for date in dates)
        at_right = any(len(line.cells) == 2 and line.cells[1] is name for line in lines) and any(
            abs(date.box.right - name.box.right) < 6 for date in dates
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
            heading.names = [name for part in parts for name in _without_asides(part, heading, kind)]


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


def _without_asides(part: Fragment, heading: Heading, kind: SectionKind) -> list[Fragment]:
    """Move what is plainly no name into the heading's labelled parts."""
    text = part.text
    if is_duration(text) or vocabulary.is_bare_label(text):
        return []
    if not heading.periods and heading.names and vocabulary.is_time_phrase(text):
        heading.periods.append((Period((0, len(text)), "", "", wording=text), part))
        return []
    if (aside := BRACKETED.search(text)) and aside.start() and is_duration(aside[1]):
        return _without_asides(part.part(0, aside.start()), heading, kind)
    label = LABEL.match(text)
    meaning = label and vocabulary.field_of_label(label[1])
    if (
        label
        and label.end() < len(text)
        and meaning in {"title", "organization", "location", "team"}
        and kind != "custom"
    ):
        role = kind == "projects" and ("title" in heading.labelled or heading.names) and meaning == "title"
        value = part.part(label.end())
        for name in _without_place(value, heading) if meaning == "organization" else [value]:
            heading.add("detail" if meaning == "team" or role else meaning or "", name)
        return []
    if kind == "projects" and (number := _NUMBERED.match(text)):
        return _without_asides(part.part(number.end()), heading, kind) if number.end() < len(text) else []
    if (url := LINK.search(text)) and (
        url.start() or heading.names or url[0].startswith(("http", "www")) or "/" in url[0]
    ):
        heading.add("url", part.part(*url.span()))
        sides = part.part(0, url.start(), EDGE_MARKS + "("), part.part(url.end(), None, EDGE_MARKS + ")")
        return [name for side in sides if side.text for name in _without_asides(side, heading, kind)]
    if part.links and _LINK_WORD.fullmatch(text):
        heading.add("url", Fragment.plain(part.links[-1], part.style, part.box))
        return []
    graded = (
        kind == "education"
        and (WORDS.finder("grades").search(text) or _MARKS.fullmatch(text))
        and not is_school(text)
        and not is_degree(text)
    )
    if (
        (graded and not COMMA.search(text))
        or text.casefold().strip("()（）") in WORDS.words("employment_types")
        or _FACTS.fullmatch(text)
    ):
        heading.add("detail", part)
        return []
    names = _without_place(part, heading)
    if names == [part] and heading.names and _POSTAL.match(text):
        heading.add("location", part)
        return []
    return names


def _without_place(part: Fragment, heading: Heading) -> list[Fragment]:
    text = part.text
    if "location" in heading.labelled:
        return [part]
    cuts = [m.span() for m in re.finditer(r", ?|，| [-–—/] | ?[()（）]", text)]
    starts, ends = [0, *(end for _, end in cuts)], [len(text), *(start for start, _ in reversed(cuts))]
    spans = [(start, end) for end in ends for start in starts if start < end and is_place(text[start:end])]
    # "Acme, Austin, TX" begins with a name, though "Ely, Kent, England" does not: only other names can tell.
    spans = [
        s
        for s in spans
        if s[0] or ((s[1] == len(text) or "," in text[: s[1]]) and (heading.names or text[: s[1]].count(",") < 2))
    ]
    spans = [span for span in spans if len(heading.names) > 1 or not _NAME_TOWN_STATE.fullmatch(text[slice(*span)])]
    spans = [span for span in spans if not re.match(r"[)）] ?\w", text[span[1] :])]  # 北辰（上海）有限公司
    # Nor do "Vireo, Remote" and "Halcyon, Singapore", if the entry has no other name for its employer.
    if len(heading.names) < 2 and len(spans) > 1 and not spans[0][0] and is_city(text[spans[1][0] : spans[1][1]]):
        spans = spans[1:]
    if not spans or (spans[0][0] and is_school(text) and _is_campus(text[spans[0][0] : spans[0][1]], text)):
        return [part]
    start, end = spans[0]
    heading.add("location", part.part(start, end))
    sides = part.part(0, start, EDGE_MARKS + "(（"), part.part(end, None, EDGE_MARKS + ")）")
    return [side for side in sides if side.text]


def _is_campus(place: str, text: str) -> bool:
    return "," not in place and text.startswith("University of")
