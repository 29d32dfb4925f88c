"""Making the changes between two resumes in the Word file that the first was imported from."""

import re
from collections.abc import Sequence
from copy import deepcopy
from itertools import takewhile

from lxml import etree

from desktop.domain.align import renamed
from desktop.domain.base import new_id
from desktop.domain.field_names import field_name
from desktop.domain.resume import Bullet, Entry, Resume, Section
from desktop.domain.tree import Child, Item, children, item_text, places
from desktop.exporters.layout.dates import format_period
from desktop.exporters.layout.header import labelled
from desktop.exporters.layout.runs import clean
from desktop.exporters.original import blocks
from desktop.exporters.original.blocks import Blocks
from desktop.exporters.original.characters import (
    Runs,
    character,
    characters_in,
    insert_after,
    insert_before,
    paragraph_of,
    paragraphs_of,
    rewrite,
    set_font,
    text_of,
    typed_like,
)
from desktop.exporters.original.locate import Span, locate, printed_fields
from desktop.exporters.original.package import Element, Package, detach, find, tag, word
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.language import has_han

_HEADLINE_LABELS = {"en": "", "zh": "求职意向："}
_SMALLEST_HEADLINE = 12  # points
_SHARED_BY_ROLES = ("organization", "location")


class Editor:
    """`unplaced` names each change that the file has no place for. The package's runs must be split."""

    def __init__(self, package: Package, imported: Resume) -> None:
        self.unplaced: list[str] = []
        self.spans = locate(imported, package)
        self._package = package
        self._imported = imported

    def write(self, resume: Resume) -> None:
        contact = self._imported.contact
        if resume.contact.headline and not contact.headline and self._add_headline(clean(resume.contact.headline)):
            contact = contact.replace(headline=resume.contact.headline)
        self._edit(contact, resume.contact)
        if resume.contact.photo != contact.photo:
            self.unplaced.append(tr("Change the photo"))
        self._edit(self._imported, resume)

    def _add_headline(self, text: str) -> bool:
        """Under the name, in its font and colour and half its size. A form's cell has no room for one."""
        name = self.spans.get("contact", {}).get("name")
        if not name or find(name.runs[0], "ancestor::w:tr[1][count(w:tc[.//w:t]) > 2]"):
            return False
        label = _HEADLINE_LABELS[self._imported.language]
        above, runs = paragraph_of(name.runs[-1]), typed_like(name.runs, label + text)
        size = self._package.size_of(name.runs[0])
        for run in runs:
            set_font(run, bold=False, size=min(size, max(size / 2, _SMALLEST_HEADLINE)))
        above.addnext(paragraph := _emptied(above, keep=[]))
        paragraph.extend(runs)
        self.spans["contact"]["headline"] = Span(runs[len(label) :], text)
        return True

    def _edit(self, old: Item, new: Item) -> None:
        if old == new:
            return
        self._edit_fields(old, new)
        before = {child.id: child for child in children(old)}
        after = {child.id: child for child in children(new)}
        for child_id, child in after.items():
            if child_id in before:
                self._edit(before[child_id], child)
        if not self._reorder([c for c in children(old) if c.id in after], [c for c in children(new) if c.id in before]):
            self.unplaced.append(tr("Change the order under “{text}”", text=_name(new)))
        for position, child in enumerate(children(new)):
            neighbours = [*reversed(children(new)[:position]), *children(new)[position + 1 :], *children(old)]
            if child.id not in before and not self._add(child, new, [n for n in neighbours if self._runs(n)], position):
                self.unplaced.append(tr("Add “{text}”", text=_name(child)))
        for child in children(old):
            if child.id not in after:
                self._remove(child, [*children(old), *children(new)])
        if before.keys() != after.keys():
            self._renumber(children(new))

    def _edit_fields(self, old: Item, new: Item) -> None:
        before, after, spans = printed_fields(old), printed_fields(new), self.spans.get(old.id, {})
        for name in before | after:
            if before.get(name) == after.get(name):
                continue
            if name not in spans:
                what = field_name(name.split()[0]) or _name(old)
                self.unplaced.append(tr("Change {what} to “{text}”", what=what, text=plain(after.get(name, [""])[0])))
            elif name not in after:
                span = spans.pop(name)
                for runs in (span.runs, *span.repeats):
                    self._erase(runs)
            else:
                span, paragraphs = spans[name], paragraphs_of(spans[name].runs)
                same_kind = len(before[name]) == len(after[name])
                text = after[name][span.spelling if same_kind else _like(span.text, after[name])]
                for runs in span.repeats:
                    rewrite(runs, span.text, text)
                if name.startswith(("email", "links", "url")):
                    self._package.relink(span.text, text)
                spans[name] = Span(rewrite(span.runs, span.text, text), text, span.spelling)
                blocks.remove([paragraph for paragraph in paragraphs if not characters_in(paragraph)])

    def _reorder(self, before: Sequence[Child], after: Sequence[Child]) -> bool:
        """Items trade places with those in the same cell, box or list. False if that does not give the order."""
        if [item.id for item in before] == [item.id for item in after]:
            return True
        if any(
            isinstance(e, Entry) and e.organization and "organization" not in self.spans.get(e.id, {}) for e in after
        ):
            return False  # roles that stand under one employer's name would be parted from it
        claimed = self._claimed()
        extents = {item.id: blocks.blocks_of(self._runs(item), claimed) for item in after}
        homes = {item.id: self._home(item, extents[item.id], after, claimed) for item in after}
        for home in set(homes.values()) - {None}:
            slots, contents = ([item.id for item in items if homes[item.id] is home] for items in (before, after))
            if not all(extents[item_id] for item_id in slots):
                self._swap_words(slots, contents)
                continue
            if isinstance(after[0], Bullet) and all(tag(extents[item_id][0]) == "p" for item_id in slots):
                blocks.keep_places([extents[i][0] for i in slots], [extents[i][0] for i in contents])
            blocks.permute([extents[i] for i in slots], [extents[i] for i in contents])
        moves = ((homes[old.id], homes[new.id]) for old, new in zip(before, after, strict=True) if old.id != new.id)
        return all(source is target is not None for source, target in moves)

    def _home(self, item: Child, extent: Blocks, siblings: Sequence[Child], claimed: set[Element]) -> Element | None:
        """What holds the items that this one can trade places with, or the user's own subheading above them."""
        runs = self._runs(item)
        if not (isinstance(item, Bullet) and runs):
            return extent[0].getparent() if extent else None
        paragraph = paragraph_of(runs[0])
        # In a grid of skills words can trade cells, unless ratings or dates stand beside them.
        for row in find(paragraph, "parent::w:tc/parent::w:tr[not(.//w:drawing or .//w:pict)]"):
            listed = {run for sibling in siblings for run in self._runs(sibling)}
            cells = [cell for cell in find(row, "w:tc") if find(cell, ".//w:t")]
            if len(cells) > 1 and all(listed.intersection(cell.iter(word("r"))) for cell in cells):
                extent.clear()
                return row.getparent()
        first = extent[0] if extent else paragraph
        above = (p for p in first.itersiblings(word("p"), preceding=True) if claimed.isdisjoint(characters_in(p)))
        return next((p for p in above if blocks.has_words([p])), first.getparent())

    def _swap_words(self, slots: list[str], contents: list[str]) -> None:
        blocks.permute(*([self.spans[item_id]["text"].runs for item_id in ids] for ids in (slots, contents)))

    def _add(self, item: Child, parent: Item, neighbours: Sequence[Child], position: int) -> bool:
        """As a copy of a neighbour where there is one, else in new paragraphs."""
        claimed = self._claimed()
        first = not any(self._runs(sibling) for sibling in children(parent)[:position])
        if isinstance(item, Bullet) and neighbours:
            self._add_bullet(item, self._runs(neighbours[0]), claimed, first)
            return True
        beside = next(filter(None, (blocks.blocks_of(self._runs(n), claimed) for n in neighbours)), [])
        if isinstance(item, Entry) and beside:
            for model in neighbours:
                extent = blocks.blocks_of(self._runs(model), claimed)
                fits = printed_fields(item).keys() <= self.spans.get(model.id, {}).keys()
                if fits and extent and tag(extent[0]) == tag(beside[0]):
                    self._add_copy(item, model, extent, beside, first)
                    return True
        if isinstance(item, Section):
            return self._add_section(item, neighbours, beside, first)
        if not neighbours and (paragraphs := paragraphs_of(self._runs(parent))):
            beside, first = [_last(paragraphs)], False
        if not beside or tag(beside[0]) == "tr" or not (written := self._new_paragraphs(item)):
            return False
        insert_before(beside[0], written) if first else insert_after(beside[-1], written)
        return True

    def _add_section(self, section: Section, others: Sequence[Child], beside: Blocks, first: bool) -> bool:
        """In a copy of the section with the plainest frame, be that paragraphs, table rows or a heading's band."""
        claimed, frames = self._claimed(), []
        for other in others:
            extent, title = blocks.blocks_of(self._runs(other), claimed), self.spans.get(other.id, {}).get("title")
            lines = paragraphs_of([run for entry in children(other) for run in self._runs(entry)])
            if beside and extent and title and lines and (tag(extent[0]) == "tr") == (tag(beside[0]) == "tr"):
                frames.append((len({line.getparent() for line in lines}), len(lines), extent, title.runs, lines[-1]))
        if not frames:
            return False
        *_, extent, heading, line = min(frames, key=lambda frame: frame[:2])
        copies, copy_of = self._copy_beside(extent, beside, first)
        title_text = clean(section.title).upper() if text_of(heading).isupper() else clean(section.title)
        title_line = _emptied(paragraph_of(heading[0]), keep=blocks.typed_marker(paragraph_of(heading[0])))
        title_line.extend(runs := typed_like(heading, title_text))
        self.spans[section.id] = {"title": Span(runs, title_text)}
        contents = {copy_of[paragraph_of(heading[0])]: [title_line]}
        body = [new for entry in section.entries for new in self._new_paragraphs(entry, section.kind)]
        contents.setdefault(copy_of[line], []).extend(body)
        blocks.refill(copies, contents)
        return bool(body)

    @staticmethod
    def _copy_beside(extent: Blocks, beside: Blocks, first: bool) -> tuple[Blocks, dict[Element, Element]]:
        copies, copy_of = blocks.copied(extent)
        spacer = blocks.copied(_spacer(beside))[0]
        insert_before(beside[0], copies + spacer) if first else insert_after(beside[-1], spacer + copies)
        return copies, copy_of

    def _add_bullet(self, bullet: Bullet, neighbour: Runs, claimed: set[Element], first: bool) -> None:
        text, paragraph = clean(bullet.text), paragraph_of(neighbour[0])
        runs, line = typed_like(neighbour, text), characters_in(paragraph)
        self.spans[bullet.id] = {"text": Span(runs, text)}
        if claimed.intersection(line) <= set(neighbour):
            copy = _emptied(paragraph, keep=line[: line.index(neighbour[0])])
            copy.extend(runs)
            paragraph.addprevious(copy) if first else paragraph_of(neighbour[-1]).addnext(copy)
            return
        gap = _gap(neighbour, claimed, 1 if first else -1)
        if not gap or re.search("[:：\t]", text_of(gap).rpartition("\n")[0] or text_of(gap)):
            gap = typed_like(neighbour, "、" if has_han(text) else ", ")
        gap = [deepcopy(run) for run in gap]
        insert_before(neighbour[0], runs + gap) if first else insert_after(neighbour[-1], gap + runs)

    def _add_copy(self, entry: Entry, model: Child, extent: Blocks, beside: Blocks, first: bool) -> None:
        copies, copy_of = self._copy_beside(extent, beside, first)
        ids = {bullet.id: new_id() for bullet in children(model)} | {model.id: entry.id}
        for old_id, copy_id in ids.items():
            spans = self.spans.get(old_id, {}).items()
            self.spans[copy_id] = {n: Span([copy_of[run] for run in s.runs], s.text, s.spelling) for n, s in spans}
        claimed = self._claimed()
        # Text that the import did not place is about the neighbour, and would be untrue of this entry.
        lines = [paragraph for copy in copies for paragraph in copy.iter(word("p"))]
        blocks.remove([p for p in lines if blocks.has_words([p]) and claimed.isdisjoint(characters_in(p))])
        self._edit(renamed(model, ids), entry)

    def _new_paragraphs(self, item: Child, kind: str = "work") -> Blocks:
        """In the type of the longest bullet."""
        model = max((self._runs(passage.bullet) for passage in self._imported.passages()), key=len, default=[])
        if not model:
            return []
        text, inner = clean(item.text if isinstance(item, Bullet) else item_text(item)), children(item)
        if isinstance(item, Entry) and kind == "skills":
            text, inner = labelled(item.title, ", ".join(clean(bullet.text) for bullet in item.bullets)), ()
        elif isinstance(item, Entry):
            period = format_period(item, "work", "short", self._imported.language)
            text = clean(
                " | ".join(filter(None, (text and f"**{text}**", item.location, item.detail, period, item.url)))
            )
        is_listed, like = isinstance(item, Bullet) and kind != "summary", paragraph_of(model[0])
        paragraph = _emptied(like, keep=blocks.typed_marker(like) if is_listed else [])
        if not is_listed:
            self._package.unlist(paragraph)
        paragraph.extend(runs := typed_like(model, text))
        self.spans[item.id] = {"title" if inner else "text": Span(runs, text)} if runs else {}
        return [paragraph] * bool(runs) + [new for child in inner for new in self._new_paragraphs(child, kind)]

    def _remove(self, item: Child, siblings: Sequence[Child]) -> None:
        shared = self._hand_on_employer(item, siblings)
        extent = blocks.blocks_of(self._runs(item), self._claimed())
        listed = {run for sibling in siblings for run in self._runs(sibling)}
        if isinstance(item, Section):
            # A heading's rule or icon goes with it.
            title = paragraphs_of([run for span in self.spans.get(item.id, {}).values() for run in span.runs])
            detach(*(shape for shape in blocks.floats_in(title) if not find(shape, ".//w:t")))
        parts, own = _with_descendants(item), self._runs(item)
        for part in parts[:1] if extent else parts:
            if printed_fields(part).keys() - self.spans.get(part.id, {}).keys() - shared:
                self.unplaced.append(tr("Remove “{text}”", text=_name(part)))
        if extent:
            blocks.remove(extent + ([] if isinstance(item, Bullet) else _spacer(extent)))
        else:
            others = self._claimed().difference(own)
            whole = [paragraph for paragraph in paragraphs_of(own) if others.isdisjoint(characters_in(paragraph))]
            for spans in (self.spans.get(part.id, {}) for part in reversed(parts)):
                for name in list(spans):
                    if runs := [run for run in spans.pop(name).runs if paragraph_of(run) not in whole]:
                        self._erase(runs, listed if isinstance(item, Bullet) else set())
            blocks.remove(whole)
        for part in parts:
            self.spans.pop(part.id, None)

    def _hand_on_employer(self, role: Child, siblings: Sequence[Child]) -> set[str]:
        """An employer's name that stands once above several roles stays for the others. Gives the shared fields."""
        own, shared = self.spans.get(role.id, {}), set()
        for name in _SHARED_BY_ROLES if isinstance(role, Entry) else ():
            for other in siblings:
                theirs = self.spans.get(other.id)
                if theirs and other.id != role.id and getattr(other, name) == getattr(role, name):
                    shared.add(name)
                    if name in own and name not in theirs:
                        theirs[name] = own.pop(name)
        return shared

    def _erase(self, runs: Runs, listed: set[Element] | None = None) -> None:
        """With its label and separator. `listed` are the characters of the list that it is part of."""
        paragraphs, claimed = paragraphs_of(runs), self._claimed()
        before, after = _gap(runs, claimed, -1), _gap(runs, claimed, 1)
        following = characters_in(paragraphs[-1])
        following = following[following.index((after or runs)[-1]) + 1 :]
        if following and following[0] in (listed or ()):
            detach(*runs, *after)
        else:
            opens_line = characters_in(paragraphs[0])[0] is (before or runs)[0]
            marks = takewhile(lambda run: not character(run).isalnum(), after)
            closing = [run for run in after[:1] if character(run) in ")）" and re.search("[(（]", text_of(before))]
            detach(*before, *runs, *(marks if opens_line else closing))
        blocks.remove([p for p in paragraphs if not blocks.has_words([p])])

    def _renumber(self, items: Sequence[Child]) -> None:
        """Numbers that were typed count on without a gap, and start again under each subheading."""
        lines = set(paragraphs_of([run for item in items if isinstance(item, Bullet) for run in self._runs(item)]))
        number = 0
        for paragraph in self._package.paragraphs():
            if paragraph not in lines:
                number = 0 if blocks.has_words([paragraph]) else number
            elif digits := [run for run in blocks.typed_marker(paragraph) if character(run).isdecimal()]:
                rewrite(digits, text_of(digits), str(number := number + 1))

    def _runs(self, item: Item) -> Runs:
        spans = (span for part in _with_descendants(item) for span in self.spans.get(part.id, {}).values())
        return [run for span in spans for run in span.runs]

    def _claimed(self) -> set[Element]:
        return {run for spans in self.spans.values() for span in spans.values() for run in span.runs}


