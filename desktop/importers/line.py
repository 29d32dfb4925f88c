"""A row of fragments, with the features that the passes ask about. Each is worked out once."""

from dataclasses import dataclass
from functools import cached_property, reduce

from desktop.importers.dates import Period, is_duration
from desktop.importers.fragment import Fragment, Style
from desktop.importers.phrases import is_date_cell, is_place, period_of
from desktop.text.contacts import LINK


@dataclass(frozen=True, eq=False)
class Line:
    cells: list[Fragment]  # side by side
    gap: float = 0.0  # the space above, in heights of its text
    leads: bool = False  # it stood beside or before the text that it heads

    @property
    def bullet(self) -> bool:
        return self.cells[0].bullet

    @cached_property
    def text(self) -> str:
        return "  ".join(cell.text for cell in self.cells)

    @cached_property
    def whole(self) -> Fragment:
        return reduce(Fragment.joined, self.cells)

    @cached_property
    def period(self) -> Period | None:
        """The date of the entry that it heads."""
        return next(filter(None, map(period_of, self.cells)), None)

    @cached_property
    def look(self) -> Style:
        """The type in which its first name begins. Sizes measured on a scan do not count."""
        cell = next((cell for cell in self.cells if not is_date_cell(cell)), self.cells[0])
        return cell.styles[0]._replace(size=0) if cell.scanned else cell.styles[0]

    @cached_property
    def is_aside(self) -> bool:
        """A date, place or address: part of an entry's heading, but never a name."""
        return all(
            is_date_cell(c) or is_place(c.text) or is_duration(c.text) or LINK.fullmatch(c.text) for c in self.cells
        )
