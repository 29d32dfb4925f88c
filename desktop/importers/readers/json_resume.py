"""JSON Resume (jsonresume.org), ours or anyone's."""

import base64
import binascii
import re
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import ValidationError

from desktop.domain.design import Design
from desktop.domain.resume import DEFAULT_TITLES, Bullet, Contact, Detail, Entry, Resume, Section, SectionKind
from desktop.exporters.json_resume import ENTRY_KEYS, LIST_KEYS
from desktop.importers import limits
from desktop.importers.dates import date_fields, is_now
from desktop.importers.readers.lenient_json import load_json
from desktop.importers.result import Imported, Leftover
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.language import Language, language_of

Json = dict[str, Any]

_KINDS: dict[str, SectionKind] = {key: kind for kind, key in LIST_KEYS.items()} | {"languages": "skills"}
# Other names that the schema, now or in an older version, has for an entry's fields.
_OTHER_KEYS = {
    "title": ("position", "title", "language"),
    "organization": ("company", "organization", "awarder", "publisher"),
    "detail": ("gpa", "fluency", "level", "roles"),
    "url": ("website",),
    "start": ("date", "releasedate"),
}
_TEXT_KEYS = ("summary", "reference", "highlights", "courses", "keywords")
_NOT_CONTENT = {"$schema", "meta", "basics"}
_LONGEST_DETAIL = 40
_PLACE_KEYS = ("address", "city", "region", "postalcode", "countrycode")


def read_json_resume(text: str) -> Imported:
    data = _load(text)
    basics, meta = _object(data.get("basics")), _object(data.get("meta"))
    language: Language = (
        meta["language"] if meta.get("language") in ("en", "zh") else language_of(" ".join(_texts(data)))
    )
    lists = {"summary": [{"highlights": p} for p in _paragraphs(basics.pop("summary", None))]}
    lists |= {key: _items(value) for key, value in data.items() if key not in _NOT_CONTENT}
    unplaced = [text for item in lists.pop("unplaced", []) for text in _texts(item)]
    sections = [*_outlined_sections(lists, meta), *_other_sections(lists, language)]
    marks = {plain(text): text for text in _texts(meta.get("emphasis"))}
    filled = tuple(_with_emphasis(section, marks) for section in sections if section.entries)
    resume = Resume(language=language, contact=_contact(basics), design=_design(meta), sections=filled)
    return Imported(resume, leftovers=tuple(Leftover(text) for text in [*unplaced, *_texts(basics)]))


def _outlined_sections(lists: dict[str, list[Json]], meta: Json) -> Iterator[Section]:
    """Those that our own export lists. Their items are taken out of `lists`."""
    for part in map(_object, _list(meta.get("sections"))):
        key, count = _text(part.get("key")), part.get("count")
        if key in lists and isinstance(count, int) and part.get("kind") in get_args(SectionKind):
            yield _section(key, part["kind"], _text(part.get("title")), lists[key][:count])
            del lists[key][:count]


def _other_sections(lists: dict[str, list[Json]], language: Language) -> Iterator[Section]:
    for key, items in lists.items():
        kind = "summary" if key == "summary" else _KINDS.get(key, "custom")
        usual = DEFAULT_TITLES[language][kind] if LIST_KEYS.get(kind, "summary") == key else key.capitalize()
        for title in dict.fromkeys(_text(item.get("section")) for item in items):
            yield _section(key, kind, title or usual, [item for item in items if _text(item.get("section")) == title])


def _with_emphasis(section: Section, marks: dict[str, str]) -> Section:
    def restored(entry: Entry) -> Entry:
        return entry.replace(bullets=tuple(b.replace(text=marks.get(b.text, b.text)) for b in entry.bullets))

    return section.replace(entries=tuple(map(restored, section.entries)))


def _load(text: str) -> Json:
    limits.check_characters(len(re.sub(r'"data:image/[^"]*"', "", text)))
    data = load_json(text)
    if not isinstance(data, dict) or not data.keys() & {"basics", *_KINDS}:
        raise UserError(tr("This JSON file is not a JSON Resume. Choose another file."))
    return data


def _object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _items(value: object) -> list[Json]:
    return [item if isinstance(item, dict) else {"name": item} for item in _list(value)]


