"""The patterns and word lists by which the matcher reads, from `resources/screening/reading.yaml`."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from desktop.domain.posting import Degree
from desktop.runtime.paths import resource

Pattern = re.Pattern[str]
_NEVER = "(?!)"


@dataclass(frozen=True)
class Setting:
    """Wording around a skill which says that it was taught, sold or wished for, and not practised."""

    name: str
    before: Pattern
    after: Pattern
    roles: Pattern


class Reading:
    def __init__(self, data: dict[str, Any]) -> None:
        self.settings = tuple(
            Setting(name, *(_compile(parts.get(part, _NEVER)) for part in ("before", "after", "roles")))
            for name, parts in data["settings"].items()
        )
        self.clause_break = _compile(data["clause_break"])
        self.practice_sections = _compile(data["practice_sections"])
        self.work_sections = _compile(data["work_sections"])
        self.licence_sections = _compile(data["licence_sections"])
        self.degrees: dict[Degree, Pattern] = {level: _compile(text) for level, text in data["degrees"].items()}
        self.university = _compile(data["university"])
        self.unfinished = _compile(data["unfinished"])
        self.lapsed = _compile(data["lapsed"])
        self.leeway = _compile(data["leeway"])
        self.seldom_listed = _compile(data["seldom_listed"])
        self.permit_held = _compile(data["permit"]["held"])
        self.permit_needed = _compile(data["permit"]["needed"])
        self.written_in = {language: _compile(text) for language, text in data["written_in"].items()}
        self.beginner = _compile(data["beginner"])
        self.rank_words = frozenset(data["rank_words"].split())
        self.han_rank_words = _compile(data["han_rank_words"])
        self.same_titles: dict[str, str] = {title: row[0] for row in data["same_titles"] for title in row}


@cache
def reading() -> Reading:
    return Reading(yaml.safe_load(resource("screening", "reading.yaml").read_bytes()))


def _compile(pattern: str) -> Pattern:
    return re.compile(pattern, re.IGNORECASE)
