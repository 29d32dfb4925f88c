"""Short ways to write applications."""

from datetime import date, datetime, time, timedelta

from desktop.domain.application import Application, Appointment, Move, Sending
from tests.support.applicants import NURSE_POSTING, resume_of


def ago(days):
    return date.today() - timedelta(days)


def application(company="Northwind", role="Nurse", **fields):
    """A status given as a keyword is a step in the history, that many days ago."""
    steps = [name for name in fields if name not in Application.model_fields]
    history = [Move(status=status, on=ago(fields.pop(status))) for status in steps]
    return Application(company=company, role=role, **({"history": history} if history else {}), **fields)


def appointment(kind, in_days, **fields):
    return Appointment(kind=kind, at=datetime.combine(ago(-in_days), time(14, 30)).astimezone(), **fields)


def sending(base="Main", score=70):
    return Sending(version_id="v", version_name="v", why="", base_id=base, base_name=base, score=score)


def send_as_nurse(services, files):
    """The tailored draft, and the application that it was sent for."""
    base = services.drafts.create(resume_of("nurse"), "Clinical")
    posting = services.postings.add(services.postings.parse(NURSE_POSTING).replace(company="St. Brigid Hospital"))
    draft = services.drafts.for_posting(base.id, posting)
    return draft, services.applications.record(services.versions.save(draft.id).id, posting.id, files)
