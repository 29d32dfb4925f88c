"""`models list`, `models get` and `models engine`."""

from typing import Annotated

import typer

from desktop.cli.parameters import JsonFlag
from desktop.cli.support import open_services, print_json, progress_bar, warn
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken

app = typer.Typer()
models = typer.Typer(help="List and download language models.", no_args_is_help=True)
app.add_typer(models, name="models")


@models.command("list")
def list_models(as_json: JsonFlag = False) -> None:
    """Show the catalogue, and GGUF files found in the models folders."""
    from desktop.llm.catalogue import catalogue, dropped_files, size_text

    if as_json:
        fields = ("id", "name", "languages", "download_mb", "installed", "memory_mb")
        print_json([{field: getattr(entry, field) for field in fields} for entry in catalogue()])
        return
    for entry in catalogue():
        state = tr("installed") if entry.installed else tr("not installed")
        print(f"{entry.id:14}{size_text(entry.download_mb):>7}  {entry.language_names:18}{state:15}{entry.purpose}")
    for path in dropped_files():
        print(path)
    with open_services() as services:
        warn(services.models.status())


@models.command("get")
def get_model(model_id: Annotated[str, typer.Argument(metavar="ID", help="An id from `models list`.")]) -> None:
    """Download a model and print where it is. An interrupted download resumes."""
    from desktop.llm.catalogue import catalogue, find_entry

    entry = find_entry(model_id)
    if entry is None:
        ids = ", ".join(entry.id for entry in catalogue())
        raise UserError(tr("The catalogue has no model “{id}”. Choose one of: {ids}.", id=model_id, ids=ids))
    with open_services() as services, progress_bar() as progress:
        services.models.ensure(entry.id, CancelToken(), progress)
    print(entry.path)


@models.command("engine")
def install_engine() -> None:
    """Install llama.cpp now, if it is missing. Otherwise that happens when it is first needed."""
    from desktop.llm.install.llama import LlamaInstaller

    with progress_bar() as progress:
        LlamaInstaller().ensure(CancelToken(), progress)
