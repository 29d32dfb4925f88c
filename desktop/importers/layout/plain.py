"""A document that is no resume, as text."""

from desktop.importers.fragment import Sheets
from desktop.importers.layout.margins import margin_text
from desktop.importers.layout.wrapping import unwrap, usual_leading
from desktop.importers.rows import as_lines, group_rows

_PARAGRAPH_GAP = 1.0


def plain_text(sheets: Sheets) -> str:
    margins = margin_text(sheets)
    fragments = [fragment for fragment in sheets.fragments if fragment not in margins]
    edge = max((fragment.box.right for fragment in fragments), default=0.0)
    lines = as_lines(
        group_rows(unwrap(fragments, dict.fromkeys(fragments, edge), usual_leading(group_rows(fragments))))
    )
    return "\n".join("\n" * (line.gap > _PARAGRAPH_GAP) + "- " * line.bullet + line.text for line in lines)
