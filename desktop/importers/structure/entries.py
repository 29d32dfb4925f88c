"""A section's lines as entries: grouped, their headings taken apart, and each name given its field."""

import re
from typing import Any

from desktop.domain.resume import Entry, SectionKind
from desktop.importers.fragment import Fragment
from desktop.importers.line import Line
from desktop.importers.result import GUESSED, LIKELY, SURE, Ledger
from desktop.importers.structure.asides import Heading
from desktop.importers.structure.bullets import description_bullets
from desktop.importers.structure.employers import EntryParts, share_employers
from desktop.importers.structure.entry_names import complete_names, part_towns
from desktop.importers.structure.parts import split_headings
from desktop.importers.structure.regrouping import group_entries
from desktop.importers.structure.roles import assign_roles
from desktop.importers.structure.run_ins import split_run_ins
from desktop.text.language import has_han


def read_entries(lines: list[Line], kind: SectionKind, ledger: Ledger) -> list[Entry]:
    groups = group_entries(split_run_ins(lines, kind, ledger), kind)
    headings = split_headings([group.heads for group in groups], kind)
    for group, heading in zip(groups, headings, strict=True):
        complete_names(group, heading, kind)
    entries = list(map(EntryParts, groups, headings, assign_roles(headings, kind)))
    if kind == "work":
        part_towns(entries)
    if kind in {"work", "education"}:
        entries = share_employers(entries, kind)
    return [_entry(entry, kind, ledger) for entry in entries]


def _entry(found: EntryParts, kind: SectionKind, ledger: Ledger) -> Entry:
    roles, labelled, dates = found.roles, found.heading.labelled, [part for _, part in found.heading.periods]
    parts = {
        "title": roles.title,
        "organization": roles.organization,
        "detail": roles.detail + labelled.get("detail", []) + dates[1:] + labelled.get("url", [])[1:],
        "location": labelled.get("location", []),
        "url": labelled.get("url", [])[:1],
    }
    entry = Entry(
        **{name: join_parts(fragments) for name, fragments in parts.items()},
        **_date_fields(found.heading, kind),
        bullets=description_bullets(found.group.body, ledger),
    )
    for name, fragments in parts.items():
        ledger.note(entry.id, name, fragments, roles.confidence if name in {"title", "organization"} else LIKELY)
    ledger.note(entry.id, "dates", dates[:1], date_confidence(entry))
    return entry


def join_parts(parts: list[Fragment]) -> str:
    texts = [part.text for part in parts]
    if len(texts) == 2 and re.search(r" (?:in|of)$", texts[0]):
        return " ".join(texts)
    return (" " if all(map(has_han, texts)) else ", ").join(texts)


def _date_fields(heading: Heading, kind: SectionKind) -> dict[str, Any]:
    if not heading.periods:
        return {}
    period = heading.periods[0][0]
    start = "" if kind == "education" and not period.is_range else period.start
    return {"start": start, "end": period.end, "current": period.current, "date_text": period.wording}


def date_confidence(entry: Entry) -> float:
    backwards = entry.start and entry.end and entry.start[: len(entry.end)] > entry.end
    return GUESSED if backwards or not (entry.start or entry.end) else SURE
