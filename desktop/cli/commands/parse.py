"""`parse`."""

from contextlib import closing
from pathlib import Path

import typer

from desktop.cli.support import print_json, progress_bar, warn

app = typer.Typer()


@app.command()
def parse(file: Path) -> None:
    """Read a resume and print it as JSON Resume. Nothing is stored."""
    from desktop.exporters.json_resume import to_json_resume
    from desktop.importers.isolated import IsolatedReader

    with closing(IsolatedReader()) as reader, progress_bar() as progress:
        imported = reader.resume(file, progress=progress)
    for warning in imported.notices:
        warn(warning)
    print_json(to_json_resume(imported.resume) | ({"unplaced": imported.unplaced} if imported.unplaced else {}))
