"""A Word file under edit, with the place of each field in it."""

from itertools import takewhile

from desktop.domain.resume import Resume
from desktop.domain.tree import Item, children, item_text
from desktop.exporters.original import blocks
from desktop.exporters.original.blocks import Blocks
from desktop.exporters.original.characters import (
    Runs,
    characters_in,
    paragraph_of,
)
from desktop.exporters.original.locate import locate
from desktop.exporters.original.package import Element, Package


class Located:
    """The package's runs must be split. `unplaced` names each change that the file had no place for."""

    def __init__(self, package: Package, imported: Resume) -> None:
        self.package = package
        self.imported = imported
        self.spans = locate(imported, package)
        self.unplaced: list[str] = []

    def runs(self, *items: Item) -> Runs:
        parts = (part for item in items for part in with_descendants(item))
        return [run for part in parts for span in self.spans.get(part.id, {}).values() for run in span.runs]

    def claimed(self) -> set[Element]:
        """The characters that print any field."""
        return {run for spans in self.spans.values() for span in spans.values() for run in span.runs}

    def extent(self, item: Item) -> Blocks:
        """The paragraphs or rows that print this item and no other, if there are such."""
        return blocks.blocks_of(self.runs(item), self.claimed())

    def gap(self, runs: Runs, direction: int) -> Runs:
        """The characters before (-1) or after (1) these in their paragraph, up to another field."""
        edge, claimed = runs[-1] if direction > 0 else runs[0], self.claimed()
        line = characters_in(paragraph_of(edge))[::direction]
        return list(takewhile(lambda run: run not in claimed, line[line.index(edge) + 1 :]))[::direction]


def with_descendants(item: Item) -> list[Item]:
    return [item, *(part for child in children(item) for part in with_descendants(child))]


def name_of(item: Item) -> str:
    return next(filter(None, map(item_text, with_descendants(item))), "")
