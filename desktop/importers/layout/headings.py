"""Section headings. Known wording shows what a heading looks like in this file, and that look finds the rest."""

import itertools
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from desktop.importers.characters import width_in_ems
from desktop.importers.fragment import Fragment, Line
from desktop.importers.layout.rows import as_lines, gap_between, group_rows
from desktop.importers.phrases import has_contact, heading_period, is_degree, is_sentence, title_score
from desktop.importers.vocabulary import HeadingKind, heading_kind, is_bare_label, kind_by_keyword

Headings = dict[Fragment, HeadingKind]

MAIN_KINDS = {"work", "education", "skills", "summary", "projects"}
_SCAN_SIZE_ERROR = 0.16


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
        return abs(self.size - other.size) <= 0.025 * self.size and self[1:] == other[1:]


def look_of(fragment: Fragment) -> Look:
    # The largest letter counts, because small capitals are often faked with two sizes.
    size = max(fragment.size, fragment.styles[0].size) if fragment.text[0].isalpha() else fragment.size
    capitals = fragment.text.isupper() and fragment.text[0] < "\u2e80"
    style = fragment.style
    return Look(size, style.bold, style.color, capitals, fragment.text[-1] in ":：", fragment.confidence < 1)


def body_size(fragments: list[Fragment]) -> float:
    sizes: Counter[float] = Counter()
    for fragment in fragments:
        sizes[fragment.size] += len(fragment.text)
    return sizes.most_common(1)[0][0]


def known_headings(fragments: list[Fragment]) -> Headings:
    worded = {f: kind for f in fragments if len(f.text) < 70 and (kind := heading_kind(f.text))}
    # What every job has under it, such as "Achievements", is no heading.
    repeats = Counter((f.box.page, f.text) for f, kind in worded.items() if kind not in {"work", "education"})
    worded = {
        f: kind for f, kind in worded.items() if repeats[f.box.page, f.text] < 2 or f.size > 1.15 * body_size(fragments)
    }
    if not worded:
        return {}
    body = body_size(fragments)
    looks = {fragment: look_of(fragment) for fragment in worded}

    def support(look: Look) -> tuple[int, float, bool, bool]:
        kinds = {kind for f, kind in worded.items() if look.matches(looks[f]) and not f.bullet}
        return len(kinds & MAIN_KINDS) + len(kinds & {"work", "education"}), look.size, look.capitals, look.bold

    usual = max(dict.fromkeys(looks.values()), key=support)
    models = [fragment for fragment in worded if usual.matches(looks[fragment])]
    found = {fragment: worded[fragment] for fragment in models if not fragment.bullet or _stands_out(usual, body)}
    for fragment, kind in worded.items():
        look = looks[fragment]
        apart = all(abs(fragment.box.left - model.box.left) > 100 for model in models)
        as_strong = look.size >= 0.95 * usual.size and look.bold >= usual.bold and look.capitals >= usual.capitals
        as_strong = as_strong and (apart or look.color == usual.color or look.size > 1.1 * body)
        missing = kind in {"work", "education", "skills"} and kind not in found.values() and not fragment.bullet
        in_sidebar = apart and (
            look.size > 1.12 * body
            or (look.capitals and usual.capitals)
            or (look.color != fragments[0].style.color and look.bold and look.size > body)
        )
        announces = (
            apart and look.colon and kind in {"skills", "certificates"} and fragment.box.left < models[0].box.left
        )
        if (
            missing
            or announces
            or (
                _stands_out(look, body)
                and not fragment.bullet
                and (as_strong or in_sidebar)
                and look.colon <= usual.colon
            )
        ):
            found[fragment] = kind
    if usual.rough or not _stands_out(usual, body):
        found = _set_apart(found, fragments, body)
    return _without_labels(found, fragments, body)


def _set_apart(found: Headings, fragments: list[Fragment], body: float) -> Headings:
    """Where type cannot tell the heading "Leadership" from the skill, the space above it can."""

    def has_space(heading: Fragment) -> bool:
        box = heading.box
        above = (f for f in fragments if f.box.page == box.page and f.box.top < box.top - heading.size / 2)
        return all(gap_between(f, heading) > 0.7 for f in above if f.box.left < box.right and box.left < f.box.right)

    if not all(has_space(heading) for heading, kind in found.items() if kind in {"work", "education"}):
        return found
    sure = {f: kind for f, kind in found.items() if f.text.isupper() or f.size > 1.2 * body or has_space(f)}
    return {f: kind for f, kind in found.items() if f in sure or kind in MAIN_KINDS - set(sure.values())}


