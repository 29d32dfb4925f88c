"""Which resume the company got, and the way to why."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.domain.application import Application, Sending
from desktop.domain.draft import DraftInfo
from desktop.runtime.i18n import tr
from desktop.services.applications import ApplicationService
from desktop.services.drafts import DraftService
from desktop.services.versions import VersionService
from desktop.ui.pages.jobs.commands import Commands
from desktop.ui.pages.jobs.detail.attach import AttachDialog
from desktop.ui.pages.jobs.detail.form_fields import FormFieldsDialog
from desktop.ui.pages.jobs.detail.viewer import SentViewer
from desktop.ui.pages.jobs.listing import day_text
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, clear, column, label, row
from desktop.ui.widgets.containers import Card
from desktop.ui.workspace import Workspace


class SentSection(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        applications: ApplicationService,
        versions: VersionService,
        drafts: DraftService,
        commands: Commands,
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._applications = applications
        self._versions = versions
        self._drafts = drafts
        self._commands = commands
        self._application = Application()
        self._shown: tuple[Sending, ...] | None = None
        self._cards = column()
        self.tailor_button = button(tr("Tailor"), self._tailor, "quiet", "content-cut")
        record = button(tr("Record what you sent…"), self._ask_what_was_sent, "quiet", "paperclip")
        heading = row(label(tr("Sent"), "heading", wrap=False), None, self.tailor_button, record, spacing=0)
        self.setLayout(column(heading, self._cards, spacing=GRID // 2))

    def show_application(self, application: Application) -> None:
        self._application = application
        if application.sendings == self._shown:
            return
        self._shown = application.sendings
        clear(self._cards)
        for sending in reversed(application.sendings):
            self._cards.addWidget(self._card(sending))
        if not application.sendings:
            self._cards.addWidget(
                label(tr("Nothing yet. The resume that you export for it is kept here."), tone="muted")
            )

    def show_form_fields(self) -> None:
        """List the fields of the sent resume or, if none was sent, of this job's draft or the base resume."""
        if version_id := self._application.version_id:
            version = self._versions.get(version_id)
            FormFieldsDialog(self, version.name, version.resume).show()
        elif info := self._own_draft() or self._base_draft():
            FormFieldsDialog(self, info.name, self._drafts.get(info.id).resume).show()
        else:
            self._ask_for_a_resume()

    def _card(self, sending: Sending) -> Card:
        facts = (
            day_text(sending.at.astimezone().date(), year=True),
            tr("from {base}", base=sending.base_name),
            "" if sending.score is None else tr("Match {score}", score=sending.score),
        )
        view = button(
            tr("View the file") if sending.files else tr("View the text"), partial(self._view, sending), "primary"
        )
        explain = partial(self._commands.explain, sending.version_id)
        return Card(
            label(", ".join(sending.files) or tr("{name} (no file kept)", name=sending.version_name), "heading"),
            label(" · ".join(filter(None, facts)), "small", "muted"),
            label(sending.why),
            row(view, *([button(tr("Why it says this"), explain)] if sending.version_id else []), None),
        )

    def _view(self, sending: Sending) -> None:
        files, text = self._applications.files(sending), self._applications.resume_text(sending)
        SentViewer(self, self._workspace, self._application.label, files, text).show()

    def _ask_what_was_sent(self) -> None:
        AttachDialog(self, self._workspace, self._applications, self._drafts, self._application).open()

    def _tailor(self) -> None:
        application, own, base = self._application, self._own_draft(), self._base_draft()
        if own:
            self._open_in_editor(own.id)
        elif base is None:
            self._ask_for_a_resume()
        elif not application.posting_text.strip():
            self._workspace.notify(tr("Paste the posting's text at the end of this application first."), tone="warning")
        else:
            self._workspace.run(
                self,
                tr("Reading the posting"),
                lambda *_: self._applications.draft_for(application.id, base.id),
                lambda draft: self._open_in_editor(draft.id),
            )

    def _open_in_editor(self, draft_id: str) -> None:
        self._workspace.open_draft(draft_id)
        self._workspace.go("tailor")

    def _ask_for_a_resume(self) -> None:
        self._workspace.notify(tr("Import a resume first."), (tr("Resumes"), partial(self._workspace.go, "resumes")))

    def _own_draft(self) -> DraftInfo | None:
        posting_id = self._application.posting_id
        drafts = (each for each in self._drafts.all() if posting_id and each.posting_id == posting_id)
        return max(drafts, key=lambda each: each.updated_at, default=None)

    def _base_draft(self) -> DraftInfo | None:
        """The open base resume, or the open draft's base, or else the last one edited."""
        opened = self._workspace.draft
        wanted = (opened.id, opened.source_id) if opened else ()
        bases = (each for each in self._drafts.all() if each.kind == "base")
        return max(bases, key=lambda each: (each.id in wanted, each.updated_at), default=None)
