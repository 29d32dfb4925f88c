"""The `resume-agent` command: finds the subcommands and turns a user's error into one line."""

import importlib
import io
import pkgutil
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from desktop import __version__
from desktop.cli import commands
from desktop.cli.support import warn
from desktop.runtime.errors import Cancelled, UserError
from desktop.runtime.files import refuse_to_replace

_INTERRUPTED = 130


class _Command(TyperCommand):
    """Before any command runs, its `out` is checked against every other argument that names a file."""

    def invoke(self, ctx: Any) -> Any:
        if out := ctx.params.get("out"):
            others = [value for name, value in ctx.params.items() if name != "out"]
            given = [each for value in others for each in (value if isinstance(value, list | tuple) else [value])]
            refuse_to_replace(Path(out), [Path(each) for each in given if isinstance(each, str | Path)])
        return super().invoke(ctx)


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_options)
    for module in pkgutil.iter_modules(commands.__path__):
        group: typer.Typer = importlib.import_module(f"{commands.__name__}.{module.name}").app
        for command in group.registered_commands:
            command.cls = _Command
        app.add_typer(group)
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
    """With no argument, or with a file, which is told from a command by its extension."""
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
