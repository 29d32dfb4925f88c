"""Moving applications in and out: spreadsheets and calendars."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from desktop.analysis.tracking.follow_ups import follow_ups
from desktop.domain.application import STATUS_NAMES, Application
from desktop.exporters.tracker import write_tracker
from desktop.importers.tracker.days import DateOrder
from desktop.importers.tracker.read import Statuses, read_tracker
from desktop.runtime.errors import UserError
from desktop.runtime.files import read_bytes, write_atomically
from desktop.runtime.i18n import tr
from desktop.services.applications import ApplicationService


class TrackerImport(NamedTuple):
    added: list[Application]
    already_there: int
    warnings: list[str]

    @property
    def summary(self) -> str:
        return tr("Imported: {added}. Already here: {known}.", added=len(self.added), known=self.already_there)


def unknown_statuses(path: Path, order: DateOrder | None = None) -> Statuses:
    """The sheet's statuses in unknown words, and how each would be read."""
    return read_tracker(read_bytes(path), date.today(), order).guesses


def import_tracker(
    applications: ApplicationService, path: Path, order: DateOrder | None = None, statuses: Statuses | None = None
) -> TrackerImport:
    tracker = read_tracker(read_bytes(path), date.today(), order, statuses)
    new, known = applications.add_new(tracker.applications)
    for row, here in known:
        if here.status != row.status:
            tracker.warnings.append(
                tr(
                    "{name} is already here as {status}, and stays so. The file says {other}.",
                    name=here.label,
                    status=tr(STATUS_NAMES[here.status]),
                    other=tr(STATUS_NAMES[row.status]),
                )
            )
    return TrackerImport(new, len(known), tracker.warnings)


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
