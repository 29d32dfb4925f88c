"""Finding the part of a resume that the user describes: "the garden thing", "my first job", "the skills list"."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, cast

import numpy as np
from rapidfuzz.distance import OSA

from desktop.agent.chat.intents import WORDS
from desktop.domain.reading_models import ReadingModels
from desktop.domain.resume import Bullet, Entry, Resume, Section, SectionKind
from desktop.domain.tree import Child, item_text
from desktop.text.language import has_han
from desktop.text.normalize import fold
from desktop.text.numbers import CHINESE, ENGLISH, ORDINALS, value_of
from desktop.text.tokens import Token, contains_phrase, content_stems, tokenize

MOST_CHOICES = 3
_WORD_WEIGHT = 0.25  # of a word that one item alone has, beside a cosine
_LEAST_SCORE = 0.19
_EQUALLY_LIKELY = 0.02
_FIRST_WORD_WEIGHT = 0.06
_CHARACTER_WEIGHT = 0.06
_NOTHING_MUCH = {"en": "that thing", "zh": "那个东西"}
_IN_THE_NAMED_JOB = 0.15
_NAMED_KINDS: tuple[SectionKind, ...] = ("work", "projects", "custom", "education", "certificates")


class Scored(NamedTuple):
    item: Child
    score: float
    shared: float  # words, each counted as one over the number of items that have it


class NamedJob(NamedTuple):
    entry: Entry
    words: str  # of the request, with their preposition: "at the packaging company"


class Finder:
    def __init__(self, resume: Resume, reading: ReadingModels | None) -> None:
        self._resume = resume
        self._reading = reading

    def find(self, text: str, description: str, *, bullets_only: bool = False) -> list[Child]:
        """The item that `text` means, or those that are equally likely. `description` is its telling words."""
        job, (section, section_name) = self.job(text), self._section(text)
        if numbered := self._numbered(text, job, description):
            return [numbered]
        skills = [p.bullet for p in self._resume.passages("skills") if contains_phrase(text, p.bullet.text)]
        if skills and section and section.kind == "skills":
            return [max(skills, key=lambda skill: len(skill.text))]
        for name in filter(None, (job and job.words, section_name)):
            description = " ".join(w for w in description.replace(name, "").split() if fold(w) not in fold(name))
        bullets = [p.bullet for p in self._resume.passages() if p.section.kind not in ("skills", "summary")]
        ranked = self.ranked(description, bullets, job.entry.bullets if job else ())
        says_bullet = WORDS.pattern("bullet_word").search(text) is not None
        is_described = bool(ranked) and ranked[0].shared >= (0.5 if says_bullet else 1.5)
        if section and not is_described and not (job and says_bullet):
            if not bullets_only:
                return [section]
            if section.kind == "summary":
                return [bullet for entry in section.entries[:1] for bullet in entry.bullets[:1]]
        if job and not bullets_only:
            is_in_it = is_described or any(found.shared >= 1 for found in ranked if found.item in job.entry.bullets)
            # "Drop my first job, it was all filing" is about the job, and "drop the filing from my first job" is not.
            is_the_object = WORDS.finder("job_words").search(job.words) and not _is_a_place(text, job.words)
            if not (says_bullet and description) and (is_the_object or not is_in_it):
                return [job.entry]
        if skills and not (ranked and ranked[0].shared):
            return [skills[0]]
        if not (is_described or job or bullets_only or says_bullet) and WORDS.finder("job_words").search(text):
            ranked = sorted([*ranked, *self.ranked(description, self.jobs())], key=lambda found: -found.score)
        likely = (found for found in ranked[:MOST_CHOICES] if found.score >= ranked[0].score - _EQUALLY_LIKELY)
        return [found.item for found in likely if found.score >= _LEAST_SCORE or found.shared >= 1 / MOST_CHOICES]

    def ranked(self, description: str, items: Sequence[Child], favoured: Sequence[Child] = ()) -> list[Scored]:
        """By shared words and by meaning, the nearest first."""
        if not (description.strip() and items):
            return []
        texts = [item_text(item) for item in items]
        shared, nearness = _shared(description, texts), np.zeros(len(items))
        if self._reading:
            language = "zh" if has_han(description) else self._resume.language
            rows = self._reading.embed([description, _NOTHING_MUCH[language], *texts], language)
            # A short bullet is near every short description, which is taken off.
            pull = rows[2:] @ rows[1]
            nearness += rows[2:] @ rows[0] - pull + pull.mean()
        # People name the thing first, and give their reasons after.
        nearness += _FIRST_WORD_WEIGHT * np.array(_shared(description.split()[0], texts))
        for character in set(filter(has_han, description)):
            holders = np.array([character in text for text in texts])
            nearness += _CHARACTER_WEIGHT * holders / max(1, holders.sum())
        scores = (
            Scored(item, near + _WORD_WEIGHT * words + _IN_THE_NAMED_JOB * (item in favoured), words)
            for item, near, words in zip(items, nearness.tolist(), shared, strict=True)
        )
        return sorted(scores, key=lambda found: -found.score)

    def job(self, text: str) -> NamedJob | None:
        """The job, project or school that the text names."""
        return self._job_by_time(text) or self._job_by_name(text) or self._job_by_meaning(text)

    def jobs(self) -> list[Entry]:
        """The newest first."""
        jobs = list(self._resume.entries("work")) or list(self._resume.entries("projects", "custom"))
        is_dated = all(entry.start for entry in jobs)
        return sorted(jobs, key=lambda entry: (entry.current, entry.start), reverse=True) if is_dated else jobs

    def _job_by_time(self, text: str) -> NamedJob | None:
        for which, pattern in WORDS.patterns("jobs").items():
            if (named := pattern.search(text)) and (jobs := self.jobs()):
                index = {"oldest": -1, "latest": 0, "previous": int(jobs[0].current and len(jobs) > 1)}[which]
                return NamedJob(jobs[index], _with_preposition(text, *named.span()))
        return None

    def _job_by_name(self, text: str) -> NamedJob | None:
        """A run of words from one entry's employer or title, which is not said in passing."""
        entries, jobs = [entry for entry in self._resume.entries(*_NAMED_KINDS) if entry.label], self.jobs()
        labels, job_words = [entry.label for entry in entries], WORDS.finder("job_words")

        def is_of_a_name(token: Token) -> bool:
            return bool(job_words.fullmatch(token.text)) or any(_shared(token.text, labels))

        found = []
        for run in (list(run) for is_name, run in groupby(tokenize(text), is_of_a_name) if is_name and entries):
            start, end = run[0].start, run[-1].end
            # Chinese may be cut into words in the middle of a name.
            while has_han(text[end : end + 1]) and any(text[end - 2 : end + 1] in label for label in labels):
                end += 1
            name, words = text[start:end], _with_preposition(text, start, end)
            # In "the grocery store", "store" is no sign of a Store Manager.
            shared = _shared(job_words.sub(" ", name), labels)
            shared = shared if any(shared) else _shared(name, labels)
            best = [entry for entry, share in zip(entries, shared, strict=True) if share == max(shared) > 0]
            if len({entry.organization for entry in best}) == 1:
                is_employer = _keys(name) & set(_key_list(best[0].organization)[: 4 if has_han(name) else 1])
                is_marked = WORDS.finder("at").search(words) or (job_words.search(name) and best[0] in jobs)
                # "The cafe" is the employer, unless a bullet speaks of one.
                names_a_kind = text[:start].lower().endswith("the ") and _keys(name) & _keys(best[0].organization)
                is_its_kind = names_a_kind and not any(shares_a_word(name, p.bullet) for p in self._resume.passages())
                if is_employer or is_marked or is_its_kind or max(shared) >= 2:
                    found.append((max(shared), NamedJob(best[0], words)))
        return max(found, key=lambda pair: pair[0])[1] if found else None

    def _job_by_meaning(self, text: str) -> NamedJob | None:
        """“At the coffee shop”, for a barista."""
        place = WORDS.pattern("workplace").search(text)
        nearest = self.ranked(place[place.lastindex or 0], self.jobs()) if place else []
        if place and len(nearest) > 1 and nearest[0].score > max(_LEAST_SCORE, nearest[1].score + _EQUALLY_LIKELY):
            return NamedJob(cast(Entry, nearest[0].item), place[0])
        return None

    def _section(self, text: str) -> tuple[Section | None, str]:
        """With the words that name it: its title, or a usual name of its kind."""
        for section in self._resume.sections:
            title, usual = _keys(section.title), WORDS.patterns("sections").get(section.kind)
            says_section = section.kind == "custom" and WORDS.pattern("section_word").search(text)
            if title & _keys(text) and (title <= _keys(text) or says_section):
                return section, section.title
            if usual and (named := usual.search(text)):
                return section, named[0]
        return None, ""

    def _numbered(self, text: str, job: NamedJob | None, description: str) -> Bullet | None:
        """“The second bullet of my last job”, but not “make the audit one the first bullet”."""
        named = WORDS.pattern("nth_bullet").search(text)
        entry = job.entry if job else next(iter(self.jobs()), None)
        if not (named and entry) or (index := position_named(named[0])) is None or index >= len(entry.bullets):
            return None
        others = _keys(description) - _keys(f"{named[0]} {job.words if job else ''}")
        return entry.bullets[index] if entry.bullets and not others else None


