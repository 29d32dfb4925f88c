"""How long the Versions page takes to open, search and compare, with 5,000 versions under one base resume."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from functools import partial

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from benchmarks.support import scratch_services, start_offscreen
from desktop.domain.base import new_id, now
from desktop.domain.diff import diff
from desktop.domain.draft import Step, Version, Why
from desktop.domain.edit import SetField, apply_edits
from desktop.importers.read import read_resume
from desktop.memory.postings import PostingRepository
from desktop.memory.versions import VersionRepository
from desktop.runtime.paths import resource
from desktop.services.startup import Services
from desktop.ui.pages.versions.page import VersionsPage
from desktop.ui.workspace import Workspace

VERSIONS, POSTINGS, REPEATS, LIMIT_MS = 5000, 600, 5, 200
QUERIES = ("python", "company 417", "支付", "no such words")


def fill(services: Services) -> list[str]:
    """Returns the id of each tailored draft's last version."""
    resume = read_resume(resource("samples", "engineer.txt").read_bytes(), "engineer.txt").resume
    posting = services.postings.parse(resource("samples", "backend-posting.txt").read_text(encoding="utf-8"))
    base = services.drafts.create(resume, "Main resume")
    root, chance = services.versions.save(base.id), random.Random(0)
    bullets = [passage.bullet for passage in resume.passages("work")]
    tips: list[Version] = []
    with services.database.transaction():
        for number in range(POSTINGS):
            own = posting.replace(id=new_id(), company=f"Company {number}")
            PostingRepository(services.database).add(own)
            draft = services.drafts.create(resume, own.label, kind="tailored", source=base, posting_id=own.id)
            tips.append(root.replace(draft_id=draft.id, posting_id=own.id, name=draft.name))
        for number in range(VERSIONS - 1):
            parent, bullet = tips[number % POSTINGS], chance.choice(bullets)
            text = f"{chance.choice(('Built', 'Ran', '负责支付'))} {bullet.text.split(maxsplit=2)[-1]}"
            edited = apply_edits(parent.resume, [SetField(item_id=bullet.id, field="text", value=text)])
            changes = tuple(diff(parent.resume, edited))
            step = Step(label="Accept", why=Why(source="rule", reason="Opens with a verb"), item_ids=(bullet.id,))
            tips[number % POSTINGS] = version = parent.replace(
                id=new_id(), parent_id=parent.id, created_at=now(), resume=edited, changes=changes, steps=(step,)
            )
            VersionRepository(services.database).add(version)
    return [version.id for version in tips]


def measure(services: Services, workspace: Workspace, tips: list[str]) -> dict[str, list[float]]:
    """Each step ends when its result has been painted."""
    times: dict[str, list[float]] = defaultdict(list)

    def wait(done: Callable[[], object]) -> None:
        while not done():
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def idle() -> bool:
        return not workspace.tasks.running

    def step(page: VersionsPage, name: str, started: float, done: Callable[[], object]) -> None:
        wait(done)
        page.repaint()
        times[name].append((time.perf_counter() - started) * 1000)

    def has_columns(page: VersionsPage, count: int) -> bool:
        return len(page.panel.heads) == count

    def has_tree(page: VersionsPage) -> bool:
        return len(page.tree.nodes) == VERSIONS

    for _ in range(REPEATS):
        started = time.perf_counter()
        page = VersionsPage(
            workspace, services.drafts, services.versions, services.postings, services.matching, services.exports
        )
        page.resize(1290, 700)
        page.show()
        step(page, "open the page", started, partial(has_tree, page))
        step(page, "  and the newest version's text", started, partial(has_columns, page, 2))
        wait(idle)
        for query in QUERIES:
            started = time.perf_counter()
            page.search.setText(query)
            step(page, f"search {query}", started, idle)
        started = time.perf_counter()
        page.panel.compare(tips[:4])
        step(page, "compare four", started, partial(has_columns, page, 4))
        wait(idle)
        page.close()
    return times


def main() -> None:
    start_offscreen()
    with scratch_services() as services:
        tips = fill(services)
        with closing(Workspace(services.notifier, services.drafts)) as workspace:
            times = measure(services, workspace, tips)
    print(f"{'':34}{'median':>8}{'worst':>8}  (ms; the limit is {LIMIT_MS})")
    for name, taken in times.items():
        print(f"{name:34}{statistics.median(taken):8.0f}{max(taken):8.0f}")


if __name__ == "__main__":
    main()
