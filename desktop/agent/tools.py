"""The fixed list of tools. Buttons, typed requests and plans all come down to calls of these."""

from collections.abc import Sequence
from dataclasses import dataclass

from desktop.agent.stage import Job, Stage, each, once, with_arguments
from desktop.agent.tasks import (
    corrections,
    expand,
    fit,
    gaps,
    ordering,
    passage,
    review,
    rewrite,
    summary,
    translate,
    wording,
)
from desktop.domain.resume import Bullet, Resume
from desktop.domain.run import MAX_PLAN_STEPS, ToolCall, ToolName
from desktop.domain.tree import places
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import mark, tr


@dataclass(frozen=True)
class Tool:
    title: str
    help: str
    stages: tuple[Stage, ...]
    needs_posting: bool = False
    needs_bullet: bool = False
    proposes: bool = True  # so a plan pauses after it


AWAIT_REVIEW = Stage("await_review", mark("Waiting for your review"), lambda _desk, _call: {})

_WORDING = Stage("wording", mark("Tightening the wording"), once(wording.revise_all), instant=True)
_ORDER = Stage("order", mark("Putting what matters first"), once(ordering.arrange), instant=True)
_KNOWN = Stage("known", mark("Adding what you confirmed"), once(gaps.add_known), instant=True)
_GAPS = Stage("gaps", mark("Looking for gaps"), once(gaps.ask_all), instant=True)
_OUTLINE = Stage("outline", mark("Outlining the summary"), once(summary.outline), instant=True)
_CORRECT = Stage("correct", mark("Proofreading"), once(corrections.fold_into_cards), instant=True)
_REWRITE = Stage("rewrite", mark("Rewriting"), each(rewrite.candidates, rewrite.rewrite_bullet), "rewrite")
_MERGE = Stage(
    "merge", mark("Working in your answers"), each(lambda desk: desk.answers, expand.merge_by_model), "rewrite"
)

TOOLS: dict[ToolName, Tool] = {
    "tailor": Tool(
        mark("Tailor"),
        mark("Reword, reorder and trim the resume for this posting."),
        (_WORDING, _ORDER, _OUTLINE, _KNOWN, _GAPS, _CORRECT, _REWRITE),
        needs_posting=True,
    ),
    "review": Tool(
        mark("General review"),
        mark("Improve weak bullets and point out what is missing. Needs no posting."),
        (
            _WORDING,
            Stage("inspect", mark("Reading it through"), once(review.inspect), instant=True),
            _CORRECT,
            _REWRITE,
        ),
    ),
    "proofread": Tool(
        mark("Proofread"),
        mark("Fix spelling and grammar, and nothing else."),
        (Stage("proofread", mark("Proofreading"), once(corrections.proofread_all), instant=True),),
    ),
    "summary": Tool(
        mark("Write a summary"),
        mark("Write the summary from what the resume shows."),
        (_OUTLINE, Stage("summary", mark("Writing the summary"), once(summary.write), "summary")),
    ),
    "gaps": Tool(
        mark("Ask about gaps"),
        mark("Ask about what the posting wants and the resume does not show."),
        (_KNOWN, _GAPS),
        needs_posting=True,
    ),
    "facts": Tool(mark("Use my answers"), mark("Turn what you confirmed into bullets."), (_KNOWN, _MERGE)),
    "rewrite": Tool(
        mark("Rewrite bullet"),
        mark("Word the selected bullet in up to three ways."),
        (Stage("variants", mark("Rewriting"), with_arguments(passage.reword)),),
        needs_bullet=True,
    ),
    "shorten": Tool(
        mark("Shorten bullet"),
        mark("Say the selected bullet in fewer words."),
        (Stage("shorten", mark("Shortening"), with_arguments(passage.shorten_bullet)),),
        needs_bullet=True,
    ),
    "expand": Tool(
        mark("Expand bullet"),
        mark("Ask for the result or number that the selected bullet lacks."),
        (Stage("expand", mark("Looking for what is missing"), with_arguments(expand.ask_for_more), instant=True),),
        needs_bullet=True,
    ),
    "fit": Tool(
        mark("Fit to pages"),
        mark("Tighten the layout, then propose what to shorten or hide to meet your page target."),
        (Stage("fit", mark("Fitting the pages"), with_arguments(fit.fit_pages)),),
    ),
    "translate": Tool(
        mark("Translate"),
        mark("Make a linked copy in Chinese, or in English."),
        (
            Stage("translate", mark("Translating"), each(translate.lines, translate.translate_line)),
            Stage("assemble", mark("Making the translated copy"), once(translate.assemble)),
        ),
        proposes=False,
    ),
    "save": Tool(
        mark("Save version"),
        mark("Save the resume as a version."),
        (Stage("save", mark("Saving a version"), once(lambda desk: desk.actions.save_version()), instant=True),),
        proposes=False,
    ),
    "export": Tool(
        mark("Export"),
        mark("Write a PDF or DOCX."),
        (Stage("export", mark("Exporting"), with_arguments(lambda desk, call: desk.actions.export(call.format))),),
        proposes=False,
    ),
}


def agenda_of(plan: Sequence[ToolCall]) -> list[Job]:
    agenda = []
    for step, call in enumerate(plan):
        tool = TOOLS[call.tool]
        pause = (AWAIT_REVIEW,) if tool.proposes and step < len(plan) - 1 else ()
        agenda += [Job(stage, call, step) for stage in (*tool.stages, *pause)]
    return agenda


def check_plan(plan: Sequence[ToolCall], resume: Resume, *, has_posting: bool) -> None:
    if len(plan) > MAX_PLAN_STEPS:
        raise UserError(tr("A plan has at most {limit} steps. Ask for the rest afterwards.", limit=MAX_PLAN_STEPS))
    if any(call.tool == "translate" for call in plan[:-1]):
        raise UserError(tr("A translation is a new copy. Translate first, open the copy, then ask for the rest."))
    for call in plan:
        tool = TOOLS[call.tool]
        if call.language == resume.language:
            raise UserError(tr("The resume is already in that language."))
        if tool.needs_posting and not has_posting:
            raise UserError(tr("There is no posting yet. Paste one in the Posting tab and press Read posting."))
        place = places(resume).get(call.item_id or "")
        if tool.needs_bullet and not (place and isinstance(place.item, Bullet) and place.item.text.strip()):
            raise UserError(tr("Which bullet? Click it in the editor, then ask again."))


def describe(call: ToolCall) -> str:
    if call.tool == "export":
        return tr("Export as {format}", format=call.format.upper())
    if call.tool == "fit" and call.pages:
        return tr("Fit to one page") if call.pages == 1 else tr("Fit to {pages} pages", pages=call.pages)
    return tr(TOOLS[call.tool].title)
