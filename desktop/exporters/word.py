"""DOCX that a person can go on editing: named styles, real lists, tab stops and links, and no text boxes."""

import io
from collections.abc import Sequence

import docx
from docx.document import Document
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt, RGBColor
from docx.table import _Cell
from docx.text.paragraph import Paragraph as WordParagraph

from desktop.domain.base import now
from desktop.exporters.layout.blocks import (
    PHOTO_GAP,
    SIDEBAR_GAP,
    SIDEBAR_TINT,
    Block,
    Grid,
    Layout,
    Paragraph,
    Photo,
    Runs,
)
from desktop.exporters.layout.look import Look
from desktop.exporters.pdf import LANGUAGE_TAGS
from desktop.exporters.word_styles import BANNER_PADDING, STYLE_NAMES, define_styles, element, shading, twips


def write_docx(layout: Layout) -> bytes:
    look = layout.look
    document = docx.Document()
    _set_up(document, layout)
    define_styles(document, look)
    _write_header(document, layout)
    if layout.sidebar:
        _write_columns(document, layout)
    else:
        _write_blocks(document, layout.body, look, look.text_width)
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


def _set_up(document: Document, layout: Layout) -> None:
    look, properties, section = layout.look, document.core_properties, document.sections[0]
    properties.title, properties.author = layout.title[:255], layout.author[:255]  # the most that Word allows
    properties.language = LANGUAGE_TAGS[look.language]
    properties.comments = properties.last_modified_by = ""
    properties.created = properties.modified = now()
    package = document.part.package
    for key in [key for key, relation in package.rels.items() if relation.reltype == RELATIONSHIP_TYPE.THUMBNAIL]:
        del package.rels[key]  # a picture of python-docx's own blank file
    for setting in document.settings.element.xpath(".//w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")

    section.page_width, section.page_height = map(Pt, look.page_size)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Pt(look.margin)
    section.footer_distance = Pt(look.margin * 0.4)
    # Word decides where pages break, so numbers begin on the second: a one-page file then shows none.
    section.different_first_page_header_footer = True
    footer = section.footer.paragraphs[0]
    footer._p.append(element("fldSimple", "<w:r><w:t>2</w:t></w:r>", instr="PAGE"))


def _write_header(document: Document, layout: Layout) -> None:
    look, photo = layout.look, layout.photo
    written = [_write_paragraph(document, paragraph, look, look.text_width) for paragraph in layout.header]
    if not photo:
        return
    written = written or [document.add_paragraph()]
    text_height = sum(look.styles[paragraph.role].leading for paragraph in layout.header)
    if look.template.header.banner and layout.header:
        # The banner is the shading of these paragraphs, so the photo must lie within them.
        fitted = photo._replace(width=photo.width * text_height / photo.height, height=text_height)
        _float_photo(written[0], fitted, top=BANNER_PADDING)
        return
    _float_photo(written[0], photo)
    if look.template.header.align == "center":
        for paragraph in written:
            paragraph.paragraph_format.left_indent = Pt(photo.width + PHOTO_GAP)
            paragraph.paragraph_format.right_indent = Pt(photo.width + PHOTO_GAP)
    written[-1].paragraph_format.space_after = Pt(max(0, photo.height - text_height) + look.size / 2)


def _float_photo(paragraph: WordParagraph, photo: Photo, top: float = 0) -> None:
    """python-docx places pictures only in the line, so its picture is moved into an anchor at the top right."""
    inline = paragraph.add_run().add_picture(io.BytesIO(photo.jpeg), Pt(photo.width), Pt(photo.height))._inline
    anchor = parse_xml(
        f'<wp:anchor {nsdecls("wp")} simplePos="0" relativeHeight="1" behindDoc="0" locked="0" '
        'layoutInCell="1" allowOverlap="1"><wp:simplePos x="0" y="0"/>'
        '<wp:positionH relativeFrom="margin"><wp:align>right</wp:align></wp:positionH>'
        f'<wp:positionV relativeFrom="margin"><wp:posOffset>{Pt(top)}</wp:posOffset></wp:positionV>'
        '<wp:wrapSquare wrapText="left"/></wp:anchor>'
    )
    extent, *rest = inline
    anchor.insert(len(anchor) - 1, extent)
    anchor.extend(rest)
    inline.getparent().replace(inline, anchor)


