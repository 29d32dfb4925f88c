"""Each block's lines as a section of the resume."""

import re
from collections.abc import Iterator

from desktop.domain.resume import DEFAULT_TITLES, Entry, Section, SectionKind
from desktop.importers.document import Block, Document
from desktop.importers.line import Line
from desktop.importers.phrases import is_organization, title_score
from desktop.importers.result import GUESSED, LIKELY, SURE, Ledger
from desktop.importers.structure.bullets import make_bullet
from desktop.importers.structure.certificates import read_certificates
from desktop.importers.structure.entries import read_entries
from desktop.importers.structure.grouping import Grouper
from desktop.importers.structure.parts import split_heading
from desktop.importers.structure.skills import read_skills
from desktop.importers.vocabulary import SECTION_NUMBER, WORDS, heading_kind
from desktop.text.language import Language, has_han

_ORNAMENTS = re.compile(r"^[^\w<\[【(]+|(?<![ :：|/#*=_-])[ :：|/#*=_-]+$")
_PROJECTS = re.compile("(?i)projects|项目")


def read_sections(document: Document) -> None:
    blocks = (
        part for block in document.blocks if block.kind != "contact" for part in _jobs_and_projects(block, document)
    )
    sections = [_section(block, document.resume.language, document.ledger) for block in blocks]
    document.resume = document.resume.replace(sections=_merged(sections))


def _jobs_and_projects(block: Block, document: Document) -> Iterator[Block]:
    """One heading may stand over both. A project has no job title, or says what it is."""
    mixed = bool(block.heading and _PROJECTS.search(block.heading.text))
    own = WORDS.finder("own_projects")
    if block.kind != "work" or not block.lines or not (mixed or any(own.search(line.text) for line in block.lines)):
        yield block
        return
    jobs, projects = Block("work", None if mixed else block.heading), Block("projects")
    for group in Grouper(block.lines, "work").groups():
        names = [name.text for name in split_heading(group.heads, "work").names]
        is_job = any(title_score(name) == 1 or is_organization(name) for name in names) or not mixed
        (jobs if is_job and not any(map(own.search, names)) else projects).lines += group.heads + group.body
    if not projects.lines:
        yield block
        return
    if mixed and block.heading:
        document.ledger.leave(block.heading, "label")
    yield from (part for part in (jobs, projects) if part.lines)


def _section(block: Block, language: Language, ledger: Ledger) -> Section:
    kind: SectionKind = "custom" if block.kind == "contact" else block.kind
    title = _title(block.heading.text) if block.heading else DEFAULT_TITLES[language][kind]
    section = Section(kind=kind, title=title, entries=tuple(_entries(block.lines, kind, ledger)))
    if block.heading:
        ledger.note(section.id, "title", [block.heading], SURE if heading_kind(block.heading.text) else LIKELY)
    elif kind != "summary":
        ledger.note(section.id, "title", block.lines[0].cells[:1], GUESSED)
    return section


def _title(heading: str) -> str:
    """Without its colon, ornaments and letter spacing. Capitals are the template's business."""
    title = re.sub(r"^[<\[【](.*)[>\]】]$", r"\1", _ORNAMENTS.sub("", SECTION_NUMBER.sub("", heading))).strip()
    if all(len(word) == 1 for word in title.split()):
        title = title.replace(" ", "")
    if title.isupper() and not has_han(title):
        small = {"and", "of", "in", "for", "the"}
        title = " ".join(
            w if w in {"IT", "AI"} else w.lower() if w.lower() in small else w.title() for w in title.split()
        )
    return title


def _entries(lines: list[Line], kind: SectionKind, ledger: Ledger) -> list[Entry]:
    if kind == "skills":
        return read_skills(lines, ledger)
    if kind == "certificates":
        return read_certificates(lines, ledger)
    if kind == "summary" or (kind == "custom" and not any(map(_heads_entry, lines))):
        return [Entry(bullets=tuple(make_bullet(line.whole, ledger) for line in lines))] if lines else []
    return read_entries(lines, kind, ledger)


def _heads_entry(line: Line) -> bool:
    first = line.cells[0]
    return not line.bullet and (
        bool(line.period) or (first.styles[0].bold and ":" not in first.text and "：" not in first.text)
    )


def _merged(sections: list[Section]) -> tuple[Section, ...]:
    """A heading that is printed again on the next page opens no new section."""
    by_title: dict[tuple[str, str], Section] = {}
    for section in sections:
        key = (section.kind, section.title.casefold())
        earlier = by_title.get(key)
        by_title[key] = earlier.replace(entries=earlier.entries + section.entries) if earlier else section
    return tuple(by_title.values())
