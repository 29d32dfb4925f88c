"""Recognising the columns and statuses of other people's sheets."""

import re
import unicodedata
from functools import cache
from typing import Any

import yaml

from desktop.domain.application import STATUS_NAMES, Status
from desktop.exporters.tracker import HEADINGS
from desktop.runtime.i18n import tr
from desktop.runtime.paths import resource

_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_WORD = re.compile(r"[a-z0-9]+|[^\W_]")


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
    return _spaced(_ASIDE.sub("", unicodedata.normalize("NFKC", heading))).replace(" ", "")


def _spaced(text: str) -> str:
    return f" {' '.join(_WORD.findall(unicodedata.normalize('NFKC', text).casefold()))} "


@cache
def _words() -> Any:
    return yaml.safe_load(resource("tracker_words.yaml").read_text(encoding="utf-8"))


@cache
def _columns() -> dict[str, str]:
    return {_key(name): column for column, names in _words()["columns"].items() for name in names}


@cache
def _statuses() -> list[tuple[str, Status]]:
    return [(_spaced(phrase), status) for status, phrases in _words()["statuses"].items() for phrase in phrases]
