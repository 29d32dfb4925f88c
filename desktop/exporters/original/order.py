"""Changing the order of items in a Word file."""

from collections.abc import Sequence

from desktop.domain.resume import Bullet, Entry
from desktop.domain.tree import Child
from desktop.exporters.original import blocks
from desktop.exporters.original.blocks import Blocks
from desktop.exporters.original.characters import (
    character,
    characters_in,
    paragraph_of,
    paragraphs_of,
    rewrite,
    text_of,
)
from desktop.exporters.original.located import Located
from desktop.exporters.original.package import Element, find, tag, word


def reorder(file: Located, before: Sequence[Child], after: Sequence[Child]) -> bool:
    """Items trade places with those in the same cell, box or list. False if that does not give the order."""
    if [item.id for item in before] == [item.id for item in after]:
        return True
    if any(isinstance(e, Entry) and e.organization and "organization" not in file.spans.get(e.id, {}) for e in after):
        return False  # roles that stand under one employer's name would be parted from it
    claimed = file.claimed()
    extents = {item.id: file.extent(item) for item in after}
    homes = {item.id: _home(file, item, extents[item.id], after, claimed) for item in after}
    for home in set(homes.values()) - {None}:
        slots, contents = ([item.id for item in items if homes[item.id] is home] for items in (before, after))
        if not all(extents[item_id] for item_id in slots):
            blocks.permute(*([file.spans[item_id]["text"].runs for item_id in ids] for ids in (slots, contents)))
            continue
        if isinstance(after[0], Bullet) and all(tag(extents[item_id][0]) == "p" for item_id in slots):
            blocks.keep_places([extents[i][0] for i in slots], [extents[i][0] for i in contents])
        blocks.permute([extents[i] for i in slots], [extents[i] for i in contents])
    moves = ((homes[old.id], homes[new.id]) for old, new in zip(before, after, strict=True) if old.id != new.id)
    return all(source is target is not None for source, target in moves)


def renumber(file: Located, items: Sequence[Child]) -> None:
    """Numbers that were typed count on without a gap, and start again under each subheading."""
    lines = set(paragraphs_of(file.runs(*(item for item in items if isinstance(item, Bullet)))))
    number = 0
    for paragraph in file.package.paragraphs():
        if paragraph not in lines:
            number = 0 if blocks.has_words([paragraph]) else number
        elif digits := [run for run in blocks.typed_marker(paragraph) if character(run).isdecimal()]:
            rewrite(digits, text_of(digits), str(number := number + 1))


def _home(
    file: Located, item: Child, extent: Blocks, siblings: Sequence[Child], claimed: set[Element]
) -> Element | None:
    """What holds the items that this one can trade places with, or the user's own subheading above them."""
    runs = file.runs(item)
    if not (isinstance(item, Bullet) and runs):
        return extent[0].getparent() if extent else None
    paragraph = paragraph_of(runs[0])
    # In a grid of skills words can trade cells, unless ratings or dates stand beside them.
    for row in find(paragraph, "parent::w:tc/parent::w:tr[not(.//w:drawing or .//w:pict)]"):
        listed = set(file.runs(*siblings))
        cells = [cell for cell in find(row, "w:tc") if find(cell, ".//w:t")]
        if len(cells) > 1 and all(listed.intersection(cell.iter(word("r"))) for cell in cells):
            extent.clear()
            return row.getparent()
    first = extent[0] if extent else paragraph
    above = (p for p in first.itersiblings(word("p"), preceding=True) if claimed.isdisjoint(characters_in(p)))
    return next((p for p in above if blocks.has_words([p])), first.getparent())
