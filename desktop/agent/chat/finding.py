"""Finding the part of a resume that the user describes: "the garden thing", "my first job", "the skills list"."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, cast

from rapidfuzz.distance import OSA

from desktop.agent.chat.intents import WORDS
from desktop.domain.reading_models import ReadingModels
from desktop.domain.resume import Bullet, Entry, Resume, Section
from desktop.domain.tree import Child, item_text
from desktop.text.language import has_han
from desktop.text.normalize import fold
from desktop.text.numbers import CHINESE, ENGLISH, ORDINALS, value_of
from desktop.text.tokens import Token, contains_phrase, content_stems, is_function_word, tokenize

MOST_CHOICES = 3
_WORD_WEIGHT = 0.25  # of a word that one item alone has, beside a cosine
_LEAST_SCORE = 0.19
_EQUALLY_LIKELY = 0.02
_CHARACTER_WEIGHT = 0.06
_NOTHING_MUCH = {"en": "that thing", "zh": "那个东西"}
_IN_THE_NAMED_JOB = 0.15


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
        self._entries = [
            entry for entry in resume.entries("work", "projects", "custom", "education", "certificates") if entry.label
        ]

    def find(self, text: str, description: str, *, bullets_only: bool = False) -> list[Child]:
        """The item that `text` means, or those that are equally likely. `description` is its telling words."""
        job, section = self.job(text), self._section(text)
        bullets = [p.bullet for p in self._resume.passages() if p.section.kind not in ("skills", "summary")]
        if numbered := self._numbered(text, job, description):
            return [numbered]
        skills = [p.bullet for p in self._resume.passages("skills") if contains_phrase(text, p.bullet.text)]
        if skills and section and section.kind == "skills":
            return [max(skills, key=lambda skill: len(skill.text))]
        for name in filter(None, (job and job.words, section and self._section_words(text, section))):
            description = (
                " ".join(word for word in description.split() if fold(word) not in fold(name)).replace(name, "").strip()
            )
        ranked = self.ranked(description, bullets, job.entry.bullets if job else ())
        says_bullet = WORDS.pattern("bullet_word").search(text) is not None
        is_described = bool(ranked) and ranked[0].shared >= (0.5 if says_bullet else 1.5)
        if section and not is_described and not (job and says_bullet):
            if not bullets_only:
                return [section]
            if section.kind == "summary":
                return [*(bullet for entry in section.entries for bullet in entry.bullets)][:1]
        if job and not bullets_only:
            in_the_job = [found for found in ranked if found.item in job.entry.bullets]
            if not (is_described or (in_the_job and (in_the_job[0].shared >= 1 or (says_bullet and description)))):
                return [job.entry]
        if skills and not (ranked and ranked[0].shared):
            return [skills[0]]
        if not (is_described or job or bullets_only) and WORDS.finder("job_words").search(text) and not says_bullet:
            ranked = sorted([*ranked, *self.ranked(description, self._entries)], key=lambda found: -found.score)
        likely = (found for found in ranked[:MOST_CHOICES] if found.score >= ranked[0].score - _EQUALLY_LIKELY)
        return [found.item for found in likely if found.score >= _LEAST_SCORE or found.shared >= 1 / MOST_CHOICES]

    def ranked(self, description: str, items: Sequence[Child], favoured: Sequence[Child] = ()) -> list[Scored]:
        """By shared words and by meaning, the nearest first."""
        if not (description and items):
            return []
        texts = [item_text(item) for item in items]
        shared, nearness = _shared(description, texts), [0.0] * len(items)
        if self._reading:
            language = "zh" if has_han(description) else self._resume.language
            rows = self._reading.embed([description, _NOTHING_MUCH[language], *texts], language)
            # A short bullet is near every short description, which is taken off.
            pull = rows[2:] @ rows[1]
            nearness = (rows[2:] @ rows[0] - pull + pull.mean()).tolist()
        for character in set(filter(has_han, description)):
            holders = [character in text for text in texts]
            nearness = [
                near + has * _CHARACTER_WEIGHT / max(1, sum(holders))
                for near, has in zip(nearness, holders, strict=True)
            ]
        scores = (
            Scored(item, near + _WORD_WEIGHT * words + _IN_THE_NAMED_JOB * (item in favoured), words)
            for item, near, words in zip(items, nearness, shared, strict=True)
        )
        return sorted(scores, key=lambda found: -found.score)

    def job(self, text: str) -> NamedJob | None:
        """The job that is named by its employer, its title or its place in time."""
        if jobs := self.jobs():
            for which, pattern in WORDS.patterns("jobs").items():
                if named := pattern.search(text):
                    previous = jobs[jobs[0].current and len(jobs) > 1]
                    entry = {"oldest": jobs[-1], "latest": jobs[0], "previous": previous}[which]
                    return NamedJob(entry, _with_preposition(text, *named.span()))
        labels = [entry.label for entry in self._entries]

        def is_of_a_name(token: Token) -> bool:
            is_job_word = fold(token.text) in WORDS.words("job_words")
            return is_job_word or (not is_function_word(token.text) and any(_shared(token.text, labels)))

        def telling(name: str) -> str:
            """In "the grocery store", "store" is no sign of a Store Manager."""
            rest = WORDS.finder("job_words").sub(" ", name)
            return rest if any(_shared(rest, labels)) else name

        found = []
        for run in (list(tokens) for is_name, tokens in groupby(tokenize(text), is_of_a_name) if is_name):
            name, words = text[run[0].start : run[-1].end], _with_preposition(text, run[0].start, run[-1].end)
            (best, entry), *others = sorted(
                zip(_shared(telling(name), labels), self._entries, strict=True), key=lambda pair: -pair[0]
            ) or [(0, Entry())]
            is_employer = bool(_keys(name) & set(_key_list(entry.organization)[: 4 if has_han(name) else 1]))
            is_marked = WORDS.finder("at").search(words) or WORDS.finder("job_words").search(name)
            is_alone = not others or best > others[0][0] or entry.organization == others[0][1].organization
            if best and is_alone and (is_employer or is_marked or best >= 2):
                found.append((best, NamedJob(entry, words)))
        if found:
            return max(found, key=lambda pair: pair[0])[1]
        place = WORDS.pattern("workplace").search(text)
        nearest = self.ranked(place[1] or place[2], jobs) if place else []
        if place and len(nearest) > 1 and nearest[0].score > max(_LEAST_SCORE, nearest[1].score + _EQUALLY_LIKELY):
            return NamedJob(cast(Entry, nearest[0].item), place[0])
        return None

    def jobs(self) -> list[Entry]:
        """The newest first."""
        jobs = list(self._resume.entries("work")) or list(self._resume.entries("projects", "custom"))
        is_dated = all(entry.start for entry in jobs)
        return sorted(jobs, key=lambda entry: (entry.current, entry.start), reverse=True) if is_dated else jobs

    def _section(self, text: str) -> Section | None:
        return next((section for section in self._resume.sections if self._section_words(text, section)), None)

    def _section_words(self, text: str, section: Section) -> str:
        if section.title and _keys(section.title) and _keys(section.title) <= _keys(text):
            return section.title
        pattern = WORDS.patterns("sections").get(section.kind)
        if pattern and (named := pattern.search(text)):
            return named[0]
        is_own = section.kind == "custom" and WORDS.pattern("section_word").search(text)
        return section.title if is_own and _keys(section.title) & _keys(text) else ""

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
