"""The list of tools. Buttons, menus, typed requests and plans all come down to calls of these."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from desktop.agent.context import TailoringContext
from desktop.agent.journal import Actions
from desktop.agent.proposal import Result
from desktop.agent.tasks import (
    answers,
    fit,
    inspection,
    passage,
    questions,
    requested,
    summary,
    tailor,
    translate,
    wishes,
    wording,
)
from desktop.domain.resume import Bullet, Resume
from desktop.domain.run import MAX_PLAN_STEPS, ToolCall
from desktop.domain.suggestion import Suggestion
from desktop.domain.tree import places
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import mark, tr


@dataclass(frozen=True)
class Tool:
    title: str
    help: str
    task: Callable[[TailoringContext], Iterator[Result]] | None = None
    # Runs in place of showing cards. It gets what the model wrote for each proposal, or None where the guard refused.
    act: Callable[[Actions, TailoringContext, Sequence[Suggestion | None]], None] | None = None
    needs: Literal["resume", "posting", "bullet"] = "resume"
    shown: Literal["button", "menu", "nowhere"] = "menu"
    shortcut: str = ""
    if_nothing: str = mark("Nothing was found to change.")
    renews_questions: bool = False  # it asks all that is open about the posting, so other questions are withdrawn
    # The user has said just what they want, so their usual taste does not veto it and it waits for no other step.
    is_spelled_out: bool = False


def _typed(title: str, task: Callable[[TailoringContext], Iterator[Result]], if_nothing: str = Tool.if_nothing) -> Tool:
    """A tool that only a typed request calls."""
    return Tool(title, title, task, shown="nowhere", if_nothing=if_nothing, is_spelled_out=True)


TOOLS: dict[str, Tool] = {
    "tailor": Tool(
        mark("Tailor"),
        mark("Select, order and reword the resume for this posting."),
        tailor.tailor,
        needs="posting",
        shown="button",
        shortcut="Ctrl+T",
        if_nothing=mark("The resume already says all that it can for this posting."),
        renews_questions=True,
    ),
    "review": Tool(
        mark("Improve"),
        mark("Improve weak bullets and point out what is missing. Needs no posting."),
        inspection.improve,
        shown="button",
    ),
    "proofread": Tool(
        mark("Proofread"),
        mark("Fix spelling and grammar, and nothing else."),
        wording.proofread_all,
        shown="button",
        shortcut="F7",
        if_nothing=mark("No slip of spelling or grammar was found."),
    ),
    "summary": Tool(
        mark("Write a summary"),
        mark("Write the summary from what the resume shows."),
        summary.write_summary,
        if_nothing=mark("There is nothing new to sum up. Add a job with bullets that name your skills."),
    ),
    "gaps": Tool(
        mark("Ask about gaps"),
        mark("Ask about what the posting wants and the resume does not show."),
        questions.ask_about_gaps,
        needs="posting",
        if_nothing=mark("There is nothing left to ask for this posting."),
        renews_questions=True,
    ),
    "facts": Tool(
        mark("Use my answers"), mark("Turn what you confirmed into bullets."), answers.use_answers, shown="nowhere"
    ),
    "rewrite": Tool(
        mark("Rewrite"),
        mark("Word the selected bullet in up to three ways."),
        passage.reword,
        needs="bullet",
        shown="button",
        shortcut="Ctrl+R",
        if_nothing=mark("No better wording was found that keeps to the facts."),
    ),
    "shorten": Tool(
        mark("Shorten"),
        mark("Say the selected bullet in fewer words."),
        passage.shorten_bullet,
        needs="bullet",
        shown="button",
        if_nothing=mark("It cannot be shortened without losing a fact."),
    ),
    "expand": Tool(
        mark("Expand"),
        mark("Ask for the result or number that the selected bullet lacks."),
        passage.ask_for_more,
        needs="bullet",
        shown="button",
    ),
    "fit": Tool(
        mark("Fit to pages"),
        mark("Tighten the layout, then propose what to shorten or hide to meet your page target."),
        fit.fit_pages,
    ),
    "translate": Tool(
        mark("Translate"),
        mark("Make a linked copy in Chinese, or in English."),
        translate.translate_lines,
        translate.make_copy,
    ),
    "save": Tool(
        mark("Save version"),
        mark("Save the resume as a version."),
        act=lambda actions, _context, _cards: actions.save_version(),
        shown="nowhere",
    ),
    "export": Tool(
        mark("Export"),
        mark("Write a PDF or DOCX."),
        act=lambda actions, context, _cards: actions.export(context.call.format),
        shown="nowhere",
    ),
    "contact": _typed(mark("Change the header"), requested.set_contact),
    "hide": _typed(mark("Hide"), requested.hide),
    "show": _typed(mark("Show again"), requested.show, mark("It is not hidden.")),
    "move": _typed(mark("Move"), requested.move, mark("It is there already.")),
    "correct": _typed(mark("Correct"), requested.correct),
    "add_fact": _typed(mark("Add a bullet"), requested.add_fact),
    "add_skill": _typed(mark("Add to skills"), requested.add_skill),
    "use_term": _typed(mark("Use your term"), wishes.use_term),
    "condense": _typed(mark("Shorten"), wishes.condense, mark("It cannot be shortened without losing a fact.")),
    "stress": _typed(mark("Emphasize"), wishes.stress, mark("The bullets that show it come first already.")),
    "summary_to_wish": _typed(mark("Rewrite the summary"), wishes.summary_to_wish),
}


def check_plan(plan: Sequence[ToolCall], resume: Resume, *, has_posting: bool) -> None:
    if len(plan) > MAX_PLAN_STEPS:
        raise UserError(tr("A plan has at most {limit} steps. Ask for the rest afterwards.", limit=MAX_PLAN_STEPS))
    if any(call.tool == "translate" for call in plan[:-1]):
        raise UserError(tr("A translation is a new copy. Translate first, open the copy, then ask for the rest."))
    for call in plan:
        needs = TOOLS[call.tool].needs
        if call.language == resume.language:
            raise UserError(tr("The resume is already in that language."))
        if needs == "posting" and not has_posting:
            raise UserError(tr("There is no posting yet. Paste one in the Posting tab and press Read posting."))
        place = places(resume).get(call.item_id or "")
        if needs == "bullet" and not (place and isinstance(place.item, Bullet) and place.item.text.strip()):
            raise UserError(tr("Which bullet? Click it in the editor, then ask again."))


def describe(call: ToolCall) -> str:
    if call.tool == "export":
        return tr("Export as {format}", format=call.format.upper())
    if call.tool == "fit" and call.pages:
        return tr("Fit to one page") if call.pages == 1 else tr("Fit to {pages} pages", pages=call.pages)
    return tr(TOOLS[call.tool].title)
