"""The Chat tab: typed requests, their plans, and questions about the results."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.domain.run import ChatMessage, ToolCall
from desktop.runtime.i18n import mark, tr
from desktop.services.chat import ChatService, check_message
from desktop.services.runs import RunService
from desktop.ui.pages.tailor.suggestions.banner import RunBanner
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, column, holder, icon_button, label, row
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.widgets.text import GrowingText
from desktop.ui.workspace import Workspace

_EXAMPLES = (
    mark("Tailor this, fit one page and export a PDF"),
    mark("Why the second one?"),
    mark("What is missing?"),
    mark("Shorten this bullet"),
)


class ChatPanel(QWidget):
    def __init__(self, workspace: Workspace, chat: ChatService, runs: RunService) -> None:
        super().__init__()
        self._workspace = workspace
        self._chat = chat
        self._runs = runs
        self._shown: list[ChatMessage] | None = None
        self.banners: dict[str, RunBanner] = {}
        self._scroll = ScrollColumn()
        bar = self._scroll.verticalScrollBar()
        bar.rangeChanged.connect(lambda _least, most: bar.setValue(most))
        self.input = GrowingText(tr("Ask for anything…"), submits=True)
        self.input.submitted.connect(self._submit)
        self.setFocusProxy(self.input)
        send = icon_button("send", tr("Send"), self._submit)
        self.setLayout(column(self._scroll, row(self.input, send, margin=GRID * 3 // 2), spacing=0))
        Refresher(self, workspace, self._refresh, "draft", "runs", delay_ms=60)

    def _refresh(self) -> None:
        draft = self._workspace.draft
        self.setEnabled(draft is not None)
        messages = self._chat.history(draft.id) if draft else []
        if messages != self._shown:
            self._rebuild(messages)
        for run_id, banner in self.banners.items():
            banner.show_run(self._runs.get(run_id))

    def _rebuild(self, messages: list[ChatMessage]) -> None:
        self._shown, self.banners = messages, {}
        self._scroll.clear()
        body = self._scroll.body
        if not messages:
            body.addWidget(label(tr("Say what you want done, or ask about a suggestion. For example:"), tone="muted"))
            for example in map(tr, _EXAMPLES):
                body.addLayout(row(button(example, partial(self._offer, example), "quiet"), None))
        for message in messages:
            body.addWidget(self._bubble(message, is_last=message is messages[-1]))

    def _bubble(self, message: ChatMessage, *, is_last: bool) -> QWidget:
        if message.role == "user":
            return holder(column(label(tr("You"), "small", "muted"), label(message.text), spacing=0))
        if message.run_id and message.run_id not in self.banners:
            banner = self.banners[message.run_id] = RunBanner(self._runs, self._runs.get(message.run_id))
            if is_last:
                see = partial(self._workspace.go, "tailor", tab="suggestions")
                banner.body.addLayout(row(button(tr("See the suggestions"), see, "quiet"), None))
            return banner
        bubble = Card(label(message.text))
        if message.proposal and is_last:
            bubble.body.addLayout(row(button(tr("Yes, do that"), partial(self._carry_out, message.proposal)), None))
        return bubble

    def _offer(self, example: str) -> None:
        self.input.set_text(example)
        self.input.setFocus()

    def _submit(self) -> None:
        draft, text, selected_id = self._workspace.draft, self.input.text(), self._workspace.selected_id
        if draft and text.strip():
            check_message(text)
            self.input.set_text("")
            self._workspace.run(
                self, tr("Reading your request"), lambda cancel, _: self._chat.send(draft.id, text, selected_id, cancel)
            )

    def _carry_out(self, plan: tuple[ToolCall, ...]) -> None:
        if draft := self._workspace.draft:
            self._chat.carry_out(draft.id, plan)
