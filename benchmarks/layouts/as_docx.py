"""A page as a Word file: paragraphs and tables, or floating text boxes in no reading order."""

import io
import zipfile
from collections.abc import Iterator
from random import Random
from xml.sax.saxutils import escape

from benchmarks.layouts.as_pdf import HEIGHT, WIDTH, Setter
from benchmarks.layouts.page import Block, Page, Row, Run, Text

_SCHEMAS = "http://schemas.openxmlformats.org"
_NAMESPACES = (
    f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{_SCHEMAS}/officeDocument/2006/relationships" '
    f'xmlns:wp="{_SCHEMAS}/drawingml/2006/wordprocessingDrawing" xmlns:a="{_SCHEMAS}/drawingml/2006/main" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
)
_EMUS = 12700


def as_docx(page: Page, random: Random) -> bytes:
    width = WIDTH - 2 * page.margin
    fits = Setter(page).stack(page.blocks, 0, page.margin, width) < HEIGHT
    if fits and random.random() < 0.5:
        boxes = list(_boxes(page, page.blocks, page.margin, page.margin, width))
        random.shuffle(boxes)
        body = f"<w:p>{''.join(boxes)}</w:p>"
    else:
        body = _blocks(page, page.blocks, width)
    sides = " ".join(f'w:{side}="{page.margin * 20:.0f}"' for side in ("left", "top", "right", "bottom"))
    return docx_of(f'{body}<w:sectPr><w:pgSz w:w="11900" w:h="16840"/><w:pgMar {sides}/></w:sectPr>')


def docx_of(body: str, parts: dict[str, str] | None = None) -> bytes:
    """The least that a Word file needs around that body."""
    main = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
    files = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Override PartName="/word/document.xml" ContentType="{main}"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships"><Relationship Id="r1" '
        f'Type="{_SCHEMAS}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
        "</Relationships>",
        "word/document.xml": f"<w:document {_NAMESPACES}><w:body>{body}</w:body></w:document>",
    }
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, text in (files | (parts or {})).items():
            archive.writestr(name, text)
    return output.getvalue()


def _blocks(page: Page, blocks: list[Block], width: float) -> str:
    return "".join(_row(page, b, width) if isinstance(b, Row) else _paragraph(page, b) for b in blocks)


def _paragraph(page: Page, text: Text, tabs: str = "") -> str:
    listed = '<w:numPr><w:numId w:val="1"/></w:numPr><w:ind w:left="240" w:hanging="240"/>' * bool(text.mark)
    spacing = f'<w:spacing w:before="{text.before * 20:.0f}" w:line="{page.leading * 197:.0f}"/>'
    properties = f'<w:pPr>{listed}{tabs}{spacing}<w:jc w:val="{text.align}"/></w:pPr>'
    return f"<w:p>{properties}{''.join(map(_run, text.runs))}</w:p>"


def _run(run: Run) -> str:
    look = "<w:b/>" * run.bold + "<w:i/>" * run.italic + f'<w:color w:val="{run.color}"/>'
    content = "<w:tab/>" if run.text == "\t" else f'<w:t xml:space="preserve">{escape(run.text)}</w:t>'
    return f'<w:r><w:rPr>{look}<w:sz w:val="{run.size * 2:.0f}"/></w:rPr>{content}</w:r>'


def _row(page: Page, row: Row, width: float) -> str:
    texts = [block for _, blocks in row.cells for block in blocks if isinstance(block, Text)]
    if row.tabbed and len(texts) == 2 and texts[1].align == "right":
        line = Text([*texts[0].runs, Run("\t", 10), *texts[1].runs], row.before)
        return _paragraph(page, line, f'<w:tabs><w:tab w:val="right" w:pos="{width * 20:.0f}"/></w:tabs>')
    grid = "".join(f'<w:gridCol w:w="{share * width * 20:.0f}"/>' for share, _ in row.cells)
    gap = f'<w:p><w:pPr><w:spacing w:line="{row.before * 20 + 20:.0f}" w:lineRule="exact"/></w:pPr></w:p>'
    end = '<w:p><w:pPr><w:spacing w:line="20" w:lineRule="exact"/><w:rPr><w:sz w:val="2"/></w:rPr></w:pPr></w:p>'
    cells = "".join(f"<w:tc>{_blocks(page, blocks, share * width - 11)}{end}</w:tc>" for share, blocks in row.cells)
    return f"{gap if row.before else end}<w:tbl><w:tblGrid>{grid}</w:tblGrid><w:tr>{cells}</w:tr></w:tbl>"


def _boxes(page: Page, blocks: list[Block], x: float, y: float, width: float) -> Iterator[str]:
    """A box for each heading, one for the text under it, and one for each cell of a wide row."""
    groups: list[list[Block]] = [[]]
    for block in blocks:
        alone = not block.tabbed if isinstance(block, Row) else block.heading
        groups += [[block], []] if alone else [[*groups.pop(), block]]
    for group in filter(None, groups):
        end, first = Setter(page).stack(group, x, y, width), group[0]
        if isinstance(first, Row) and not first.tabbed:
            left = x
            for share, inner in first.cells:
                yield from _boxes(page, inner, left, y + first.before, share * width - 12)
                left += share * width
        else:
            yield text_box(_blocks(page, group, width), x - 7, y - 4, width + 14, end - y + 8)
        y = end


def text_box(content: str, x: float, y: float, width: float, height: float) -> str:
    offsets = "".join(
        f'<wp:position{way} relativeFrom="page"><wp:posOffset>{at * _EMUS:.0f}</wp:posOffset></wp:position{way}>'
        for way, at in (("H", x), ("V", y))
    )
    return (
        f'<w:r><w:drawing><wp:anchor>{offsets}<wp:extent cx="{width * _EMUS:.0f}" cy="{height * _EMUS:.0f}"/>'
        f"<a:graphic><a:graphicData><wps:wsp><wps:txbx><w:txbxContent>{content}</w:txbxContent></wps:txbx>"
        "</wps:wsp></a:graphicData></a:graphic></wp:anchor></w:drawing></w:r>"
    )
