"""Applications as a CSV file that a spreadsheet opens as text."""

import csv
import io
import re
from collections.abc import Iterable

from desktop.domain.application import STATUS_NAMES, Application
from desktop.runtime.i18n import mark, tr

HEADINGS = {
    "company": mark("Company"),
    "role": mark("Role"),
    "status": mark("Status"),
    "applied": mark("Date applied"),
    "reminder": mark("Follow-up date"),
    "location": mark("Location"),
    "salary": mark("Salary"),
    "link": mark("Link"),
    "contacts": mark("Contacts"),
    "notes": mark("Notes"),
    "history": mark("Status history"),
    "resume": mark("Resume sent"),
    "score": mark("Match score"),
    "posting_text": mark("Posting"),
    "channel": mark("Channel"),
    "rejection_reason": mark("Why rejected"),
}
# Excel breaks the row at a cell of over 32,767 characters.
LONGEST_CELL = 32_000

# What a spreadsheet would run, or would turn into a date or a rounded number.
_RISKY = r"[\s']*[=+\-@＝＋－＠]|(?:\d{1,2}[-/]\d+|0\d+|\d{12,})$"
# Where the list separator is a semicolon, Excel cuts a cell at these marks, whatever the quotes say.
_RISKY_INSIDE = r" *(?:=|[+\-@]\S)"
_GUARD_GOES = re.compile(rf"^(?='*(?:{_RISKY}))|(?<=[;\t\n\r])(?='*{_RISKY_INSIDE})")
_GUARD = re.compile(rf"^'(?='*(?:{_RISKY}))|(?<=[;\t\n\r])'(?='*{_RISKY_INSIDE})")


def guarded(cell: str) -> str:
    return _GUARD_GOES.sub("'", cell)


def unguarded(cell: str) -> str:
    return _GUARD.sub("", cell)


def write_tracker(applications: Iterable[Application]) -> bytes:
    sheet = io.StringIO(newline="")
    writer = csv.DictWriter(sheet, HEADINGS)
    writer.writerow({key: tr(heading) for key, heading in HEADINGS.items()})
    for application in applications:
        writer.writerow({key: guarded(cell)[:LONGEST_CELL] for key, cell in _cells(application).items()})
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    return sheet.getvalue().encode("utf-8-sig")


def _cells(application: Application) -> dict[str, str]:
    sent = application.sendings[-1] if application.sendings else None
    reminders = [each.on for each in application.appointments if each.kind == "reminder" and not each.done]
    people = (" | ".join(person.model_dump().values()).rstrip(" |") for person in application.contacts)
    return {
        **{key: getattr(application, key) for key in HEADINGS if key in Application.model_fields},
        "status": tr(STATUS_NAMES[application.status]),
        "applied": str(application.applied_on or ""),
        "reminder": str(min(reminders, default="")),
        "contacts": "\n".join(people),
        "history": "; ".join(f"{move.status} {move.on or ''}".strip() for move in application.history),
        "resume": sent.version_name if sent else "",
        "score": str(sent.score) if sent and sent.score is not None else "",
    }
