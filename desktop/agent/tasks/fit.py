"""Meeting a page target: first the layout, then shorter lines, then hiding what matters least. All as cards."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from desktop.agent import gate
from desktop.agent.desk import Desk
from desktop.agent.tasks.ordering import hide_card, worth
from desktop.analysis.writing.tighten import shorten
from desktop.domain.diff import diff, edits_between
from desktop.domain.edit import apply_edits
from desktop.domain.field_names import field_name
from desktop.domain.resume import Resume
from desktop.domain.run import ToolCall
from desktop.domain.suggestion import Suggestion
from desktop.runtime.i18n import sentences, series, tr

if TYPE_CHECKING:
    from desktop.exporters.pdf import RenderedPdf


def fit_pages(desk: Desk, call: ToolCall) -> None:
    pages = call.pages or desk.settings.page_target
    if _render(desk.resume).pages <= pages:
        desk.journal.notify(tr("The resume already meets the page target of {pages}.", pages=pages))
        return
    resume = desk.resume
    for proposed in _proposals(desk, pages):
        if card := gate.offer(desk, proposed, may_cost=True):
            resume = apply_edits(resume, card.edits)
            if _render(resume).pages <= pages:
                return
    desk.journal.notify(tr("Even these changes miss the page target of {pages}. Hide whole entries too.", pages=pages))


def _proposals(desk: Desk, pages: int) -> Iterator[Suggestion]:
    tight = desk.actions.tighten_layout(desk.resume, pages)
    if tight != desk.resume:
        yield _layout_card(desk.resume, tight)
    why = tr("Saves room for the page target of {pages}.", pages=pages)
    yield from _line_savers(desk, tight, why)
    best = {max(p.entry.bullets, key=lambda bullet: worth(desk, bullet)).id for p in desk.achievements}
    spare = [passage.bullet for passage in reversed(desk.achievements) if passage.bullet.id not in best]
    for bullet in sorted(spare, key=lambda bullet: worth(desk, bullet)):
        yield hide_card(bullet, sentences((why, tr("Of what is left, this matters least."))))


def _line_savers(desk: Desk, resume: Resume, why: str) -> list[Suggestion]:
    """Shorter wordings, but only of bullets that barely wrap, where they save a line."""
    cards = [
        Suggestion(kind="shorten", item_id=bullet.id, before=bullet.text, after=shorten(bullet.text).text, why=why)
        for _, _, bullet in desk.achievements
    ]
    before, after = _heights(resume), _heights(apply_edits(resume, (edit for card in cards for edit in card.edits)))
    return [card for card in cards if after[card.item_id] < before[card.item_id]]


def _heights(resume: Resume) -> Counter[str]:
    heights: Counter[str] = Counter()
    for box in _render(resume).boxes:
        heights[box.item_id] += round(box.height)
    return heights


def _render(resume: Resume) -> "RenderedPdf":
    from desktop.exporters.pdf import render_pdf

    return render_pdf(resume)


def _layout_card(before: Resume, after: Resume) -> Suggestion:
    return Suggestion(
        kind="layout",
        item_id=before.design.id,
        before="",
        after=series(f"{field_name(change.field)} {change.after}" for change in diff(before, after)),
        structure=tuple(edits_between(before, after)),
        why=tr("Tightens spacing, margins and type size, within readable bounds."),
    )
