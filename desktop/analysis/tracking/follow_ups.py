"""What needs doing: reminders, interviews, and employers who have gone quiet."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from desktop.domain.application import Application, Appointment, Status

# Days of silence after which it is usual to ask.
PATIENCE: dict[Status, int] = {"applied": 10, "assessment": 7, "interview": 7}
# Past this, silence is the answer.
GIVE_UP_DAYS = 60


class FollowUp(NamedTuple):
    on: date
    application: Application
    appointment: Appointment | None = None  # None if it is the silence that calls for it
    quiet_since: date | None = None


def follow_ups(applications: Iterable[Application], today: date) -> list[FollowUp]:
    """Earliest first. Those up to today are due; the rest are appointments to come."""
    found = (each for application in applications for each in _of(application, today))
    return sorted(found, key=lambda each: (each.on, each.appointment.at.timestamp() if each.appointment else 0))


def _of(application: Application, today: date) -> Iterator[FollowUp]:
    pending = [
        each
        for each in application.appointments
        if not each.done and (each.kind == "reminder" or (each.on >= today and application.is_open))
    ]
    # An interview takes place whether or not the application is snoozed.
    wakes = application.snoozed_until or date.min
    for each in pending:
        yield FollowUp(max(each.on, wakes) if each.kind == "reminder" else each.on, application, each)
    if pending or application.status not in PATIENCE:
        return
    interviews = (each.on for each in application.appointments if each.kind == "interview")
    heard = max(filter(None, (application.moved_on, *interviews)), default=None)
    if heard is None or (today - max(heard, wakes)).days > GIVE_UP_DAYS:
        return
    due = max(heard, application.followed_up_on or heard) + timedelta(PATIENCE[application.status])
    if (due := max(due, wakes)) <= today:
        yield FollowUp(due, application, quiet_since=heard)
