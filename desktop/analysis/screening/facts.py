"""The values that a rule can see. They leave out contact details and dates, so that no rule can judge age."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from desktop.analysis.match.evidence import is_used, terms_in
from desktop.analysis.match.profile import Line, Profile
from desktop.analysis.match.timeline import has_expired, last_month, month_of, period_of
from desktop.analysis.screening.expression import Value
from desktop.analysis.screening.shipped import SHIPPED
from desktop.analysis.writing.weakness import weaknesses
from desktop.domain.match import Evidence
from desktop.domain.screening import Scope
from desktop.text.numbers import has_amount
from desktop.text.tokens import length_in_words, words

Values = dict[str, Value]
_COUNTS = ("words", "jobs", "bullets", "owned_bullets", "measured_bullets", "weak_bullets", "months_since_work")
_OWN: dict[Scope, Values] = {
    "resume": {},
    "job": {"title": "", "months": 1, "gap_months": 1, "current": False, "temporary": False},
    "bullet": {
        "text": "",
        "bullet_words": 1,
        "has_number": False,
        "shows_ownership": False,
        "weak_opener": False,
        "opener_uses": 1,
    },
    "skill": {"text": "", "used": False},
    "certificate": {"title": "", "expired": False, "months_left": 1},
}
_NEVER_EXPIRES = 1200


class Item(NamedTuple):
    values: Values
    evidence: Evidence | None = None


def example_values(scope: Scope) -> Values:
    return {**_OWN[scope], **dict.fromkeys(_COUNTS, 1)}


def read_facts(profile: Profile) -> dict[Scope, list[Item]]:
    bullets = list(_bullets(profile))
    busy = [period for entry in profile.resume.entries() if (period := period_of(entry, profile.today))]
    last_busy = max((period.end for period in busy), default=month_of(profile.today))
    counts: Values = {
        "words": sum(length_in_words(line.evidence.text) for line in profile.lines if line.section),
        "jobs": len(profile.jobs),
        "bullets": len(bullets),
        "owned_bullets": sum(bool(item.values["shows_ownership"]) for item in bullets),
        "measured_bullets": sum(bool(item.values["has_number"]) for item in bullets),
        "weak_bullets": sum(bool(item.values["weak_opener"]) for item in bullets),
        "months_since_work": max(0, month_of(profile.today) - last_busy),
    }
    items: dict[Scope, list[Item]] = {
        "resume": [Item({})],
        "job": list(_jobs(profile)),
        "bullet": bullets,
        "skill": list(_skills(profile)),
        "certificate": list(_certificates(profile)),
    }
    return {scope: [Item({**counts, **i.values}, i.evidence) for i in found] for scope, found in items.items()}


def _is_bullet(line: Line) -> bool:
    return line.entry is not None and line.evidence.item_id != line.entry.id


def _opener(text: str) -> str:
    return "".join(words(text)[:1])


def _bullets(profile: Profile) -> Iterator[Item]:
    found = [line.evidence for line in profile.lines if line.practised and _is_bullet(line)]
    openers = Counter(_opener(evidence.text) for evidence in found)
    for evidence in found:
        text = evidence.text
        weak = any(weakness.code == "weak_opener" for weakness in weaknesses(text))
        values: Values = {
            "text": text,
            "bullet_words": length_in_words(text),
            "has_number": has_amount(text),
            "shows_ownership": not weak and bool(SHIPPED.pattern("ownership").search(text)),
            "weak_opener": weak,
            "opener_uses": openers[_opener(text)],
        }
        yield Item(values, evidence)


def _jobs(profile: Profile) -> Iterator[Item]:
    worked = [job.period for job in profile.jobs if job.period]
    busy = [period for entry in profile.resume.entries() if (period := period_of(entry, profile.today))]
    for entry, period, _ in profile.jobs:
        gap, dated_by_month = 0, "-" in entry.start
        if period and dated_by_month and any(other.start < period.start for other in worked):
            gap = max(0, period.start - max(other.end for other in busy if other.start < period.start))
        values: Values = {
            "title": entry.title,
            "months": period.months if period and dated_by_month else 0,
            "gap_months": gap,
            "current": entry.current,
            "temporary": bool(SHIPPED.pattern("temporary").search(f"{entry.title} {entry.detail}")),
        }
        yield Item(values, Evidence(item_id=entry.id, text=entry.label))


def _skills(profile: Profile) -> Iterator[Item]:
    for line in profile.lines:
        if line.section and line.section.kind == "skills" and _is_bullet(line):
            text = line.evidence.text
            terms = terms_in(text, profile.lexicon)
            if not any(term.category in ("language", "licence") for term in terms):
                names = [term.name for term in terms] or [text]
                used = any(is_used(profile, name) for name in names)
                yield Item({"text": text, "used": used}, line.evidence)


def _certificates(profile: Profile) -> Iterator[Item]:
    for entry in profile.resume.entries("certificates"):
        left = last_month(entry.end) - month_of(profile.today) if entry.end and not entry.current else _NEVER_EXPIRES
        values: Values = {"title": entry.title, "expired": has_expired(entry, profile.today), "months_left": left}
        yield Item(values, Evidence(item_id=entry.id, text=entry.label))