def _write_columns(document: Document, layout: Layout) -> None:
    look, padding = layout.look, SIDEBAR_GAP / 3
    table = document.add_table(rows=1, cols=2)
    table.autofit = False
    table._tbl.tblPr.find(qn("w:tblLayout")).addprevious(element("tblInd", w=0, type="dxa"))
    body, sidebar = table.rows[0].cells
    gap = SIDEBAR_GAP - 2 * padding
    for column, cell, blocks, width, left, right in (
        (table.columns[0], body, layout.body, layout.body_width, 0, gap),
        (table.columns[1], sidebar, layout.sidebar, layout.sidebar_width, padding, padding),
    ):
        column.width = cell.width = Pt(left + width + right)
        if cell is sidebar:
            cell._tc.get_or_add_tcPr().append(shading(look.tint(SIDEBAR_TINT)))
        margins = f'<w:left w:w="{twips(left)}" w:type="dxa"/><w:right w:w="{twips(right)}" w:type="dxa"/>'
        cell._tc.get_or_add_tcPr().append(element("tcMar", margins))
        _fill_cell(cell, blocks, look, width)
        # In a cell's first paragraph this would hold the whole row together, and push it to the next page.
        cell.paragraphs[0].paragraph_format.keep_with_next = False


def _fill_cell(cell: _Cell, blocks: Sequence[Block], look: Look, width: float) -> None:
    _write_blocks(cell, blocks, look, width)
    if blocks:
        cell._tc.remove(cell.paragraphs[0]._p)  # the empty one that a new cell comes with


def _write_blocks(target: Document | _Cell, blocks: Sequence[Block], look: Look, width: float) -> None:
    after_heading = False
    for block in blocks:
        if isinstance(block, Grid):
            _write_grid(target, block, look, width)
        else:
            written = _write_paragraph(target, block, look, width)
            if after_heading:
                written.paragraph_format.space_before = Pt(0)
        after_heading = isinstance(block, Paragraph) and block.role == "heading"


def _write_grid(target: Document | _Cell, grid: Grid, look: Look, width: float) -> None:
    table = target.add_table(len(grid.rows), len(grid.shares))
    table.style, table.autofit = "Table Grid", False
    for column, share in zip(table.columns, grid.shares, strict=True):
        column.width = Pt(width * share)
    table.rows[0]._tr.get_or_add_trPr().append(element("tblHeader"))
    for row, paragraphs in zip(table.rows, grid.rows, strict=True):
        for cell, paragraph, share in zip(row.cells, paragraphs, grid.shares, strict=True):
            cell.width = Pt(width * share)
            if paragraphs is grid.rows[0]:
                cell._tc.get_or_add_tcPr().append(shading(look.tint(0.1)))
            _fill_cell(cell, [paragraph], look, width * share)


def _write_paragraph(target: Document | _Cell, paragraph: Paragraph, look: Look, width: float) -> WordParagraph:
    written = target.add_paragraph()
    # By id, because python-docx's look-up by name reads every style each time.
    written._p.style = STYLE_NAMES[paragraph.role].replace(" ", "")
    shape, hang = written.paragraph_format, look.styles[paragraph.role].hang
    if paragraph.keep_with_next:
        shape.keep_with_next = True
    if paragraph.indent:
        shape.left_indent = Pt(paragraph.indent + hang)
    if paragraph.lead:
        shape.first_line_indent = Pt(-paragraph.indent)
        shape.tab_stops.add_tab_stop(Pt(paragraph.indent))
        _write_runs(written, paragraph.lead, look)
        written.add_run("\t")
    _write_runs(written, paragraph.runs, look, styled=paragraph.role == "heading")
    if paragraph.aside:
        shape.tab_stops.add_tab_stop(Pt(width), WD_TAB_ALIGNMENT.RIGHT)
        written.add_run("\t")
        _write_runs(written, paragraph.aside, look)
    return written


def _write_runs(paragraph: WordParagraph, runs: Runs, look: Look, styled: bool = False) -> None:
    """If `styled`, the paragraph's style alone sets weight and colour, so that editing the style changes them all."""
    for run in runs:
        written = paragraph.add_run(run.text)
        if not styled:
            written.bold, written.italic = run.bold or None, run.italic or None
            if run.color != look.color("ink"):
                written.font.color.rgb = RGBColor.from_string(run.color[1:].upper())
        if run.url:
            link = element("hyperlink")
            link.set(qn("r:id"), paragraph.part.relate_to(run.url, RELATIONSHIP_TYPE.HYPERLINK, True))
            paragraph._p.append(link)
            link.append(written._r)
