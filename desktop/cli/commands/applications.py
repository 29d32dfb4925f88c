"""`applications`."""

from typing import Annotated

import typer

from desktop.cli.support import open_services, print_json

app = typer.Typer()


@app.command()
def applications(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """List the applications, newest first."""
    with open_services() as services:
        found = services.applications.all()
    if as_json:
        print_json([{"company": a.company, "role": a.role, "status": a.status, "version": a.version_id} for a in found])
        return
    for application in found:
        print(f"{application.id}  {application.status:10}  {application.label}")
