"""How fast the Jobs page opens and searches with 600 applications and 5,000 versions."""

import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from desktop.domain.application import Application, Move, Sending, Status
from desktop.domain.base import new_id, now
from desktop.domain.draft import Version
from desktop.domain.resume import Bullet, Contact, Entry, Resume, Section
from desktop.memory.applications import ApplicationRepository
from desktop.memory.versions import VersionRepository
from desktop.services.startup import Services
from desktop.ui.look import dress
from desktop.ui.pages.jobs.page import JobsPage
from desktop.ui.theme import apply_theme
from desktop.ui.workspace import Workspace

APPLICATIONS, VERSIONS, LIMIT_MS, REPEATS = 600, 5_000, 200, 5
QUERIES = ("northwind", "no", "C++", "R", "数据分析", "patient budget audit", '"senior nurse"', "reconcil", "zzzz")
_FIRSTS = ("Northwind", "Larkspur", "Bluefin", "Harrow", "Juniper", "Kestrel", "Meridian", "Oakhurst", "星河", "青禾")
_SECONDS = ("Health", "Payments", "Logistics", "Foods", "Energy", "Labs", "Partners", "Schools")
_ROLES = ("Senior Nurse", "Staff Accountant", "Backend Engineer", "Data Analyst", "数据分析师", "Product Manager")
_TERMS = "patient budget audit reconciled C++ R Python SQL 数据分析 负责项目管理 the and with team led built".split()  # noqa: SIM905
_PATHS: tuple[tuple[Status, ...], ...] = (
    ("saved",),
    *[("applied",)] * 5,
    *[("applied", "rejected")] * 3,
    ("applied", "assessment"),
    ("applied", "interview"),
    ("applied", "interview", "offer"),
    ("applied", "withdrawn"),
)


def fill(services: Services, count: int = APPLICATIONS, versions: int = VERSIONS) -> None:
    """Each application has a posting of 700 words, a resume of 500 and a file of 60 kB."""
    chance = random.Random(7)
    words = [*_TERMS * 20, *("".join(chance.choices("aeioubcdlmnrst", k=7)) for _ in range(5_000))]

    def prose(length: int) -> str:
        return " ".join(chance.choices(words, k=length))

    entry = Entry(title="Nurse", bullets=tuple(Bullet(text=prose(20)) for _ in range(25)))
    resume = Resume(contact=Contact(name="Ada Quill"), sections=(Section(kind="work", entries=(entry,)),))
    draft = services.drafts.create(resume, "Main resume")
    ids = [new_id() for _ in range(versions)]
    stored_versions, stored = VersionRepository(services.database), ApplicationRepository(services.database)
    with services.database.transaction():
        for parent_id, version_id in zip([None, *ids], ids, strict=False):
            stored_versions.add(
                Version(
                    id=version_id,
                    parent_id=parent_id,
                    draft_id=draft.id,
                    posting_id=None,
                    name=draft.name,
                    why="Saved",
                    created_at=now(),
                    resume=resume,
                    changes=(),
                    steps=(),
                )
            )
        for version_id in ids[:count]:
            start, base = date.today() - timedelta(chance.randrange(8, 90)), chance.choice(("Clinical", "Management"))
            application = Application(
                company=f"{chance.choice(_FIRSTS)} {chance.choice(_SECONDS)}",
                role=chance.choice(_ROLES),
                posting_text=prose(700),
                history=tuple(Move(status=s, on=start + timedelta(4 * i)) for i, s in enumerate(chance.choice(_PATHS))),
            )
            sending = Sending(
                version_id=version_id,
                version_name=application.label,
                why=f"Tailored for {application.label}",
                base_id=base,
                base_name=base,
                score=chance.randrange(30, 95),
                files=("Ada Quill.pdf",),
            )
            stored.add_sending(application, sending, prose(500), {"Ada Quill.pdf": chance.randbytes(60_000)})


def measure(services: Services, workspace: Workspace) -> dict[str, list[float]]:
    """Each step ends when the page has been painted."""
    times: dict[str, list[float]] = {}
    needs = (services.applications, services.postings, services.versions, services.drafts)
    for _ in range(REPEATS):
        started = time.perf_counter()
        page = JobsPage(workspace, *needs, QWidget)
        page.resize(1290, 700)

        def step(name: str, act: Callable[[], object], page: JobsPage = page) -> None:
            nonlocal started
            act()
            QApplication.processEvents()
            page.repaint()
            times.setdefault(name, []).append((time.perf_counter() - started) * 1000)
            started = time.perf_counter()

        step("open the page", page.show)
        for tab in ("table", "due", "charts", "board"):
            step(f"open {tab}", partial(page.enter, tab))
        for query in QUERIES:
            step(f"search {query}", partial(page.search.setText, query))
        chosen = next(iter(services.applications.search("northwind")))
        step("open an application", partial(page.enter, application_id=chosen))
        page.close()
    return times


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    dress(app)
    apply_theme(app, "light")
    with tempfile.TemporaryDirectory() as folder, closing(Services(Path(folder))) as services:
        fill(services)
        with closing(Workspace(services.notifier, services.drafts)) as workspace:
            times = measure(services, workspace)
    print(f"{'':34}{'median':>8}{'worst':>8}  (ms; the limit is {LIMIT_MS})")
    for name, taken in times.items():
        print(f"{name:34}{statistics.median(taken):8.0f}{max(taken):8.0f}")


if __name__ == "__main__":
    main()
