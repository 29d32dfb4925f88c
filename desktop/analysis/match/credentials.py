"""Conditions that are met or not: degree, licence, language, work permit and years."""

import re
from collections.abc import Sequence
from typing import NamedTuple, get_args

from desktop.analysis.match.cues import CUES
from desktop.analysis.match.evidence import find_mentions
from desktop.analysis.match.profile import Job, Line, Profile
from desktop.analysis.match.timeline import first_month, has_expired, month_of, years_in
from desktop.domain.match import Evidence, Outcome
from desktop.domain.posting import Degree
from desktop.domain.resume import Entry
from desktop.runtime.i18n import mark, tr
from desktop.text.dates import YEAR
from desktop.text.tokens import contains_phrase

DEGREE_NAMES: dict[Degree, str] = {
    "secondary": mark("Secondary school diploma"),
    "associate": mark("Associate degree"),
    "bachelor": mark("Bachelor's degree"),
    "master": mark("Master's degree"),
    "doctorate": mark("Doctorate"),
}
_LEVELS: tuple[Degree, ...] = get_args(Degree)
_OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
_NEARLY = 0.85  # of the years asked for; recruiters round up


class Check(NamedTuple):
    outcome: Outcome
    reason: str
    evidence: tuple[Evidence, ...] = ()


def best_of(checks: list[Check]) -> Check:
    return min(checks, key=lambda check: (_OUTCOMES.index(check.outcome), not check.evidence))


def with_leeway(check: Check, wording: str) -> Check:
    if check.outcome == "unmet" and CUES.pattern("leeway").search(wording):
        return check._replace(outcome="unclear", reason=f"{check.reason} {tr('The posting allows another way.')}")
    return check


def degree_levels(text: str) -> list[Degree]:
    """Highest first."""
    return [level for level in reversed(_LEVELS) if CUES.pattern(f"degrees.{level}").search(text)]


def check_degree(profile: Profile, wanted: Degree) -> Check:
    checks = [_check_schooling(profile, entry, wanted) for entry in profile.resume.entries("education") if entry.label]
    for line in profile.lines:
        if line.section is None and line.evidence.text != profile.resume.contact.headline:
            levels = degree_levels(line.evidence.text)
            if levels and _LEVELS.index(levels[0]) >= _LEVELS.index(wanted):
                checks.append(Check("met", tr("The resume names this degree or a higher one."), (line.evidence,)))
    return best_of(checks) if checks else Check("unclear", tr("The resume names no education. Add yours."))


def _check_schooling(profile: Profile, entry: Entry, wanted: Degree) -> Check:
    evidence = (Evidence(item_id=entry.id, text=entry.label),)
    heading = f"{entry.title} {entry.detail} {entry.date_text}"
    levels = degree_levels(heading) or degree_levels(" ".join(bullet.text for bullet in entry.bullets[:1]))
    if wanted == "secondary" and (CUES.pattern("university").search(entry.label) or degree_levels(entry.label)):
        return Check("met", tr("The resume names this degree or a higher one."), evidence)
    if not levels:
        return Check("unclear", tr("The resume does not say which degree this is."), evidence)
    if _LEVELS.index(levels[0]) < _LEVELS.index(wanted):
        return Check("unmet", tr("The degree on the resume is a lower one."), evidence)
    ends_later = bool(entry.end) and first_month(entry.end) > month_of(profile.today)
    if levels[0] == wanted and (entry.current or ends_later or CUES.pattern("unfinished").search(heading)):
        return Check("unclear", tr("The degree is not finished yet."), evidence)
    return Check("met", tr("The resume names this degree or a higher one."), evidence)


def check_licence(profile: Profile, name: str) -> Check:
    lines = _naming(profile, name)
    # What a certificate's own entry says outweighs the same letters in a job title.
    certificates = [line for line in lines if _is_certificate(line)]
    if lines:
        return best_of([_check_held(profile, line) for line in certificates or lines])
    if CUES.pattern("seldom_listed").search(name):
        return Check("unclear", tr("Not on the resume. Add it if you hold it."))
    return Check("unmet", tr("Not on the resume. Add it if you hold it."))


def _check_held(profile: Profile, line: Line) -> Check:
    evidence, entry = (line.evidence,), line.entry
    if _is_certificate(line) and entry and has_expired(entry, profile.today):
        return Check("unmet", tr("It expired in {date}. Update the date if you renewed it.", date=entry.end), evidence)
    if CUES.pattern("lapsed").search(line.evidence.text):
        return Check("unmet", tr("The resume says that it is no longer valid."), evidence)
    if CUES.pattern("unfinished").search(line.evidence.text) or any(line.text.terms.values()):
        return Check("unclear", tr("The resume does not say that you hold it yet."), evidence)
    if line.is_deed:
        return Check("unclear", tr("Named in a job, but not as a licence or certificate that you hold."), evidence)
    return Check("met", tr("The resume names it."), evidence)


