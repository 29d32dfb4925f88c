"""A job application: where it stands, who is involved, and what was sent."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Literal, Self

from pydantic import Field

from desktop.domain.base import Frozen, new_id, now
from desktop.runtime.i18n import mark, one_name, tr

Status = Literal["saved", "applied", "assessment", "interview", "offer", "rejected", "withdrawn"]
STATUS_NAMES: dict[Status, str] = {
    "saved": mark("Saved"),
    "applied": mark("Applied"),
    "assessment": mark("Assessment"),
    "interview": mark("Interview"),
    "offer": mark("Offer"),
    "rejected": mark("Rejected"),
    "withdrawn": mark("Withdrawn"),
}
# The way to a job, in order. The other two statuses end it.
STAGES: tuple[Status, ...] = ("saved", "applied", "assessment", "interview", "offer")

AppointmentKind = Literal["interview", "reminder"]
APPOINTMENT_NAMES: dict[AppointmentKind, str] = {"interview": mark("Interview"), "reminder": mark("Reminder")}
REMINDER_MINUTES = 15

# Offered while typing, so that the charts find equal words. Any other text will do.
CHANNELS = (mark("Referral"), mark("Company website"), mark("Recruiter"), mark("Job fair"))
REJECTION_REASONS = (
    mark("No reason given"),
    mark("Too little experience"),
    mark("A missing skill or licence"),
    mark("Salary"),
    mark("The position was filled or closed"),
)

# Where a search can find a word.
Place = Literal["names", "notes", "posting", "resume"]
PLACE_NAMES: dict[Place, str] = {
    "names": mark("company or role"),
    "notes": mark("notes"),
    "posting": mark("posting"),
    "resume": mark("sent resume"),
}


class Move(Frozen):
    status: Status
    on: date | None = None  # a spreadsheet may give a status without its day


class Person(Frozen):
    name: str = ""
    role: str = ""
    email: str = ""
    phone: str = ""


class Appointment(Frozen):
    id: str = Field(default_factory=new_id)
    kind: AppointmentKind
    at: datetime
    minutes: int = 60
    note: str = ""
    done: bool = False
    questions: str = ""  # that were asked in this round of interviews
    how_it_went: str = ""

    @property
    def on(self) -> date:
        return self.at.astimezone().date()


def rounds_of(appointments: Iterable[Appointment]) -> list[Appointment]:
    return sorted((each for each in appointments if each.kind == "interview"), key=lambda each: each.at.timestamp())


class Sending(Frozen):
    """One resume as it was sent for an application: its version, its files and its score. It never changes."""

    id: str = Field(default_factory=new_id)
    at: datetime = Field(default_factory=now)
    version_id: str  # empty once the resume is deleted for good
    version_name: str
    why: str
    base_id: str  # the base resume that the version descends from
    base_name: str
    score: int | None = None  # against the posting, on that day
    files: tuple[str, ...] = ()  # their names; the service gives the bytes


class Application(Frozen):
    id: str = Field(default_factory=new_id)
    created_at: datetime = Field(default_factory=now)
    company: str = ""
    role: str = ""
    location: str = ""
    link: str = ""
    salary: str = ""
    channel: str = ""  # how it was sent: a job site, a referral
    rejection_reason: str = ""
    notes: str = ""
    posting_id: str | None = None
    posting_text: str = ""
    history: tuple[Move, ...] = Field(default_factory=lambda: (Move(status="saved", on=date.today()),), min_length=1)
    contacts: tuple[Person, ...] = ()
    appointments: tuple[Appointment, ...] = ()
    followed_up_on: date | None = None
    snoozed_until: date | None = None
    sendings: tuple[Sending, ...] = ()  # oldest first

    @property
    def label(self) -> str:
        return one_name(self.company, self.role) or tr("Untitled application")

    @property
    def status(self) -> Status:
        return self.history[-1].status

    @property
    def is_open(self) -> bool:
        return self.status in STAGES

    @property
    def version_id(self) -> str | None:
        """The version that was sent last, unless it has been deleted."""
        return (self.sendings[-1].version_id or None) if self.sendings else None

    @property
    def applied_on(self) -> date | None:
        return next((move.on for move in self.history if move.status == "applied"), None)

    @property
    def moved_on(self) -> date | None:
        """The last day on which it is known to have moved."""
        return max((move.on for move in self.history if move.on), default=None)

    def reached(self, stage: Status) -> bool:
        """Whether it ever got this far. Only someone who applied can be rejected."""
        statuses = ("applied" if move.status == "rejected" else move.status for move in self.history)
        return any(status in STAGES[STAGES.index(stage) :] for status in statuses)

    def moved(self, status: Status, on: date) -> Self:
        """Going straight back to where it stood earlier the same day takes the slip out of the history."""
        if status == self.status:
            return self
        history = self.history
        if len(history) > 1 and history[-2].status == status and history[-1].on == on:
            return self.replace(history=history[:-1])
        return self.replace(history=(*history, Move(status=status, on=on)))