def _stands_out(look: Look, body: float) -> bool:
    return look.bold or look.capitals or look.size > 1.1 * body


def _without_labels(found: Headings, fragments: list[Fragment], body: float) -> Headings:
    """Drop "Languages" where it labels a row of skills, unless the file sets all its headings beside their text."""
    labels = set()
    for row in group_rows(fragments):
        for cell, neighbour in itertools.pairwise(row):
            if cell in found and neighbour not in found and neighbour.box.left - cell.box.right < 8 * cell.size:
                labels.add(cell)
    if any(found[label] in {"work", "education"} for label in labels):
        return found
    weak = {
        f
        for f in labels
        if found[f] == "skills" and f.size < 1.05 * body and not f.text.isupper() and "kill" not in f.text
    }
    return {fragment: kind for fragment, kind in found.items() if fragment not in weak}


def column_openers(fragments: list[Fragment], known: Headings) -> Headings:
    """Headings in unknown words that stand apart from all known ones, as in a column of their own."""
    looks, body = {look_of(heading) for heading in known}, body_size(fragments)
    large = [look for look in looks if look.size > 1.1 * body and not look.rough]
    alike = [f for f in fragments if f.size > 1.1 * body and f not in known and any(map(look_of(f).matches, large))]
    apart = [f for f in alike if all(abs(f.box.left - heading.box.left) > 100 for heading in known)]
    few = len(apart) == len(alike) <= 3 and all(worded_as_heading(f.text) and not title_score(f.text) for f in apart)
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
    look = look_of(models[0])
    firsts = [line.cells[0] for line in lines]
    # Above the first known heading stand the name and the headline, which may have any look.
    top = next((i for i, line in enumerate(lines) if firsts[i] in known or has_contact(line.text)), 0)
    alike = [
        index
        for index, cell in enumerate(firsts[:-1])
        if index > top
        and cell not in known
        and not cell.bullet
        and look.matches(look_of(cell))
        and is_aligned(cell, models)
        and cell.text[0].islower() <= models[0].text[0].islower()
    ]
    opening = [index for index in alike if firsts[index - 1] in known and len(lines[index - 1].cells) == 1]
    gaps = [line.gap for line in lines if line.cells[0] in models and line.gap > 0]
    beside_text = any(len(line.cells) > 1 for line in lines if line.cells[0] in models)
    found: Headings = {}
    for index in alike:
        line, cell = lines[index], firsts[index]
        spaced = line.gap >= 0.6 * min(gaps, default=0) or (line.gap <= 0 and (look.size > body or look.capitals))
        if (
            index in opening
            or not spaced
            or not (beside_text or len(line.cells) == 1)
            or not worded_as_heading(cell.text)
            or (len(line.cells) > 1 and (title_score(cell.text) == 1 or is_degree(cell.text)))
        ):
            continue
        kind = kind_by_keyword(cell.text)
        # Entries share the look, or a scan has blurred it.
        unsure = bool(opening) or (look.rough and look.size < 1.2 * body)
        if not unsure or (kind and not title_score(cell.text) and line.gap > 0.85 * min(gaps, default=0)):
            found[cell] = kind if kind and kind != "contact" else "custom"
    return found


def is_aligned(fragment: Fragment, models: list[Fragment]) -> bool:
    box = fragment.box
    return any(
        min(
            abs(box.left - m.box.left),
            abs(box.right - m.box.right),
            abs(box.left + box.right - m.box.left - m.box.right),
        )
        < 6
        for m in models
    )


def worded_as_heading(text: str) -> bool:
    numbered = re.search(r"[ #]\d$", text)
    listing = re.search(r"[,|，、].*[,|，、]|[:：].", text)
    return 1.5 <= width_in_ems(text) <= 22 and not (
        listing or has_contact(text) or heading_period(text) or is_sentence(text) or is_bare_label(text) or numbered
    )
