"""Recognising the columns and statuses of other people's sheets."""

import re
from collections.abc import Iterator
from functools import cache
from typing import cast

from desktop.domain.application import STATUS_NAMES, Status
from desktop.exporters.tracker import HEADINGS
from desktop.runtime.i18n import tr
from desktop.text.normalize import fold
from desktop.text.tokens import pieces
from desktop.text.word_lists import WordLists

_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_CLAUSE_END = re.compile(r"[,;.，；。(（]| [-–—] | but ")
_PRECEDENCE: tuple[Status, ...] = ("withdrawn", "rejected", "saved", "offer", "interview", "assessment", "applied")
_MEANING = {"success": "applied", "waiting": "applied"}
# What "not" makes of a status, and "not yet". Of any other it makes "applied".
_NEGATED: dict[str, Status] = {"offer": "rejected", "success": "rejected", "applied": "saved", "saved": "withdrawn"}
_NOT_YET: dict[str, Status] = {"applied": "saved"}
_LISTS = WordLists("importing/tracker")


def column_named(heading: str) -> str | None:
    """A hint in brackets, as in “Date applied (dd/mm/yy)”, is no part of the name."""
    key = _key(heading)
    own = (column for column, title in HEADINGS.items() if _key(tr(title)) == key)
    return _columns().get(key) or next(own, None)


def is_known_status(cell: str) -> bool:
    """Whether it is one known phrase and nothing else. What `status_named` makes of any other is a guess."""
    return _own_status(cell) is not None or any(_spaced(cell) == phrase for _, phrase in _phrases())


def status_named(cell: str) -> Status | None:
    """The clause that says most decides: "Interviewed, no offer yet" is an interview."""
    found = {status for clause in _CLAUSE_END.split(cell) for status in _statuses_in(_spaced(clause))}
    return _own_status(cell) or next((status for status in _PRECEDENCE if status in found), None)


def _own_status(cell: str) -> Status | None:
    return next((status for status, name in STATUS_NAMES.items() if _spaced(tr(name)) == _spaced(cell)), None)


def _statuses_in(clause: str) -> Iterator[Status]:
    found: dict[str, str] = {}  # each kind of phrase, with the words before it
    rest = clause
    for kind, phrase in _phrases():
        if (start := rest.find(phrase)) >= 0:
            found.setdefault(kind, clause[: start + 1])
            rest = rest.replace(phrase, " " * len(phrase))
    negated = {kind for kind, before in found.items() if _LISTS.pattern("negation").search(before)}
    awaited = _LISTS.pattern("awaited").search(clause) is not None
    if "offer" in found and _LISTS.pattern("offer_refused").search(clause):
        yield "withdrawn"
    for kind in found:
        if kind in negated:
            yield _NOT_YET.get(kind, "applied") if awaited else _NEGATED.get(kind, "applied")
        elif kind == "offer" and awaited:
            yield "interview"
        else:
            yield cast(Status, _MEANING.get(kind, kind))


def _key(heading: str) -> str:
    return _spaced(_ASIDE.sub("", fold(heading))).replace(" ", "")


def _spaced(text: str) -> str:
    return f" {' '.join(filter(str.isalnum, pieces(fold(text).replace('_', ' '))))} "


@cache
def _columns() -> dict[str, str]:
    return {_key(name): column for column in _LISTS["columns"] for name in _LISTS.entries(f"columns.{column}")}


@cache
def _phrases() -> list[tuple[str, str]]:
    """The longest first, so that "offer withdrawn" is not "withdrawn"."""
    phrases = [(kind, _spaced(phrase)) for kind in _LISTS["statuses"] for phrase in _LISTS.entries(f"statuses.{kind}")]
    return sorted(phrases, key=lambda entry: -len(entry[1]))