def _is_certificate(line: Line) -> bool:
    section = line.section
    if section is None:
        return False
    return section.kind == "certificates" or bool(CUES.pattern("licence_sections").search(section.title))


def check_language(profile: Profile, name: str) -> Check:
    lines = _naming(profile, name)
    able = [line for line in lines if not CUES.pattern("beginner").search(_said_of(name, line))]
    if able:
        return Check("met", tr("The resume names it."), (able[0].evidence,))
    if CUES.patterns("written_in")[profile.resume.language].search(name):
        return Check("met", tr("The resume is written in it."))
    if lines:
        return Check("unclear", tr("The resume gives only a beginner's level."), (lines[0].evidence,))
    return Check("unmet", tr("Not on the resume. Add it if you speak it."))


def _said_of(name: str, line: Line) -> str:
    """In "German (fluent), French (basic)", only the part about the language."""
    parts = line.text.folded.replace(";", ",").split(",")
    return next((part for part in parts if name.casefold() in part), line.text.folded)


def check_permit(profile: Profile) -> Check:
    stated = [line for line in profile.lines if not line.practised]
    for line in stated:
        if CUES.pattern("permit.needed").search(line.evidence.text):
            return Check("unmet", tr("The resume says that you need sponsorship."), (line.evidence,))
    for line in stated:
        if CUES.pattern("permit.held").search(line.evidence.text):
            return Check("met", tr("The resume states your status. Check that it fits the country."), (line.evidence,))
    return Check("unclear", tr("The resume does not say. Expect to be asked."))


def check_graduation(profile: Profile, years: Sequence[str]) -> Check:
    """The latest degree has to end in one of the years. Two years that are far apart are the ends of a range."""
    dated = [entry for entry in profile.resume.entries("education") if entry.end or entry.current]
    latest = max(dated, key=lambda entry: entry.end or "9999", default=None)
    if latest is None or not latest.end:
        return Check("unclear", tr("The resume does not say when you graduate. Add the date."))
    year, evidence = latest.end[:4], (Evidence(item_id=latest.id, text=latest.label),)
    accepted = [found for text in years for found in re.findall(YEAR, text)]
    said = tr("The resume gives {year} as your year of graduation.", year=year)
    if not accepted:
        return Check("unclear", said, evidence)
    return Check("met" if min(accepted) <= year <= max(accepted) else "unmet", said, evidence)


def check_detail(profile: Profile, values: Sequence[str]) -> Check:
    """A personal detail, such as 政治面貌. It is unmet only if the resume gives another value of the same kind."""
    stated = [line for line in profile.lines if not line.practised]
    asked = {found for value in values for found in _details_in(value)}
    for line in stated:
        held = _details_in(line.evidence.text)
        if asked & held or (not asked and any(contains_phrase(line.evidence.text, value) for value in values)):
            return Check("met", tr("The resume names it."), (line.evidence,))
    for line in stated:
        if line.section is None and {kind for kind, _ in asked} & {kind for kind, _ in _details_in(line.evidence.text)}:
            return Check("unmet", tr("The resume says otherwise."), (line.evidence,))
    return Check("unclear", tr("The resume does not say. Expect to be asked."))


def _details_in(text: str) -> set[tuple[str, str]]:
    """The kind and the value of each."""
    values = ((kind, *value) for kind in CUES["details"] for value in CUES.patterns(f"details.{kind}").items())
    return {(kind, value) for kind, value, pattern in values if pattern.search(text)}


def check_years(profile: Profile, related: list[Job], wanted: int) -> Check:
    if not profile.jobs and wanted <= 1:
        return Check("unclear", tr("The resume names no job. Projects or placements may do."))
    years = years_in(job.period for job in related if job.period)
    evidence = tuple(Evidence(item_id=job.entry.id, text=job.entry.label) for job in related if job.period)
    counted = tr("{years:.1f} years of related work, overlaps counted once.", years=years)
    if years >= wanted:
        return Check("met", counted, evidence)
    if any(job.period is None for job in profile.jobs):
        return Check("unclear", f"{counted} {tr('A job has no dates: add them.')}", evidence)
    if profile.years >= wanted:
        return Check("unclear", f"{counted} {tr('{years:.1f} years in all.', years=profile.years)}", evidence)
    return Check("unclear" if years >= wanted * _NEARLY else "unmet", counted, evidence)


def _naming(profile: Profile, name: str) -> list[Line]:
    return [line for line, support in find_mentions(profile, name).items() if support]
