"""Time worked, from a resume's dates. A month is a number, so that periods can be subtracted."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from desktop.domain.resume import Entry

_MID_YEAR = 6


class Period(NamedTuple):
    start: int
    end: int  # the first month after it

    @property
    def months(self) -> int:
        return self.end - self.start


def month_of(day: date) -> int:
    return day.year * 12 + day.month - 1


def first_month(text: str) -> int:
    return int(text[:4]) * 12 + int(text[5:] or 1) - 1


def last_month(text: str) -> int:
    return int(text[:4]) * 12 + int(text[5:] or 12) - 1


def period_of(entry: Entry, today: date) -> Period | None:
    """A bare year is taken at its middle, so 2019 to 2021 is two years. Time still to come is left out."""
    if not entry.start:
        return None
    start, until = _middle(entry.start), month_of(today) + 1
    last = entry.end or entry.start
    end = until if entry.current else _middle(last) + ("-" in last)
    if entry.start == last and "-" not in last:
        start = first_month(last)
    return Period(start, min(end, until)) if start < min(end, until) else None


def years_in(periods: Iterable[Period]) -> float:
    """Months in which two jobs overlap count once."""
    months, reached = 0, 0
    for start, end in sorted(periods):
        months += max(0, end - max(start, reached))
        reached = max(reached, end)
    return months / 12


def has_expired(certificate: Entry, today: date) -> bool:
    return bool(certificate.end) and not certificate.current and last_month(certificate.end) < month_of(today)


def _middle(text: str) -> int:
    return first_month(text) + (0 if "-" in text else _MID_YEAR)
