"""`applications`: listing, searching, importing and exporting them."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from desktop.cli.parameters import JsonFlag
from desktop.cli.support import open_services, print_json, print_row, warn
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

if TYPE_CHECKING:
    from desktop.domain.application import Application
    from desktop.services.applications import ApplicationService

app = typer.Typer()


@app.command()
def applications(
    as_json: JsonFlag = False,
    search: Annotated[str, typer.Option(help="Only those that hold these words.")] = "",
    source: Annotated[Path | None, typer.Option("--import", help="First add those in this spreadsheet.")] = None,
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How that file writes 03/04/2026.")
    ] = None,
    status: Annotated[
        list[str] | None, typer.Option(metavar="WORDS=STATUS", help="How to read a status of that file. Repeatable.")
    ] = None,
    out: Annotated[Path | None, typer.Option("--out", "-o", help="Write them as .csv, or their dates as .ics.")] = None,
) -> None:
    """List the applications, newest first."""
    with open_services() as services:
        if source:
            _import(services.applications, source, day_first, status or [])
        found = services.applications.all()
        if search.strip():
            hits = services.applications.search(search)
            found = [each for each in found if each.id in hits]
    if out:
        _export(found, out)
    if as_json:
        print_json([_as_json(each) for each in found])
    elif not out:
        for each in found:
            print_row(f"{each.moved_on or ''!s:10}  {each.status:10}  {each.version_id or '':12}  {each.label}")


def _import(service: ApplicationService, path: Path, day_first: bool | None, choices: list[str]) -> None:
    from desktop.domain.application import STATUS_NAMES
    from desktop.importers.tracker.days import AmbiguousDates
    from desktop.services.application_files import import_tracker

    known = {str(status): status for status in STATUS_NAMES}
    pairs = (choice.rpartition("=") for choice in choices)
    statuses = {words.strip(): known.get(name.strip().lower()) for words, _, name in pairs}
    if not all((*statuses, *statuses.values())):
        raise UserError(tr("Write --status as WORDS=STATUS, with one of: {names}.", names=", ".join(known)))
    try:
        imported = import_tracker(service, path, None if day_first is None else "dmy" if day_first else "mdy", statuses)
    except AmbiguousDates as error:
        raise UserError(f"{error} {tr('Add --day-first or --month-first.')}") from error
    for line in (*imported.warnings, imported.summary):
        warn(line)


def _export(found: list[Application], path: Path) -> None:
    from desktop.services.application_files import export_calendar, export_tracker

    match path.suffix.lower():
        case ".csv":
            export_tracker(found, path)
        case ".ics":
            export_calendar(found, path)
        case _:
            raise UserError(tr("Cannot tell what to write to {path}. End its name with .csv or .ics.", path=path))


def _as_json(application: Application) -> dict[str, object]:
    return {
        **application.model_dump(mode="json", exclude={"created_at", "posting_text"}),
        "status": application.status,
        "version": application.version_id,
    }
