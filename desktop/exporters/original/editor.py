"""Making the changes between two resumes in the Word file that the first was imported from."""

from functools import partial

from desktop.domain.align import renamed
from desktop.domain.base import new_id
from desktop.domain.field_names import field_name
from desktop.domain.resume import Resume
from desktop.domain.tree import Item, children, places
from desktop.exporters.layout.runs import clean
from desktop.exporters.original import blocks
from desktop.exporters.original.additions import add, add_headline
from desktop.exporters.original.characters import (
    characters_in,
    paragraphs_of,
    rewrite,
    text_of,
)
from desktop.exporters.original.locate import Span, printed_fields
from desktop.exporters.original.located import Located, name_of
from desktop.exporters.original.order import renumber, reorder
from desktop.exporters.original.removals import erase, remove
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.language import has_han


def edit(file: Located, resume: Resume) -> None:
    contact = file.imported.contact
    if resume.contact.headline and not contact.headline and add_headline(file, clean(resume.contact.headline)):
        contact = contact.replace(headline=resume.contact.headline)
    _edit(file, contact, resume.contact.replace(headline=_without_second_label(file, resume.contact.headline)))
    if resume.contact.photo != contact.photo:
        file.unplaced.append(tr("Change the photo"))
    _edit(file, file.imported, _apart(resume, file.imported))


def _edit(file: Located, old: Item, new: Item) -> None:
    if old == new:
        return
    _edit_fields(file, old, new)
    before = {child.id: child for child in children(old)}
    after = {child.id: child for child in children(new)}
    for child_id, child in after.items():
        if child_id in before:
            _edit(file, before[child_id], child)
    if not reorder(file, [c for c in children(old) if c.id in after], [c for c in children(new) if c.id in before]):
        under = tr("Change the order under “{text}”", text=name_of(new))
        file.unplaced.append(tr("Move a section") if isinstance(new, Resume) else under)
    for child in children(new):
        if child.id not in before and not add(file, child, old, new, partial(_edit, file)):
            file.unplaced.append(tr("Add “{text}”", text=name_of(child)))
    for child in children(old):
        if child.id not in after:
            remove(file, child, [*children(old), *children(new)])
    if before.keys() != after.keys():
        renumber(file, children(new))


def _edit_fields(file: Located, old: Item, new: Item) -> None:
    before, after, spans = printed_fields(old), printed_fields(new), file.spans.get(old.id, {})
    for name in before | after:
        if before.get(name) == after.get(name):
            continue
        if name not in spans:
            what = field_name(name.split()[0]) or name_of(old)
            file.unplaced.append(tr("Change {what} to “{text}”", what=what, text=plain(after.get(name, [""])[0])))
        elif name not in after:
            span = spans.pop(name)
            for runs in (span.runs, *span.repeats):
                erase(file, runs)
        else:
            span, paragraphs = spans[name], paragraphs_of(spans[name].runs)
            same_kind = len(before[name]) == len(after[name])
            text = after[name][span.spelling if same_kind else _like(span.text, after[name])]
            for runs in span.repeats:
                rewrite(runs, span.text, text)
            if name.startswith(("email", "links", "url")):
                file.package.relink(span.text, text)
            spans[name] = Span(rewrite(span.runs, span.text, text), text, span.spelling)
            blocks.remove([paragraph for paragraph in paragraphs if not characters_in(paragraph)])


def _without_second_label(file: Located, headline: str) -> str:
    """Where the file prints a label such as "求职意向：" before the headline, the headline needs none of its own."""
    span = file.spans.get("contact", {}).get("headline")
    is_labelled = span and span.text != headline and text_of(file.gap(span.runs, -1)).rstrip().endswith((":", "："))
    return headline.partition("：")[2] or headline if is_labelled else headline


def _apart(resume: Resume, imported: Resume) -> Resume:
    """An item that went to another parent gets a new id, so that it is removed in one place and added in the other."""
    old, ids = places(imported), {}
    for item_id, place in places(resume).items():
        if item_id in old and (place.parent_id != old[item_id].parent_id or place.parent_id in ids):
            ids[item_id] = new_id()
    return renamed(resume, ids)


def _like(printed: str, spellings: list[str]) -> int:
    """Which spelling of a date to use when "Present" becomes a date, or a date "Present"."""
    return next((n for n, spelling in enumerate(spellings) if has_han(spelling) == has_han(printed)), 0)
