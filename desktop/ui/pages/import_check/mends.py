"""What can be done with the chosen field."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from desktop.domain.resume import Bullet, Detail, Entry, Section
from desktop.importers.import_check import ImportCheck
from desktop.importers.result import Leftover
from desktop.runtime.i18n import mark, tr
from desktop.ui.pages.import_check.fields import CONTACT_FIELDS, KIND_NAMES, Field

# Each is a button. One with several choices opens a menu.
MENDS = {
    "confirm": (mark("It is right"), "check"),
    "swap": (mark("Swap"), "swap-vertical"),
    "move": (mark("Move to"), "arrow-right"),
    "merge": (mark("Merge up"), "call-merge"),
    "split": (mark("Split"), "call-split"),
    "remove": (mark("Remove"), "delete-outline"),
}
_LONGEST_LABEL = 50


class Choice(NamedTuple):
    mend: str
    text: str
    apply: Callable[[], ImportCheck]


def choices(check: ImportCheck, field: Field, caret: int) -> Iterator[Choice]:
    if leftover := field.leftover:
        for key, name in CONTACT_FIELDS.items():
            yield Choice("move", tr(name), partial(check.move_to_contact, leftover, key))
        yield from _destinations(check, leftover)
        yield Choice("remove", tr("Leave this text out"), partial(check.dismiss, leftover))
    if not field.key:
        return
    if field.doubtful and (field.text or field.boxes):
        yield Choice("confirm", tr("Keep it as it is"), partial(check.confirm, field.item_id, field.key))
    item = check.item(field.item_id)
    if isinstance(item, Section | Entry | Bullet):
        yield from _for_item(check, item, caret)


def typed(check: ImportCheck, field: Field, text: str) -> ImportCheck:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    value: object = " ".join(lines)
    if field.key == "links":
        value = lines
    elif field.key == "details":
        pairs = (["", *re.split(r" ?[:：] ?", line, maxsplit=1)][-2:] for line in lines)
        value = [Detail(label=label, value=fact) for label, fact in pairs]
    return check.set_field(field.item_id, field.key, value)


def _for_item(check: ImportCheck, item: Section | Entry | Bullet, caret: int) -> Iterator[Choice]:
    if isinstance(item, Section):
        for kind, name in KIND_NAMES.items():
            if kind != item.kind:
                text = tr("Treat the section as: {kind}", kind=tr(name))
                yield Choice("move", text, partial(check.set_field, item.id, "kind", kind))
    else:
        yield from _destinations(check, item)
    if isinstance(item, Entry):
        yield Choice("swap", tr("Swap the title and the employer or school"), partial(check.swap, item))
        if check.previous(item):
            yield Choice("split", tr("Start a new section here"), partial(check.split, item))
    if isinstance(item, Bullet):
        yield Choice("split", tr("Start a new entry with this as its title"), partial(check.split, item))
        if 0 < caret < len(item.text):
            yield Choice("split", tr("Split the text at the cursor"), partial(check.split_text, item, caret))
    if check.previous(item):
        yield Choice("merge", tr("Merge it with the one above"), partial(check.merge, item))
    whole = {Section: tr("Remove the whole section"), Entry: tr("Remove the whole entry")}
    yield Choice("remove", whole.get(type(item), tr("Remove this text")), partial(check.remove, item.id))


def _destinations(check: ImportCheck, item: Entry | Bullet | Leftover) -> Iterator[Choice]:
    for section in check.resume.sections:
        yield Choice("move", section.title[:_LONGEST_LABEL], partial(check.move, item, section))
        if not isinstance(item, Entry) and section.kind in {"work", "education", "projects"}:
            for entry in section.entries:
                yield Choice("move", "    " + entry.label[:_LONGEST_LABEL], partial(check.move, item, entry))
    for kind, name in KIND_NAMES.items():
        if all(section.kind != kind for section in check.resume.sections):
            yield Choice("move", tr("New section: {kind}", kind=tr(name)), partial(check.move_to_kind, item, kind))
