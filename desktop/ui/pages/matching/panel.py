"""The Match tab: whether to apply, and each requirement beside its bullet, kept up to date while the user types."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from desktop.analysis.match.verdict import verdict_of
from desktop.analysis.match.weights import candidate_of
from desktop.domain.match import Link, MatchReport, Overrule, RequirementMatch
from desktop.domain.posting import Posting, Requirement
from desktop.domain.resume import Resume
from desktop.domain.screening import Screening
from desktop.runtime.i18n import mark, sentences, tr
from desktop.services.matching import MatchService
from desktop.services.postings import PostingService
from desktop.services.screening import ScreeningService
from desktop.ui.pages.matching.overrule import OverruleDialog
from desktop.ui.pages.matching.rows import RowActions, Shown, VerdictRow, shown
from desktop.ui.tasks import Task
from desktop.ui.theme import GRID, Tone
from desktop.ui.widgets.basics import Size, button, column, discard, holder, label, row
from desktop.ui.widgets.containers import Card, EmptyState, ScrollColumn
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.widgets.saving import save_as
from desktop.ui.workspace import Workspace


class _Text(NamedTuple):
    text: str
    size: Size = "body"
    tone: Tone = "text"


class _Offer(NamedTuple):
    """What the reading models would add, or why they could not."""

    text: str
    action: str


_Part = Shown | _Text | _Offer
_GROUPS = {
    "required": mark("Required"),
    "preferred": mark("Preferred"),
    "duties": mark("From the duties"),
    "soft": mark("Soft skills"),
    "inferred": mark("Probably also expected (not scored)"),
}


class MatchPanel(QWidget):
    def __init__(
        self, workspace: Workspace, postings: PostingService, matching: MatchService, screening: ScreeningService
    ) -> None:
        super().__init__()
        self._workspace, self._postings, self._matching, self._screening = workspace, postings, matching, screening
        self._task: Task | None = None
        self._drawn: list[tuple[_Part, QWidget]] = []
        self._drawn_for = ""  # the draft's id
        self._actions = RowActions(self._highlight, self._overrule, self._decide, self._withdraw)
        self._list = ScrollColumn()
        self.details_button = button(tr("How it is scored"), self._refresh, "quiet")
        self.details_button.setCheckable(True)
        self._empty = EmptyState(
            "target",
            tr("No posting yet"),
            tr("Paste a posting to see which of its requirements your resume shows, and where."),
            button(tr("Add a posting"), lambda: workspace.go("tailor", tab="posting"), "primary"),
        )
        actions = row(
            button(tr("Save report as PDF…"), self._export, "quiet", "file-pdf-box"),
            None,
            self.details_button,
            margin=GRID,
        )
        self._content = holder(column(self._list, actions, spacing=0))
        self.setLayout(column(self._empty, self._content))
        Refresher(self, workspace, self._refresh, "draft", "postings", "screening", "models", delay_ms=150)

    def _refresh(self) -> None:
        draft = self._workspace.draft
        posting = self._postings.get(draft.posting_id) if draft and draft.posting_id else None
        self._empty.setVisible(posting is None)
        self._content.setVisible(posting is not None)
        if self._task:
            self._task.cancel()
        if draft and posting:
            # A posting that is new on the screen is shown by its words while the reading models work.
            self._start(draft.resume, posting, wait=self._drawn_for == draft.id)
            self._drawn_for = draft.id

    def _start(self, resume: Resume, posting: Posting, wait: bool) -> None:
        details = self.details_button.isChecked()

        def judge() -> tuple[MatchReport, Screening]:
            return self._matching.match(resume, posting, wait=wait), self._screening.screen(resume, posting)

        def show(judged: tuple[MatchReport, Screening]) -> None:
            report, screening = judged
            is_early = not wait and not report.by_meaning and self._matching.reads_meaning()
            opening = (
                [_Text(tr("Reading your bullets for what they show…"), "heading")] if is_early else _opening(report)
            )
            offer = [] if is_early or report.by_meaning else [self._offer()]
            scores = _scores(report, screening) if details else ()
            self._draw([*opening, *offer, *scores, *_rows(report, screening)])
            if is_early:
                self._start(resume, posting, wait=True)

        self._task = self._workspace.run(self, "", lambda *_: judge(), show)

    def _offer(self) -> _Offer:
        if failure := self._matching.reading_failure():
            return _Offer(sentences((tr("Only words were compared."), failure)), tr("Open the model settings"))
        gain = tr("The reading models also find what your bullets show in other words, so fewer things look missing.")
        return _Offer(sentences((tr("Only words were compared."), gain)), tr("Get the reading models"))

    def _draw(self, parts: list[_Part]) -> None:
        """Rows that say the same as before stay, so typing causes no flicker and keeps the scroll position."""
        spare, self._drawn = dict(enumerate(self._drawn)), []
        for position, part in enumerate(parts):
            same = next((key for key, (old, _) in spare.items() if old == part), None)
            widget = self._widget(part) if same is None else spare.pop(same)[1]
            if self._list.body.indexOf(widget) != position:
                self._list.body.removeWidget(widget)
                self._list.body.insertWidget(position, widget)
            self._drawn.append((part, widget))
        for _, widget in spare.values():
            self._list.body.removeWidget(widget)
            discard(widget)

    def _widget(self, part: _Part) -> QWidget:
        if isinstance(part, Shown):
            return VerdictRow(part, self._actions)
        if isinstance(part, _Offer):
            go = button(part.action, lambda: self._workspace.go("settings", tab="models"))
            return Card(label(part.text, "small"), row(go, None), tone="accent")
        made = label(*part)
        made.setContentsMargins(0, GRID if part.size == "heading" else 0, 0, 0)
        return made

    def _highlight(self, said: Shown) -> None:
        self._workspace.highlight(evidence.item_id for evidence in said.evidence)

    def _decide(self, link: Link, shows: bool) -> None:
        decision = self._matching.decide_link(self._workspace.require_draft().resume, link.item_id, link.term, shows)
        undo = partial(self._matching.withdraw, decision)
        self._workspace.notify(tr("Remembered for later postings too."), (tr("Undo"), undo))

    def _withdraw(self, overrule: Overrule) -> None:
        self._matching.withdraw(overrule)
        self._workspace.notify(tr("Taken back."), (tr("Undo"), partial(self._matching.overrule, overrule)))

    def _overrule(self, said: Shown) -> None:
        draft = self._workspace.draft
        if overrule := said.overrule:
            self._withdraw(overrule)
        elif draft:

            def save(verdict: str, reason: str) -> None:
                self._matching.overrule(
                    Overrule(
                        candidate=candidate_of(draft.resume.contact.name),
                        subject=said.subject,
                        label=said.title,
                        dimension=said.dimension,
                        verdict=verdict,
                        reason=reason,
                        shifts_weight=bool(said.dimension),
                    )
                )

            OverruleDialog(self, said.title, dict(said.choices), save).open()

    def _export(self) -> None:
        draft = self._workspace.draft
        if not (draft and draft.posting_id):
            return
        resume, posting = draft.resume, self._postings.get(draft.posting_id)

        def write(path: Path) -> None:
            self._screening.export_report(resume, posting, self._matching.match(resume, posting), path)

        save_as(self, self._workspace, tr("Screening report"), (".pdf",), write)


def _group(requirement: Requirement) -> str:
    if requirement.inferred:
        return "inferred"
    return requirement.kind if requirement.stated or requirement.kind == "soft" else "duties"


def _opening(report: MatchReport) -> Iterator[_Part]:
    verdict = verdict_of(report)
    yield _Text(tr("No score yet") if report.score is None else tr("Match {score} of 100", score=report.score), "title")
    yield _Text(sentences((verdict.answer, verdict.strengths, verdict.gaps)))
    if verdict.steps:
        yield _Text(tr("What would help most"), "heading")
        yield from (_Text(f"{number}. {step}") for number, step in enumerate(verdict.steps, 1))


def _scores(report: MatchReport, screening: Screening) -> Iterator[_Part]:
    if report.score is not None:
        yield _Text(tr("How it is scored"), "heading")
        yield _Text(report.explanation, "small", "muted")
        yield from map(shown, report.scores)
        yield _Text(tr("The resume itself"), "heading")
        yield _Text(
            tr("By {rules}. These do not count towards the match.", rules=screening.rules_version), "small", "muted"
        )
        yield from map(shown, screening.scores)


def _rows(report: MatchReport, screening: Screening) -> Iterator[_Part]:
    groups = {tr("Must-haves"): list(map(shown, report.knock_outs))}
    for group, heading in _GROUPS.items():
        found = (m for m in report.requirements if _group(m.requirement) == group and not _is_must_have(m, report))
        groups[tr(heading)] = list(map(shown, found))
    groups[tr("What a recruiter may notice")] = [] if report.questions else list(map(shown, screening.flags))
    for heading, rows in groups.items():
        if rows:
            yield _Text(heading, "heading")
            yield from rows


def _is_must_have(match: RequirementMatch, report: MatchReport) -> bool:
    """Then it already has its row. A degree in a named subject says more than that row does."""
    requirement = match.requirement
    says_more = requirement.category == "degree" and not match.is_met and len(requirement.terms) > 1
    is_checked = any(knock_out.category == requirement.category for knock_out in report.knock_outs)
    return is_checked and requirement.kind == "required" and not (says_more or match.overrule or requirement.inferred)
