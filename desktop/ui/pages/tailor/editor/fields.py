"""Which fields each kind of item shows, and how their text becomes values."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from desktop.domain.resume import Contact, Detail, Entry, SectionKind
from desktop.exporters.layout.dates import format_period
from desktop.importers.dates import date_fields
from desktop.runtime.i18n import mark
from desktop.text.language import Language


class Field(NamedTuple):
    title: str
    show: Callable[[Any], str]
    parse: Callable[[str], Mapping[str, object]]
    hint: str = ""
    multiline: bool = False


def text_field(name: str, title: str, hint: str = "") -> Field:
    return Field(title, lambda item: getattr(item, name), lambda text: {name: " ".join(text.split())}, hint)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _details(text: str) -> dict[str, object]:
    parts = (re.split("[:：]", line, maxsplit=1) for line in _lines(text))
    return {"details": tuple(Detail(label="".join(part[:-1]).strip(), value=part[-1].strip()) for part in parts)}


def _details_text(contact: Contact) -> str:
    return "\n".join(": ".join(filter(None, (detail.label, detail.value))) for detail in contact.details)


CONTACT_FIELDS = (
    text_field("name", mark("Full name")),
    text_field("credentials", mark("Credentials"), mark("After your name, such as RN or CPA")),
    text_field("headline", mark("Headline")),
    text_field("email", mark("Email")),
    text_field("phone", mark("Phone")),
    text_field("location", mark("Location")),
    Field(
        mark("Links"),
        lambda c: "\n".join(c.links),
        lambda t: {"links": tuple(_lines(t))},
        mark("One on each line"),
        True,
    ),
    Field(mark("Details"), _details_text, _details, mark("Such as Work permit: EU citizen"), True),
)
SECTION_TITLE = text_field("title", mark("Heading"))
BULLET_NAMES: dict[SectionKind, tuple[str, str]] = {
    "summary": (mark("Paragraph"), mark("Add a paragraph")),
    "skills": (mark("Skill"), mark("Add a skill")),
}
OTHER_BULLET_NAMES = (mark("Bullet"), mark("Add a bullet"))
ADD_ENTRY: dict[SectionKind, str] = {
    "work": mark("Add a job"),
    "education": mark("Add a school"),
    "projects": mark("Add a project"),
    "skills": mark("Add a group"),
    "certificates": mark("Add a certificate"),
    "custom": mark("Add an entry"),
}

# The titles of `title`, `organization` and `detail`.
_TITLES: dict[SectionKind, tuple[str, str, str]] = {
    "work": (mark("Position"), mark("Employer"), mark("Team")),
    "education": (mark("Degree"), mark("School"), mark("Grade")),
    "projects": (mark("Project"), mark("Made for"), mark("Role or tools")),
    "certificates": (mark("Certificate"), mark("Issuer"), mark("Number")),
    "custom": (mark("Title"), mark("Organisation"), mark("Detail")),
}


def entry_fields(entry: Entry, kind: SectionKind, language: Language) -> tuple[Field, ...]:
    """A summary or skills group has few fields, but any that an import has filled stays within reach."""
    title, organization, detail = _TITLES.get(kind, _TITLES["custom"])
    every = (
        text_field("title", mark("Group") if kind == "skills" else title),
        text_field("organization", organization),
        Field(
            mark("Dates"),
            lambda e: format_period(e, kind, "short", language),
            partial(date_fields, kind=kind),
            mark("Mar 2022 - Present"),
        ),
        text_field("location", mark("Location")),
        text_field("detail", detail),
        text_field("url", mark("Link")),
    )
    if kind in _TITLES:
        return every
    return tuple(field for field in every if field.show(entry) or (kind == "skills" and field is every[0]))
