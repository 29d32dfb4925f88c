"""Moving, copying and removing whole paragraphs, table rows and tables."""

import re
from collections.abc import Sequence
from copy import deepcopy

from lxml import etree

from desktop.exporters.original.characters import Runs, characters_in, insert_before, paragraphs_of, text_of
from desktop.exporters.original.package import Element, detach, find, tag, word

Blocks = list[Element]  # neighbours under one parent

_MOVABLE = ("p", "tr", "tbl", "sdt")
_TYPED_MARKER = re.compile(r"\s*(?:[(（]?\d{1,2}[.．、)）](?!\d)|[•·●▪■◆◦‣➢✓①-⑳\uf000-\uf0ff]|[-–*](?=\s))\s*")
_WRAPPERS = ("tc", "tr", "tbl", "sdtContent", "sdt")
# Runs that hold a floating shape or text box, which belongs to its place on the page more than to the text.
_FLOATS = (
    "descendant-or-self::w:p/w:r[w:pict[.//@style[contains(., 'absolute')]]"
    " or (w:drawing | mc:AlternateContent/mc:Choice/w:drawing)/*[local-name() = 'anchor']]"
)


def blocks_of(runs: Runs, others: set[Element]) -> Blocks:
    """The paragraphs or rows that hold these characters and none of the `others`. Empty if there are no such."""
    paths = [[*reversed(list(p.iterancestors())), p] for p in paragraphs_of(runs)]
    if not paths:
        return []
    depth = next((n for n, level in enumerate(zip(*paths, strict=False)) if len(set(level)) > 1), len(paths[0]) - 1)
    if not depth or any(tag(step) == "txbxContent" for path in paths for step in path[depth:]):
        return []  # spread over several text boxes, each of which has its own place on the page
    parent, own = paths[0][depth - 1], set(runs)
    positions = [parent.index(path[depth]) for path in paths]
    blocks, best = parent[min(positions) : max(positions) + 1], []
    while not any(run in others and run not in own for run in _flowing_characters(blocks)):
        if tag(blocks[0]) in _MOVABLE:
            best = blocks
        parent = blocks[0].getparent()
        # A row goes as a whole if it says nothing else, so that a skill takes its rating along.
        rest = [] if tag(blocks[0]) == "tc" else [block for block in parent if block not in blocks]
        if tag(parent) not in _WRAPPERS or has_words(rest) or (tag(parent) == "tbl" and find(parent, "w:tr[2]")):
            break
        blocks = [parent]
    return best


def has_words(blocks: Sequence[Element]) -> bool:
    return any(map(str.isalnum, text_of(_flowing_characters(blocks))))


def permute(slots: Sequence[Blocks], contents: Sequence[Blocks]) -> None:
    """Each slot gets the content at its position. What lies between slots stays, and so do section breaks."""
    markers = [etree.Element("slot") for _ in slots]
    for marker, slot in zip(markers, slots, strict=True):
        slot[0].addprevious(marker)
        for block in slot:
            for section_break in find(block, "self::w:p/w:pPr/w:sectPr"):
                slot[-1].addnext(_holder(section_break))
    for marker, content in zip(markers, contents, strict=True):
        insert_before(marker, content)
    detach(*markers)


def keep_places(slots: Sequence[Element], contents: Sequence[Element]) -> None:
    """Before paragraphs trade places: each hands its format, typed marker and shapes to its successor.

    Where every paragraph has a shape, that is its own, such as a skill's rating, and goes along.
    """
    shapes_stay = not all(floats_in([slot]) for slot in slots)
    held = [[*find(p, "w:pPr"), *floats_in([p] * shapes_stay), *typed_marker(p)] for p in slots]
    for content, parts in zip(contents, held, strict=True):
        content[:0] = parts


def typed_marker(paragraph: Element) -> Runs:
    """A bullet or number that was typed at its start, as in "2、" or "• "."""
    line = characters_in(paragraph)
    match = _TYPED_MARKER.match(text_of(line))
    return line[: match.end()] if match else []


def refill(blocks: Blocks, contents: dict[Element, Blocks]) -> None:
    """Some of their paragraphs are replaced by new ones. All other words go, and the rows that those stood in."""
    old = [paragraph for block in blocks for paragraph in block.iter(word("p")) if has_words([paragraph])]
    rows = [row for block in blocks for row in block.iter(word("tr")) if has_words([row])]
    for paragraph, content in contents.items():
        insert_before(paragraph, content)
    remove(old)
    remove([row for row in rows if not has_words([row])])


def copied(blocks: Blocks) -> tuple[Blocks, dict[Element, Element]]:
    """Copies without what a file may hold only once, and the copy of each element."""
    copies = [deepcopy(block) for block in blocks]
    pairs = {
        a: b for block, copy in zip(blocks, copies, strict=True) for a, b in zip(block.iter(), copy.iter(), strict=True)
    }
    for copy in copies:
        detach(*floats_in([copy]), *find(copy, ".//w:bookmarkStart | .//w:bookmarkEnd | .//w:sectPr | .//w:sdtPr/w:id"))
        etree.strip_attributes(copy, "{*}paraId")
    return copies, pairs


def remove(blocks: Blocks) -> None:
    """Floating shapes move to a neighbouring paragraph. A cell keeps the one paragraph that it must have."""
    for block in blocks:
        parent = block.getparent()
        if parent is None:
            continue
        if tag(block) == "tr" and not find(parent, "w:tr[2]"):
            remove([parent])
            continue
        neighbours = find(block, "following-sibling::w:p[1]") or find(block, "preceding-sibling::*[1][self::w:p]")
        if tag(block) == "p" and (not neighbours or find(block, "w:pPr/w:sectPr")):
            detach(*characters_in(block), *find(block, "w:pPr/w:numPr | w:pPr/w:pStyle"))
            continue
        if neighbours:
            _anchor(floats_in([block]), neighbours[0])
        detach(block)


def emptied(paragraph: Element, keep: Runs) -> Element:
    """A new paragraph with the same properties, and copies of some characters, such as a typed bullet."""
    copy = etree.Element(word("p"))
    copy.extend(deepcopy(part) for part in (*find(paragraph, "w:pPr"), *keep))
    detach(*find(copy, "w:pPr/w:sectPr"))
    return copy


def spacer(extent: Blocks) -> Blocks:
    """The empty paragraph or row that sets these blocks apart from the next, or else from those before."""
    empty = "[1][self::w:p or self::w:tr][not(.//w:t[normalize-space()] or .//w:drawing or .//w:pict or .//w:pBdr)]"
    return find(extent[-1], f"following-sibling::*{empty}") or find(extent[0], f"preceding-sibling::*{empty}")


def floats_in(blocks: Sequence[Element]) -> Runs:
    runs = (run for block in blocks for run in find(block, _FLOATS))
    return [run for run in runs if _box_of(run) is _box_of(blocks[0])]


def _box_of(element: Element) -> Element | None:
    return next(element.iterancestors(word("txbxContent")), None)


def _flowing_characters(blocks: Sequence[Element]) -> Runs:
    """Not those in text boxes that the blocks only anchor."""
    paragraphs = (p for block in blocks for p in block.iter(word("p")) if _box_of(p) is _box_of(block))
    return [run for paragraph in paragraphs for run in characters_in(paragraph)]


def _anchor(floats: Runs, paragraph: Element) -> None:
    at = len(find(paragraph, "w:pPr"))
    for run in reversed(floats):
        paragraph.insert(at, run)


def _holder(section_break: Element) -> Element:
    paragraph = etree.Element(word("p"))
    etree.SubElement(paragraph, word("pPr")).append(section_break)
    return paragraph
