"""The `resume-agent` command: finds the subcommands and turns a user's error into one line."""

import importlib
import io
import pkgutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from desktop import __version__
from desktop.cli import commands
from desktop.cli.support import warn
from desktop.runtime.errors import Cancelled, UserError

_INTERRUPTED = 130


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_options)
    for module in pkgutil.iter_modules(commands.__path__):
        app.add_typer(importlib.import_module(f"{commands.__name__}.{module.name}").app)
    return app


def run(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    # JSON is UTF-8 whatever the console's code page is.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        build_app()(["open", *arguments] if _opens_window(arguments) else arguments, prog_name="resume-agent")
    except UserError as error:
        warn(" ".join(str(error).splitlines()))
        sys.exit(1)
    except Cancelled:
        sys.exit(_INTERRUPTED)


def _opens_window(arguments: list[str]) -> bool:
    """No command has a dot in its name, and every file that we read has."""
    return not arguments or (not arguments[0].startswith("-") and bool(Path(arguments[0]).suffix))


def _print_version(wanted: bool) -> None:
    if wanted:
        print(__version__)
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Tailor a resume to each job posting, offline. With no command, or with a FILE, it opens the window."""
