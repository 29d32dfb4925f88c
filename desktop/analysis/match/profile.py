"""A resume read once, line by line, so that any number of postings can be checked against it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon, Mention, Term
from desktop.analysis.match.abbreviations import redefined
from desktop.analysis.match.cues import CUES
from desktop.analysis.match.settings import setting_at
from desktop.analysis.match.timeline import Period, period_of, years_in
from desktop.domain.match import Evidence
from desktop.domain.resume import Entry, Resume, Section
from desktop.text.emphasis import plain
from desktop.text.normalize import fold
from desktop.text.tokens import content_stems, length_in_words

_LABEL = re.compile(r"^[^:：]{1,24}[:：]")


class Text(NamedTuple):
    """What one line says, wherever it stands."""

    folded: str
    units: frozenset[str]
    terms: dict[Term, str | None]  # each with the setting that it is named in
    is_bare_list: bool


@dataclass(frozen=True, eq=False)
class Line:
    evidence: Evidence
    text: Text
    section: Section | None  # None for the contact details
    entry: Entry | None
    practised: bool  # it tells of something done in a job or project

    @property
    def is_deed(self) -> bool:
        """A bullet about something done, and not a job's title."""
        return self.practised and self.entry is not None and self.evidence.item_id != self.entry.id


class Job(NamedTuple):
    entry: Entry
    period: Period | None
    terms: frozenset[Term]


class Profile:
    def __init__(self, resume: Resume, lexicon: Lexicon, today: date) -> None:
        self.resume = resume.visible()
        self.lexicon = lexicon
        self.today = today
        self.lines = tuple(_lines(self.resume, lexicon))
        # By id. Hidden ones too, so that hiding one changes nothing that is said of the others.
        self.bullets = {
            bullet.id: plain(bullet.text)
            for section, _, bullet in resume.passages()
            if is_practice(section) and bullet.text.strip()
        }
        self.folded = "\n".join(line.text.folded for line in self.lines)
        self.naming: dict[Term, list[Line]] = defaultdict(list)
        self.implying: dict[Term, list[tuple[Line, Term]]] = defaultdict(list)
        self.holding: dict[str, list[Line]] = defaultdict(list)
        for line in self.lines:
            self._index(line)
        self.practised_terms = _practised_terms(self.lines)
        self.education = [line for line in self.lines if line.section and line.section.kind == "education"]
        work = (e for section in self.resume.sections if is_work(section) for e in section.entries)
        self.jobs = tuple(self._job(entry) for entry in work if (entry.label or entry.bullets) and not is_break(entry))
        self.years = years_in(job.period for job in self.jobs if job.period)

    def _index(self, line: Line) -> None:
        for term in line.text.terms:
            self.naming[term].append(line)
            for implied in self.lexicon.implied(term):
                self.implying[implied].append((line, term))
        for unit in line.text.units:
            self.holding[unit].append(line)

    def _job(self, entry: Entry) -> Job:
        terms = _practised_terms(line for line in self.lines if line.entry is entry)
        return Job(entry, period_of(entry, self.today), terms)


def is_work(section: Section) -> bool:
    return section.kind == "work" or (
        section.kind == "custom" and bool(CUES.pattern("work_sections").search(section.title))
    )


def is_practice(section: Section) -> bool:
    if section.kind == "custom":
        return bool(CUES.pattern("practice_sections").search(section.title)) or is_work(section)
    return section.kind in ("work", "projects")


def is_break(entry: Entry) -> bool:
    """Time away from work that is listed among the jobs, such as "Career break" or 全职妈妈."""
    return any(CUES.pattern("career_break").search(name.strip()) for name in (entry.title, entry.organization))


def _practised_terms(lines: Iterable[Line]) -> frozenset[Term]:
    named = (pair for line in lines if line.practised for pair in line.text.terms.items())
    return frozenset(term for term, setting in named if setting is None)


def _lines(resume: Resume, lexicon: Lexicon) -> Iterator[Line]:
    contact = resume.contact
    titles = (entry.title for entry in resume.entries())
    other_meanings = redefined((*titles, *(plain(p.bullet.text) for p in resume.passages())), lexicon)

    def read_line(text: str) -> Text:
        return _read(text, lexicon, other_meanings)

    for text in (contact.credentials, contact.headline, *(f"{d.label}: {d.value}" for d in contact.details)):
        if text:
            yield Line(Evidence(item_id=contact.id, text=text), read_line(text), None, None, practised=False)
    for section in resume.sections:
        practice = is_practice(section)
        for entry in section.entries:
            # An employer's name is no skill: working at Oracle does not show Oracle.
            if heading := ", ".join(filter(None, (entry.title, entry.detail))):
                evidence = Evidence(item_id=entry.id, text=heading, where=entry.organization or section.title)
                yield Line(evidence, read_line(heading), section, entry, practice)
            where = section.title if section.kind == "skills" else entry.label or section.title
            for bullet in entry.bullets:
                evidence = Evidence(item_id=bullet.id, text=plain(bullet.text), where=where)
                read = read_line(evidence.text)
                is_skill = section.kind == "skills" and evidence.text not in other_meanings
                if is_skill and (term := lexicon.lookup(evidence.text)):
                    read = read._replace(terms={term: None})  # here "Go" or "Excel" alone can only be the skill
                yield Line(evidence, read, section, entry, practice and not read.is_bare_list)


@lru_cache(maxsize=8192)
def _read(text: str, lexicon: Lexicon, other_meanings: frozenset[str]) -> Text:
    mentions = [mention for mention in lexicon.find(text) if mention.printed.removesuffix("s") not in other_meanings]
    terms: dict[Term, str | None] = {}
    for mention in mentions:
        if terms.get(mention.term, True) is not None:
            terms[mention.term] = setting_at(text, mention.start, mention.end)
    return Text(fold(text), frozenset(content_stems(text)), terms, _is_bare_list(text, mentions))


def _is_bare_list(text: str, mentions: list[Mention]) -> bool:
    """A row of keywords says nothing of what was done with them."""
    rest = text
    for mention in mentions:
        rest = rest[: mention.start] + " " * (mention.end - mention.start) + rest[mention.end :]
    other_words = length_in_words(_LABEL.sub("", rest))
    names_only = all(len(content_stems(mention.printed)) <= 1 for mention in mentions)
    return other_words * 4 < len(mentions) and (len(mentions) >= 3 or names_only)
