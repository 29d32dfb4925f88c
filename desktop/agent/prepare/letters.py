"""Drafting a letter: fixed frames around sentences that each rest on one bullet or confirmed fact."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby

from desktop.agent.prepare.claims import Wording, by_rule
from desktop.agent.prepare.dossier import Dossier, Story
from desktop.agent.prepare.phrases import book, fill, joined, listed, with_article
from desktop.analysis.match.credentials import degree_levels
from desktop.analysis.match.timeline import has_expired, last_month, month_of
from desktop.domain.application import Application
from desktop.domain.letter import Claim, Letter, LetterKind
from desktop.domain.match import Evidence
from desktop.domain.resume import Entry
from desktop.text.dates import MONTHS
from desktop.text.language import HAN, language_of
from desktop.text.tokens import contains_phrase
from desktop.text.word_lists import WordLists

_MOST_STORIES: dict[LetterKind, int] = {"cover": 5, "outreach": 1, "follow_up": 1, "thanks": 1}
_MOST_PER_ENTRY = 3
_MOST_ENTRIES = 2
_MOST_TERMS = 3
_NEW_TO_WORK_YEARS = 2

Reword = Callable[[Story, Wording | None], Wording | None]


def draft_letter(
    blank: Letter, application: Application, dossier: Dossier, reword: Reword = lambda _, wording: wording
) -> Letter:
    """`blank` gives the kind, the recipient and the user's own sentence. `reword` may improve on the rules."""
    return _Drafter(blank, application, dossier, reword).draft()


@dataclass
class _Drafter:
    blank: Letter
    application: Application
    dossier: Dossier
    reword: Reword
    claims: list[Claim] = field(default_factory=list)
    named: set[str] = field(default_factory=set)

    @property
    def frames(self) -> WordLists:
        return book("letters", self.dossier.language)

    def draft(self) -> Letter:
        kind, language = self.blank.kind, self.dossier.language
        own, prefix = self.frames[kind], "" if kind == "cover" else "short_"
        was_interviewed = kind == "follow_up" and self.application.reached("interview")
        opening = self._say(own["after_interview" if was_interviewed else "opening"], applied=self._applied())
        standing = self._standing() if kind in ("cover", "outreach") else ""
        paragraphs = [
            self._say(self.frames[f"{prefix}greeting"], recipient=self.blank.recipient.strip()),
            joined((opening, standing, _as_sentence(self.blank.personal)), language),
            *self._evidence(),
            self._credentials() if kind == "cover" else "",
            self._say(own["closing"]),
            self._say(self.frames[f"{prefix}signature"]),
        ]
        text = "\n\n".join(filter(None, paragraphs))
        return self.blank.replace(subject=self._say(own["subject"]), text=text, claims=tuple(self.claims))

    def _say(self, template: str | Sequence[str], **values: str) -> str:
        job = {"company": self.dossier.company, "role": self.dossier.role}
        position = fill(self.frames["position"], **job)
        return fill(template, name=self.dossier.resume.contact.name, position=position, **job, **values)

    def _claim(self, frame: str, entry: Entry, **values: str) -> str:
        text = self._say(self.frames[frame], **values)
        if text:
            self.claims.append(Claim(text=text, evidence=Evidence(item_id=entry.id, text=entry.label)))
        return text

    def _applied(self) -> str:
        day = self.application.applied_on
        if day is None:
            return ""
        return fill(self.frames["day"], day=str(day.day), month=str(day.month), month_name=MONTHS[day.month - 1])

    @property
    def _leads_with_school(self) -> bool:
        return self.dossier.report.years < _NEW_TO_WORK_YEARS and self._school is not None

    @property
    def _school(self) -> Entry | None:
        schools = (entry for entry in self.dossier.resume.entries("education") if entry.organization)
        return max(schools, key=lambda entry: (entry.current, entry.end or entry.start), default=None)

    def _standing(self) -> str:
        if self._leads_with_school or not self.dossier.jobs:
            return self._schooling()
        job = self.dossier.jobs[0]
        values = {"title": job.title, "a_title": with_article(job.title), "organization": job.organization}
        return self._claim("current_job" if job.current else "past_job", job, **values)

    def _schooling(self) -> str:
        """A degree counts as earned unless its dates or its words say that it is unfinished."""
        school = self._school
        if school is None:
            return ""
        is_degree = bool(degree_levels(school.title))
        frame = "graduated" if is_degree and not _is_pending(school) else "studied"
        if school.current or _ends_after(school, self.dossier.today):
            frame = "studying"
        # "I studied B.S. Nursing" and "studying for my Nursing" would both be wrong.
        fits = self.dossier.language == "zh" or is_degree != (frame == "studied")
        return self._claim(frame, school, degree=_spoken(school.title) if fits else "", school=school.organization)

    def _credentials(self) -> str:
        dossier = self.dossier
        met = [match for match in dossier.requirements if match.status in ("shown", "implied")]
        asks_degree = any(match.requirement.category == "degree" for match in met)
        said_already = self._leads_with_school or not dossier.jobs
        sentences = [self._schooling() if asks_degree and not said_already else ""]
        wanted = {evidence.item_id for match in met for evidence in match.evidence}
        held = [
            entry
            for entry in dossier.resume.entries("certificates")
            if entry.id in wanted and entry.title and not has_expired(entry, dossier.today) and not _is_pending(entry)
        ]
        if held:
            names = listed([entry.title for entry in held], dossier.language)
            sentences.append(self._say(self.frames["licences"], licences=names))
            self.claims.append(Claim(text=sentences[-1], evidence=Evidence(item_id=held[0].id, text=names)))
        return joined(sentences, dossier.language)

    def _evidence(self) -> Iterator[str]:
        chosen = _choose(self.dossier, _MOST_STORIES[self.blank.kind])
        for number, (_, stories) in enumerate(groupby(chosen, key=lambda story: story.entry.id)):
            yield self._paragraph(list(stories), is_first=number == 0)

    def _paragraph(self, stories: list[Story], *, is_first: bool) -> str:
        entry, frames = stories[0].entry, self.frames
        is_introduced = self.dossier.jobs[:1] == [entry] and not self._leads_with_school
        values = {
            "employer": stories[0].employer,
            "project": stories[0].project,
            "title": entry.title,
            "a_title": with_article(entry.title),
        }
        first = frames["first_claim" if is_introduced or not entry.title else "first_claim_as"]
        sentences = [self._needs(stories, "needs" if is_first else "more_needs")]
        for story, frame in zip(stories, [first, *frames["next_claims"]], strict=False):
            wording = self.reword(story, by_rule(story, self.dossier))
            if wording:
                text = self._say(frame, clause=wording.clause, **values).replace("I also was ", "I was also ")
            else:
                where = values if frame is first else {}
                text = self._say(frames["quoted_claim"], quote=story.text.rstrip(".。;； "), **where)
            self.claims.append(Claim(text=text, evidence=story.evidence, model=wording.model if wording else ""))
            sentences.append(text)
        return joined(sentences, self.dossier.language)

    def _needs(self, stories: list[Story], frame: str) -> str:
        """Names only what the posting asks for and these very sentences show."""
        shown = (m for story in stories for m in story.shows if m.status == "shown" and m.requirement.kind != "soft")
        pressing = sorted(shown, key=lambda match: match.requirement.kind != "required")
        terms = dict.fromkeys(self.dossier.in_sentence(m.term) for m in pressing if m.term and not m.overrule)
        fresh = [term for term in terms if term not in self.named][:_MOST_TERMS]
        self.named.update(terms)
        return self._say(self.frames[frame], terms=listed(fresh, self.dossier.language))


