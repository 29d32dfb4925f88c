"""A Word file opened for editing, without what an employer should not get."""

import io
import posixpath
from collections.abc import Collection, Iterator
from copy import deepcopy
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lxml import etree

Element = Any  # lxml has no types

_NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
}
_STRICT_NAMESPACE = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_TEXT_PARTS = ("document", "hdr", "ftr")
# By the last word of their relationship's type. A thumbnail shows the old text, and a template's path names the user.
_PRIVATE_PARTS = ("comments", "people", "thumbnail", "attachedTemplate")
_REVIEW_MARKS = (
    "//w:tr[w:trPr/w:del] | //w:del | //w:moveFrom | //w:rPr/w:ins | //w:rPr/w:moveTo | //w:trPr/w:ins"
    " | //w:r[w:commentReference] | //w:trackRevisions | //w:attachedTemplate"
    " | //w:*[contains(local-name(), 'Change') or contains(local-name(), 'Range')]"
)
_SMALLEST_READABLE_SIZE = 3  # points
_USUAL_SIZE = 11


def find(element: Element, path: str, **variables: str) -> list[Element]:
    return list(etree.XPath(path, namespaces=_NAMESPACES)(element, **variables))


def tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def word(name: str) -> str:
    """A name in Word's namespace, as lxml spells it."""
    return f"{{{_NAMESPACES['w']}}}{name}"


def detach(*elements: Element) -> None:
    for element in elements:
        if (parent := element.getparent()) is not None:
            parent.remove(element)


