"""`open`: the window."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command("open")
def open_window(file: Annotated[Path | None, typer.Argument(help="A resume to import.")] = None) -> None:
    """Open the window."""
    from desktop.runtime.display import require_display

    require_display()
    from desktop.ui.app import run_window

    raise typer.Exit(run_window(file))