def _texts(value: object) -> Iterator[str]:
    """Every text inside a value of any shape."""
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)
    elif value is not None and not isinstance(value, bool) and str(value).strip():
        yield str(value).strip()


def _text(value: object) -> str:
    return " ".join(", ".join(_texts(value)).split())


def _paragraphs(value: object) -> list[str]:
    return [line.strip() for text in _texts(value) for line in text.splitlines() if line.strip()]


def _contact(basics: Json) -> Contact:
    """Takes what it uses out of `basics`."""
    place = basics.pop("location", None)
    profiles = _items(basics.pop("profiles", None))
    links = [_text(basics.pop(key, None)) for key in ("url", "website")] + [
        _text(p.get("urltext") or p.get("url")) for p in profiles
    ]
    details = [(d.get("label"), d.get("value")) for d in _items(basics.pop("details", None))]
    details += [(p.get("network"), p.get("username") or p.get("name")) for p in profiles if not _text(p.get("url"))]
    return Contact(
        name=_text(basics.pop("name", None)),
        credentials=_text(basics.pop("credentials", None)),
        headline=_text(basics.pop("label", None)),
        email=_text(basics.pop("email", None)),
        phone=_text(basics.pop("phone", None)),
        location=_text([place.get(key) for key in _PLACE_KEYS] if isinstance(place, dict) else place),
        links=tuple(dict.fromkeys(filter(None, links))),
        details=tuple(Detail(label=_text(label), value=_text(value)) for label, value in details if _text(value)),
        photo=_photo(_text(basics.pop("image", None))),
    )


def _photo(image: str) -> str:
    """Only a picture that is in the file: an address is never fetched."""
    head, _, encoded = image.partition(";base64,")
    try:
        data = base64.b64decode(encoded, validate=True)
    except (binascii.Error, ValueError):
        return ""
    if head == "data:image/jpeg" or not data:
        return encoded
    from desktop.importers.readers.photo import encode_photo

    return encode_photo(data)


def _design(meta: Json) -> Design:
    try:
        return Design.model_validate(meta.get("design", {}))
    except ValidationError:
        return Design()


def _section(key: str, kind: SectionKind, title: str, items: list[Json]) -> Section:
    entries = [_entry(dict(item), _KINDS.get(key, "custom")) for item in items if _text(item)]
    if key == "summary" and entries:
        entries = [Entry(bullets=tuple(bullet for entry in entries for bullet in entry.bullets))]
    return Section(kind=kind, title=title, entries=tuple(entries))


def _entry(item: Json, kind: SectionKind) -> Entry:
    """A value under a key that is not known becomes a bullet, so nothing is lost."""
    item.pop("section", None)
    prose = [paragraph for key in _TEXT_KEYS for paragraph in _paragraphs(item.pop(key, None))]
    current = item.pop("current", None)
    values = {name: _text(item.pop(key.casefold(), None)) for name, key in ENTRY_KEYS[kind].items()}
    values["url"] = _text(item.pop("urltext", None)) or values["url"]
    for name, keys in _OTHER_KEYS.items():
        values[name] = values[name] or next((_text(item.pop(key)) for key in keys if key in item), "")
    values["title"] = ", ".join(filter(None, (values["title"], _text(item.pop("area", None)))))
    if values["detail"].endswith((".", "。")) and len(values["detail"]) > _LONGEST_DETAIL:
        prose.insert(0, values.pop("detail"))
    prose += [text for value in item.values() if (text := _text(value))]
    dates = _dates(values["start"], values["end"], values["date_text"])
    # The schema has no word for "present": a job without an end goes on.
    open_ended = kind == "work" and current is None and bool(values["start"]) and not values["end"]
    dates["current"] = dates["current"] or current is True or open_ended
    return Entry.model_validate(values | dates | {"bullets": [Bullet(text=text) for text in prose]})


def _dates(start: str, end: str, wording: str) -> Json:
    first, last = (date_fields(re.sub(r"T\d\d:.*", "", text)) for text in (start, end))
    unread = first["date_text"] or (last["date_text"] and not is_now(end))
    if unread and not wording and not (together := date_fields(f"{start} – {end}"))["date_text"] and end:
        return together  # one end tells the other's day from its month
    return {
        "start": first["start"],
        "end": last["end"],
        "current": is_now(end),
        "date_text": wording or (" – ".join(filter(None, (start, end))) if unread else ""),
    }
