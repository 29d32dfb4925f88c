"""An entry's dates, in the language of the resume whatever the language of the window."""

from desktop.domain.design import DateFormat
from desktop.domain.resume import Entry, SectionKind
from desktop.text.dates import MONTHS
from desktop.text.language import Language

_PRESENT: dict[Language, str] = {"en": "Present", "zh": "至今"}
_EXPIRES: dict[Language, str] = {"en": "Expires {}", "zh": "有效期至 {}"}


def format_date(value: str, date_format: DateFormat, language: Language) -> str:
    year, _, month = value.partition("-")
    if not month or date_format == "year":
        return year
    if date_format == "numeric":
        return f"{month}/{year}" if language == "en" else f"{year}/{month}"
    if date_format == "dotted":
        return f"{year}.{month}"
    if language == "zh":
        return f"{year}年{int(month)}月"
    name = MONTHS[int(month) - 1]
    return f"{name[:3] if date_format == 'short' else name} {year}"


def format_period(entry: Entry, kind: SectionKind, date_format: DateFormat, language: Language) -> str:
    if entry.date_text.strip():
        return entry.date_text
    start = format_date(entry.start, date_format, language)
    end = _PRESENT[language] if entry.current else format_date(entry.end, date_format, language)
    if kind == "certificates" and entry.end and not start and not entry.current:
        return _EXPIRES[language].format(end)
    return " – ".join(dict.fromkeys(filter(None, (start, end))))
