"""A resume: contact details, a design, and a tree of sections, entries and bullets with stable ids.

Every kind of section has the same shape, so one editor, one diff and one merge serve them all:

| kind         | title       | organization | detail         | bullets               |
|--------------|-------------|--------------|----------------|-----------------------|
| summary      |             |              |                | paragraphs            |
| work         | position    | employer     | team           | what was done         |
| education    | degree      | school       | grade          | courses, honours      |
| projects     | name        | made for     | role or tools  | what was done         |
| skills       | group label |              |                | one skill each        |
| certificates | name        | issuer       | licence number | notes                 |
| custom       | any         | any          | any            | any                   |

A certificate's `start` is when it was issued and its `end` is when it expires.
"""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, StringConstraints

from desktop.domain.base import Frozen, new_id
from desktop.domain.design import Design
from desktop.runtime.i18n import one_name
from desktop.text.language import Language

SectionKind = Literal["summary", "work", "education", "projects", "skills", "certificates", "custom"]
YearMonth = Annotated[str, StringConstraints(pattern=r"^([0-9]{4}(-(0[1-9]|1[0-2]))?)?$")]

DEFAULT_TITLES: dict[Language, dict[SectionKind, str]] = {
    "en": {
        "summary": "Summary",
        "work": "Experience",
        "education": "Education",
        "projects": "Projects",
        "skills": "Skills",
        "certificates": "Certifications",
        "custom": "Other",
    },
    "zh": {
        "summary": "个人简介",
        "work": "工作经历",
        "education": "教育背景",
        "projects": "项目经历",
        "skills": "专业技能",
        "certificates": "资格证书",
        "custom": "其他",
    },
}


class Bullet(Frozen):
    id: str = Field(default_factory=new_id)
    text: str = ""
    hidden: bool = False


class Entry(Frozen):
    id: str = Field(default_factory=new_id)
    title: str = ""
    organization: str = ""
    location: str = ""
    detail: str = ""
    url: str = ""
    start: YearMonth = ""
    end: YearMonth = ""
    current: bool = False
    # Printed in place of start and end when those cannot say it all: "Summer 2022", "Expected May 2027".
    date_text: str = ""
    bullets: tuple[Bullet, ...] = ()
    hidden: bool = False

    @property
    def label(self) -> str:
        return one_name(self.title, self.organization)


class Section(Frozen):
    id: str = Field(default_factory=new_id)
    kind: SectionKind = "custom"
    title: str = ""
    entries: tuple[Entry, ...] = ()
    hidden: bool = False


class Detail(Frozen):
    """A labelled personal fact, such as 政治面貌 or a work permit."""

    label: str
    value: str


class Contact(Frozen):
    id: Literal["contact"] = "contact"
    name: str = ""
    credentials: str = ""
    headline: str = ""
    email: str = ""
    phone: str = ""
    location: str = ""
    links: tuple[str, ...] = ()
    details: tuple[Detail, ...] = ()
    photo: str = ""  # a small JPEG in base64

    @property
    def private(self) -> tuple[str, ...]:
        """What no server and no timeline may see."""
        return tuple(filter(None, (self.name, self.email, self.phone, self.location, *self.links)))

    @property
    def person(self) -> str:
        """Tells one person's resumes from another's on the same computer."""
        return "".join((self.name or self.email).casefold().split())


class Passage(NamedTuple):
    section: Section
    entry: Entry
    bullet: Bullet


class Resume(Frozen):
    id: Literal["resume"] = "resume"
    language: Language = "en"
    contact: Contact = Contact()
    design: Design = Design()
    sections: tuple[Section, ...] = ()

    def entries(self, *kinds: SectionKind) -> Iterator[Entry]:
        """Entries of those kinds of section, or of all. Hidden ones too: see `visible`."""
        return (entry for section in self._sections(kinds) for entry in section.entries)

    def passages(self, *kinds: SectionKind) -> Iterator[Passage]:
        return (Passage(s, e, b) for s in self._sections(kinds) for e in s.entries for b in e.bullets)

    def achievements(self) -> Iterator[Passage]:
        """The bullets that say what the user did, as opposed to skills, courses and the summary."""
        passages = self.passages("work", "projects", "custom")
        return (p for p in passages if p.section.kind != "custom" or p.entry.organization or p.entry.start)

    def visible(self) -> "Resume":
        """What an employer gets: nothing hidden and no empty bullet."""

        def shown(entry: Entry) -> Entry:
            return entry.replace(bullets=tuple(b for b in entry.bullets if not b.hidden and b.text.strip()))

        return self.replace(
            sections=tuple(
                section.replace(entries=tuple(shown(e) for e in section.entries if not e.hidden))
                for section in self.sections
                if not section.hidden
            )
        )

    def _sections(self, kinds: tuple[SectionKind, ...]) -> Iterator[Section]:
        return (section for section in self.sections if not kinds or section.kind in kinds)
