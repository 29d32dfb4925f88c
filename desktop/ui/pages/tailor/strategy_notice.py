"""A strip that says what the user's strategy makes of the open posting."""

from PySide6.QtWidgets import QWidget

from desktop.analysis.strategy import strategy_for
from desktop.domain.draft import Why
from desktop.domain.edit import SetField
from desktop.domain.recall import Strategy
from desktop.runtime.i18n import sentences, series, tr
from desktop.services.drafts import DraftService
from desktop.services.postings import PostingService
from desktop.services.settings import SettingsService
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder, label, restyle, row
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace


class StrategyNotice(QWidget):
    """Takes no room when there is nothing to say."""

    def __init__(
        self, workspace: Workspace, settings: SettingsService, drafts: DraftService, postings: PostingService
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._settings = settings
        self._drafts = drafts
        self._postings = postings
        self._strategy = Strategy()
        self._styled: set[str] = set()
        self.message = label()
        self.template_button = button(tr("Use your template for it"), self._use_template, "quiet")
        line = row(self.message, self.template_button, margin=GRID)
        line.setStretch(0, 1)
        self._strip = holder(line)
        self.setLayout(column(self._strip))
        self._strip.hide()
        Refresher(self, workspace, self._refresh, "draft", "postings", "settings", delay_ms=200)

    def _refresh(self) -> None:
        draft, settings = self._workspace.draft, self._settings.current()
        if draft is None or draft.posting_id is None:
            self._strip.hide()
            return
        self._strategy = strategy = strategy_for(self._postings.get(draft.posting_id), settings)
        lines = list(strategy.warnings)
        if strategy.names:
            lines.append(tr("Your strategy for {names} applies.", names=series(strategy.names)))
        if scenario := settings.scenario or strategy.scenario:
            lines.append(tr("The scenario “{name}” is in use.", name=scenario))
        self.message.setText(sentences(lines))
        restyle(self.message, "tone", "warning" if strategy.warnings else "muted")
        self.template_button.setVisible(strategy.template not in ("", draft.resume.design.template))
        self._strip.setVisible(bool(lines))
        untouched = not (draft.resume.design.template or draft.version_id or draft.steps)
        if strategy.template and untouched and draft.id not in self._styled:
            self._styled.add(draft.id)  # once, so that it can be undone
            self._use_template()

    def _use_template(self) -> None:
        if draft := self._workspace.draft:
            edit = SetField(item_id="design", field="template", value=self._strategy.template)
            reason = tr("Your strategy for {names} applies.", names=series(self._strategy.names))
            self._drafts.apply(draft.id, [edit], tr("Change the template"), Why(source="rule", reason=reason))