def position_named(text: str) -> int | None:
    """The index that “the second one”, “#2”, “第二条” or “the last” means."""
    text = fold(text).strip()
    for index, word in enumerate(ORDINALS.split("|")):
        if re.search(rf"\b{word}\b", text):
            return index
    if named := re.search(
        rf"第 ?(\d{{1,3}}|{CHINESE})|(?<![a-z\d])(\d{{1,3}})(?:st|nd|rd|th)?\b|\bnumber ({ENGLISH})", text
    ):
        number = int(value_of(named[named.lastindex or 0]))
        return number - 1 if number else None
    return -1 if re.search(r"\blast\b|最后", text) else None


def _with_preposition(text: str, start: int, end: int) -> str:
    lead = WORDS.pattern("before_a_job").search(text[:start])
    tail = WORDS.pattern("after_a_job").match(text, end)
    return text[lead.start() if lead else start : tail.end() if tail else end]


def _is_a_place(text: str, job_words: str) -> bool:
    before, _, after = text.partition(job_words)
    return WORDS.pattern("inside").search(f"{before}[{job_words}]{after}") is not None


def shares_a_word(description: str, item: Child) -> bool:
    return any(_shared(description, [item_text(item)]))


def _shared(description: str, texts: Sequence[str]) -> list[float]:
    asked = _keys(description)
    had = [{key for key in asked if any(_alike(key, other) for other in keys)} for keys in map(_keys, texts)]
    counts = Counter(key for keys in had for key in keys)
    return [sum(1 / counts[key] for key in keys) for keys in had]


def _alike(typed: str, written: str) -> bool:
    """Allows a short form, such as "tech" for "technician", and one slip in a long word."""
    if typed == written or not (typed.isascii() and typed.isalpha()):
        return typed == written
    is_short_form = (len(typed) >= 4 and written.startswith(typed)) or (len(written) >= 6 and typed.startswith(written))
    return is_short_form or (len(typed) >= 6 and typed[0] == written[0] and OSA.distance(typed, written) == 1)


def _keys(text: str) -> set[str]:
    return set(_key_list(text))


def _key_list(text: str) -> list[str]:
    """Stems, and pairs of Chinese characters, which do not depend on how a phrase is cut into words."""
    runs = ("".join(run) for is_han, run in groupby(text, has_han) if is_han)
    stems = [stem for stem in content_stems(text) if not has_han(stem)]
    return [*stems, *(first + second for run in runs for first, second in pairwise(run))]
