"""Moving applications in and out: spreadsheets and calendars."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from desktop.analysis.tracking.duplicates import job_key
from desktop.analysis.tracking.follow_ups import follow_ups
from desktop.domain.application import STATUS_NAMES, Application
from desktop.exporters.tracker import write_tracker
from desktop.importers.tracker.days import DateOrder
from desktop.importers.tracker.read import read_tracker
from desktop.runtime.errors import UserError
from desktop.runtime.files import read_bytes, write_atomically
from desktop.runtime.i18n import tr
from desktop.services.applications import ApplicationService


class Imported(NamedTuple):
    added: list[Application]
    already_there: int
    warnings: list[str]

    @property
    def summary(self) -> str:
        return tr("Imported: {added}. Already here: {known}.", added=len(self.added), known=self.already_there)


def import_tracker(applications: ApplicationService, path: Path, order: DateOrder | None = None) -> Imported:
    """A row is already there if an application has its company, role, location and day of applying."""

    def identity(application: Application) -> object:
        return job_key(application), application.location.casefold(), application.applied_on

    tracker = read_tracker(read_bytes(path), date.today(), order)
    known = {identity(each): each for each in applications.all()}
    new = [each for each in tracker.applications if identity(each) not in known]
    applications.add(new)
    for row in tracker.applications:
        if (here := known.get(identity(row))) and here.status != row.status:
            tracker.warnings.append(
                tr(
                    "{name} is already here as {status}, and stays so. The file says {other}.",
                    name=here.label,
                    status=tr(STATUS_NAMES[here.status]),
                    other=tr(STATUS_NAMES[row.status]),
                )
            )
    return Imported(new, len(tracker.applications) - len(new), tracker.warnings)


def export_tracker(applications: Sequence[Application], path: Path) -> None:
    write_atomically(path, write_tracker(applications))


def export_calendar(applications: Sequence[Application], path: Path) -> int:
    """Writes the interviews to come and the open reminders, and returns how many."""
    from desktop.exporters.calendar import write_calendar

    pending = [
        (each.application, each.appointment) for each in follow_ups(applications, date.today()) if each.appointment
    ]
    if not pending:
        raise UserError(tr("There is no interview or reminder to export. Add one to an application first."))
    write_atomically(path, write_calendar(pending))
    return len(pending)
