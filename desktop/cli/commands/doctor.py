"""`doctor`: what is in place, and what is missing."""

import typer

from desktop.cli.parameters import JsonFlag
from desktop.cli.support import print_json
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import mark, tr
from desktop.runtime.paths import data_dir

app = typer.Typer()

_STATUS_NAMES = {"ok": mark("ok"), "note": mark("note"), "problem": mark("PROBLEM")}


@app.command()
def doctor(as_json: JsonFlag = False) -> None:
    """Check the folders, data, models, fonts and libraries. Nothing is changed."""
    from desktop.services.data import DataService
    from desktop.services.doctor import examine

    findings = []
    for finding in examine(DataService(data_dir())):
        findings.append(finding)
        if not as_json:
            print(f"{tr(_STATUS_NAMES[finding.status]):9}{finding.subject}: {finding.detail}", flush=True)
    if as_json:
        print_json([finding._asdict() for finding in findings])
    if problems := [finding.subject for finding in findings if finding.status == "problem"]:
        raise UserError(tr("These need attention: {subjects}.", subjects="; ".join(problems)))