class Package:
    def __init__(self, data: bytes, hidden_texts: Collection[str] = ()) -> None:
        """`hidden_texts` are what the import left out as invisible, which tells white text on white from a banner's."""
        with ZipFile(io.BytesIO(data)) as archive:
            self._files = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
        parser = etree.XMLParser(resolve_entities=False, no_network=True, recover=True)
        parsed = {
            name: etree.fromstring(content.replace(_STRICT_NAMESPACE, _NAMESPACES["w"].encode()), parser)
            for name, content in self._files.items()
            if content and name.endswith((".rels", ".xml")) and not name.startswith(("customXml/", "docProps/"))
        }
        self._xml = {name: root for name, root in parsed.items() if root is not None}
        self.parts = [root for kind in _TEXT_PARTS for root in self._xml.values() if tag(root) == kind]
        self._style_sheet = {
            s.get(word("styleId")): s for root in self._xml.values() for s in root.iterfind(word("style"))
        }
        self._drop_private_parts()
        for root in self._xml.values():
            _accept_changes(root)
        for part in self.parts:
            detach(*(run for run in find(part, "//w:r[w:t]") if self._is_hidden(run, hidden_texts)))

    def paragraphs(self) -> Iterator[Element]:
        """Word stores a text box twice, the second time for old programs. These are the first."""
        return (paragraph for part in self.parts for paragraph in find(part, "//w:p[not(ancestor::mc:Fallback)]"))

    def text(self) -> str:
        path = "(.|w:*|w:*/w:*)/w:r/w:*[self::w:t or self::w:tab or self::w:br]"
        lines = ("".join(piece.text or " " for piece in find(p, path)).strip() for p in self.paragraphs())
        return "".join(f"{line}\n" for line in lines if line)

    def relink(self, old: str, new: str) -> None:
        """Links follow their text: after an email address changes, none leads to the old one."""
        for _, link in self._relationships():
            if link.get("TargetMode") == "External":
                link.set("Target", link.get("Target").replace(old, new))
        for part in self.parts:
            for code in find(part, "//w:instrText[text()]"):
                code.text = code.text.replace(old, new)

    def size_of(self, run: Element) -> float:
        """In points."""
        size = self._property(run, "sz") or ""
        return int(size) / 2 if size.isdecimal() else _USUAL_SIZE

    def unlist(self, paragraph: Element) -> None:
        """Takes away its bullet and indent, also where its style gives them."""
        styles = self._styles(find(paragraph, "w:pPr/w:pStyle/@w:val"))
        detach(*find(paragraph, "w:pPr/w:numPr | w:pPr/w:ind"))
        if any(find(style, "w:pPr/w:numPr | w:pPr/w:ind") for style in styles):
            detach(*find(paragraph, "w:pPr/w:pStyle"))

    def save(self) -> bytes:
        """Undated, so that the same text gives the same bytes, and its PDF is made only once."""
        for part in self.parts:
            _update_fallbacks(part)
        output = io.BytesIO()
        with ZipFile(output, "w") as archive:
            for name, content in self._files.items():
                root = self._xml.get(name)
                archive.writestr(
                    ZipInfo(name),
                    content if root is None else etree.tostring(root, encoding="UTF-8", standalone=True),
                    ZIP_DEFLATED,
                )
        return output.getvalue()

    def _relationships(self) -> list[tuple[str, Element]]:
        """Each with the name of the part that it points to."""
        return [
            (posixpath.normpath(posixpath.join("/", name, "../..", link.get("Target", "")))[1:], link)
            for name, root in self._xml.items()
            for link in root.iterfind("{*}Relationship")
        ]

    def _drop_private_parts(self) -> None:
        for name, link in self._relationships():
            kind = posixpath.basename(link.get("Type", ""))
            if kind.startswith(_PRIVATE_PARTS):
                detach(link, *find(self._xml["[Content_Types].xml"], "*[@PartName = $name]", name=f"/{name}"))
                self._files.pop(name, None)
                self._files.pop(f"word/_rels/{posixpath.basename(name)}.rels", None)
            elif link.get("TargetMode") == "External" and kind != "hyperlink":
                link.set("Target", "about:blank")  # a linked picture would be fetched whenever the file is drawn

    def _is_hidden(self, run: Element, hidden_texts: Collection[str]) -> bool:
        text = "".join(find(run, "w:t/text()")).strip()
        return (
            self._property(run, "vanish") not in (None, "0", "false", "off")
            or (bool(text) and self.size_of(run) < _SMALLEST_READABLE_SIZE)
            or (
                bool(text)
                and (self._property(run, "color") or "").upper() == "FFFFFF"
                and any(text in hidden for hidden in hidden_texts)
            )
        )

    def _property(self, run: Element, name: str) -> str | None:
        """As the run sets it, or else its styles."""
        style_ids = find(run, "w:rPr/w:rStyle/@w:val") + find(run, "ancestor::w:p[1]/w:pPr/w:pStyle/@w:val")
        values = (value for layer in (run, *self._styles(style_ids)) for value in find(layer, f"w:rPr/w:{name}"))
        return next((value.get(word("val"), "") for value in values), None)

    def _styles(self, style_ids: list[str]) -> list[Element]:
        """Each, and then those that it is based on."""
        styles: list[Element] = []
        for style_id in style_ids:
            while (style := self._style_sheet.get(style_id)) is not None and style not in styles:
                styles.append(style)
                style_id = "".join(find(style, "w:basedOn/@w:val"))
        return styles


def _accept_changes(root: Element) -> None:
    """As Word's "Accept all", and without the comments' anchors."""
    for paragraph in find(root, "//w:p[w:pPr/w:rPr[w:del or w:moveFrom]]"):
        # Its end was deleted, so whatever is left of it runs on into the next paragraph.
        for following in find(paragraph, "following-sibling::*[1][self::w:p]"):
            at = len(find(following, "w:pPr"))
            following[at:at] = find(paragraph, "*[not(self::w:pPr)]")
            detach(paragraph)
    detach(*find(root, _REVIEW_MARKS))
    etree.strip_tags(root, word("ins"), word("moveTo"))


def _update_fallbacks(part: Element) -> None:
    for fallback in reversed(find(part, "//mc:Fallback[.//w:txbxContent]")):
        boxes, copies = find(fallback, "../mc:Choice[1]//w:txbxContent"), find(fallback, ".//w:txbxContent")
        if len(boxes) != len(copies):
            detach(fallback)
            continue
        for box, copy in zip(boxes, copies, strict=True):
            if find(box, ".//w:t/text()") != find(copy, ".//w:t/text()"):
                copy[:] = [deepcopy(block) for block in box]
