"""DOC, RTF and ODT files as HTML or Markdown: their text in order, with headings, lists and bold type."""

import re
from html import escape
from zipfile import ZipFile

from desktop.importers.readers.text import FOOTER
from desktop.importers.readers.word.document import read_xml
from desktop.importers.readers.word.styles import Element, local_name
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

_WIDE_SPACE = "\u3000"  # HTML keeps it, and it parts a line as a tab does
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_WEIGHT = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}font-weight"
_TAGS = {"p": "p", "h": "h2", "list-item": "li", "table-row": "tr", "table-cell": "td", "footer": "footer"}
_CHARACTERS = {"tab": "\t", "line-break": "<br>"}
_UNPRINTED = {"tracked-changes", "annotation", "title", "desc", "binary-data", "enhanced-geometry"}


def doc_as_html(data: bytes) -> str:
    import office_oxide

    try:
        return _with_gaps(office_oxide.Document.from_bytes(data, "doc").to_html())
    except office_oxide.OfficeOxideError as error:
        raise _unreadable() from error


def rtf_as_markdown(data: bytes) -> str:
    import anydoc

    # The converter skips page headers, where a name often stands, and makes a single space of a tab.
    data = re.sub(rb"\\tab\b ?", b"{  }", re.sub(rb"\{\\header[rf]?\b", b"{", data))
    try:
        return anydoc.to_markdown_bytes(data, "rtf")
    except anydoc.ConvertError as error:
        raise _unreadable() from error


def odt_as_html(archive: ZipFile) -> str:
    content, styles = read_xml(archive, "content.xml"), read_xml(archive, "styles.xml")
    if content is None or (body := content.find("{*}body/{*}text")) is None:
        raise _unreadable()
    roots = [root for root in (styles, content) if root is not None]
    weights = (weight for root in roots for weight in root.iterfind(f".//{_STYLE}style/{_STYLE}text-properties"))
    bold = {weight.getparent().get(_STYLE + "name") for weight in weights if weight.get(_WEIGHT) == "bold"}
    header, footer = (roots[0].findall(f".//{_STYLE}{part}")[:1] for part in ("header", "footer"))
    return _with_gaps("".join(_html(part, bold) for part in (*header, body, *footer)))


def _html(element: Element, bold: set[str]) -> str:
    name = local_name(element)
    if not name or name in _UNPRINTED:
        return ""
    if name == "s":
        return " " * (1 if element.get(_TEXT + "c", "1") == "1" else 2)
    inner = escape(element.text or "") + "".join(_html(child, bold) + escape(child.tail or "") for child in element)
    if element.get(_TEXT + "style-name") in bold and "<" not in inner and inner.strip():
        inner = inner.replace(inner.strip(), f"<b>{inner.strip()}</b>")
    return f"<{_TAGS[name]}>{inner}</{_TAGS[name]}>" if name in _TAGS else _CHARACTERS.get(name, inner)


def _with_gaps(html: str) -> str:
    """Tabs and runs of spaces stay gaps, and a table's row of short cells stays one line."""
    html = re.sub(r"(<td[^<>]*>)<p>((?:(?!</?p>).)*)</p></td>", r"\1\2</td>", html)
    return re.sub(r" ?\t| {2,}", _WIDE_SPACE, html).replace("<footer>", f"<footer>{FOOTER}", 1)


def _unreadable() -> UserError:
    return UserError(
        tr("This file is damaged, or of a kind that cannot be read. Save it as DOCX or PDF and import that.")
    )
