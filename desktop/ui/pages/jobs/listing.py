"""What the page's views are given to show, and the words that they share."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale

from desktop.domain.application import PLACE_NAMES, Application, Place
from desktop.runtime.i18n import interface_language, mark, series, tr

_DAY = mark("d MMM yyyy")
_DAY_WITHOUT_YEAR = mark("d MMM")


class Listing(NamedTuple):
    applications: Sequence[Application]  # those that the search lets through
    hits: Mapping[str, Sequence[Place]]  # empty without a search


def places_text(places: Sequence[Place]) -> str:
    return series(tr(PLACE_NAMES[place]) for place in places)


def day_text(day: date | None, *, year: bool = False) -> str:
    """A date with its month's name, such as "4 Mar". The current year is left out by default."""
    if day is None:
        return ""
    pattern = _DAY if year or day.year != date.today().year else _DAY_WITHOUT_YEAR
    return QLocale(interface_language()).toString(QDate(day.year, day.month, day.day), tr(pattern))


def one_line(text: str) -> str:
    return " ".join(text.split())
