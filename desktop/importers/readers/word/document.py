"""A DOCX file's parts: its body, its first header and footer, its links and its portrait."""

import posixpath
from dataclasses import replace
from zipfile import ZipFile

from lxml import etree

from desktop.importers import limits
from desktop.importers.fragment import Fragment, Sheets
from desktop.importers.layout.stacks import join_stacked_dates
from desktop.importers.readers.photo import encode_photo, is_portrait_shaped
from desktop.importers.readers.word.runs import RELATIONSHIP
from desktop.importers.readers.word.styles import Element, Format, StyleSheet, W
from desktop.importers.readers.word.typesetter import Typesetter
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

_HEADER_TOP = 30.0


def main_part(archive: ZipFile) -> str | None:
    return next((name for name in ("word/document.xml", "word/document2.xml") if name in archive.namelist()), None)


def read_docx(archive: ZipFile) -> Sheets:
    name = main_part(archive) or ""
    root = read_xml(archive, name)
    body = None if root is None else root.find(W + "body")
    if body is None:
        raise UserError(tr("This Word file is damaged. Open it in Word and save it again as DOCX or PDF."))
    limits.check_characters(sum(len(text.text or "") for text in body.iter(W + "t")))
    section = next(body.iter(W + "sectPr"), None)
    targets = _targets(archive, name)
    header, footer = (_running_part(section, kind, targets) for kind in ("header", "footer"))
    parts = {part: read_xml(archive, part) for part in (header, footer)}
    has_shapes = any(
        next(p.iter("{*}anchor", W + "pict", W + "background"), None) is not None
        for p in (root, *parts.values())
        if p is not None
    )
    setter = Typesetter(StyleSheet(read_xml(archive, "word/styles.xml")), section, has_shapes)
    left, top, width, _ = setter.margin
    if parts[header] is not None:
        setter.targets = _targets(archive, header)
        top = max(top, setter.set_blocks(parts[header], left, _HEADER_TOP, width))
    setter.targets = targets
    setter.set_body(body, top)
    fragments = [f for f in join_stacked_dates(_on_page(setter.fragments)) if any(map(str.isalnum, f.text))]
    bottom = max([setter.page.height, *(fragment.box.bottom + 80 for fragment in fragments)])
    sheets = Sheets([(setter.page.width, bottom)], fragments, setter.hidden, photo=_photo(archive, setter))
    if parts[footer] is not None:
        setter.targets, setter.fragments = _targets(archive, footer), []
        setter.set_blocks(parts[footer], left, bottom - 50, width)
        sheets.footer = setter.fragments
    return sheets


def read_xml(archive: ZipFile, name: str) -> Element | None:
    if name not in archive.namelist():
        return None
    # Files saved as "Strict Open XML" differ only in their namespaces.
    data = archive.read(name).replace(b"http://purl.oclc.org/ooxml/wordprocessingml/main", W[1:-1].encode())
    try:
        return etree.fromstring(data, etree.XMLParser(resolve_entities=False, no_network=True, collect_ids=False))
    except etree.XMLSyntaxError as error:
        raise UserError(tr("This file is damaged or incomplete. Download or save it again.")) from error


def _targets(archive: ZipFile, part: str) -> dict[str, str]:
    root = read_xml(archive, f"word/_rels/{posixpath.basename(part)}.rels")
    return {} if root is None else {link.get("Id"): link.get("Target", "") for link in root}


def _inside(target: str) -> str:
    return posixpath.normpath(posixpath.join("word", target)).lstrip("/")


def _running_part(section: Element | None, kind: str, targets: dict[str, str]) -> str:
    wanted = "first" if Format([section]).is_on("titlePg") else "default"
    references = [] if section is None else section.findall(f"{W}{kind}Reference")
    return next(
        (_inside(targets.get(r.get(RELATIONSHIP + "id"), "")) for r in references if r.get(W + "type") == wanted), ""
    )


def _on_page(fragments: list[Fragment]) -> list[Fragment]:
    """Text boxes may be placed above the page's top."""
    shift = -min([0.0, *(fragment.box.top for fragment in fragments)])
    return [replace(f, boxes=(f.box._replace(top=f.box.top + shift, bottom=f.box.bottom + shift),)) for f in fragments]


def _photo(archive: ZipFile, setter: Typesetter) -> str:
    for area, target in setter.pictures:
        placed = is_portrait_shaped(area.width, area.height) and area.top < setter.page.height / 2
        if placed and _inside(target) in archive.namelist() and (photo := encode_photo(archive.read(_inside(target)))):
            return photo
    return ""
