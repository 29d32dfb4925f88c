"""A mentor's comments and rewordings in a DOCX, each on the part of the resume that it is about.

A paragraph is known by its bookmark. Some editors drop those, and an ordinary export has none, so failing that it is
known by its words.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from zipfile import ZipFile

from lxml import etree
from rapidfuzz import fuzz, process

from desktop.domain.mentor import MentorNote
from desktop.domain.mentor_marks import Mark
from desktop.domain.resume import Bullet, Entry, Resume
from desktop.domain.tree import item_text, places
from desktop.importers import limits
from desktop.importers.formats import open_archive
from desktop.importers.readers.word.document import main_part
from desktop.importers.readers.word.styles import Element, W
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

_LEAST_LIKENESS = 75
_INSERTED, _DELETED = (W + "ins", W + "moveTo"), (W + "del", W + "moveFrom")
_SPACES = (W + "tab", W + "br", W + "cr")


@dataclass
class _Paragraph:
    before: str = ""  # with tracked changes rejected
    after: str = ""  # with them accepted
    marks: list[Mark] = field(default_factory=list)
    editor: str = ""


@dataclass
class _Anchor:
    paragraph: _Paragraph | None = None  # the first in which the comment covers some words
    quote: str = ""


def read_mentor_notes(data: bytes, resume: Resume) -> list[MentorNote]:
    limits.check_file_size(len(data))
    not_docx = UserError(tr("This is not a DOCX file. Ask your mentor to save their copy as DOCX, with its comments."))
    if not data.startswith(b"PK"):
        raise not_docx
    with open_archive(data) as archive:
        body, comments = _xml(archive, main_part(archive)), _xml(archive, "word/comments.xml")
    if body is None:
        raise not_docx
    paragraphs, anchors = _read_body(body)
    finder = _Finder(resume)
    if not any(finder.item_of(paragraph) not in (None, resume.contact.id) for paragraph in paragraphs):
        raise UserError(tr("This file is not a copy of the open resume. Open the resume that it was made from."))
    notes = []
    for comment in [] if comments is None else comments.iter(W + "comment"):
        anchor = anchors.get(comment.get(W + "id", ""), _Anchor())
        lines = ("".join(text.text or "" for text in p.iter(W + "t")) for p in comment.iter(W + "p"))
        if text := "\n".join(lines).strip():
            item_id = finder.item_of(anchor.paragraph) if anchor.paragraph else None
            quote = anchor.quote.strip() or (anchor.paragraph.before if anchor.paragraph else "")
            author = comment.get(W + "author", "")
            notes.append(MentorNote(item_id=item_id or resume.id, author=author, text=text, quote=_tidy(quote)))
    return [*notes, *_rewordings(paragraphs, finder)]


class _Finder:
    def __init__(self, resume: Resume) -> None:
        self.items = {item_id: place.item for item_id, place in places(resume).items()}
        self._by_mark = {Mark.of(item_id, "").item: item_id for item_id in self.items}
        self._texts = {item_id: text for item_id, item in self.items.items() if (text := item_text(item))}
        for entry in resume.entries("skills"):
            self._texts[entry.id] = " ".join((entry.title, ", ".join(map(item_text, entry.bullets))))

    def item_of(self, paragraph: _Paragraph) -> str | None:
        if marked := next(filter(None, (self._by_mark.get(mark.item) for mark in paragraph.marks)), None):
            return marked
        text = paragraph.before.strip()
        # A bookmark that names nothing here is of a bullet since deleted, which only its very words may stand for.
        least = 100 if paragraph.marks else _LEAST_LIKENESS
        if found := process.extractOne(_tidy(text), self._texts, scorer=fuzz.ratio, score_cutoff=least):
            return found[2]
        heads = (item for item in self.items.values() if isinstance(item, Entry))
        names = ((name, entry.id) for entry in heads for name in (entry.organization, entry.title) if name)
        first = text.partition("\t")[0]
        return next((key for name, key in names if name in first and 3 * len(name) >= len(first)), None)


def _rewordings(paragraphs: list[_Paragraph], finder: _Finder) -> Iterator[MentorNote]:
    last_id = "resume"
    for paragraph in paragraphs:
        item_id, after = finder.item_of(paragraph), _tidy(paragraph.after)
        is_new = bool(after) and not paragraph.before.strip()
        was_retyped = bool(paragraph.marks) and Mark.of("", after).wording not in {m.wording for m in paragraph.marks}
        last_id = item_id or last_id
        if _tidy(paragraph.before) == after and not was_retyped:
            continue
        note = MentorNote(item_id=item_id or "resume", author=paragraph.editor, text="", quote=_tidy(paragraph.before))
        if is_new and not paragraph.marks:
            yield note.replace(item_id=last_id, text=tr("Suggests adding: {text}", text=after))
        elif not after:
            yield note.replace(text=tr("Suggests removing this."))
        elif isinstance(finder.items.get(note.item_id), Bullet):
            yield note.replace(text=tr("Suggests another wording."), proposal=after, quote="")
        else:
            yield note.replace(text=tr("Suggests: {text}", text=after))


def _read_body(body: Element) -> tuple[list[_Paragraph], dict[str, _Anchor]]:
    paragraphs: list[_Paragraph] = []
    anchors: dict[str, _Anchor] = {}
    covering: dict[str, _Anchor] = {}
    waiting: list[Mark] = []
    current = _Paragraph()
    for node in body.iter(W + "*"):
        key = node.get(W + "id", "")
        if node.tag == W + "p":
            paragraphs.append(current := _Paragraph())
        elif node.tag == W + "bookmarkStart":
            waiting += filter(None, [Mark.read(node.get(W + "name", ""))])
        elif node.tag == W + "bookmarkEnd" and node.getparent().tag == W + "p":
            current.marks, waiting = current.marks + waiting, []
        elif node.tag == W + "commentRangeStart":
            covering[key] = anchors.setdefault(key, _Anchor())
        elif node.tag in (W + "commentRangeEnd", W + "commentReference"):
            covering.pop(key, None)
            anchor = anchors.setdefault(key, _Anchor())
            anchor.paragraph = anchor.paragraph or current
        elif text := _text_of(node):
            # A bookmark belongs to the words that follow it, even if Enter was pressed just after its start.
            if _add(current, node, text):
                current.marks, waiting = current.marks + waiting, []
            for anchor in covering.values():
                anchor.paragraph = anchor.paragraph or current
                anchor.quote += text if anchor.paragraph is current else ""
    return paragraphs, anchors


def _text_of(node: Element) -> str:
    if node.tag in (W + "t", W + "delText"):
        return node.text or ""
    return "\t" if node.tag in _SPACES and node.getparent().tag == W + "r" else ""


def _add(paragraph: _Paragraph, node: Element, text: str) -> bool:
    """Whether the text was there before the mentor's tracked changes."""
    inserted, deleted = (next(node.iterancestors(*tags), None) for tags in (_INSERTED, _DELETED))
    if inserted is None:
        paragraph.before += text
    if deleted is None:
        paragraph.after += text
    for change in (inserted, deleted):
        if change is not None:
            paragraph.editor = change.get(W + "author", "")
    return inserted is None


def _xml(archive: ZipFile, name: str | None) -> Element | None:
    if name is None or name not in archive.namelist():
        return None
    try:
        return etree.fromstring(archive.read(name), etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError as error:
        raise UserError(tr("This Word file is damaged. Ask your mentor to save it again.")) from error


def _tidy(text: str) -> str:
    return " ".join(text.split())
