"""LinkedIn's data export: a ZIP of CSV files, one for each part of a profile."""

import csv
import io
import re
from pathlib import PurePath
from typing import NamedTuple
from zipfile import ZipFile

from desktop.domain.resume import DEFAULT_TITLES, Bullet, Contact, Entry, Resume, Section, SectionKind
from desktop.importers import limits
from desktop.importers.characters import BULLETS
from desktop.importers.dates import year_month
from desktop.importers.formats import text_of
from desktop.importers.result import Imported
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.text.contacts import LINK
from desktop.text.language import has_han, language_of

Row = dict[str, str]


class _Part(NamedTuple):
    file: str
    kind: SectionKind
    title: str = ""  # the kind's usual one if empty


_PARTS = (
    _Part("positions", "work"),
    _Part("education", "education"),
    _Part("projects", "projects"),
    _Part("certifications", "certificates"),
    _Part("volunteering", "custom", "Volunteering"),
    _Part("honors", "custom", "Honors"),
    _Part("publications", "custom", "Publications"),
    _Part("patents", "custom", "Patents"),
    _Part("courses", "custom", "Courses"),
)
_COLUMNS = {
    "title": ("title", "degree name", "role", "name"),
    "organization": ("company name", "school name", "authority", "publisher", "issuer"),
    "location": ("location",),
    "detail": ("license number", "cause", "number"),
    "url": ("url",),
    "start": ("started on", "start date", "issued on", "published on"),
    "end": ("finished on", "end date"),
}
_BREAK = re.compile(rf"\s*[\r\n]\s*(?:[{BULLETS}*-] *)?|^[{BULLETS}*-] *|\s+[•●▪] *")


def read_linkedin(archive: ZipFile) -> Imported:
    profile = next(iter(_rows(archive, "profile")), {})
    tables = {part: _rows(archive, part.file) for part in _PARTS}
    language = language_of(" ".join(text for row in [profile, *tables[_PARTS[0]]] for text in row.values()))
    spoken = [
        f"{row['name']} ({row['proficiency']})" if row.get("proficiency") else row.get("name", "")
        for row in _rows(archive, "languages")
    ]
    parts = [
        (_Part("profile", "summary"), _list_of(_BREAK.split(profile.get("summary", "")))),
        *((part, [_entry(row, part.kind) for row in rows]) for part, rows in tables.items()),
        (_Part("skills", "skills"), _list_of([row.get("name", "") for row in _rows(archive, "skills")])),
        (_Part("languages", "skills", "Languages"), _list_of(spoken)),
    ]
    sections = tuple(
        Section(kind=part.kind, title=part.title or DEFAULT_TITLES[language][part.kind], entries=tuple(entries))
        for part, entries in parts
        if entries
    )
    return Imported(Resume(language=language, contact=_contact(archive, profile), sections=sections))


def _rows(archive: ZipFile, stem: str) -> list[Row]:
    member = next((name for name in archive.namelist() if PurePath(name).name.lower() == f"{stem}.csv"), None)
    data = archive.read(member) if member else b""
    if not data.strip():
        return []
    limits.check_characters(len(text := text_of(data)))
    try:
        header, *rows = (row for row in csv.reader(io.StringIO(text, newline="")) if any(row))
    except (csv.Error, ValueError) as error:
        raise UserError(tr("{name} in this export is damaged. Download the export again.", name=member)) from error
    return [{name.strip().lower(): cell.strip() for name, cell in zip(header, row, strict=False)} for row in rows]


def _contact(archive: ZipFile, profile: Row) -> Contact:
    given, family = profile.get("first name", ""), profile.get("last name", "")
    name, _, credentials = (family + given if has_han(family) else f"{given} {family}").partition(",")
    emails = sorted(_rows(archive, "email addresses"), key=lambda row: row.get("primary") != "Yes")
    return Contact(
        name=name.strip(),
        credentials=credentials.strip(),
        headline=profile.get("headline", ""),
        email=emails[0].get("email address", "") if emails else "",
        phone=next((row["number"] for row in _rows(archive, "phonenumbers") if row.get("number")), ""),
        location=profile.get("geo location", ""),
        links=tuple(link.rstrip("]") for link in LINK.findall(profile.get("websites", ""))),
    )


def _list_of(texts: list[str]) -> list[Entry]:
    bullets = tuple(Bullet(text=text) for text in texts if text)
    return [Entry(bullets=bullets)] if bullets else []


def _entry(row: Row, kind: SectionKind) -> Entry:
    values = {field: next(filter(None, map(row.get, names)), "") for field, names in _COLUMNS.items()}
    start, end = year_month(values["start"]), year_month(values["end"])
    texts = [text for name in ("description", "notes", "activities") for text in _BREAK.split(row.get(name, ""))]
    bullets = [Bullet(text=text) for text in texts if text]
    current = bool(start) and not end and "finished on" in row and kind != "certificates"
    return Entry.model_validate(values | {"start": start, "end": end, "current": current, "bullets": bullets})
