"""All that is known of one application, read once for its questions and its letters."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from desktop.agent.evidence import Evidence as LinkedEvidence
from desktop.agent.evidence import Proof
from desktop.agent.first_person import as_activity
from desktop.analysis.lexicon import Lexicon
from desktop.analysis.match.profile import is_break, is_work
from desktop.analysis.match.timeline import last_month, month_of, period_of
from desktop.domain.interview import PastAnswer
from desktop.domain.match import Evidence, Link, MatchReport, RequirementMatch
from desktop.domain.recall import Fact, InterviewNote, Recall
from desktop.domain.resume import Entry, Resume
from desktop.text.emphasis import plain
from desktop.text.language import Language
from desktop.text.normalize import fold
from desktop.text.tokens import contains_phrase, content_stems, length_in_words

_KINDS = ("required", "preferred", "soft")
_UNPRINTED = 2  # times its weight: a letter is the one place where they can learn of it
_FEWEST_WORDS = 4
_NEW_GRADUATE_MONTHS = 24
_LONGEST_STUDIES_MONTHS = 60


@dataclass(frozen=True)
class Story:
    """Something that the user did: a bullet that was sent, or a fact that they confirmed."""

    evidence: Evidence
    entry: Entry
    in_project: bool  # otherwise in a job, a voluntary post or the like
    proofs: tuple[Proof, ...]  # its sure links, the weightiest first
    value: float
    printed: bool = True

    @property
    def text(self) -> str:
        return self.evidence.text

    @property
    def employer(self) -> str:
        return "" if self.in_project else self.entry.organization

    @property
    def project(self) -> str:
        return self.entry.title if self.in_project else ""


@dataclass(frozen=True)
class Dossier:
    resume: Resume  # with nothing hidden
    report: MatchReport
    lexicon: Lexicon
    today: date
    company: str = ""
    role: str = ""
    salary: str = ""  # as the posting prints it
    facts: Sequence[Fact] = ()
    notes: Sequence[InterviewNote] = ()  # from earlier interviews, newest first
    answers: Sequence[PastAnswer] = ()  # newest first

    @property
    def language(self) -> Language:
        return self.resume.language

    @cached_property
    def requirements(self) -> list[RequirementMatch]:
        """Those that the posting prints, the most pressing first."""
        printed = (match for match in self.report.requirements if not match.requirement.inferred)
        return sorted(printed, key=lambda match: _KINDS.index(match.requirement.kind))

    @cached_property
    def jobs(self) -> list[Entry]:
        """The latest first."""
        return [entry for entry in self._career if not is_break(entry)]

    @cached_property
    def breaks(self) -> list[Entry]:
        """Time away from work that the resume names, the latest first."""
        return [entry for entry in self._career if is_break(entry)]

    @cached_property
    def school(self) -> Entry | None:
        schools = (entry for entry in self.resume.entries("education") if entry.organization)
        return max(schools, key=lambda entry: (entry.current, entry.end or entry.start), default=None)

    @cached_property
    def is_starting_out(self) -> bool:
        """Whether the user has had no job, or none that outlasts their present or recent studies."""
        if not (self.jobs and self.school and self.school.end):
            return not self.jobs
        left, today = last_month(self.school.end), month_of(self.today)
        periods = filter(None, (period_of(job, self.today) for job in self.jobs))
        studying = period_of(self.school, self.today)
        began = studying.start if studying else left - _LONGEST_STUDIES_MONTHS
        return today - left <= _NEW_GRADUATE_MONTHS and all(began <= p.start and p.end <= left + 1 for p in periods)

    @cached_property
    def is_changing_trade(self) -> bool:
        """Whether no job had a title like this one. Its last word names the trade: a Staff Nurse is an ICU Nurse."""
        trade = set(content_stems(plain_title(self.role))[-1:])
        return not (self.is_starting_out or any(trade <= set(content_stems(job.title)) for job in self.jobs))

    @cached_property
    def stories(self) -> list[Story]:
        """The one that this employer would care most about first."""
        linked = LinkedEvidence(self.resume, self.report, Recall(notes=tuple(self.notes)), self.lexicon)
        told = [
            Story(
                Evidence(item_id=bullet.id, text=plain(bullet.text), where=entry.label),
                entry,
                section.kind == "projects",
                tuple(proof for proof in linked.proofs(bullet.id) if proof.link.sure),
                linked.value(bullet),
            )
            for section, entry, bullet in self.resume.achievements()
            if length_in_words(bullet.text) >= _FEWEST_WORDS and not is_break(entry)
        ]
        return sorted([*told, *self._confirmed_stories()], key=lambda story: -story.value)

    @cached_property
    def field(self) -> str:
        """The lexicon's field that the posting, or else the resume, draws on most."""
        asked = " ; ".join(term for match in self.requirements for term in match.requirement.terms)
        for text in (f"{self.role} ; {asked}", "\n".join(story.text for story in self.stories)):
            fields = Counter(m.term.field for m in self.lexicon.find(text) if m.term.field not in ("", "general"))
            if fields:
                return fields.most_common(1)[0][0]
        return ""

    def is_same(self, one: str, other: str) -> bool:
        known = self.lexicon.lookup(one)
        return fold(one) == fold(other) or (known is not None and known == self.lexicon.lookup(other))

    def note_on(self, terms: Sequence[str]) -> InterviewNote | None:
        return next((note for note in self.notes if any(self.is_same(note.term, term) for term in terms)), None)

    def fact_on(self, terms: Sequence[str]) -> Fact | None:
        confirmed = (fact for fact in self.facts if fact.confirmed)
        return next((fact for fact in confirmed if any(self.is_same(fact.term, term) for term in terms)), None)

    def other_employer_in(self, text: str) -> str:
        """An employer of an earlier application that a text still names."""
        own = {fold(name) for name in (self.company, *(job.organization for job in self.jobs))}
        others = (past.company for past in self.answers if fold(past.company) not in own)
        return next((company for company in others if contains_phrase(text, company)), "")

    def in_sentence(self, term: str) -> str:
        """Without the capitals that a heading or a list gave to ordinary words, and with a duty's verb as a noun."""
        known, lowered = self.lexicon.lookup(term), self.lexicon.in_running_text(term)
        is_name = known is not None and (known.category not in ("skill", "soft") or fold(known.name) == fold(term))
        return as_activity(lowered) if not is_name and self._stands_as_verb(term) else lowered

    def _stands_as_verb(self, term: str) -> bool:
        """Whether the posting uses its first word as a verb: “Design reviews”, but not “join design reviews”."""
        for match in self.requirements:
            before = r"\b(?:able|ability) to " if match.requirement.stated else r"(?:^\W*|, |\b(?:and|to|will) )"
            if re.search(rf"{before}{re.escape(term)}\b", match.requirement.text, re.IGNORECASE):
                return True
        return False

    def _confirmed_stories(self) -> list[Story]:
        entries = {entry.id: entry for entry in self.resume.entries()}
        stories = []
        for match in self.requirements:
            fact = self.fact_on(match.requirement.terms) if match.status in ("missing", "listed") else None
            if fact and fact.entry_id in entries and contains_phrase(fact.text, fact.term):
                entry = entries[fact.entry_id]
                evidence = Evidence(item_id=entry.id, text=fact.text, where=entry.label)
                proof = Proof(match.requirement, Link(item_id=entry.id, term=fact.term, confidence=1, sure=True))
                in_project = entry in self.resume.entries("projects")
                stories.append(Story(evidence, entry, in_project, (proof,), _UNPRINTED * proof.weight, printed=False))
        return stories

    @cached_property
    def _career(self) -> list[Entry]:
        entries = [e for section in self.resume.sections if is_work(section) for e in section.entries if e.label]
        return sorted(entries, key=lambda e: -period.end if (period := period_of(e, self.today)) else 0)


def plain_title(title: str) -> str:
    """Without its unit or place: "Staff Nurse (ICU)" gives "Staff Nurse"."""
    return re.split(r"\s*[(（【|｜,，]|\s[-–—]\s", title)[0] or title
