"""A first resume from what someone says about their jobs, courses and projects. It only tidies their words."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from desktop.agent.phrasebook import book, fill
from desktop.analysis.writing.tighten import tighten
from desktop.domain.resume import DEFAULT_TITLES, Bullet, Contact, Entry, Resume, Section, SectionKind
from desktop.importers.dates import date_fields
from desktop.text.language import Language, language_of
from desktop.text.normalize import fold
from desktop.text.splitting import split_list, split_sentences

Kind = Literal["work", "education", "projects"]

_STUDENT: tuple[SectionKind, ...] = ("education", "projects", "work", "skills")
_WORKER: tuple[SectionKind, ...] = ("work", "projects", "education", "skills")


class Experience(NamedTuple):
    kind: Kind
    title: str = ""
    organization: str = ""
    dates: str = ""
    did: str = ""
    achieved: str = ""
    tools: str = ""

    @property
    def is_empty(self) -> bool:
        return not "".join(self[1:]).strip()


def first_resume(
    contact: Contact, experiences: Sequence[Experience], *, is_student: bool, language: Language
) -> Resume:
    """`language` counts only while nothing is written. A student's resume leads with school."""
    told = [experience for experience in experiences if not experience.is_empty]
    language = language_of(" ".join(" ".join(experience[1:]) for experience in told)) if told else language
    tools = {fold(tool): tool for experience in told for tool in split_list(experience.tools)}
    entries: dict[SectionKind, list[Entry]] = {
        "skills": [Entry(bullets=tuple(Bullet(text=t) for t in tools.values()))] if tools else []
    }
    for experience in told:
        entries.setdefault(experience.kind, []).append(_entry(experience))
    sections = (
        Section(
            kind=kind,
            title=DEFAULT_TITLES[language][kind],
            entries=tuple(sorted(entries.get(kind, ()), key=lambda e: (e.current, e.end or e.start), reverse=True))
            or (Entry(bullets=(Bullet(),)),),
        )
        for kind in (_STUDENT if is_student else _WORKER)
        if kind != "projects" or kind in entries
    )
    return Resume(language=language, contact=contact, sections=tuple(sections))


def bullets_of(experience: Experience) -> list[str]:
    """One for each sentence, achievements first. "It saved an hour" stays with the sentence before it."""
    bullets: list[str] = []
    for answer in (experience.achieved, experience.did):
        words, first = book("words", language_of(answer)), len(bullets)
        for sentence in (sentence for line in answer.splitlines() for sentence in split_sentences(line)):
            for pattern, replacement in words.replacements("spoken"):
                sentence = pattern.sub(replacement, sentence.strip())
            follows = words.pattern("consequence").match(sentence)
            if follows and len(bullets) > first:
                bullets[-1] = fill(words["with_consequence"], act=bullets[-1], result=sentence[follows.end() :])
            elif sentence:
                bullets.append(tighten(re.sub(r"^[a-z](?![A-Z])", lambda letter: letter[0].upper(), sentence)).text)
    return bullets


def _entry(experience: Experience) -> Entry:
    named = Entry(
        title=experience.title.strip(),
        organization=experience.organization.strip(),
        bullets=tuple(Bullet(text=text) for text in bullets_of(experience)),
    )
    return named.replace(**date_fields(experience.dates, experience.kind))
