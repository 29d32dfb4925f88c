"""An import being looked over: the quick ways to mend it, each of which gives a new state."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeVar

from desktop.domain.edit import Edit, Insert, Move, Remove, SetField, apply_edits
from desktop.domain.resume import DEFAULT_TITLES, Bullet, Entry, Resume, Section, SectionKind
from desktop.domain.tree import Item, children, places
from desktop.exporters.layout.dates import format_period
from desktop.importers.dates import date_fields
from desktop.importers.result import LIKELY, SURE, Imported, Leftover, Source
from desktop.text.emphasis import plain
from desktop.text.language import has_han

_Item = TypeVar("_Item", bound=Section | Entry | Bullet)

_ROLE_LABELS = ("job title", "employer")
_SECTION_LABELS: dict[str, SectionKind] = {"summary": "summary", "skill": "skills", "certificate": "certificates"}
_CONTACT_LABELS = {"location": "location", "job title": "headline"}
_NAMES = ("title", "organization", "location", "detail", "url")


class DoubtfulLine(NamedTuple):
    text: str
    labels: tuple[str, ...]
    about: str | Leftover  # an entry's id, or text without a place


@dataclass(frozen=True)
class ImportCheck:
    resume: Resume
    sources: Mapping[tuple[str, str], Source]
    leftovers: tuple[Leftover, ...]

    @classmethod
    def of(cls, imported: Imported) -> Self:
        return cls(imported.resume, imported.sources, imported.leftovers)

    def item(self, item_id: str) -> Item:
        return places(self.resume)[item_id].item

    def parent(self, item_id: str) -> Item:
        return self.item(places(self.resume)[item_id].parent_id or self.resume.id)

    def previous(self, item: _Item) -> _Item | None:
        position = places(self.resume)[item.id].position
        before = children(self.parent(item.id))[position - 1]
        return before if position and isinstance(before, type(item)) else None

    def set_field(self, item_id: str, field: str, value: object) -> Self:
        """The field `dates` takes an entry's dates as text."""
        values: Mapping[str, object] = {field: value}
        if field == "dates":
            kind = next(s.kind for s in self.resume.sections if any(entry.id == item_id for entry in s.entries))
            values = date_fields(str(value), kind)
        edits = [SetField(item_id=item_id, field=name, value=new) for name, new in values.items()]
        return self._edited(*edits).confirm(item_id, field)

    def confirm(self, item_id: str, field: str) -> Self:
        return self._sourced({(item_id, field): self.sources.get((item_id, field))}, SURE)

    def swap(self, entry: Entry, confidence: float = SURE) -> Self:
        pairs = (("title", "organization"), ("organization", "title"))
        edited = self._edited(*(SetField(item_id=entry.id, field=a, value=getattr(entry, b)) for a, b in pairs))
        return edited._sourced({(entry.id, a): self.sources.get((entry.id, b)) for a, b in pairs}, confidence)

    def remove(self, item_id: str) -> Self:
        return self._edited(Remove(item_id=item_id))

    def dismiss(self, leftover: Leftover) -> Self:
        return replace(self, leftovers=tuple(other for other in self.leftovers if other is not leftover))

    def move(self, item: Entry | Bullet | Leftover, target: Section | Entry) -> Self:
        """Entries go to sections. Text goes to an entry, or to a section, where it gets an entry if it needs one."""
        if isinstance(item, Entry):
            others = [child for child in children(target) if child.id != item.id]
            return self._edited(Move(item_id=item.id, parent_id=target.id, position=len(others)))
        if isinstance(item, Leftover):
            rest, source = self.dismiss(item), Source(item.boxes, SURE) if item.boxes else None
        else:
            rest, source = self.remove(item.id), self.sources.get((item.id, "text"))
        bullet = Bullet(text=item.text)
        if isinstance(target, Entry):
            return rest._edited(Insert.of(bullet, target.id))._sourced({(bullet.id, "text"): source})
        if target.kind not in {"summary", "skills"}:
            entry = Entry(title=plain(item.text))
            return rest._edited(Insert.of(entry, target.id))._sourced({(entry.id, "title"): source})
        last = target.entries[-1] if target.entries and not target.entries[-1].title else None
        insert = Insert.of(bullet, last.id) if last else Insert.of(Entry(bullets=(bullet,)), target.id)
        return rest._edited(insert)._sourced({(bullet.id, "text"): source})

    def move_to_kind(self, item: Entry | Bullet | Leftover, kind: SectionKind) -> Self:
        """To the first section of that kind, which is made if there is none."""
        if section := next((section for section in self.resume.sections if section.kind == kind), None):
            return self.move(item, section)
        section = Section(kind=kind, title=DEFAULT_TITLES[self.resume.language][kind])
        return self._edited(Insert.of(section, self.resume.id, 0 if kind == "summary" else None)).move(item, section)

    def move_to_contact(self, leftover: Leftover, field: str) -> Self:
        """What the field held takes the leftover's place."""
        old, source = getattr(self.resume.contact, field), self.sources.get(("contact", field))
        rest = self.dismiss(leftover).set_field("contact", field, leftover.text)
        displaced = (Leftover(old, source.boxes if source else ()),) if old else ()
        placed = rest._sourced({("contact", field): Source(leftover.boxes, SURE)})
        return replace(placed, leftovers=placed.leftovers + displaced)

    def merge(self, item: Section | Entry | Bullet) -> Self:
        """Join it to the one before it. Words that this has no field for become a bullet."""
        before = self.previous(item)
        if isinstance(item, Bullet) and isinstance(before, Bullet):
            text = ("" if has_han(before.text[-1:] + item.text[:1]) else " ").join((before.text, item.text))
            boxes = tuple(box for b in (before, item) for box in self._source(b.id, "text").boxes)
            merged = self.remove(item.id).set_field(before.id, "text", text)
            return merged._sourced({(before.id, "text"): Source(boxes, SURE)})
        if isinstance(item, Entry) and isinstance(before, Entry):
            return self._merge_entries(before, item)
        if before is None:
            return self
        return self.remove(item.id)._edited(*(Insert.of(child, before.id) for child in children(item)))

    def split(self, item: Entry | Bullet) -> Self:
        """A bullet becomes the title of a new entry, and an entry the start of a new section, with all that follow."""
        parent = self.parent(item.id)
        tail = children(parent)[places(self.resume)[item.id].position :]
        after = places(self.resume)[parent.id].position + 1
        made: Section | Entry
        if isinstance(item, Bullet):
            made = Entry.model_validate({"title": plain(item.text), "bullets": tail[1:]})
        else:
            made = Section.model_validate({"title": DEFAULT_TITLES[self.resume.language]["custom"], "entries": tail})
        removals = (Remove(item_id=child.id) for child in tail)
        edited = self._edited(*removals, Insert.of(made, self.parent(parent.id).id, after))
        return edited._sourced({(made.id, "title"): self.sources.get((item.id, "text"))})

    def split_text(self, bullet: Bullet, position: int) -> Self:
        head, tail = bullet.text[:position].strip(), Bullet(text=bullet.text[position:].strip())
        insert = Insert.of(tail, self.parent(bullet.id).id, places(self.resume)[bullet.id].position + 1)
        edited = self.set_field(bullet.id, "text", head)._edited(insert)
        return edited._sourced({(tail.id, "text"): self.sources.get((bullet.id, "text"))})

    def doubtful_lines(self) -> Iterator[DoubtfulLine]:
        for entry in self.resume.entries("work"):
            field = "title" if entry.title else "organization"
            if self._source(entry.id, field).doubtful and getattr(entry, field):
                yield DoubtfulLine(getattr(entry, field), _ROLE_LABELS, entry.id)
        for leftover in self.leftovers:
            if leftover.reason == "unplaced":
                yield DoubtfulLine(leftover.text, (*_SECTION_LABELS, *_CONTACT_LABELS, "other"), leftover)

    def labelled(self, line: DoubtfulLine, label: str) -> Self:
        """Act on a model's label, unless the user has dealt with the line meanwhile."""
        if line not in self.doubtful_lines():
            return self
        if isinstance(line.about, str):
            entry = next(entry for entry in self.resume.entries() if entry.id == line.about)
            return self.swap(entry, LIKELY) if (label == "employer") == bool(entry.title) else self
        leftover = next(other for other in self.leftovers if other == line.about)
        if label in _SECTION_LABELS:
            return self.move_to_kind(leftover, _SECTION_LABELS[label])
        field = _CONTACT_LABELS.get(label)
        return self.move_to_contact(leftover, field) if field and not getattr(self.resume.contact, field) else self

    def _merge_entries(self, before: Entry, entry: Entry) -> Self:
        dates = [format_period(one, "work", "short", self.resume.language) for one in (before, entry)]
        free = [name for name in _NAMES if getattr(entry, name) and not getattr(before, name)]
        spare = [getattr(entry, n) for n in _NAMES if n not in free and getattr(entry, n) != getattr(before, n)]
        heading = ", ".join(filter(None, (*spare, dates[1] if dates[0] not in {"", dates[1]} else "")))
        taken = free + ([] if dates[0] else ["start", "end", "current", "date_text"])
        edits: list[Edit] = [SetField(item_id=before.id, field=name, value=getattr(entry, name)) for name in taken]
        edits += [Insert.of(bullet, before.id) for bullet in (Bullet(text=heading), *entry.bullets) if bullet.text]
        moved = {(before.id, name): self.sources.get((entry.id, name)) for name in free + ["dates"] * (not dates[0])}
        return self.remove(entry.id)._edited(*edits)._sourced(moved)

    def _source(self, item_id: str, field: str) -> Source:
        return self.sources.get((item_id, field), Source((), SURE))

    def _edited(self, *edits: Edit) -> Self:
        return replace(self, resume=apply_edits(self.resume, edits))

    def _sourced(self, changes: Mapping[tuple[str, str], Source | None], confidence: float = SURE) -> Self:
        kept = {key: source for key, source in self.sources.items() if key not in changes}
        added = {key: source._replace(confidence=confidence) for key, source in changes.items() if source}
        return replace(self, sources=kept | added)
