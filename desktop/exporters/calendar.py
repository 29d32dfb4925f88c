"""Interviews and reminders as an iCalendar file."""

from collections.abc import Iterable
from datetime import UTC, timedelta

from icalendar import Alarm, Calendar, Event

from desktop.domain.application import APPOINTMENT_NAMES, Application, Appointment
from desktop.domain.base import now
from desktop.runtime.i18n import captioned, tr
from desktop.text.normalize import without_controls

_WARNING_BEFORE = {"interview": timedelta(hours=1), "reminder": timedelta(0)}


def write_calendar(appointments: Iterable[tuple[Application, Appointment]]) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Resume Agent//Applications//EN")
    calendar.add("version", "2.0")
    for application, appointment in appointments:
        calendar.add_component(_event(application, appointment))
    return bytes(calendar.to_ical())


def _event(application: Application, appointment: Appointment) -> Event:
    title = without_controls(captioned(tr(APPOINTMENT_NAMES[appointment.kind]), application.label))
    people = (", ".join(filter(None, person.model_dump().values())) for person in application.contacts)
    start = appointment.at.astimezone(UTC)
    event, alarm = Event(), Alarm()
    # The same id each time, so that a calendar updates the event instead of adding a second.
    event.add("uid", f"{appointment.id}@resume-agent")
    event.add("dtstamp", now())
    event.add("dtstart", start)
    event.add("dtend", start + timedelta(minutes=appointment.minutes))
    event.add("summary", title)
    event.add("description", without_controls("\n".join(filter(None, (appointment.note, *people, application.link)))))
    alarm.add("action", "DISPLAY")
    alarm.add("description", title)
    alarm.add("trigger", -_WARNING_BEFORE[appointment.kind])
    event.add_component(alarm)
    return event
