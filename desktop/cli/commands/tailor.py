"""`tailor`: suggestions for one posting, and the tailored resume."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from desktop.cli.parameters import JsonFlag, ModelOption, PostingArgument, ResumeArgument, TemplateOption
from desktop.cli.support import load_posting, load_resume, names_version, open_services, print_json, progress_bar, warn
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken

if TYPE_CHECKING:
    from desktop.domain.draft import Draft
    from desktop.domain.posting import Posting
    from desktop.domain.resume import Resume
    from desktop.domain.run import Outcome
    from desktop.domain.suggestion import Suggestion
    from desktop.services.startup import Services

app = typer.Typer()


@app.command()
def tailor(
    resume: ResumeArgument,
    posting: PostingArgument,
    as_json: JsonFlag = False,
    model: ModelOption = None,
    accept_all: Annotated[bool, typer.Option("--accept-all", help="Apply every suggestion.")] = False,
    save: Annotated[bool, typer.Option("--save", help="Store the versions and an application.")] = False,
    out: Annotated[Path | None, typer.Option("--out", "-o", help="Write the resume, by this file's extension.")] = None,
    template: TemplateOption = None,
) -> None:
    """Suggest changes that fit a resume to a posting, and ask about what it lacks."""
    from desktop.domain.suggestion import with_accepted
    from desktop.services.tailoring import Subject

    with open_services() as services:
        original = services.exports.in_template(load_resume(services, resume, to_send=True), template)
        job = load_posting(services, posting)
        subject = Subject(services.exports.styled_for(original, job), job)
        with progress_bar() as progress:
            services.models.ensure(model, CancelToken(), progress)
            if save:
                subject = services.tailoring.subject(_tailored_draft(services, resume, original, job).id)
            outcome = services.runs.run_now(subject, model, progress)
        for notice in outcome.run.notices:
            warn(notice)
        if model is None and services.models.for_task("rewrite") is None:
            warn(tr("No model is installed, so rules did the wording. See “resume-agent models list”."))
        tailored = with_accepted(subject.resume, outcome.suggestions if accept_all else ())
        files = _export(services, tailored, out, accept_all) if out else {}
        if subject.draft:
            _save(services, subject.draft, outcome, accept_all, files)
    if as_json:
        print_json(_as_json(outcome))
    else:
        _print(outcome)


def _tailored_draft(services: Services, reference: str, resume: Resume, posting: Posting) -> Draft:
    """Under the base resume that has this content, which is stored if it is new."""
    from desktop.domain.tree import item_text, own_fields, places

    def content(of: Resume) -> list[object]:
        return [(item_text(p.item), own_fields(p.item)) for p in places(of).values() if p.item is not of.design]

    drafts, posting = services.drafts, services.postings.add(posting)
    name = posting.label or tr("Untitled posting")
    if names_version(reference):
        source = drafts.get(services.versions.get(reference).draft_id)
        resume = services.exports.styled_for(resume, posting)
        return drafts.create(resume, name, kind="tailored", source=source, posting_id=posting.id, version_id=reference)
    bases = (drafts.get(info.id) for info in drafts.all() if info.kind == "base")
    base = next((draft for draft in bases if content(draft.resume) == content(resume)), None)
    base = base or drafts.create(resume, resume.contact.name or Path(reference).stem)
    services.originals.keep(resume, base.id)
    styled = services.exports.styled_for(base.resume.replace(design=resume.design), posting)
    return drafts.create(styled, name, kind="tailored", source=base, posting_id=posting.id)


def _export(services: Services, resume: Resume, out: Path, accept_all: bool) -> dict[str, bytes]:
    result = services.exports.export(resume, out)
    for warning in result.warnings:
        warn(warning)
    if not accept_all:
        warn(tr("No suggestion was applied to {path}. Add --accept-all to apply them.", path=out))
    return {result.path.name: result.data}


def _save(services: Services, draft: Draft, outcome: Outcome, accept_all: bool, files: dict[str, bytes]) -> None:
    if accept_all:
        services.review.accept_all(outcome.suggestions)
    if application := services.applications.record_draft(services.drafts.get(draft.id), files):
        for twin in services.applications.duplicates(application):
            warn(tr("This looks like a duplicate of your application to {name}.", name=twin.label))
    warn(tr("Saved as version {id}.", id=services.drafts.get(draft.id).version_id))


def suggestions_as_json(suggestions: Sequence[Suggestion]) -> list[dict[str, object]]:
    fields = {"kind", "before", "after", "why", "source", "evidence", "score_change"}
    return [suggestion.model_dump(mode="json", include=fields) for suggestion in suggestions]


def _as_json(outcome: Outcome) -> dict[str, object]:
    return {
        "suggestions": suggestions_as_json(outcome.suggestions),
        "questions": [{"term": question.term, "text": question.text} for question in outcome.questions],
        "usage": outcome.run.usage.model_dump(),
    }


def print_suggestions(suggestions: Sequence[Suggestion]) -> None:
    from desktop.domain.suggestion import KIND_NAMES

    for number, suggestion in enumerate(suggestions, 1):
        print(f"{number}. {tr(KIND_NAMES[suggestion.kind])}: {suggestion.why}")
        for sign, text in (("-", suggestion.before), ("+", suggestion.after)):
            for line in text.splitlines():
                print(f"   {sign} {line}")


def _print(outcome: Outcome) -> None:
    print_suggestions(outcome.suggestions)
    if not outcome.suggestions:
        print(tr("Nothing to suggest."))
    for question in outcome.questions:
        print(f"?  {question.text}")
