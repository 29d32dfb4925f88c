"""A look as Word styles."""

import math
from typing import Any

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_LINE_SPACING
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt, RGBColor
from docx.styles.style import ParagraphStyle

from desktop.exporters.layout.look import Look, Role, Style
from desktop.exporters.pdf import LANGUAGE_TAGS

STYLE_NAMES: dict[Role, str] = {
    "name": "Title",
    "headline": "Subtitle",
    "contact": "Contact",
    "heading": "Heading 1",
    "entry": "Heading 2",
    "role": "Heading 3",
    "subentry": "Entry Details",
    "body": "Body Text",
    "bullet": "List Bullet",
    "prose": "Letter Text",
    "cell": "Table Text",
}
BANNER_PADDING = 10
_OUTLINE_LEVELS: dict[Role, int] = {"heading": 0, "entry": 1, "role": 2}
_EAST_ASIAN_FONT = "Microsoft YaHei"


def element(tag: str, content: str = "", **attributes: object) -> Any:
    """A WordprocessingML element that python-docx has no call for. Never given the user's text."""
    written = "".join(f' w:{name}="{value}"' for name, value in attributes.items())
    return parse_xml(f"<w:{tag} {nsdecls('w')}{written}>{content}</w:{tag}>")


def shading(color: str) -> Any:
    return element("shd", val="clear", color="auto", fill=color[1:])


def twips(points: float) -> int:
    return round(points * 20)


def define_styles(document: Document, look: Look) -> None:
    normal = _blank_style(document, "Normal")
    font = look.family.office_font
    properties = normal.element.get_or_add_rPr()
    properties.append(element("rFonts", ascii=font, hAnsi=font, cs=font, eastAsia=_EAST_ASIAN_FONT))
    properties.append(element("lang", val=LANGUAGE_TAGS["en"], eastAsia=LANGUAGE_TAGS["zh"]))
    normal.font.size, normal.font.color.rgb = _office_size(look.size, look), _rgb(look.color("ink"))
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(0), 1
    normal.paragraph_format.widow_control = True

    for role, name in STYLE_NAMES.items():
        style = _blank_style(document, name)
        style.base_style = normal
        style.element.get_or_add_pPr().extend(_special_properties(document, role, look))
        _set_measures(style, look.styles[role], look)
    heading = document.styles[STYLE_NAMES["heading"]]
    heading.font.bold, heading.font.color.rgb = True, _rgb(look.color(look.template.heading.tone))
    heading.paragraph_format.keep_with_next = True
    cell = document.styles[STYLE_NAMES["cell"]].paragraph_format
    cell.space_before = cell.space_after = Pt(3)
    footer = _blank_style(document, "Footer")
    footer.base_style, footer.font.size, footer.font.color.rgb = normal, Pt(8), _rgb(look.color("muted"))
    footer.paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER


def _blank_style(document: Document, name: str) -> ParagraphStyle:
    """Word's own style of that name without its formatting, or a new one."""
    styles = document.styles
    style: ParagraphStyle = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    for properties in style.element.xpath("w:pPr | w:rPr | w:link"):
        style.element.remove(properties)
    style.quick_style = True
    return style


def _set_measures(target: ParagraphStyle, style: Style, look: Look) -> None:
    shape = target.paragraph_format
    target.font.size = _office_size(style.size, look)
    shape.space_before, shape.space_after = Pt(style.before), Pt(style.after)
    # Exact, because the East Asian fonts ask for nearly double spacing.
    shape.line_spacing, shape.line_spacing_rule = Pt(style.leading), WD_LINE_SPACING.EXACTLY
    if style.align == "center":
        shape.alignment = WD_ALIGN_PARAGRAPH.CENTER
    if style.hang:
        shape.left_indent, shape.first_line_indent = Pt(style.hang), Pt(-style.hang)


def _special_properties(document: Document, role: Role, look: Look) -> list[Any]:
    """Lists, borders, shading and outline level, in the order that the schema demands."""
    decoration, properties = look.styles[role].decoration, []
    if role == "bullet":
        properties.append(element("numPr", f'<w:numId w:val="{_define_bullets(document, look)}"/>'))
    elif role in ("name", "headline", "contact") and look.template.header.banner:
        padding = "".join(_border(side, look.accent, 1, BANNER_PADDING) for side in ("top", "left", "bottom", "right"))
        properties += [element("pBdr", padding), shading(look.accent)]
    elif decoration == "band":
        properties += [element("pBdr", _border("left", look.accent, 3, 6)), shading(look.tint(0.1))]
    elif decoration != "none":
        properties.append(element("pBdr", _border("bottom", look.tint(0.6), 0.5, 1)))
    if role in _OUTLINE_LEVELS:
        properties.append(element("outlineLvl", val=_OUTLINE_LEVELS[role]))
    return properties


def _define_bullets(document: Document, look: Look) -> int:
    """A list marked with a real “•”: Word's usual one is a private character that parsers garble."""
    numbering = document.part.numbering_part.element
    for stock in (*numbering, *document.styles.element.xpath(".//w:numPr")):
        stock.getparent().remove(stock)
    hang = twips(look.styles["bullet"].hang)
    level = (
        '<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="bullet"/><w:pStyle w:val="ListBullet"/>'
        f'<w:lvlText w:val="•"/><w:lvlJc w:val="left"/><w:pPr><w:ind w:left="{hang}" w:hanging="{hang}"/></w:pPr>'
        f'<w:rPr><w:color w:val="{look.accent[1:]}"/></w:rPr></w:lvl>'
    )
    numbering.append(element("abstractNum", level, abstractNumId=0))
    return int(numbering.add_num(0).numId)


def _border(side: str, color: str, width: float, space: int) -> str:
    return f'<w:{side} w:val="single" w:sz="{round(width * 8)}" w:space="{space}" w:color="{color[1:]}"/>'


def _office_size(size: float, look: Look) -> Pt:
    """In Word's half points, rounded so that a line that fits in the PDF fits here too."""
    scale = 1 if look.language == "zh" else look.family.office_width
    return Pt(math.floor(size * scale * 2 + 0.3) / 2)


def _rgb(color: str) -> RGBColor:
    return RGBColor.from_string(color[1:].upper())
