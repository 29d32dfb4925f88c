"""A resume cut into the fields that application forms ask for."""

from typing import NamedTuple

from desktop.domain.resume import Contact, Entry, Resume, Section, SectionKind
from desktop.runtime.i18n import mark, tr
from desktop.text.emphasis import plain

Field = tuple[str, str]
_ENTRY_NAMES: dict[SectionKind, tuple[str, str]] = {
    "work": (mark("Position"), mark("Employer")),
    "education": (mark("Degree"), mark("School")),
    "certificates": (mark("Name"), mark("Issuer")),
}


class FieldGroup(NamedTuple):
    title: str
    fields: list[Field]


def form_fields(resume: Resume) -> list[FieldGroup]:
    """Without what is hidden or empty."""
    groups = [FieldGroup(tr("Contact"), _contact(resume.contact))]
    for section in resume.visible().sections:
        groups += _section(section)
    filled = (FieldGroup(title, [field for field in fields if field[1]]) for title, fields in groups)
    return [group for group in filled if group.fields]


def _contact(contact: Contact) -> list[Field]:
    return [
        (tr("Full name"), contact.name),
        (tr("Headline"), contact.headline),
        (tr("Email"), contact.email),
        (tr("Phone"), contact.phone),
        (tr("Location"), contact.location),
        *((tr("Link"), link) for link in contact.links),
        *((detail.label, detail.value) for detail in contact.details),
    ]


def _section(section: Section) -> list[FieldGroup]:
    if section.kind in ("summary", "skills"):
        texts = [plain(bullet.text) for entry in section.entries for bullet in entry.bullets]
        return [FieldGroup(section.title, [(section.title, (", " if section.kind == "skills" else "\n").join(texts))])]
    return [FieldGroup(entry.label or section.title, _entry(entry, section.kind)) for entry in section.entries]


def _entry(entry: Entry, kind: SectionKind) -> list[Field]:
    title, organization = _ENTRY_NAMES.get(kind, (mark("Name"), mark("Organization")))
    return [
        (tr(title), entry.title),
        (tr(organization), entry.organization),
        (tr("Location"), entry.location),
        (tr("Detail"), entry.detail),
        (tr("Link"), entry.url),
        (tr("Start"), entry.start),
        (tr("End"), entry.end),
        (tr("Dates"), entry.date_text),
        (tr("Description"), "\n".join(f"- {plain(bullet.text)}" for bullet in entry.bullets)),
    ]
