"""How fast each page opens, and the Jobs page searches, with 600 applications and 5,000 versions."""

import random
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import date, timedelta
from statistics import median

from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.support import scratch_services, start_offscreen, wait
from desktop.domain.application import Application, Move, Sending, Status
from desktop.domain.base import new_id, now
from desktop.domain.draft import Version
from desktop.domain.resume import Bullet, Contact, Entry, Resume, Section
from desktop.memory.applications import ApplicationRepository
from desktop.memory.versions import VersionRepository
from desktop.services.startup import Services
from desktop.ui.pages.jobs.board import Board
from desktop.ui.pages.jobs.page import JobsPage
from desktop.ui.shell.pages import PAGES
from desktop.ui.shell.window import MainWindow
from desktop.ui.workspace import Workspace

APPLICATIONS, VERSIONS, LIMIT_MS, REPEATS = 600, 5_000, 200, 5
QUERIES = ("northwind", "no", "C++", "R", "数据分析", "patient budget audit", '"senior nurse"', "reconcil", "zzzz")
_FIRSTS = ("Northwind", "Larkspur", "Bluefin", "Harrow", "Juniper", "Kestrel", "Meridian", "Oakhurst", "星河", "青禾")
_SECONDS = ("Health", "Payments", "Logistics", "Foods", "Energy", "Labs", "Partners", "Schools")
_ROLES = ("Senior Nurse", "Staff Accountant", "Backend Engineer", "Data Analyst", "数据分析师", "Product Manager")
_TERMS = "patient budget audit reconciled C++ R Python SQL 数据分析 负责项目管理 the and with team led built".split()  # noqa: SIM905
_PATHS: tuple[tuple[Status, ...], ...] = (
    ("saved",),
    ("applied",),
    ("applied", "rejected"),
    ("applied", "assessment"),
    ("applied", "interview"),
    ("applied", "interview", "offer"),
    ("applied", "withdrawn"),
)
_PATH_WEIGHTS = (1, 5, 3, 1, 1, 1, 1)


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
            (path,) = chance.choices(_PATHS, _PATH_WEIGHTS)
            application = Application(
                company=f"{chance.choice(_FIRSTS)} {chance.choice(_SECONDS)}",
                role=chance.choice(_ROLES),
                posting_text=prose(700),
                history=tuple(Move(status=s, on=start + timedelta(4 * i)) for i, s in enumerate(path)),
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


def steps(services: Services, workspace: Workspace) -> Iterator[str]:
    """Does one thing at a time on the page, and names it when it has been painted."""

    def painted(name: str) -> str:
        QApplication.processEvents()
        return name

    page = JobsPage(workspace, services.applications, services.versions, services.drafts, QWidget)
    page.resize(1290, 700)
    page.show()
    yield painted("open the page")
    for tab in ("table", "due", "charts", "board"):
        page.enter(tab)
        yield painted(f"show the {tab} tab")
    for query in QUERIES:
        page.search.setText(query)
        yield painted(f"search {query}")
    page.search.clear()
    yield painted("clear the search")
    assert isinstance(page.view, Board)
    page.view.opened.emit(page.view.lanes["applied"].cards.cards[0].application.id)
    yield painted("open an application")
    page.close()


def measure(services: Services, workspace: Workspace) -> dict[str, list[tuple[float, float]]]:
    """Milliseconds by the clock and of processor time, which a busy computer does not stretch."""
    times: dict[str, list[tuple[float, float]]] = {}
    for _ in range(REPEATS):
        clock, processor = time.perf_counter(), time.process_time()
        for name in steps(services, workspace):
            taken = (time.perf_counter() - clock) * 1000, (time.process_time() - processor) * 1000
            times.setdefault(name, []).append(taken)
            clock, processor = time.perf_counter(), time.process_time()
    return times


def first_openings(services: Services) -> dict[str, float]:
    """Milliseconds from the click until each page is painted, in the real window once it has settled."""
    times = {}
    with closing(Workspace(services.notifier, services.drafts)) as workspace:
        window = MainWindow(workspace, services)
        window.show()
        window.start()
        workspace.open_draft(services.drafts.all()[0].id)
        for key in (*list(PAGES)[1:], "resumes"):
            wait(300)
            while workspace.tasks.running:
                wait(100)
            started = time.perf_counter()
            workspace.go(key)
            window.repaint()
            times[key] = (time.perf_counter() - started) * 1000
    return times


def main() -> None:
    start_offscreen()
    with scratch_services() as services:
        fill(services)
        openings = first_openings(services)
        with closing(Workspace(services.notifier, services.drafts)) as workspace:
            times = measure(services, workspace)
    print("first opening: " + ", ".join(f"{key} {taken:.0f}" for key, taken in openings.items()))
    print(f"{'':34}{'first':>8}{'median':>8}{'CPU first':>11}{'CPU median':>12}  (ms; the limit is {LIMIT_MS})")
    for name, taken in times.items():
        clock, processor = zip(*taken, strict=True)
        print(f"{name:34}{clock[0]:8.0f}{median(clock):8.0f}{processor[0]:11.0f}{median(processor):12.0f}")


if __name__ == "__main__":
    main()
