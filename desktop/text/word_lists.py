"""The loader of the word lists in resources/. Each is a YAML file of named entries:

    fruit: apple, blood orange, 苹果      # a list, split at commas
    plurals: foot = feet, mouse = mice   # a table
    price: ['\\$\\d+', '\\d+元']            # a pattern: one regular expression, or several alternatives
    tidy: |-                             # replacements, applied in order
      ,,+ => ,

Entries may be grouped, and are then named by their path: "labels.title".
"""
# ruff: noqa: B019 (the lists are module constants, so caching their methods keeps nothing alive)

import re
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import getitem
from typing import Any

import yaml

from desktop.runtime.paths import resource
from desktop.text.language import has_han


class WordLists:
    """`WordLists("writing/style")` reads resources/writing/style.yaml when an entry is first asked for."""

    def __init__(self, *files: str) -> None:
        self._files = files

    def __iter__(self) -> Iterator[str]:
        return (name for file in self._files for name in _read(file))

    @cache
    def __getitem__(self, name: str) -> Any:
        """The entry as YAML gives it."""
        entries = {key: value for file in self._files for key, value in _read(file).items()}
        return entries[name] if name in entries else reduce(getitem, name.split("."), entries)

    @cache
    def entries(self, name: str) -> tuple[str, ...]:
        """A list, in the file's order."""
        return tuple(filter(None, map(str.strip, self[name].split(","))))

    @cache
    def words(self, name: str) -> frozenset[str]:
        return frozenset(self.entries(name))

    @cache
    def table(self, name: str) -> dict[str, str]:
        pairs = (entry.partition("=") for entry in self.entries(name))
        return {old.strip(): new.strip() for old, _, new in pairs}

    @cache
    def any_of(self, name: str) -> str:
        """Part of a pattern: any entry of a list, or any left side of a table. Entries are not escaped."""
        return _longest_first(self.table(name))

    @cache
    def finder(self, name: str) -> re.Pattern[str]:
        """Finds the entries of a list in any case: Latin ones as whole words, Chinese ones anywhere."""
        latin = _longest_first(re.escape(entry) for entry in self.table(name) if not has_han(entry))
        chinese = _longest_first(re.escape(entry) for entry in self.table(name) if has_han(entry))
        return re.compile(rf"(?<![A-Za-z]){latin}(?![A-Za-z])|{chinese}", re.IGNORECASE)

    @cache
    def pattern(self, name: str) -> re.Pattern[str]:
        """It ignores case, unless it says (?-i:...)."""
        choices = self[name]
        return re.compile(choices if isinstance(choices, str) else "|".join(choices), re.IGNORECASE)

    @cache
    def patterns(self, group: str) -> dict[str, re.Pattern[str]]:
        return {name: self.pattern(f"{group}.{name}") for name in self[group]}

    @cache
    def replacements(self, name: str) -> tuple[tuple[re.Pattern[str], str], ...]:
        rules = (line.partition(" =>") for line in self[name].splitlines())
        return tuple((re.compile(pattern), replacement.strip()) for pattern, _, replacement in rules)


@cache
def _read(file: str) -> Any:
    return yaml.load(resource(f"{file}.yaml").read_bytes(), yaml.CSafeLoader)


def _longest_first(choices: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(choices, key=len, reverse=True)) or '(?!)'})"
