"""Shows what settings would do to the user's own bullets, before they apply."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtWidgets import QWidget

from desktop.domain.resume import Resume
from desktop.domain.settings import Settings
from desktop.domain.suggestion import Suggestion
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.services.drafts import DraftService
from desktop.services.tailoring import TailoringService
from desktop.text.language import Language, language_of
from desktop.ui.widgets.basics import button, column, label, row
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.widgets.text import DiffLabel
from desktop.ui.workspace import Workspace

_BULLETS = 3

Results = tuple[list[str], list[list[Suggestion]]]


class TrialPanel(QWidget):
    def __init__(
        self, workspace: Workspace, drafts: DraftService, tailoring: TailoringService, on_try: Callable[[], object]
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._drafts = drafts
        self._tailoring = tailoring
        self.try_button = button(tr("Try on my bullets"), on_try, icon_name="play-outline")
        self.results = ScrollColumn(margin=0)
        self.setLayout(column(row(label(tr("Preview"), "heading", wrap=False), None, self.try_button), self.results))
        self.clear()

    def clear(self) -> None:
        self.results.clear()
        advice = tr("See what a change does to your own bullets before it applies. Nothing is saved.")
        self.results.body.addWidget(label(advice, tone="muted"))

    def compare(
        self, now: Settings, changed: Settings, template: str = "rewrite", language: Language | None = None
    ) -> None:
        resume = self._resume()

        def job(cancel: CancelToken, progress: Progress) -> Results:
            bullets = _weakest(resume, language)
            variants = [now] if changed == now else [now, changed]
            return bullets, [self._tailoring.preview(bullets, v, cancel, progress, template=template) for v in variants]

        self.try_button.setEnabled(False)
        self._workspace.run(self, tr("Trying the settings"), job, self._show, self._fail)

    def _resume(self) -> Resume:
        if self._workspace.draft:
            return self._workspace.draft.resume
        for info in self._drafts.all():
            return self._drafts.get(info.id).resume
        raise UserError(tr("There are no bullets to try this on. Import a resume first."))

    def _fail(self, error: BaseException) -> None:
        self.try_button.setEnabled(True)
        self._workspace.fail(error)

    def _show(self, results: Results) -> None:
        bullets, variants = results
        self.try_button.setEnabled(True)
        self.results.clear()
        titles = (tr("Now"), tr("With your change"))
        suggestions = [suggestion for variant in variants for suggestion in variant]
        for before in dict.fromkeys([suggestion.before for suggestion in suggestions] or bullets):
            card = Card()
            for title, variant in zip(titles, variants, strict=False):
                after = next((suggestion.after for suggestion in variant if suggestion.before == before), before)
                heading = title if after != before else tr("{title}: no suggestion", title=title)
                card.body.addWidget(label(heading, "small", "muted"))
                card.body.addWidget(DiffLabel(before, after))
            self.results.body.addWidget(card)
        if all(suggestion.source == "rule" for suggestion in suggestions):
            note = tr("No wording here came from a model. Style, detail and prompts show only in a model's wording.")
            self.results.body.addWidget(label(note, "small", "muted"))


def _weakest(resume: Resume, language: Language | None) -> list[str]:
    """The weakest bullets, on which a change of settings shows best."""
    from desktop.analysis.writing.weakness import weaknesses

    texts = [passage.bullet.text for passage in resume.visible().passages("work", "projects")]
    texts = [text for text in dict.fromkeys(texts) if language in (None, language_of(text))]
    if not texts:
        raise UserError(tr("The open resume has no job or project bullet to try this on. Open one that has."))
    return list(islice(sorted(texts, key=lambda text: -sum(w.code != "no_result" for w in weaknesses(text))), _BULLETS))
