"""Section headings. Known wording shows what a heading looks like in this file, and that look finds the rest."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from desktop.importers.characters import width_in_ems
from desktop.importers.document import Headings
from desktop.importers.fragment import Fragment
from desktop.importers.line import Line
from desktop.importers.phrases import has_contact, heading_period, is_degree, is_sentence, title_score
from desktop.importers.rows import as_lines, gap_between, group_rows
from desktop.importers.vocabulary import HeadingKind, heading_kind, is_bare_label, kind_by_keyword

MAIN_KINDS = {"work", "education", "skills", "summary", "projects"}
_CAREER_KINDS = {"work", "education"}
_SIZE_ERROR, _SCAN_SIZE_ERROR = 0.025, 0.16
# Sizes, as shares of the body text's or the usual heading's.
_NEARLY, _BARELY_LARGER, _LARGER, _LARGER_IN_SIDEBAR, _LARGER_IF_REPEATED, _MUCH_LARGER = (
    0.95,
    1.05,
    1.1,
    1.12,
    1.15,
    1.2,
)
_ALIGNED, _OTHER_COLUMN = 6, 100  # points
_SPACE_ABOVE, _LABEL_REACH = 0.7, 8  # type sizes
_LEAST_SPACE, _LEAST_SPACE_IF_UNSURE = 0.6, 0.85  # as shares of the space above known headings
_NARROWEST, _WIDEST = 1.5, 22  # ems
_LONGEST = 70  # characters
_MOST_COLUMN_OPENERS = 3


class Look(NamedTuple):
    size: float
    bold: bool
    color: int
    capitals: bool
    colon: bool
    rough: bool  # measured on a scan

    def matches(self, other: "Look") -> bool:
        if self.rough:
            return abs(self.size - other.size) <= _SCAN_SIZE_ERROR * self.size and self[3:] == other[3:]
        return abs(self.size - other.size) <= _SIZE_ERROR * self.size and self[1:] == other[1:]


def look_of(fragment: Fragment) -> Look:
    # The largest letter counts, because small capitals are often faked with two sizes.
    size = max(fragment.size, fragment.styles[0].size) if fragment.text[0].isalpha() else fragment.size
    capitals = fragment.text.isupper() and fragment.text[0] < "\u2e80"
    style = fragment.style
    return Look(size, style.bold, style.color, capitals, fragment.text[-1] in ":：", fragment.scanned)


def body_size(fragments: list[Fragment]) -> float:
    sizes: Counter[float] = Counter()
    for fragment in fragments:
        sizes[fragment.size] += len(fragment.text)
    return sizes.most_common(1)[0][0]


def known_headings(fragments: list[Fragment]) -> Headings:
    if not (worded := _worded_headings(fragments)):
        return {}
    body, looks = body_size(fragments), {fragment: look_of(fragment) for fragment in worded}

    def support(look: Look) -> tuple[int, float, bool, bool]:
        kinds = {kind for f, kind in worded.items() if look.matches(looks[f]) and not f.bullet}
        return len(kinds & MAIN_KINDS) + len(kinds & _CAREER_KINDS), look.size, look.capitals, look.bold

    usual = max(dict.fromkeys(looks.values()), key=support)
    models = [fragment for fragment in worded if usual.matches(looks[fragment])]
    found = {fragment: worded[fragment] for fragment in models if not fragment.bullet or _stands_out(usual, body)}
    for fragment, kind in worded.items():
        look, apart = looks[fragment], _stands_apart(fragment, models)
        missing = kind in {*_CAREER_KINDS, "skills"} and kind not in found.values()
        strong = _is_as_strong(look, usual, body, apart, fragments[0].style.color)
        announces = look.colon and kind in {"skills", "certificates"} and fragment.box.left < models[0].box.left
        if (apart and announces) or ((missing or strong) and not fragment.bullet):
            found[fragment] = kind
    if usual.rough or not _stands_out(usual, body):
        found = _set_apart(found, fragments, body)
    return _without_labels(found, fragments, body)


def _worded_headings(fragments: list[Fragment]) -> Headings:
    """What every job has under it, such as "Achievements", is no heading."""
    worded = {f: kind for f in fragments if len(f.text) < _LONGEST and (kind := heading_kind(f.text))}
    repeats = Counter((f.box.page, f.text) for f, kind in worded.items() if kind not in _CAREER_KINDS)
    large = _LARGER_IF_REPEATED * body_size(fragments) if worded else 0
    return {f: kind for f, kind in worded.items() if repeats[f.box.page, f.text] < 2 or f.size > large}


def _stands_apart(fragment: Fragment, headings: Iterable[Fragment]) -> bool:
    return all(abs(fragment.box.left - heading.box.left) > _OTHER_COLUMN for heading in headings)


def _is_as_strong(look: Look, usual: Look, body: float, in_sidebar: bool, plain_color: int) -> bool:
    """Whether a heading could have this look where most have the usual one. A sidebar has a type of its own."""
    if not _stands_out(look, body) or look.colon > usual.colon:
        return False
    as_strong = look.size >= _NEARLY * usual.size and look.bold >= usual.bold and look.capitals >= usual.capitals
    if not in_sidebar:
        return as_strong and (look.color == usual.color or look.size > _LARGER * body)
    colored = look.color != plain_color and look.bold and look.size > body
    return as_strong or colored or look.size > _LARGER_IN_SIDEBAR * body or (look.capitals and usual.capitals)


def _set_apart(found: Headings, fragments: list[Fragment], body: float) -> Headings:
    """Where type cannot tell the heading "Leadership" from the skill, the space above it can."""

    def has_space(heading: Fragment) -> bool:
        box = heading.box
        above = (f for f in fragments if f.box.page == box.page and f.box.top < box.top - heading.size / 2)
        return all(
            gap_between(f, heading) > _SPACE_ABOVE for f in above if f.box.left < box.right and box.left < f.box.right
        )

    if not all(has_space(heading) for heading, kind in found.items() if kind in _CAREER_KINDS):
        return found
    sure = {f: kind for f, kind in found.items() if f.text.isupper() or f.size > _MUCH_LARGER * body or has_space(f)}
    return {f: kind for f, kind in found.items() if f in sure or kind in MAIN_KINDS - set(sure.values())}


def _stands_out(look: Look, body: float) -> bool:
    return look.bold or look.capitals or look.size > _LARGER * body


def _without_labels(found: Headings, fragments: list[Fragment], body: float) -> Headings:
    """Drop "Languages" where it labels a row of skills, unless the file sets all its headings beside their text."""
    labels = set()
    for row in group_rows(fragments):
        for cell, neighbour in itertools.pairwise(row):
            if (
                cell in found
                and neighbour not in found
                and neighbour.box.left - cell.box.right < _LABEL_REACH * cell.size
            ):
                labels.add(cell)
    if any(found[label] in _CAREER_KINDS for label in labels):
        return found
    weak = {
        f
        for f in labels
        if found[f] == "skills" and f.size < _BARELY_LARGER * body and not f.text.isupper() and "kill" not in f.text
    }
    return {fragment: kind for fragment, kind in found.items() if fragment not in weak}


def column_openers(fragments: list[Fragment], known: Headings) -> Headings:
    """Headings in unknown words that stand apart from all known ones, as in a column of their own."""
    looks, body = {look_of(heading) for heading in known}, body_size(fragments)
    large = [look for look in looks if look.size > _LARGER * body and not look.rough]
    alike = [f for f in fragments if f.size > _LARGER * body and f not in known and any(map(look_of(f).matches, large))]
    apart = [f for f in alike if _stands_apart(f, known)]
    few = len(apart) == len(alike) <= _MOST_COLUMN_OPENERS and all(
        worded_as_heading(f.text) and not title_score(f.text) for f in apart
    )
    return dict.fromkeys(apart if few else (), "custom")


def styled_headings(regions: list[list[Fragment]], known: Headings) -> Headings:
    """Headings in unknown words, where nothing but headings has their look."""
    groups: dict[Look, list[Fragment]] = defaultdict(list)
    for heading in known:
        groups[look_of(heading)].append(heading)
    lines = [line for region in regions for line in as_lines(group_rows(region))]
    body = body_size([cell for line in lines for cell in line.cells])
    plain = Counter(line.cells[0].style.color for line in lines).most_common(1)[0][0]
    found: Headings = {}
    for look, models in groups.items():
        if _stands_out(look, body) or look.color != plain:
            found |= _styled_like(models, lines, known, body)
    return found


def _styled_like(models: list[Fragment], lines: list[Line], known: Headings, body: float) -> Headings:
    look, headed = look_of(models[0]), [line for line in lines if line.cells[0] in models]
    alike = dict(_lines_alike(models, lines, known))
    # Entries share the look, or a scan has blurred it.
    unsure = any(alike.values()) or (look.rough and look.size < _MUCH_LARGER * body)
    space = min((line.gap for line in headed if line.gap > 0), default=0)
    beside_text = any(len(line.cells) > 1 for line in headed)
    found: Headings = {}
    for line, opens_section in alike.items():
        spaced = line.gap >= _LEAST_SPACE * space or (line.gap <= 0 and (look.size > body or look.capitals))
        if spaced and not opens_section and (kind := _kind_if_heading(line, beside_text, unsure, space)):
            found[line.cells[0]] = kind
    return found


def _lines_alike(models: list[Fragment], lines: list[Line], known: Headings) -> Iterator[tuple[Line, bool]]:
    """The lines that begin as these headings do, and whether each stands straight under a heading."""
    look, lower = look_of(models[0]), models[0].text[0].islower()
    # Above the first known heading stand the name and the headline, which may have any look.
    top = next((i for i, line in enumerate(lines) if line.cells[0] in known or has_contact(line.text)), 0)
    for above, line in itertools.pairwise(lines[top:-1]):
        cell = line.cells[0]
        plain = cell in known or cell.bullet or cell.text[0].islower() > lower
        if not plain and look.matches(look_of(cell)) and is_aligned(cell, models):
            yield line, above.cells[0] in known and len(above.cells) == 1


def _kind_if_heading(line: Line, beside_text: bool, unsure: bool, space: float) -> HeadingKind | None:
    text = line.cells[0].text
    if not worded_as_heading(text) or (
        line.cells[1:] and (not beside_text or title_score(text) == 1 or is_degree(text))
    ):
        return None
    kind = kind_by_keyword(text)
    if unsure and not (kind and not title_score(text) and line.gap > _LEAST_SPACE_IF_UNSURE * space):
        return None
    return kind if kind and kind != "contact" else "custom"


def is_aligned(fragment: Fragment, models: list[Fragment]) -> bool:
    box = fragment.box
    return any(
        min(
            abs(box.left - m.box.left),
            abs(box.right - m.box.right),
            abs(box.left + box.right - m.box.left - m.box.right),
        )
        < _ALIGNED
        for m in models
    )


def worded_as_heading(text: str) -> bool:
    numbered = re.search(r"[ #]\d$", text)
    listing = re.search(r"[,|，、].*[,|，、]|[:：].", text)
    return _NARROWEST <= width_in_ems(text) <= _WIDEST and not (
        listing or has_contact(text) or heading_period(text) or is_sentence(text) or is_bare_label(text) or numbered
    )
