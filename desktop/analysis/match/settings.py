"""Wording around a skill which says that it was taught, sold, wished for or somebody else's, and not practised."""

import re
from functools import cache, lru_cache

from desktop.analysis.match.cues import CUES

_REACH = 80  # characters


def setting_at(text: str, start: int, end: int) -> str | None:
    """The setting in which the words between `start` and `end` are named: "teaching" for Java in "Taught Java"."""
    lead_in = text[max(0, start - _REACH) : start]
    after = CUES.patterns("settings.after")
    for name, before in CUES.patterns("settings.before").items():
        cues = list(before.finditer(lead_in))
        if cues and not CUES.pattern("clause_break").search(lead_in, cues[-1].end()):
            return name
        if name in after and after[name].match(text, end):
            return name
    return "audience" if any(start in span and end - 1 in span for span in _audiences(text)) else None


def setting_of(text: str) -> str | None:
    """The first setting that the text has anywhere."""
    return next((name for name, cue in CUES.patterns("settings.before").items() if cue.search(text)), None)


@lru_cache(maxsize=1024)
def own_settings(title: str) -> frozenset[str]:
    """Settings that are the job itself: for a Java instructor, having taught Java is the point."""
    return frozenset(name for name, roles in CUES.patterns("settings.roles").items() if roles.search(title))


@lru_cache(maxsize=4096)
def _audiences(text: str) -> list[range]:
    """Where the text names those whom the work was for: "sales and finance" in "used by sales and finance"."""
    return [range(*found.span("who")) for pattern in _audience_patterns() for found in pattern.finditer(text)]


@cache
def _audience_patterns() -> list[re.Pattern[str]]:
    def listing(item: str) -> str:
        return rf"(?P<who>{item}(?:(?:, {item})*,? (?:and|or|&) {item})?)"

    word = rf"(?!(?:{CUES['audience.ends']})\b)[\w&/-]+"
    parts = {
        "<names>": listing(rf"{word}(?: {word}){{0,2}}"),
        "<departments>": listing(rf"(?:the )?{CUES.any_of('audience.departments')}"),
        "<ends>": CUES["audience.ends"],
    }
    return [
        re.compile(re.sub("|".join(parts), lambda found: parts[found[0]], pattern), re.IGNORECASE)
        for pattern in CUES["audience.patterns"]
    ]
