"""Several roles at one employer.

Each role is an entry of its own. They are grouped when shown, so the grouping follows every edit and is never stored.
"""

from collections.abc import Iterable
from typing import NamedTuple

from desktop.domain.resume import Entry

# Someone who left for longer and came back has two tenures: one range of dates would claim the time between.
_LONGEST_BREAK_IN_MONTHS = 3


class Tenure(NamedTuple):
    roles: tuple[Entry, ...]

    @property
    def heading(self) -> Entry:
        """The employer, with the location that all roles share and the dates from the first role to the last."""
        first = self.roles[0]
        shared = {role.location for role in self.roles} == {first.location}
        heading = Entry(id=first.id, organization=first.organization, location=first.location if shared else "")
        if not all(role.start and not role.date_text for role in self.roles):
            return heading
        current = any(role.current for role in self.roles)
        end = "" if current else max(role.end or role.start for role in self.roles)
        return heading.replace(start=min(role.start for role in self.roles), end=end, current=current)


def tenures(entries: Iterable[Entry]) -> list[Tenure]:
    """Neighbouring entries with one employer and no break between them form a tenure. Any other stands alone."""
    runs: list[list[Entry]] = []
    for entry in entries:
        if runs and _same_employer(runs[-1][0], entry) and not all(_apart(role, entry) for role in runs[-1]):
            runs[-1].append(entry)
        else:
            runs.append([entry])
    return [Tenure(tuple(run)) for run in runs]


def _same_employer(one: Entry, other: Entry) -> bool:
    named = one.title and other.title and one.organization
    return bool(named) and one.organization.casefold() == other.organization.casefold()


def _apart(one: Entry, other: Entry) -> bool:
    earlier, later = sorted((one, other), key=lambda entry: entry.start)
    if earlier.current or not earlier.start:
        return False
    return _month(later.start, 1) - _month(earlier.end or earlier.start, 12) > _LONGEST_BREAK_IN_MONTHS


def _month(date: str, if_only_a_year: int) -> int:
    return 12 * int(date[:4]) + int(date[5:] or if_only_a_year)
