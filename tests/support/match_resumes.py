"""Short ways to write a fictional resume and posting."""

from datetime import date

from desktop.domain.posting import Posting, Requirement
from desktop.domain.resume import Bullet, Contact, Entry, Resume, Section

TODAY = date(2026, 6, 15)
FILLER = "Kept the weekly handover notes tidy and answered visitors' questions at the busy front gate each morning"


def job(title, *bullets, start="2020-01", end="", **fields):
    bullets = tuple(Bullet(text=text) for text in bullets)
    return Entry(title=title, start=start, end=end, current=not end, bullets=bullets, **fields)


def resume_of(*jobs, skills=(), **others):
    sections = {"work": jobs, "skills": [Entry(bullets=tuple(Bullet(text=s) for s in skills))], **others}
    return Resume(
        contact=Contact(name="Ada Quill"),
        sections=tuple(Section(kind=kind, entries=tuple(entries)) for kind, entries in sections.items()),
    )


def posting_of(title, *wanted, **fields):
    requirements = tuple(Requirement(text=w, terms=(w,)) if isinstance(w, str) else w for w in wanted)
    return Posting(text="", title=title, requirements=requirements, **fields)


def engineer():
    return resume_of(
        job("Software Engineer", "Built a Python service on PostgreSQL for 4 teams", FILLER), skills=["Terraform"]
    )
