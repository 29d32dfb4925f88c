"""The parts of an entry's heading that are plainly no name: a place, a link, a grade, a labelled value."""

import re
from dataclasses import dataclass, field

from desktop.domain.resume import SectionKind
from desktop.importers import vocabulary
from desktop.importers.dates import Period, is_duration
from desktop.importers.fragment import Fragment
from desktop.importers.phrases import LABEL, is_city, is_degree, is_place, is_school, title_score
from desktop.importers.structure.splitting import BRACKETED, COMMA, EDGE_MARKS
from desktop.importers.vocabulary import WORDS
from desktop.text.contacts import LINK
from desktop.text.language import has_han

_NUMBERED = re.compile(r"(?i)(?:project ?#?|项目)[\d一二三四五六七八九]\d?(?: ?[:：.、–-] ?| |$)")
_NAME_TOWN_STATE = re.compile(r"[^,]+,[^,]{4,}, ?(?!U[SK])[A-Z]{2}")
# What is printed about an employer, a school or a post: "500-999人", "18 staff", "Band 6".
_FACTS = re.compile(
    r"(?:(?:[\d-]+人(?:以[上下])?|[\d-]+元/月|(?:民营|合资|外资|上市|创业)(?:公司|企业)?"
    r"|国企|985|211|双一流|全日制|统招)[ /]?)+"
    r"|[$£€]?\d[\d,.+kKM%]*[ -][a-z]{3}.*|(?i:grade|band|level|team of) \d+\w?"
)
_POSTAL = re.compile(r"\d+,? .*\b(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Drive|Lane)\b|[^,]+, [A-Z]{2} \d{5}\b")
_MARKS = re.compile(r"\d{1,3}(?:\.\d+)? ?(?:%|/ ?[\d.]+)?")
_LINK_WORD = re.compile(r"(?i)\[?(?:link|demo|website|github|code|source|live|repo)\]?")
_PLACE_EDGE = re.compile(r", ?|，| [-–—/] | ?[()（）]")
_MOST_PLACE_EDGES = 12

Names = list[Fragment] | None  # what a rule leaves of a part, or None if the rule is not for it


@dataclass
class Heading:
    names: list[Fragment] = field(default_factory=list)
    labelled: dict[str, list[Fragment]] = field(default_factory=dict)  # parts that say what they are
    periods: list[tuple[Period, Fragment]] = field(default_factory=list)
    unsplit: list[Fragment] = field(default_factory=list)  # the names before any was parted at a comma or the like

    def add(self, meaning: str, part: Fragment) -> None:
        self.labelled.setdefault(meaning, []).append(part)

    def without(self, name: Fragment) -> "Heading":
        labelled = {meaning: list(parts) for meaning, parts in self.labelled.items()}
        names = [other for other in self.names if other is not name]
        return Heading(names, labelled, self.periods, list(names))


def without_asides(part: Fragment, heading: Heading, kind: SectionKind) -> list[Fragment]:
    """The names in a part. The rest of it goes into the heading's labelled parts."""
    for rule in (_time, _labelled_value, _project_number, _link, _detail):
        if (names := rule(part, heading, kind)) is not None:
            return names
    names = _without_place(part, heading)
    if names == [part] and heading.names and _POSTAL.match(part.text):
        heading.add("location", part)
        return []
    return names


def _time(part: Fragment, heading: Heading, kind: SectionKind) -> Names:
    text = part.text
    if is_duration(text) or vocabulary.is_bare_label(text):
        return []
    if not heading.periods and heading.names and vocabulary.is_time_phrase(text):
        heading.periods.append((Period((0, len(text)), "", "", wording=text), part))
        return []
    if (aside := BRACKETED.search(text)) and aside.start() and is_duration(aside[1]):
        return without_asides(part.part(0, aside.start()), heading, kind)
    return None


