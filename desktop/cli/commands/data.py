"""`data`: backups, export, restore and deletion."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from desktop.cli.parameters import JsonFlag
from desktop.cli.support import print_json, warn
from desktop.runtime.errors import DamagedData, UserError
from desktop.runtime.i18n import tr
from desktop.runtime.paths import data_dir

if TYPE_CHECKING:
    from desktop.services.data import DataService

app = typer.Typer()
data = typer.Typer(help="Back up, export, restore or delete your data.", no_args_is_help=True)
app.add_typer(data, name="data")

Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


@data.command("backup")
def back_up() -> None:
    """Make a backup now, and print where it is."""
    print(_service().back_up().path)


@data.command("backups")
def list_backups(as_json: JsonFlag = False) -> None:
    """List the backups, newest first."""
    backups = _service().backups()
    if as_json:
        print_json([backup.model_dump(mode="json") for backup in backups])
        return
    for backup in backups:
        print(f"{backup.when}  {backup.why:19}{backup.path}")
    if not backups:
        warn(tr("There is no backup yet. `resume-agent data backup` makes one."))


@data.command("purge-backups")
def purge_backups(yes: Yes = False) -> None:
    """Replace all backups by one new one, so that none holds what was forgotten."""
    _confirm(tr("Delete all earlier backups?"), yes)
    print(_service().purge_backups().path)


@data.command("export")
def export(file: Annotated[Path, typer.Argument(help="The zip file to write.")]) -> None:
    """Write everything to one file."""
    _service().export(file)
    print(file)


@data.command("restore")
def restore(file: Annotated[Path, typer.Argument(help="An export or a backup.")]) -> None:
    """Replace the data by what a file holds. The present data is backed up first."""
    kept = _service().restore(file)
    warn(tr("Restored from {file}.", file=file))
    _say_where(kept)


@data.command("recover")
def recover(empty: Annotated[bool, typer.Option("--empty", help="Start with no data instead.")] = False) -> None:
    """Replace damaged data by the last good backup. The damaged file is kept."""
    service = _service()
    try:
        service.check()
    except DamagedData:
        if empty:
            kept = service.start_empty()
        else:
            backup, kept = service.recover()
            warn(tr("Restored the backup of {when}.", when=backup.when))
        _say_where(kept)
    else:
        warn(tr("The data is not damaged, so nothing was changed."))


@data.command("delete")
def delete(yes: Yes = False) -> None:
    """Delete all your data, with its backups and your servers' keys. Models stay."""
    _confirm(tr("Delete all your data in {folder}? It cannot be undone.", folder=data_dir()), yes)
    _service().delete_everything()
    warn(tr("All your data is deleted."))
    if data_dir().exists():
        warn(tr("Files that the app did not make are still in {folder}.", folder=data_dir()))


def _service() -> "DataService":
    from desktop.services.data import DataService

    return DataService(data_dir())


def _confirm(question: str, yes: bool) -> None:
    if yes:
        return
    if not sys.stdin.isatty():
        raise UserError(tr("This cannot be undone, so nothing was deleted. Add --yes to go ahead."))
    typer.confirm(question, abort=True, err=True)


def _say_where(kept: Path | None) -> None:
    if kept:
        warn(tr("The data that was replaced is kept in {path}.", path=kept))
