"""JSON Resume (jsonresume.org). What its schema has no place for goes under extra keys, so nothing is lost."""

from typing import Any

from desktop.domain.original import ORIGINAL_TEMPLATE
from desktop.domain.resume import Contact, Entry, Resume, Section, SectionKind
from desktop.exporters.layout.runs import link_target
from desktop.text.emphasis import plain

Json = dict[str, Any]

# A summary has no list: its paragraphs are `basics.summary`.
LIST_KEYS: dict[SectionKind, str] = {
    "work": "work",
    "education": "education",
    "projects": "projects",
    "skills": "skills",
    "certificates": "certificates",
    "custom": "other",
}
_USUAL_KEYS = {
    "title": "name",
    "organization": "organization",
    "location": "location",
    "detail": "description",
    "url": "url",
    "start": "startDate",
    "end": "endDate",
    "current": "current",
    "date_text": "dateText",
    "bullets": "highlights",
}
# From an entry's fields to the schema's names.
ENTRY_KEYS: dict[SectionKind, dict[str, str]] = {
    "work": _USUAL_KEYS | {"title": "position", "organization": "name"},
    "education": _USUAL_KEYS | {"title": "studyType", "organization": "institution", "detail": "score"},
    "projects": _USUAL_KEYS | {"organization": "entity"},
    "skills": _USUAL_KEYS | {"bullets": "keywords"},
    "certificates": _USUAL_KEYS | {"organization": "issuer", "detail": "number", "start": "date", "end": "expires"},
    "custom": _USUAL_KEYS,
}


def to_json_resume(resume: Resume) -> Json:
    """`meta.sections` gives the order and titles, and how many entries of its list each section takes.

    Texts stand as they are printed. `meta.emphasis` repeats those that have bold or italic words, with their marks.
    """
    resume = resume.visible()
    lists: dict[str, list[Json]] = {}
    paragraphs: list[str] = []
    outline: list[Json] = []
    for section in resume.sections:
        if _is_prose(section):
            added = [" ".join(plain(bullet.text).split()) for entry in section.entries for bullet in entry.bullets]
            paragraphs += added
            key, count = "summary", len(added)
        else:
            kind: SectionKind = "custom" if section.kind == "summary" else section.kind
            named = {"section": section.title} if kind == "custom" else {}
            entries = [named | fields for entry in section.entries if (fields := _entry(entry, kind))]
            key, count = LIST_KEYS[kind], len(entries)
            lists.setdefault(key, []).extend(entries)
        if count:
            outline.append({"key": key, "kind": section.kind, "title": section.title, "count": count})
    design = resume.design.model_dump(exclude={"id", "original"}, exclude_none=True)
    if design.get("template") == ORIGINAL_TEMPLATE:
        del design["template"]  # the Word file does not come along
    emphasis = [text for passage in resume.passages() if plain(text := passage.bullet.text) != text]
    return {
        "basics": _basics(resume.contact, "\n\n".join(paragraphs)),
        **_filled(lists),
        "meta": _filled({"language": resume.language, "sections": outline, "design": design, "emphasis": emphasis}),
    }


def _is_prose(section: Section) -> bool:
    return section.kind == "summary" and all(_entry(e, "custom").keys() <= {"highlights"} for e in section.entries)


def _basics(contact: Contact, summary: str) -> Json:
    return _filled(
        {
            "name": contact.name,
            "credentials": contact.credentials,
            "label": contact.headline,
            "email": contact.email,
            "phone": contact.phone,
            "location": _filled({"address": contact.location}),
            "profiles": [_filled(_link(link)) for link in contact.links],
            "details": [detail.model_dump() for detail in contact.details],
            "summary": summary,
            "image": contact.photo and f"data:image/jpeg;base64,{contact.photo}",
        }
    )


def _entry(entry: Entry, kind: SectionKind) -> Json:
    values = dict(entry) | {
        "bullets": [plain(b.text) for b in entry.bullets],
        "end": "" if entry.current else entry.end,
    }
    return _filled({key: values[field] for field, key in ENTRY_KEYS[kind].items()} | _link(entry.url))


def _link(text: str) -> Json:
    """The schema wants a URI. Where the resume prints something else, such as "example.com/ada", that is `urlText`."""
    uri = link_target(text)
    return {"url": uri, "urlText": text if uri != text else ""}


def _filled(values: Json) -> Json:
    return {key: value for key, value in values.items() if value}