def _labelled_value(part: Fragment, heading: Heading, kind: SectionKind) -> Names:
    label = LABEL.match(part.text)
    if not label or label.end() == len(part.text) or kind == "custom":
        return None
    meaning = vocabulary.field_of_label(label[1])
    # "Corvane University: Lecturer" names an employer, and "Current employer: Acme" labels one.
    named = meaning == "organization" and not vocabulary.label_meaning(label[1]) and title_score(part.text) == 1
    if named or meaning not in {"title", "organization", "location", "team"}:
        return None
    role = kind == "projects" and ("title" in heading.labelled or heading.names) and meaning == "title"
    value = part.part(label.end())
    for name in _without_place(value, heading) if meaning == "organization" else [value]:
        heading.add("detail" if meaning == "team" or role else meaning, name)
    return []


def _project_number(part: Fragment, heading: Heading, kind: SectionKind) -> Names:
    if kind == "projects" and (number := _NUMBERED.match(part.text)):
        return without_asides(part.part(number.end()), heading, kind) if number.end() < len(part.text) else []
    return None


def _link(part: Fragment, heading: Heading, kind: SectionKind) -> Names:
    url = LINK.search(part.text)
    if url and (url.start() or heading.names or url[0].startswith(("http", "www")) or "/" in url[0]):
        heading.add("url", part.part(*url.span()))
        sides = part.part(0, url.start(), EDGE_MARKS + "("), part.part(url.end(), None, EDGE_MARKS + ")")
        return [name for side in sides if side.text for name in without_asides(side, heading, kind)]
    if part.links and _LINK_WORD.fullmatch(part.text):
        heading.add("url", Fragment.plain(part.links[-1], part.style, part.box))
        return []
    return None


def _detail(part: Fragment, heading: Heading, kind: SectionKind) -> Names:
    text = part.text
    graded = kind == "education" and (WORDS.finder("grades").search(text) or _MARKS.fullmatch(text))
    names_more = graded and (is_school(text) or is_degree(text) or COMMA.search(text))
    fact = _FACTS.fullmatch(text) and (kind == "work" or has_han(text) or text.isdigit())
    if (graded and not names_more) or fact or text.casefold().strip("()（）") in WORDS.words("employment_types"):
        heading.add("detail", part)
        return []
    return None


def _without_place(part: Fragment, heading: Heading) -> list[Fragment]:
    text = part.text
    spans = [] if "location" in heading.labelled else _place_spans(text, len(heading.names))
    # "Vireo, Remote" and "Halcyon, Singapore" begin with a name, if the entry has no other for its employer.
    if len(heading.names) < 2 and len(spans) > 1 and not spans[0][0] and is_city(text[slice(*spans[1])]):
        spans = spans[1:]
    if not spans:
        return [part]
    start, end = spans[0]
    if start and text.startswith("University of") and "," not in text[start:end]:
        return [part]  # a campus
    heading.add("location", part.part(start, end))
    sides = part.part(0, start, EDGE_MARKS + "(（"), part.part(end, None, EDGE_MARKS + ")）")
    return [side for side in sides if side.text]


def _place_spans(text: str, names: int) -> list[tuple[int, int]]:
    """Where a place may be, the likeliest first. `names` is how many the entry has so far."""

    def fits(start: int, end: int) -> bool:
        if re.match(r"[)）] ?\w", text[end:]) or (names < 2 and _NAME_TOWN_STATE.fullmatch(text[start:end])):
            return False  # 北辰（上海）有限公司, or "Acme, Austin, TX"
        # "Ely, Kent, England" begins with no name, but only other names can tell.
        commas = text.count(",", 0, end)
        return start > 0 or ((end == len(text) or commas > 0) and (names > 0 or commas < 2))

    cuts = [match.span() for match in _PLACE_EDGE.finditer(text)][-_MOST_PLACE_EDGES:]
    starts, ends = [0, *(end for _, end in cuts)], [len(text), *(start for start, _ in reversed(cuts))]
    return [(a, b) for b in ends for a in starts if a < b and is_place(text[a:b]) and fits(a, b)]
