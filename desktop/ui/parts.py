"""Builds each page and panel with the services that it uses. A module is imported when its part is first shown."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QWidget

from desktop.runtime.i18n import mark
from desktop.services.startup import Services
from desktop.ui.widgets.basics import column, holder
from desktop.ui.widgets.containers import Tab, Tabs
from desktop.ui.workspace import Workspace


class Restart(Protocol):
    def __call__(self, action: Callable[[], object], /) -> None:
        """Close the window and every service, run the action, and open a new window."""


@dataclass(frozen=True)
class Parts:
    workspace: Workspace
    services: Services
    actions: Mapping[str, QAction]
    restart: Restart

    def resumes(self) -> QWidget:
        from desktop.ui.pages.resumes.page import ResumesPage

        return ResumesPage(self.workspace, self.services.drafts, self.services.pairs, self.actions)

    def import_check(self) -> QWidget:
        from desktop.ui.pages.import_check.page import ImportCheckPage

        return ImportCheckPage(self.workspace, self.services.imports, self.services.models)

    def tailor(self) -> QWidget:
        from desktop.ui.pages.tailor.header import Header
        from desktop.ui.pages.tailor.page import TailorPage
        from desktop.ui.pages.tailor.preview import Preview

        s = self.services
        header = Header(self.workspace, s.drafts, s.postings, s.matching, self.actions)
        sources = {
            "sections": Tab(mark("Sections"), self._editor),
            "posting": Tab(mark("Posting"), self._posting),
            "design": Tab(mark("Design"), self._design),
        }
        advice = {
            "suggestions": Tab(mark("Suggestions"), self._suggestions),
            "match": Tab(mark("Match"), self._match),
            "chat": Tab(mark("Chat"), self._chat),
        }
        return TailorPage(
            self.workspace, header, self._notices(), Preview(self.workspace, s.exports), Tabs(sources), Tabs(advice)
        )

    def versions(self) -> QWidget:
        from desktop.ui.pages.versions.page import VersionsPage

        s = self.services
        return VersionsPage(self.workspace, s.drafts, s.versions, s.postings, s.matching, s.exports)

    def jobs(self) -> QWidget:
        from desktop.ui.pages.jobs.page import JobsPage

        s = self.services
        return JobsPage(self.workspace, s.applications, s.versions, s.drafts, self._ranking)

    def prepare(self) -> QWidget:
        from desktop.ui.pages.prepare.page import PreparePage

        s = self.services
        return PreparePage(self.workspace, s.applications, s.interviews, s.letters, s.mentor)

    def memory(self) -> QWidget:
        from desktop.ui.pages.memory.page import MemoryPage

        return MemoryPage(self.workspace, self.services.memories, self.services.settings)

    def activity(self) -> QWidget:
        from desktop.ui.pages.activity.page import ActivityPage

        return ActivityPage(self.workspace, self.services.runs)

    def settings(self) -> QWidget:
        return Tabs(
            {
                "preferences": Tab(mark("Preferences"), self._preferences),
                "models": Tab(mark("Models"), self._models),
                "strategy": Tab(mark("Strategy"), self._strategy),
                "prompts": Tab(mark("Prompts"), self._prompts),
                "rules": Tab(mark("Screening rules"), self._rules),
                "terms": Tab(mark("Terms"), self._terms),
                "data": Tab(mark("Data and backups"), self._data),
            }
        )

    def export_dialog(self, parent: QWidget) -> QDialog:
        from desktop.ui.pages.tailor.export.dialog import ExportDialog

        s = self.services
        return ExportDialog(self.workspace, s.exports, s.submissions, s.postings, s.applications, s.letters, parent)

    def history_dialog(self, item_id: str, parent: QWidget) -> QDialog:
        from desktop.ui.pages.versions.history import HistoryDialog

        return HistoryDialog(self.workspace, self.services.versions, item_id, parent)

    def _notices(self) -> QWidget:
        from desktop.ui.pages.tailor.strategy_notice import StrategyNotice
        from desktop.ui.pages.versions.carry import CarryNotice, to_base, to_copies, to_twin

        s = self.services
        ways = ((s.versions.carrier, to_copies), (s.back_carrier, to_base), (s.pairs, to_twin))
        carry = (CarryNotice(self.workspace, *way) for way in ways)
        return holder(column(*carry, StrategyNotice(self.workspace, s.settings, s.drafts, s.postings), spacing=0))

    def _editor(self) -> QWidget:
        from desktop.ui.pages.tailor.editor.panel import EditorPanel

        return EditorPanel(self.workspace, self.services.drafts, self.services.mentor, self.actions)

    def _posting(self) -> QWidget:
        from desktop.ui.pages.tailor.posting.panel import PostingPanel

        return PostingPanel(self.workspace, self.services.postings, self.services.drafts, self.services.imports)

    def _design(self) -> QWidget:
        from desktop.ui.pages.tailor.design.panel import DesignPanel

        services = self.services
        return DesignPanel(
            self.workspace, services.drafts, services.exports, services.runs, services.imports, services.originals
        )

    def _suggestions(self) -> QWidget:
        from desktop.ui.pages.tailor.suggestions.panel import SuggestionsPanel

        return SuggestionsPanel(self.workspace, self.services.runs, self.services.review, self.services.tailoring)

    def _match(self) -> QWidget:
        from desktop.ui.pages.matching.panel import MatchPanel

        return MatchPanel(self.workspace, self.services.postings, self.services.matching, self.services.screening)

    def _chat(self) -> QWidget:
        from desktop.ui.pages.tailor.chat_panel import ChatPanel

        return ChatPanel(self.workspace, self.services.chat, self.services.runs, self.services.review)

    def _ranking(self) -> QWidget:
        from desktop.ui.pages.matching.ranking import RankingTab

        s = self.services
        return RankingTab(self.workspace, s.drafts, s.versions, s.postings, s.matching, s.imports)

    def _preferences(self) -> QWidget:
        from desktop.ui.pages.settings.preferences import PreferencesTab

        return PreferencesTab(self.workspace, self.services.settings, self.services.drafts, self.services.tailoring)

    def _models(self) -> QWidget:
        from desktop.ui.pages.models.tab import ModelsTab

        return ModelsTab(self.workspace, self.services.models)

    def _strategy(self) -> QWidget:
        from desktop.ui.pages.settings.strategy import StrategyTab

        return StrategyTab(self.workspace, self.services.settings)

    def _prompts(self) -> QWidget:
        from desktop.ui.pages.settings.prompts import PromptsTab

        return PromptsTab(self.workspace, self.services.settings, self.services.drafts, self.services.tailoring)

    def _rules(self) -> QWidget:
        from desktop.ui.pages.matching.rules import RulesTab

        return RulesTab(self.workspace, self.services.matching, self.services.screening)

    def _terms(self) -> QWidget:
        from desktop.ui.pages.settings.terms import TermsTab

        return TermsTab(self.workspace, self.services.postings)

    def _data(self) -> QWidget:
        from desktop.ui.pages.settings.data import DataTab

        return DataTab(self.workspace, self.services.data, self.restart)
