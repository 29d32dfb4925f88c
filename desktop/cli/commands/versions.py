"""`versions` and `diff`."""

from typing import Annotated

import typer

from desktop.cli.parameters import JsonFlag
from desktop.cli.support import load_resume, open_services, print_json, print_row
from desktop.runtime.i18n import tr

app = typer.Typer()
Resume = Annotated[str, typer.Argument(help="A version's id, or a resume file.")]


@app.command()
def versions(
    search: Annotated[str, typer.Option(help="Only those with all these words in a name, a why or the text.")] = "",
    trash: Annotated[bool, typer.Option("--trash", help="List the trash instead.")] = False,
    json: JsonFlag = False,
) -> None:
    """List the saved versions, oldest first."""
    with open_services() as services:
        found = services.versions.all(search, trashed=trash)
    if json:
        print_json(
            [
                {"id": v.id, "parent": v.parent_id, "why": v.why, "name": v.name, "saved": v.created_at.isoformat()}
                for v in found
            ]
        )
        return
    for version in found:
        print_row(f"{version.id}  {version.created_at.astimezone():%Y-%m-%d %H:%M}  {version.name}: {version.why}")
    if not found:
        print(tr("No versions found. `resume-agent tailor --save` saves one."))


@app.command()
def diff(before: Resume, after: Resume, json: JsonFlag = False) -> None:
    """Show what differs between two saved versions or resume files."""
    from desktop.domain.align import aligned_diff

    with open_services() as services:
        changes = aligned_diff(load_resume(services, before), load_resume(services, after))
    if json:
        print_json([change.model_dump() for change in changes])
        return
    for change in changes:
        field = "" if change.field in ("text", "hidden") else change.field
        print(f"{change.kind}: {' › '.join(filter(None, (change.where, field)))}")
        for sign, text in (("-", change.before), ("+", change.after)):
            if text:
                print(f"  {sign} {text}")
    if not changes:
        print(tr("These versions read the same."))
