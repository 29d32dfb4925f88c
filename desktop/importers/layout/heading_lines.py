"""Headings that share a line with their text, or take two, made one fragment each."""

import re

from desktop.importers.fragment import Fragment
from desktop.importers.layout.headings import MAIN_KINDS, is_aligned, look_of
from desktop.importers.layout.rows import gap_between, group_rows
from desktop.importers.phrases import LABEL
from desktop.importers.vocabulary import has_heading_word, heading_kind
from desktop.text.language import has_han


def split_run_in_headings(fragments: list[Fragment]) -> list[Fragment]:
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


def join_wrapped_headings(fragments: list[Fragment]) -> list[Fragment]:
    """A narrow column breaks "Work Experience" in two."""
    short = [f for f in fragments if len(f.text) < 30 and not f.bullet and has_heading_word(f.text)]
    if short:
        # Labels of rows, such as "Programming" over "Languages", are no larger than the lists beside them.
        rows = (row for row in group_rows(fragments) if len(row) > 1 and row[0] in short)
        labels = {a for a, b, *_ in rows if a.size <= b.size and not a.text.isupper() and re.search("[,、]", b.text)}
        short = [fragment for fragment in short if fragment not in labels]
    joined: dict[Fragment, Fragment | None] = {}
    for above in short:
        for below in (f for f in short if f.box.page == above.box.page and f.style == above.style):
            stacked = above.box.top < below.box.top and -0.5 < gap_between(above, below) < 0.7
            if stacked and above not in joined and is_aligned(below, [above]) and _reads_as_one(above.text, below.text):
                joined |= {above: above.joined(below), below: None}
    return [kept for fragment in fragments if (kept := joined.get(fragment, fragment))]


def _reads_as_one(above: str, below: str) -> bool:
    kinds = heading_kind(above), heading_kind(below)
    one_subject = (
        kinds[0] is None
        or kinds[1] == "work"
        or bool(re.search(r"(?i)(?:&|and) ?\n|\n(?:&|and )", f"{above}\n{below}"))
    )
    return one_subject and not has_han(above + below) and heading_kind(f"{above} {below}") is not None
