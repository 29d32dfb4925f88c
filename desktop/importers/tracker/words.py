"""Recognising the columns and statuses of other people's sheets."""

import re
from functools import cache

from desktop.domain.application import STATUS_NAMES, Status
from desktop.exporters.tracker import HEADINGS
from desktop.runtime.i18n import tr
from desktop.text.normalize import fold
from desktop.text.tokens import pieces
from desktop.text.word_lists import WordLists

_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_LISTS = WordLists("importing/tracker")


def column_named(heading: str) -> str | None:
    """A hint in brackets, as in “Date applied (dd/mm/yy)”, is no part of the name."""
    key = _key(heading)
    own = (column for column, title in HEADINGS.items() if _key(tr(title)) == key)
    return _columns().get(key) or next(own, None)


def status_named(cell: str) -> Status | None:
    words = _spaced(cell)
    own = (status for status, name in STATUS_NAMES.items() if _spaced(tr(name)) == words)
    return next(own, None) or next((status for phrase, status in _statuses() if phrase in words), None)


def _key(heading: str) -> str:
    return _spaced(_ASIDE.sub("", fold(heading))).replace(" ", "")


def _spaced(text: str) -> str:
    return f" {' '.join(filter(str.isalnum, pieces(fold(text).replace('_', ' '))))} "


@cache
def _columns() -> dict[str, str]:
    return {_key(name): column for column in _LISTS["columns"] for name in _LISTS.entries(f"columns.{column}")}


@cache
def _statuses() -> list[tuple[str, Status]]:
    return [
        (_spaced(phrase), status) for status in _LISTS["statuses"] for phrase in _LISTS.entries(f"statuses.{status}")
    ]
