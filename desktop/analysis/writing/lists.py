"""The word lists in resources/writing/."""

import re
from functools import cache

import yaml

from desktop.runtime.paths import resource


@cache
def _sections() -> dict[str, str]:
    files = sorted(resource("writing").glob("*.yaml"))
    return {name: body for file in files for name, body in yaml.safe_load(file.read_text("utf-8")).items()}


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(entry.strip() for entry in _sections()[name].split(","))


@cache
def word_table(name: str) -> dict[str, str]:
    """A list whose entries read `old = new`."""
    pairs = (entry.partition("=") for entry in sorted(word_list(name)))
    return {old.strip(): new.strip() for old, _, new in pairs}


@cache
def any_of(name: str) -> str:
    """A pattern for any entry of a list, or any left side of a table. The longest wins."""
    return "(?:" + "|".join(sorted(word_table(name), key=len, reverse=True)) + ")"


@cache
def patterns(name: str) -> tuple[tuple[re.Pattern[str], str], ...]:
    """A section whose lines read `pattern => replacement`, in order."""
    rules = (line.partition(" =>") for line in _sections()[name].splitlines())
    return tuple((re.compile(pattern), replacement.strip()) for pattern, _, replacement in rules)
