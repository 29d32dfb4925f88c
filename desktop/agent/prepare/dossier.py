"""All that is known of one application, read once for its questions and its letters."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from desktop.agent.prepare.voice import as_activity
from desktop.analysis.lexicon import Lexicon
from desktop.analysis.match.profile import is_practice, is_work
from desktop.analysis.match.timeline import period_of
from desktop.analysis.writing.weakness import weaknesses
from desktop.domain.match import Evidence, MatchReport, RequirementMatch
from desktop.domain.recall import Fact, InterviewNote
from desktop.domain.resume import Entry, Resume
from desktop.text.emphasis import plain
from desktop.text.inflection import is_known
from desktop.text.language import Language
from desktop.text.normalize import fold
from desktop.text.tokens import contains_phrase, content_stems, length_in_words

_WEIGHTS = {"required": 3, "preferred": 2, "soft": 1}
_MOST_FOR_REQUIREMENTS = 7
_UNPRINTED = 5  # a letter is the one place where they can learn of it
_FEWEST_WORDS = 4
_OUTCOME = re.compile("[%％$€£¥]")  # says more than a count of beds or people


@dataclass(frozen=True)
class Story:
    """Something that the user did: a bullet that was sent, or a fact that they confirmed."""

    evidence: Evidence
    entry: Entry
    in_project: bool  # otherwise in a job, a voluntary post or the like
    shows: tuple[RequirementMatch, ...]
    weight: float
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

    @property
    def has_result(self) -> bool:
        return all(weakness.code != "no_result" for weakness in weaknesses(self.text))


@dataclass(frozen=True)
class Dossier:
    resume: Resume  # with nothing hidden
    report: MatchReport
    lexicon: Lexicon
    today: date
    company: str = ""
    role: str = ""
    facts: Sequence[Fact] = ()
    notes: Sequence[InterviewNote] = ()  # from earlier interviews, newest first

    @property
    def language(self) -> Language:
        return self.resume.language

    @cached_property
    def requirements(self) -> list[RequirementMatch]:
        """Those that the posting prints, the most pressing first."""
        printed = (match for match in self.report.requirements if not match.requirement.inferred)
        return sorted(printed, key=lambda match: -_WEIGHTS[match.requirement.kind])

    @cached_property
    def jobs(self) -> list[Entry]:
        """The latest first."""
        entries = [e for section in self.resume.sections if is_work(section) for e in section.entries if e.label]
        return sorted(entries, key=lambda e: -period.end if (period := period_of(e, self.today)) else 0)

    @cached_property
    def stories(self) -> list[Story]:
        """The one that this employer would care most about first."""
        told = [
            self._story(Evidence(item_id=bullet.id, text=plain(bullet.text), where=entry.label), entry)
            for section, entry, bullet in self.resume.passages()
            if is_practice(section) and length_in_words(bullet.text) >= _FEWEST_WORDS
        ]
        return sorted([*told, *self._confirmed_stories()], key=lambda story: -story.weight)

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

    def in_sentence(self, term: str) -> str:
        """Without the capitals that a heading or a list gave to ordinary words, and with a duty's verb as a noun."""
        known = self.lexicon.lookup(term)
        if known and known.category in ("tool", "licence", "language"):
            return next((spelling for spelling in known.spellings if fold(spelling) == fold(term)), term)
        lowered = re.sub(r"\b[A-Z][a-z]+\b", lambda word: self._lowered(word[0]), term)
        is_name = known is not None and fold(known.name) == fold(term)
        return as_activity(lowered) if not is_name and self._stands_as_verb(term) else lowered

    def _stands_as_verb(self, term: str) -> bool:
        """Whether the posting uses its first word as a verb: “Design reviews”, but not “join design reviews”."""
        for match in self.requirements:
            before = r"\b(?:able|ability) to " if match.requirement.stated else r"(?:^\W*|, |\b(?:and|to|will) )"
            if re.search(rf"{before}{re.escape(term)}\b", match.requirement.text, re.IGNORECASE):
                return True
        return False

    def _lowered(self, word: str) -> str:
        known = self.lexicon.lookup(word)
        is_name = known is not None and known.category in ("tool", "language")
        return word.lower() if is_known(word) and not is_name else word

    def _confirmed_stories(self) -> list[Story]:
        entries = {entry.id: entry for entry in self.resume.entries()}
        stories = []
        for match in self.requirements:
            fact = self.fact_on(match.requirement.terms) if match.status in ("missing", "listed") else None
            if fact and fact.entry_id in entries and contains_phrase(fact.text, fact.term):
                entry = entries[fact.entry_id]
                evidence = Evidence(item_id=entry.id, text=fact.text, where=entry.label)
                shown = match.replace(status="shown", term=fact.term)
                weight = _WEIGHTS[match.requirement.kind] + _UNPRINTED
                stories.append(Story(evidence, entry, entry in self._projects, (shown,), weight, printed=False))
        return stories

    def _story(self, evidence: Evidence, entry: Entry) -> Story:
        shows = tuple(m for m in self.requirements if any(e.item_id == evidence.item_id for e in m.evidence))
        weight: float = min(_MOST_FOR_REQUIREMENTS, sum(self._weight(match) for match in shows))
        flaws = {weakness.code for weakness in weaknesses(evidence.text)}
        weight += 3 * ("no_result" not in flaws) - ("weak_opener" in flaws) - ("too_long" in flaws)
        weight += min(2, len(self._asked_stems & set(content_stems(evidence.text))) / 2)
        weight += _OUTCOME.search(evidence.text) is not None
        if entry in self.jobs:
            weight += 2 / (1 + self.jobs.index(entry))
        return Story(evidence, entry, entry in self._projects, shows, weight)

    def _weight(self, match: RequirementMatch) -> int:
        note = self.note_on(match.requirement.terms)
        return _WEIGHTS[match.requirement.kind] + 2 * (note is not None and note.kind == "strength")

    @cached_property
    def _projects(self) -> list[Entry]:
        return list(self.resume.entries("projects"))

    @cached_property
    def _asked_stems(self) -> set[str]:
        return set(content_stems(" ".join((self.role, *(match.requirement.text for match in self.requirements)))))
