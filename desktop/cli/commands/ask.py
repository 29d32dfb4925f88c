"""`ask`: one turn of the chat, about files."""

from typing import Annotated

import typer

from desktop.cli.commands.tailor import print_suggestions, suggestions_as_json
from desktop.cli.parameters import JsonFlag, ModelOption, PostingArgument, ResumeArgument
from desktop.cli.support import load_posting, load_resume, open_services, print_json, print_row, progress_bar
from desktop.runtime.tasks import CancelToken

app = typer.Typer()


@app.command()
def ask(
    resume: ResumeArgument,
    posting: PostingArgument,
    request: Annotated[str, typer.Argument(help="A change or a question, in your own words.", show_default=False)],
    as_json: JsonFlag = False,
    model: ModelOption = None,
) -> None:
    """Ask for a change to a resume, or how it meets a posting. Nothing is saved."""
    from desktop.domain.suggestion import with_accepted
    from desktop.exporters.json_resume import to_json_resume
    from desktop.services.tailoring import Subject

    with open_services() as services:
        subject = Subject(load_resume(services, resume), load_posting(services, posting))
        with progress_bar() as progress:
            services.models.ensure(model, CancelToken(), progress)
            reply, suggestions = services.chat.ask(subject, request, model, progress)
    if as_json:
        changed = to_json_resume(with_accepted(subject.resume, suggestions))
        print_json({"reply": reply, "suggestions": suggestions_as_json(suggestions), "resume": changed})
        return
    for line in reply.splitlines():
        print_row(line)
    print_suggestions(suggestions)
