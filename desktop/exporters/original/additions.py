"""Writing a new item into a Word file, in the likeness of its neighbours."""

import re
from collections.abc import Callable, Sequence
from copy import deepcopy

from desktop.domain.align import renamed
from desktop.domain.base import new_id
from desktop.domain.resume import Bullet, Entry, Section, SectionKind
from desktop.domain.tree import Child, Item, children, item_text
from desktop.exporters.layout.dates import format_period
from desktop.exporters.layout.header import labelled
from desktop.exporters.layout.runs import clean
from desktop.exporters.original import blocks
from desktop.exporters.original.blocks import Blocks
from desktop.exporters.original.characters import (
    Runs,
    characters_in,
    insert_after,
    insert_before,
    paragraph_of,
    paragraphs_of,
    set_font,
    text_of,
    typed_like,
)
from desktop.exporters.original.locate import Span, printed_fields
from desktop.exporters.original.located import Located
from desktop.exporters.original.package import Element, find, tag, word

_HEADLINE_LABELS = {"en": "", "zh": "求职意向："}
_SMALLEST_HEADLINE = 12  # points


def add_headline(file: Located, text: str) -> bool:
    """Under the name, in its font and colour and half its size. A form's cell has no room for one."""
    name = file.spans.get("contact", {}).get("name")
    if not name or find(name.runs[0], "ancestor::w:tr[1][count(w:tc[.//w:t]) > 2]"):
        return False
    label = "" if "：" in text else _HEADLINE_LABELS[file.imported.language]
    above, runs = paragraph_of(name.runs[-1]), typed_like(name.runs, label + text)
    size = file.package.size_of(name.runs[0])
    for run in runs:
        set_font(run, bold=False, size=min(size, max(size / 2, _SMALLEST_HEADLINE)))
    above.addnext(paragraph := blocks.emptied(above, keep=[]))
    paragraph.extend(runs)
    file.spans["contact"]["headline"] = Span(runs[len(label) :], text)
    return True


def add(file: Located, item: Child, old: Item, new: Item, edit: Callable[[Item, Item], None]) -> bool:
    """`old` and `new` are its parent. An entry starts as a copy of a neighbour, which `edit` turns into it."""
    siblings = children(new)
    earlier, later = siblings[: siblings.index(item)], siblings[siblings.index(item) + 1 :]
    neighbours = [each for each in (*reversed(earlier), *later, *children(old)) if file.runs(each)]
    first = not file.runs(*earlier)
    if isinstance(item, Bullet) and neighbours:
        _add_bullet(file, item, file.runs(neighbours[0]), first)
        return True
    beside = next(filter(None, map(file.extent, neighbours)), [])
    if isinstance(item, Section):
        return _add_section(file, item, neighbours, beside, first)
    for model in neighbours if beside else ():
        extent = file.extent(model)
        fits = printed_fields(item).keys() <= file.spans.get(model.id, {}).keys()
        if fits and extent and tag(extent[0]) == tag(beside[0]):
            edit(_copy_entry(file, item.id, model, extent, beside, first), item)
            return True
    if not neighbours and (paragraphs := paragraphs_of(file.runs(new))):
        beside, first = [_last(paragraphs)], False
    kind = new.kind if isinstance(new, Section) else "work"
    if not beside or tag(beside[0]) == "tr" or not (written := _new_paragraphs(file, item, kind)):
        return False
    insert_before(beside[0], written) if first else insert_after(beside[-1], written)
    return True


def _add_bullet(file: Located, bullet: Bullet, neighbour: Runs, first: bool) -> None:
    """In a paragraph like its neighbour's or, in a list that runs on in one line, with the same separator."""
    text, paragraph = clean(bullet.text), paragraph_of(neighbour[0])
    runs, line = typed_like(neighbour, text), characters_in(paragraph)
    if file.claimed().intersection(line) <= set(neighbour):
        prefix = line[: line.index(neighbour[0])]
        is_label = any(map(str.isalpha, text_of(prefix)))
        copy = blocks.emptied(paragraph, keep=blocks.typed_marker(paragraph) if is_label else prefix)
        copy.extend(runs)
        paragraph.addprevious(copy) if first else paragraph_of(neighbour[-1]).addnext(copy)
    else:
        gap = file.gap(neighbour, 1 if first else -1)
        if not gap or re.search("[:：\t]", text_of(gap).rpartition("\n")[0] or text_of(gap)):
            gap = typed_like(neighbour, "、" if file.imported.language == "zh" else ", ")
        gap = [deepcopy(run) for run in gap]
        insert_before(neighbour[0], runs + gap) if first else insert_after(neighbour[-1], gap + runs)
    file.spans[bullet.id] = {"text": Span(runs, text)}


