"""Headings that share a line with their text, or take two, made one fragment each."""

import re
from itertools import permutations

from desktop.importers.document import Document
from desktop.importers.fragment import Fragment
from desktop.importers.layout.headings import MAIN_KINDS, is_aligned, look_of
from desktop.importers.layout.stacks import join_upright_headings
from desktop.importers.phrases import LABEL
from desktop.importers.rows import gap_between, group_rows
from desktop.importers.vocabulary import HEADINGS, has_heading_word, heading_kind
from desktop.text.language import has_han

_LONGEST_HALF = 30  # characters
_OVERLAP, _WIDEST_LEADING = -0.5, 0.7  # gaps, in lines


def mend_heading_lines(document: Document) -> None:
    if not document.sheets.in_order:
        document.fragments = _join_wrapped_headings(join_upright_headings(document.fragments))
    document.fragments = _split_run_in_headings(document.fragments)


def _split_run_in_headings(fragments: list[Fragment]) -> list[Fragment]:
    """Part "SKILLS: Excel, Word" in two, in a file whose other headings look like that or that has no others."""
    alone = [f for f in fragments if heading_kind(f.text) in MAIN_KINDS]
    found = []
    for fragment in fragments:
        label = None if fragment.bullet else LABEL.match(fragment.text)
        if label and label.end() < len(fragment.text) and heading_kind(label[1]) in MAIN_KINDS | {"certificates"}:
            head = fragment.part(0, label.end(1))
            look = look_of(head)
            if len(alone) < 2 or (look.capitals and any(look.matches(look_of(other)) for other in alone)):
                found += [head, fragment.part(label.end())]
                continue
        found.append(fragment)
    return found


def _join_wrapped_headings(fragments: list[Fragment]) -> list[Fragment]:
    """A narrow column breaks "Work Experience" in two."""
    short = [f for f in fragments if len(f.text) < _LONGEST_HALF and not f.bullet and has_heading_word(f.text)]
    labels = {row[0] for row in group_rows(fragments) if _labels_list(row)} if short else set()
    joined: dict[Fragment, Fragment | None] = {}
    for above, below in permutations((fragment for fragment in short if fragment not in labels), 2):
        if above not in joined and _is_stacked(above, below) and _reads_as_one(above.text, below.text):
            joined |= {above: above.joined(below), below: None}
    return [kept for fragment in fragments if (kept := joined.get(fragment, fragment))]


def _labels_list(row: list[Fragment]) -> bool:
    """Labels of rows, such as "Programming" over "Languages", are no larger than the lists beside them."""
    listed = len(row) > 1 and re.search("[,、]", row[1].text) is not None
    return listed and row[0].size <= row[1].size and not row[0].text.isupper()


def _is_stacked(above: Fragment, below: Fragment) -> bool:
    alike = below.box.page == above.box.page and below.style == above.style and above.box.top < below.box.top
    return alike and _OVERLAP < gap_between(above, below) < _WIDEST_LEADING and is_aligned(below, [above])


def _reads_as_one(above: str, below: str) -> bool:
    kinds = heading_kind(above), heading_kind(below)
    one_subject = (
        kinds[0] is None
        or above.casefold() in HEADINGS.words("modifiers")
        or kinds[1] == "work"
        or bool(re.search(r"(?i)(?:&|and) ?\n|\n(?:&|and )", f"{above}\n{below}"))
    )
    return one_subject and not has_han(above + below) and heading_kind(f"{above} {below}") is not None
