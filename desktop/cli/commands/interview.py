"""`interview`: the questions that a resume and a posting are likely to raise."""

from __future__ import annotations

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from desktop.cli.parameters import JsonFlag, ModelOption, PostingArgument, ResumeArgument
from desktop.cli.support import load_posting, load_resume, open_services, print_json, progress_bar, warn
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken

if TYPE_CHECKING:
    from desktop.domain.interview import InterviewQuestion

app = typer.Typer()


@app.command()
def interview(
    resume: ResumeArgument,
    posting: PostingArgument,
    as_json: JsonFlag = False,
    model: ModelOption = None,
    out: Annotated[Path | None, typer.Option("--out", "-o", help="Write a prep sheet, as .pdf or .docx.")] = None,
) -> None:
    """List likely interview questions in three levels, each with why it may be asked and what answers it."""
    from desktop.domain.interview import Practice

    with open_services() as services:
        interviews = services.interviews
        dossier = interviews.dossier_of(load_resume(services, resume), load_posting(services, posting))
        with progress_bar() as progress:
            services.models.ensure(model, CancelToken(), progress)
            questions, notices = interviews.questions(dossier, model, CancelToken(), progress)
        if out:
            interviews.export_sheet(dossier, [Practice(question=question) for question in questions], out)
    for notice in notices:
        warn(notice)
    if as_json:
        print_json([_as_json(question) for question in questions])
    else:
        _print(questions)


def _as_json(question: InterviewQuestion) -> dict[str, object]:
    return {
        "question": question.text,
        "level": question.level,
        "evidence": [evidence.text for evidence in question.evidence],
        "why": question.why,
        "advice": question.advice,
        "origin": question.origin,
        "source": "model" if question.model else "rule",
    }


def _print(questions: list[InterviewQuestion]) -> None:
    from desktop.domain.interview import LEVEL_TITLES

    for level, group in groupby(enumerate(questions, 1), key=lambda numbered: numbered[1].level):
        print(f"{tr(LEVEL_TITLES[level])}\n")
        for number, question in group:
            lines = (question.why, question.advice, *(f"> {evidence.text}" for evidence in question.evidence))
            print(f"{number}. {question.text}", *(f"   {line}" for line in lines), "", sep="\n")