def _copy_entry(file: Located, copy_id: str, model: Child, extent: Blocks, beside: Blocks, first: bool) -> Child:
    copies, copy_of = _copy_beside(extent, beside, first)
    ids = {bullet.id: new_id() for bullet in children(model)} | {model.id: copy_id}
    for old_id, own_id in ids.items():
        spans = file.spans.get(old_id, {}).items()
        file.spans[own_id] = {n: Span([copy_of[run] for run in s.runs], s.text, s.spelling) for n, s in spans}
    claimed = file.claimed()
    # Text that the import did not place is about the neighbour, and would be untrue of this entry.
    lines = [paragraph for copy in copies for paragraph in copy.iter(word("p"))]
    blocks.remove([p for p in lines if blocks.has_words([p]) and claimed.isdisjoint(characters_in(p))])
    return renamed(model, ids)


def _add_section(file: Located, section: Section, others: Sequence[Child], beside: Blocks, first: bool) -> bool:
    """In a copy of the section with the plainest frame, be that paragraphs, table rows or a heading's band."""
    frames = []
    for other in others:
        extent, title = file.extent(other), file.spans.get(other.id, {}).get("title")
        lines = paragraphs_of(file.runs(*children(other)))
        if beside and extent and title and lines and (tag(extent[0]) == "tr") == (tag(beside[0]) == "tr"):
            frames.append((len({line.getparent() for line in lines}), len(lines), extent, title.runs, lines[-1]))
    if not frames:
        return False
    *_, extent, heading, line = min(frames, key=lambda frame: frame[:2])
    copies, copy_of = _copy_beside(extent, beside, first)
    title_text = clean(section.title).upper() if text_of(heading).isupper() else clean(section.title)
    title_line = blocks.emptied(paragraph_of(heading[0]), keep=blocks.typed_marker(paragraph_of(heading[0])))
    title_line.extend(runs := typed_like(heading, title_text))
    file.spans[section.id] = {"title": Span(runs, title_text)}
    contents = {copy_of[paragraph_of(heading[0])]: [title_line]}
    body = [new for entry in section.entries for new in _new_paragraphs(file, entry, section.kind)]
    contents.setdefault(copy_of[line], []).extend(body)
    blocks.refill(copies, contents)
    return bool(body)


def _copy_beside(extent: Blocks, beside: Blocks, first: bool) -> tuple[Blocks, dict[Element, Element]]:
    copies, copy_of = blocks.copied(extent)
    spacer = blocks.copied(blocks.spacer(beside))[0]
    insert_before(beside[0], copies + spacer) if first else insert_after(beside[-1], spacer + copies)
    return copies, copy_of


def _new_paragraphs(file: Located, item: Child, kind: SectionKind) -> Blocks:
    """In the type of the longest bullet."""
    model = max((file.runs(passage.bullet) for passage in file.imported.passages()), key=len, default=[])
    if not model:
        return []
    text, inner = clean(item.text if isinstance(item, Bullet) else item_text(item)), children(item)
    if isinstance(item, Entry) and kind == "skills":
        text, inner = labelled(item.title, ", ".join(clean(bullet.text) for bullet in item.bullets)), ()
    elif isinstance(item, Entry):
        period = format_period(item, "work", "short", file.imported.language)
        text = clean(" | ".join(filter(None, (text, item.location, item.detail, period, item.url))))
    is_listed, like = isinstance(item, Bullet) and kind != "summary", paragraph_of(model[0])
    paragraph = blocks.emptied(like, keep=blocks.typed_marker(like) if is_listed else [])
    if not is_listed:
        file.package.unlist(paragraph)
    paragraph.extend(runs := typed_like(model, text))
    for run in runs[: len(item.label)] if isinstance(item, Entry) else ():
        set_font(run, bold=True)
    file.spans[item.id] = {"title" if inner else "text": Span(runs, text)} if runs else {}
    return [paragraph] * bool(runs) + [new for child in inner for new in _new_paragraphs(file, child, kind)]


def _last(paragraphs: list[Element]) -> Element:
    """Of an entry's paragraphs, the last of those that stand together with its first."""
    parent = paragraphs[0].getparent()
    return max((paragraph for paragraph in paragraphs if paragraph.getparent() is parent), key=parent.index)
