"""`versions` and `diff`."""

from typing import Annotated

import typer

from desktop.cli.support import open_services, print_json

app = typer.Typer()
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.command()
def versions(json: Json = False) -> None:
    """List the saved versions, oldest first."""
    with open_services() as services:
        found = services.versions.all()
    if json:
        print_json([{"id": v.id, "parent": v.parent_id, "why": v.why, "name": v.name} for v in found])
        return
    for version in found:
        print(f"{version.id}  {version.created_at.astimezone():%Y-%m-%d %H:%M}  {version.name}: {version.why}")


@app.command()
def diff(before: str, after: str, json: Json = False) -> None:
    """Show what differs between two saved versions."""
    with open_services() as services:
        changes = services.versions.diff(before, after)
    if json:
        print_json([change.model_dump() for change in changes])
        return
    for change in changes:
        print(f"{change.kind}: {change.where} {change.field}\n  - {change.before}\n  + {change.after}")