def apart(resume: Resume, imported: Resume) -> Resume:
    """An item that went to another parent gets a new id, so that it is removed in one place and added in the other."""
    old, ids = places(imported), {}
    for item_id, place in places(resume).items():
        if item_id in old and (place.parent_id != old[item_id].parent_id or place.parent_id in ids):
            ids[item_id] = new_id()
    return renamed(resume, ids)


def _with_descendants(item: Item) -> list[Item]:
    return [item, *(part for child in children(item) for part in _with_descendants(child))]


def _name(item: Item) -> str:
    return next(filter(None, map(item_text, _with_descendants(item))), "")


def _like(printed: str, spellings: list[str]) -> int:
    """Which spelling of a date to use when "Present" becomes a date, or a date "Present"."""
    return next((n for n, spelling in enumerate(spellings) if has_han(spelling) == has_han(printed)), 0)


def _gap(runs: Runs, claimed: set[Element], direction: int) -> Runs:
    """The characters before (-1) or after (1) these in their paragraph, up to another field."""
    edge = runs[-1] if direction > 0 else runs[0]
    line = characters_in(paragraph_of(edge))[::direction]
    return list(takewhile(lambda run: run not in claimed, line[line.index(edge) + 1 :]))[::direction]


def _emptied(paragraph: Element, keep: Runs) -> Element:
    """A new paragraph with the same properties, and copies of some characters, such as a typed bullet."""
    copy = etree.Element(word("p"))
    copy.extend(deepcopy(part) for part in (*find(paragraph, "w:pPr"), *keep))
    detach(*find(copy, "w:pPr/w:sectPr"))
    return copy


def _last(paragraphs: list[Element]) -> Element:
    """Of an entry's paragraphs, the last of those that stand together with its first."""
    parent = paragraphs[0].getparent()
    return max((paragraph for paragraph in paragraphs if paragraph.getparent() is parent), key=parent.index)


def _spacer(extent: Blocks) -> Blocks:
    """The empty paragraph or row that sets these blocks apart from the next, or else from those before."""
    empty = "[1][self::w:p or self::w:tr][not(.//w:t[normalize-space()] or .//w:drawing or .//w:pict or .//w:pBdr)]"
    return find(extent[-1], f"following-sibling::*{empty}") or find(extent[0], f"preceding-sibling::*{empty}")
