"""The arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

ResumeArgument = Annotated[str, typer.Argument(help="A resume file, or the id of a stored version.")]
PostingArgument = Annotated[Path, typer.Argument(help="A file with the job posting.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]
ModelOption = Annotated[str | None, typer.Option(help="A catalogue id, a GGUF file, or none for rules only.")]
TemplateOption = Annotated[
    str | None, typer.Option("--template", help="A template's name, or “original” for your own Word file.")
]
