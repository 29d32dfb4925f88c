"""Section headings. Known wording shows what a heading looks like in this file, and that look finds the rest."""

import itertools
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from desktop.importers.characters import width_in_ems
from desktop.importers.fragment import Fragment
from desktop.importers.layout.rows import as_lines, group_rows
from desktop.importers.phrases import LABEL, has_contact, heading_period, is_sentence, title_score
from desktop.importers.vocabulary import HeadingKind, heading_kind, kind_by_keyword

Headings = dict[Fragment, HeadingKind]

_MAIN_KINDS = {"work", "education", "skills", "summary", "projects"}
_SCAN_SIZE_ERROR = 0.16


class Look(NamedTuple):
    size: float
    bold: bool
    color: int
    capitals: bool
    colon: bool
    rough: bool  # measured on a scan

    def matches(self, other: "Look") -> bool:
        error = _SCAN_SIZE_ERROR if self.rough else 0.025
        return abs(self.size - other.size) <= error * self.size and self[1:] == other[1:]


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


def split_run_in_headings(fragments: list[Fragment]) -> list[Fragment]:
    """Part "SKILLS: Excel, Word" in two, in a file whose other headings look like that or that has no others."""
    alone = [f for f in fragments if heading_kind(f.text) in _MAIN_KINDS]
    found = []
    for fragment in fragments:
        label = None if fragment.bullet else LABEL.match(fragment.text)
        if label and label.end() < len(fragment.text) and heading_kind(label[1]) in _MAIN_KINDS | {"certificates"}:
            head = fragment.part(0, label.end(1))
            look = look_of(head)
            if len(alone) < 2 or (look.capitals and any(look.matches(look_of(other)) for other in alone)):
                found += [head, fragment.part(label.end())]
                continue
        found.append(fragment)
    return found


def known_headings(fragments: list[Fragment]) -> Headings:
    worded = {f: kind for f in fragments if len(f.text) < 70 and (kind := heading_kind(f.text))}
    if not worded:
        return {}
    body = body_size(fragments)
    looks = {fragment: look_of(fragment) for fragment in worded}

    def support(look: Look) -> tuple[int, float, bool, bool]:
        kinds = {kind for f, kind in worded.items() if look.matches(looks[f]) and not f.bullet}
        return len(kinds & _MAIN_KINDS) + len(kinds & {"work", "education"}), look.size, look.capitals, look.bold

    usual = max(dict.fromkeys(looks.values()), key=support)
    models = [fragment for fragment in worded if usual.matches(looks[fragment])]
    found = {fragment: worded[fragment] for fragment in models if not fragment.bullet or _stands_out(usual, body)}
    for fragment, kind in worded.items():
        look = looks[fragment]
        apart = all(abs(fragment.box.left - model.box.left) > 100 for model in models)
        as_strong = look.size >= 0.95 * usual.size and look.bold >= usual.bold and look.capitals >= usual.capitals
        missing = kind in {"work", "education", "skills"} and kind not in found.values() and not fragment.bullet
        in_sidebar = apart and (
            look.size > 1.12 * body
            or (look.capitals and usual.capitals)
            or (look.color != fragments[0].style.color and look.bold and look.size > body)
        )
        if missing or (
            _stands_out(look, body) and not fragment.bullet and (as_strong or in_sidebar) and look.colon <= usual.colon
        ):
            found[fragment] = kind
    return _without_labels(found, fragments, body)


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
        if not _stands_out(look, body) and look.color == plain:
            continue
        alike = [
            i for i, line in enumerate(lines) if line.cells[0] not in known and look.matches(look_of(line.cells[0]))
        ]
        first = next((i for i, line in enumerate(lines) if line.cells[0] in known), 0)
        alike = [i for i in alike if i > first and not lines[i].bullet and _aligned(lines[i].cells[0], models)]
        beside_text = any(len(line.cells) > 1 for line in lines if line.cells[0] in models)
        shared = any(
            known.get(lines[i - 1].cells[0]) in {"work", "education", "projects"} and len(lines[i - 1].cells) == 1
            for i in alike
        )
        least_gap = 0.6 * min((line.gap for line in lines if line.cells[0] in models and line.gap > 0), default=0)
        for index in alike:
            line, cell = lines[index], lines[index].cells[0]
            spaced = line.gap >= least_gap or (line.gap == 0 and look.size > body)
            if (
                (beside_text or len(line.cells) == 1)
                and spaced
                and _worded_as_heading(cell.text)
                and index + 1 < len(lines)
            ):
                kind = kind_by_keyword(cell.text)
                if (not shared and not look.rough) or (kind and not title_score(cell.text) and line.gap > least_gap):
                    found[cell] = kind if kind and kind != "contact" else "custom"
    return found


def _aligned(fragment: Fragment, models: list[Fragment]) -> bool:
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


def _worded_as_heading(text: str) -> bool:
    listing = re.search(r"[,|，、].*[,|，、]|[:：].", text)
    return 1.5 <= width_in_ems(text) <= 22 and not (
        listing or has_contact(text) or heading_period(text) or is_sentence(text)
    )
