"""A saved job page as text. Most sites describe the job for search engines, as a schema.org JobPosting in JSON-LD."""

import json
import re
from contextlib import suppress
from html import unescape
from typing import Any

from desktop.importers.readers.html import html_to_text

_SCRIPT = re.compile(r"(?is)<script[^<>]*application/ld\+json[^<>]*>(.*?)(?:</script>|\Z)")
_SECTIONS = {
    "responsibilities": "Responsibilities",
    "qualifications": "Qualifications",
    "skills": "Skills",
    "experienceRequirements": "Experience",
    "educationRequirements": "Education",
}


def job_page_text(html: str) -> str:
    """That description has none of the page's clutter, and is there even if scripts draw the page."""
    job = next(iter(_job_postings(html)), None)
    if job is None:
        return html_to_text(html, marks=False)
    address = _field(job, "jobLocation", "address")
    place = ", ".join(filter(None, (_text(_field(address, part)) for part in ("addressLocality", "addressRegion"))))
    facts = {
        "Job title": _text(job.get("title")),
        "Company": _text(_field(job, "hiringOrganization", "name") or job.get("hiringOrganization")),
        "Location": place or _text(address),
        "Salary": _salary(job.get("baseSalary")),
    }
    description = _text(job["description"])
    sections = ((heading, _text(job.get(key))) for key, heading in _SECTIONS.items())
    added = (f"{heading}:\n{text}" for heading, text in sections if text not in description)
    return "\n".join((*(f"{label}: {value}" for label, value in facts.items() if value), description, *added))


def _job_postings(html: str) -> list[dict[str, Any]]:
    objects: list[dict[str, Any]] = []

    def note(found: dict[str, Any]) -> dict[str, Any]:
        objects.append(found)
        return found

    for script in _SCRIPT.findall(html):
        with suppress(ValueError, RecursionError):  # the visible page is read instead
            json.loads(script, strict=False, object_hook=note)
    return [found for found in objects if "JobPosting" in str(found.get("@type")) and _text(found.get("description"))]


def _field(value: Any, *path: str) -> Any:
    """Any value may also be a list, of which the first counts."""
    for key in path:
        value = value[0] if isinstance(value, list) and value else value
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(filter(None, map(_text, value)))
    markup = unescape(value) if isinstance(value, str) else ""
    return html_to_text(markup, marks=False) if re.search(r"</\w+>|<br", markup) else markup.strip()


def _salary(salary: Any) -> str:
    amounts = [_field(salary, "value", key) for key in ("minValue", "maxValue")]
    amounts = amounts if any(amounts) else [_field(salary, "value", "value") or _field(salary, "value")]
    printed = " - ".join(str(amount) for amount in amounts if amount and isinstance(amount, str | int | float))
    unit = _text(_field(salary, "value", "unitText")).lower()
    return printed and f"{_text(_field(salary, 'currency'))} {printed}{f' per {unit}' if unit else ''}".strip()
