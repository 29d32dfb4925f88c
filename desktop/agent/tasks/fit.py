"""Meeting a page target: first the layout, then shorter lines, then hiding what matters least. All as cards."""

from collections import Counter
from collections.abc import Iterator

from desktop.agent.context import TailoringContext
from desktop.agent.proposal import Notice, Proposal, Result
from desktop.agent.tasks.selection import cuts
from desktop.analysis.writing.tighten import shorten
from desktop.domain.diff import diff, edits_between
from desktop.domain.edit import apply_edits
from desktop.domain.field_names import design_text, field_name
from desktop.domain.resume import Resume
from desktop.domain.suggestion import Suggestion
from desktop.runtime.i18n import captioned, series, tr


def fit_pages(context: TailoringContext) -> Iterator[Result]:
    from desktop.exporters.fit import fit

    pages = context.page_target
    if context.count_pages(context.resume) <= pages:
        yield Notice(tr("The resume already meets the page target of {pages}.", pages=pages))
        return
    resume = fit(context.resume, pages)
    if resume != context.resume:
        yield Proposal(_layout_card(context.resume, resume))
    for card in _line_savers(resume, pages):
        if context.count_pages(resume) <= pages:
            return
        yield Proposal(card)
        resume = apply_edits(resume, card.edits)
    hidden = list(cuts(context, resume, fewest_kept=1))
    yield from hidden
    if context.count_pages(apply_edits(resume, (edit for cut in hidden for edit in cut.card.edits))) > pages:
        yield Notice(tr("Even these changes miss the page target of {pages}. Hide whole entries too.", pages=pages))


def _line_savers(resume: Resume, pages: int) -> list[Suggestion]:
    """Shorter wordings, but only of bullets that barely wrap, where they save a line."""
    why = tr("Saves room for the page target of {pages}.", pages=pages)
    cards = [
        Suggestion(kind="shorten", item_id=bullet.id, before=bullet.text, after=shorten(bullet.text).text, why=why)
        for _, _, bullet in resume.visible().achievements()
    ]
    before, after = _heights(resume), _heights(apply_edits(resume, (edit for card in cards for edit in card.edits)))
    return [card for card in cards if after[card.item_id] < before[card.item_id]]


def _heights(resume: Resume) -> Counter[str]:
    from desktop.exporters.pdf import render_pdf

    heights: Counter[str] = Counter()
    for box in render_pdf(resume).boxes:
        heights[box.item_id] += round(box.height)
    return heights


def _layout_card(before: Resume, after: Resume) -> Suggestion:
    return Suggestion(
        kind="layout",
        item_id=before.design.id,
        before="",
        after=series(
            captioned(field_name(change.field), design_text(change.field, getattr(after.design, change.field)))
            for change in diff(before, after)
        ),
        structure=tuple(edits_between(before, after)),
        why=tr("Tightens spacing, margins and type size, within readable bounds."),
    )