def _choose(dossier: Dossier, most: int) -> list[Story]:
    """The strongest stories of at most two jobs or projects, each adding something new. Grouped by entry."""
    usable = [story for story in dossier.stories if language_of(story.text) == dossier.language]
    waiting = [story for story in usable if by_rule(story, dossier)] or usable
    chosen: dict[str, list[Story]] = {}
    covered: set[str] = set()

    def gain(story: Story) -> float:
        return story.weight - 2 * sum(match.subject in covered for match in story.shows)

    while waiting and sum(map(len, chosen.values())) < most:
        best = max(waiting, key=gain)
        # Past the first two, a story has to show a requirement or a result.
        if sum(map(len, chosen.values())) >= 2 and not (best.shows or best.has_result):
            break
        chosen.setdefault(best.entry.id, []).append(best)
        covered |= {match.subject for match in best.shows}
        waiting = [
            story
            for story in waiting
            if story is not best
            and len(chosen.get(story.entry.id, ())) < _MOST_PER_ENTRY
            and (story.entry.id in chosen or len(chosen) < _MOST_ENTRIES)
        ]
    order = {job.id: place for place, job in enumerate(dossier.jobs)}
    return [story for key in sorted(chosen, key=lambda key: order.get(key, len(order))) for story in chosen[key]]


def _spoken(degree: str) -> str:
    """A heading sets a degree beside its subject with no word between."""
    degree = re.sub(rf"(?<=[{HAN}])[ |/·]+(?=[{HAN}])", "，", degree)
    return re.sub(r"^([BM]\.?(?:A|S|Sc|Eng|Ed|FA|BA)\.?|Ph\.?D\.?|A\.?[AS]\.?)[,:]? (?=[A-Z])", r"\1 in ", degree)


def _ends_after(entry: Entry, today: date) -> bool:
    return bool(entry.end) and last_month(entry.end) > month_of(today)


def _is_pending(entry: Entry) -> bool:
    text = " ".join((entry.title, entry.detail, entry.date_text, *(bullet.text for bullet in entry.bullets[:1])))
    words = (word for language in ("en", "zh") for word in book("words", language).entries("unfinished"))
    return any(contains_phrase(text, word) for word in words)


def _as_sentence(text: str) -> str:
    text = " ".join(text.split())
    if not text or text[-1] in '.!?。！？”"':
        return text
    return text + "。" if language_of(text) == "zh" else f"{text[0].upper()}{text[1:]}."
