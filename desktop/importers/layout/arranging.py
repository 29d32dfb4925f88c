"""Each block's text as lines in reading order, without the labels that only arrange it."""

from desktop.importers.document import Block, Document
from desktop.importers.fragment import Fragment
from desktop.importers.layout.gutters import entry_lines, skill_lines
from desktop.importers.layout.headings import body_size
from desktop.importers.line import Line
from desktop.importers.rows import as_lines, group_rows
from desktop.importers.vocabulary import heading_kind, is_column_head

_LARGER = 1.05


def arrange_lines(document: Document) -> None:
    for block in document.blocks:
        if block.kind == "contact":
            block.lines = as_lines(block.rows)
        elif block.kind == "summary":
            block.lines = [Line([cell]) for row in block.rows for cell in row]
        elif block.kind == "skills":
            block.lines = [line for part in block.parts for line in skill_lines(part)]
        else:
            labels = [cell for part in block.parts for cell in _column_heads(part) + _subheadings(part, block)]
            for label in labels:
                document.ledger.leave(label, "label")
            block.remove(labels)
            block.lines = [
                line for part in block.parts for line in entry_lines(part, block.kind in {"work", "education"})
            ]


def _column_heads(part: list[Fragment]) -> list[Fragment]:
    """Such as "Degree", "Institute" and "Year" at the top of a table."""
    first = group_rows(part)[0]
    return first if 1 < len(first) < len(part) and all(is_column_head(cell.text) for cell in first) else []


def _subheadings(part: list[Fragment], block: Block) -> list[Fragment]:
    """Such as "Research projects" and "Personal projects", where larger type divides one section."""
    if block.kind != "projects":
        return []
    large = _LARGER * body_size(part)
    labels = [
        c for c, *rest in group_rows(part)[:-1] if not rest and c.size > large and heading_kind(c.text) == "projects"
    ]
    return labels if len(labels) > 1 else []
