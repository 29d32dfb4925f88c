"""Each block's printed lines, joined into the paragraphs and names that were written."""

from desktop.importers.document import Block, Document
from desktop.importers.fragment import Fragment
from desktop.importers.layout.long_names import join_long_names
from desktop.importers.layout.named_rows import mark_descriptions
from desktop.importers.layout.wrapping import FULL_STOPS, unwrap, usual_leading
from desktop.importers.phrases import is_sentence
from desktop.importers.rows import group_rows

_NARROWEST_TEXT_WRAP, _WIDEST_MARGIN = 300.0, 90.0  # points
_NARROWEST_BESIDE_PHOTO = 0.6  # of the column's width


def join_paragraphs(document: Document) -> None:
    edges = _right_edges(document)
    leading = usual_leading([row for region in document.regions for row in group_rows(region)])
    for block in document.blocks:
        if block.kind == "projects":
            block.parts = [mark_descriptions(part, edges) for part in block.parts]
        if not document.sheets.in_order and block.kind in {"contact", "summary"}:
            edges |= _edges_beside_photo(block, edges)
        elif not document.sheets.in_order and block.kind != "skills":
            block.parts = [join_long_names(part, edges, block.kind == "projects") for part in block.parts]
        block.parts = [unwrap(part, edges, leading) for part in block.parts if part]


def _right_edges(document: Document) -> dict[Fragment, float]:
    """How far right each fragment could have gone."""
    edges: dict[Fragment, float] = {}
    for region in document.regions:
        edge = max(fragment.box.right for fragment in region)
        if document.sheets.in_order:
            # Typed text has an edge only if it was wrapped, and then many lines end near it.
            wrapped = edge > _NARROWEST_TEXT_WRAP and sum(f.text[0].islower() and not f.bullet for f in region) > 1
            edge = edge if wrapped else 3 * edge
        elif len(document.regions) == 1 or region[0].box.page:
            left = min(fragment.box.left for fragment in region)
            width = document.sheets.sizes[region[0].box.page][0]
            edge = max(edge, width - max(left, _WIDEST_MARGIN)) if edge > width / 2 else edge
        edges |= dict.fromkeys(region, edge)
    return edges


def _edges_beside_photo(block: Block, edges: dict[Fragment, float]) -> dict[Fragment, float]:
    """A paragraph whose longest line stops short in mid-sentence had less room than the rest of its column."""
    cells = block.cells
    widest = max((cell for cell in cells if is_sentence(cell.text)), key=lambda cell: cell.box.right, default=None)
    if widest is None or widest.text.endswith(FULL_STOPS):
        return {}
    lines = [cell for cell in cells if cell.style == widest.style]
    wide = widest.box.width > _NARROWEST_BESIDE_PHOTO * (edges[widest] - widest.box.left)
    ends = any(line.text.endswith(FULL_STOPS) and widest.comes_before(line) for line in lines)
    return dict.fromkeys(lines, widest.box.right) if wide and ends else {}
