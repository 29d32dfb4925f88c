"""What the commands share: services, inputs, and the split between results and messages."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.paths import data_dir
from desktop.runtime.tasks import CancelToken, Progress
from desktop.text.normalize import without_controls

if TYPE_CHECKING:
    from desktop.domain.posting import Posting
    from desktop.domain.resume import Resume
    from desktop.services.changes import Changed
    from desktop.services.startup import Services

_VERSION_ID = re.compile(r"[0-9a-f]{12}")


@contextmanager
def open_services() -> Iterator[Services]:
    from desktop.services.startup import Services

    def tell_the_window(change: Changed) -> None:
        from desktop.services.news import send_news

        send_news(services.folder, change)

    def install_llama(change: Changed) -> None:
        if change.topic == "llama_needed":
            with progress_bar() as progress:
                services.models.ensure_llama(CancelToken(), progress)

    with closing(Services(data_dir())) as services:
        services.notifier.subscribe(install_llama)
        services.notifier.subscribe(tell_the_window)
        yield services
        try:
            if services.database_is_open:
                services.data.back_up_if_due()
        except UserError as error:
            warn(tr("No backup was made. {cause}", cause=error))


def names_version(reference: str) -> bool:
    return bool(_VERSION_ID.fullmatch(reference)) and not Path(reference).exists()


def load_resume(services: Services, reference: str, *, to_send: bool = False) -> Resume:
    """A file, or the id of a stored version. If it is `to_send`, what may have been misread is told."""
    if names_version(reference):
        return services.versions.get(reference).resume
    with progress_bar() as progress:
        imported = services.imports.read(Path(reference), CancelToken(), progress)
    for notice in imported.notices if to_send else ():
        warn(notice)
    return imported.resume


def load_posting(services: Services, path: Path) -> Posting:
    with progress_bar() as progress:
        return services.postings.parse(services.imports.plain_text(path, CancelToken(), progress))


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False, indent=2))


def print_row(text: str) -> None:
    """Print one row of a listing. Stored text may hold line ends and control characters, which are left out."""
    print(without_controls(" ".join(text.splitlines())))


def warn(text: str) -> None:
    print(without_controls(text), file=sys.stderr)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on a terminal. Elsewhere, a line for each long stage."""
    if not sys.stderr.isatty():
        yield _StageLines()
        return
    from rich import progress as rich_progress
    from rich.console import Console

    columns = (
        rich_progress.TextColumn("{task.description}", markup=False),
        rich_progress.BarColumn(),
        rich_progress.TaskProgressColumn(),
    )
    with rich_progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)

        def report(stage: str, done: int = 0, total: int = 0, /) -> None:
            bar.update(task, description=stage, completed=done, total=total or None)

        yield report


class _StageLines:
    def __init__(self) -> None:
        self._last = ""

    def __call__(self, stage: str, done: int = 0, total: int = 0, /) -> None:
        if total > 1 and stage != self._last:
            warn(stage)
        self._last = stage
