"""What one of two resumes in different languages lacks of the other's changes. Their ids need not agree."""

import re
from collections.abc import Iterable, Iterator
from typing import get_args

from desktop.domain.diff import field_text, where_is
from desktop.domain.edit import Edit, Insert, SetField, apply_edits
from desktop.domain.merge import Fix
from desktop.domain.resume import Bullet, Contact, Entry, Resume, SectionKind
from desktop.domain.tree import places
from desktop.text.language import Language
from desktop.text.numbers import Number, find_numbers, with_numbers_in

# They read the same in every language.
CONTACT_FACTS = ("phone", "email", "links", "photo")
DATES = ("start", "end", "current")
_AROUND_A_NUMBER = re.compile(r"([$£€¥￥]? ?).*?( ?[%％]?)$")


class PairMerge:
    def __init__(self, seen: Resume, twin: Resume, resume: Resume) -> None:
        """`seen` is the twin as it was when its changes were last offered to `resume`."""
        self._resume, self._places = resume, places(resume)
        self.parents: dict[str, str] = {}  # of the new bullets
        self.fixes = list(self._fields(seen.contact, twin.contact, resume.contact, CONTACT_FACTS))
        known, ours = places(seen), counterpart_entries(twin, resume) | counterpart_entries(seen, resume)
        earlier = {entry.id: entry for entry in seen.entries()}
        for entry in twin.entries():
            if (own := ours.get(entry.id)) is None:
                continue
            was = earlier.get(entry.id, entry)
            self.fixes += self._fields(was, entry, own, DATES)
            texts = {bullet.id: bullet.text for bullet in was.bullets}
            for bullet in entry.bullets:
                if bullet.id in texts:
                    self.fixes += self._figures(texts[bullet.id], bullet, own)
                elif bullet.text.strip() and not (bullet.hidden or bullet.id in known or bullet.id in self._places):
                    self.parents[bullet.id] = own.id
                    self.fixes.append(Fix("added", bullet.id, own.label, "", bullet.text, None, False))

    def edits(self, taken: Iterable[Fix] | None = None) -> Iterator[Edit]:
        for fix in (fix for fix in self.fixes if not fix.caution) if taken is None else taken:
            if fix.kind == "added":
                yield Insert.of(Bullet(id=fix.item_id, text=fix.base), self.parents[fix.item_id])
            else:
                yield SetField(item_id=fix.item_id, field=fix.field, value=fix.value)

    def result(self, taken: Iterable[Fix] | None = None) -> Resume:
        return apply_edits(self._resume, self.edits(taken))

    def _fields(
        self, was: Contact | Entry, now: Contact | Entry, own: Contact | Entry, fields: Iterable[str]
    ) -> Iterator[Fix]:
        for field in fields:
            old, new, ours = (getattr(item, field) for item in (was, now, own))
            if new not in (old, ours):
                texts = field_text(field, old), field_text(field, new), field_text(field, ours)
                yield Fix("changed", own.id, own.label if isinstance(own, Entry) else "", *texts, False, field, new)

    def _figures(self, was: str, bullet: Bullet, own: Entry) -> Iterator[Fix]:
        """The bullet of the same job that has most of the old figures gets the new ones."""
        old, new = find_numbers(was), find_numbers(bullet.text)
        changed = {a.value: b.value for a, b in zip(old, new, strict=False) if a.value != b.value}
        if len(old) != len(new) or not changed or sorted(n.value for n in old) == sorted(n.value for n in new):
            return

        def likeness(other: Bullet) -> tuple[bool, int]:
            return other.id == bullet.id, -len(_values(other.text) ^ _values(was))

        candidates = [other for other in own.bullets if other.id == bullet.id] or list(own.bullets)
        if best := max((b for b in candidates if changed.keys() <= _values(b.text)), key=likeness, default=None):
            text = best.text
            for number in reversed(find_numbers(text)):
                if number.value in changed:
                    printed = _printed_like(number, changed[number.value], self._resume.language)
                    text = text[: number.start] + printed + text[number.end :]
            where = where_is(self._places[best.id], self._places)
            yield Fix("changed", best.id, where, was, text, best.text, False, "text", text)


def counterpart_entries(twin: Resume, resume: Resume) -> dict[str, Entry]:
    """For each entry of the twin, the one with its id, or else its dates, or else its place in an equal list."""
    found = {}
    for kind in get_args(SectionKind):
        theirs, ours = list(twin.entries(kind)), list(resume.entries(kind))
        for position, entry in enumerate(theirs):
            same_id = [own for own in ours if own.id == entry.id]
            same_dates = [own for own in ours if entry.start and (own.start, own.end) == (entry.start, entry.end)]
            same_start = [own for own in ours if entry.start and own.start == entry.start]
            same_place = ours[position : position + 1] if len(ours) == len(theirs) else []
            if match := next((each for each in (same_id, same_dates, same_start, same_place) if len(each) == 1), None):
                found[entry.id] = match[0]
    return found


def _values(text: str) -> set[float]:
    return {number.value for number in find_numbers(text)}


def _printed_like(old: Number, value: float, language: Language) -> str:
    """With the old number's currency and per cent sign, and the scale words of the language."""
    digits = f"{value:.10g}" if old.text.isdigit() and old.value >= 1000 else f"{value:,.10g}"
    signs = _AROUND_A_NUMBER.match(old.text)
    before, after = signs.groups() if signs else ("", "")
    return before + with_numbers_in(language, digits) + (after or "%" * (old.unit == "%"))
