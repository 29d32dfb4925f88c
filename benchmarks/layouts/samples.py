"""A file for each seed, and how much of it an import got right."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from benchmarks.layouts.as_docx import as_docx
from benchmarks.layouts.as_pdf import as_pdf, as_scan
from benchmarks.layouts.compose import Composer
from benchmarks.layouts.habits import Habits, draw_habits
from benchmarks.layouts.page import Block, Text
from benchmarks.layouts.people import make_resume
from desktop.domain.resume import Resume
from desktop.text.emphasis import plain
from desktop.text.language import Language

Form = Literal["pdf", "docx", "txt", "scan"]


class Sample(NamedTuple):
    resume: Resume
    habits: Habits
    name: str
    data: bytes


def make_sample(seed: int, form: Form, language: Language = "en", jobs: int = 0) -> Sample:
    random = Random(f"{seed} {language}")
    resume, habits = make_resume(random, language, jobs), draw_habits(random, language)
    if form == "txt" or jobs:
        habits = replace(habits, frame="single")
    if form == "txt":
        habits = replace(habits, name="plain", entry=habits.entry.lstrip("^"), school=habits.school.lstrip("^"))
    page = Composer(resume, habits, random).page()
    if form == "txt":
        data = "\n".join(_typed(page.blocks)).encode()
    else:
        data = as_docx(page, random) if form == "docx" else as_pdf(page, random)
    if form == "scan":
        return Sample(resume, habits, f"{seed}.pdf", as_scan(data, random))
    return Sample(resume, habits, f"{seed}.{form}", data)


def _typed(blocks: list[Block]) -> Iterator[str]:
    for block in blocks:
        if block.before > 4:
            yield ""
        if isinstance(block, Text):
            yield f"{block.mark} {''.join(run.text for run in block.runs)}".strip()
        else:
            lines = [line for _, cell in block.cells for line in _typed(cell)]
            yield from ["\t".join(lines)] if block.tabbed else lines


def facts(resume: Resume) -> Counter[tuple[str, ...]]:
    """Whole fields, without regard to case, spaces and marks. A bullet counts only under the right dates."""

    def fold(text: str) -> str:
        return "".join(letter for letter in plain(text).casefold() if letter.isalnum())

    found: list[tuple[str, ...]] = [(name, fold(getattr(resume.contact, name))) for name in ("name", "email", "phone")]
    for section in resume.sections:
        for entry in section.entries:
            if section.kind in {"work", "education", "projects"}:
                values = {"title": entry.title, "organization": entry.organization, "start": entry.start}
                values["end"] = "now" if entry.current else entry.end
                found += [(section.kind, entry.start, name, fold(value)) for name, value in values.items()]
            if section.kind in {"work", "projects", "skills"}:
                found += [(section.kind, entry.start, "text", fold(bullet.text)) for bullet in entry.bullets]
    return Counter(fact for fact in found if fact[-1])


def f1(expected: Resume, read: Resume) -> float:
    wanted, got = facts(expected), facts(read)
    return 2 * (wanted & got).total() / (wanted.total() + got.total())
