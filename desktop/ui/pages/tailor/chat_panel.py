"""The Chat tab: typed requests, the answers to them, and the cards of the latest one."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.agent.tools import TOOLS
from desktop.domain.draft import Draft
from desktop.domain.run import ChatMessage, Run, ToolCall
from desktop.runtime.i18n import mark, tr
from desktop.services.chat import ChatService, check_message
from desktop.services.review import ReviewService
from desktop.services.runs import RunService
from desktop.ui.pages.tailor.suggestions.banner import RunBanner
from desktop.ui.pages.tailor.suggestions.card import SuggestionCard
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, clear, column, discard, holder, icon_button, label, row
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.widgets.text import GrowingText
from desktop.ui.workspace import Workspace

_EXAMPLES = (
    mark("Do I have a shot?"),
    mark("What should I cut?"),
    mark("Emphasize leadership"),
    mark("Add that I trained 8 new hires"),
    mark("Tailor this, fit one page and export a PDF"),
)
_MOST_CARDS = 4  # more are reviewed in the Suggestions tab


class ChatPanel(QWidget):
    def __init__(self, workspace: Workspace, chat: ChatService, runs: RunService, review: ReviewService) -> None:
        super().__init__()
        self._workspace = workspace
        self._chat = chat
        self._runs = runs
        self._review = review
        self._shown: list[ChatMessage] | None = None
        self.banners: dict[str, RunBanner] = {}
        self.cards: dict[str, SuggestionCard] = {}
        self._messages, self._card_list = column(), column()
        self._see_all = button(tr("See the suggestions"), partial(workspace.go, "tailor", tab="suggestions"), "quiet")
        self._scroll = ScrollColumn(self._messages, self._card_list, row(self._see_all, None))
        bar = self._scroll.verticalScrollBar()
        bar.rangeChanged.connect(lambda _least, most: bar.setValue(most))
        self.input = GrowingText(tr("Ask for a change, or ask a question…"), submits=True)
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
            banner.show_run(run := self._runs.get(run_id))
            banner.setVisible(_has_news(run))
        self._show_cards(draft, next((message.run_id for message in reversed(messages) if message.run_id), None))

    def _rebuild(self, messages: list[ChatMessage]) -> None:
        self._shown, self.banners = messages, {}
        clear(self._messages)
        if not messages:
            hint = tr("Say what you want changed, or ask how you match, in your own words. For example:")
            self._messages.addWidget(label(hint, tone="muted"))
            for example in map(tr, _EXAMPLES):
                self._messages.addWidget(holder(row(button(example, partial(self._offer, example), "quiet"), None)))
        for message in messages:
            self._messages.addWidget(self._bubble(message, is_last=message is messages[-1]))
            if message.run_id and message.run_id not in self.banners:
                self.banners[message.run_id] = RunBanner(self._runs, self._runs.get(message.run_id))
                self._messages.addWidget(self.banners[message.run_id])

    def _bubble(self, message: ChatMessage, *, is_last: bool) -> QWidget:
        if message.role == "user":
            return holder(column(label(tr("You"), "small", "muted"), label(message.text), spacing=0))
        plans: dict[str, tuple[ToolCall, ...]] = {}
        plans |= {tr("Number {number}", number=n): (call,) for n, call in enumerate(message.choices, 1)}
        plans |= {tr("Yes, do that"): message.proposal} if message.proposal else {}
        bubble = Card(*map(label, message.text.splitlines()))
        if plans and is_last:
            bubble.body.addLayout(row(*(button(text, partial(self._carry_out, p)) for text, p in plans.items()), None))
        return bubble

    def _show_cards(self, draft: Draft | None, run_id: str | None) -> None:
        """Updated in place, since the model's wording may arrive while the user is typing in a card."""
        waiting = {card.id: card for card in self._review.waiting_from(run_id)} if run_id else {}
        is_asked = bool(draft and run_id and self._review.questions(draft.id))
        self._see_all.setVisible(len(waiting) > _MOST_CARDS or is_asked)
        waiting = waiting if len(waiting) <= _MOST_CARDS else {}
        for card_id in self.cards.keys() - waiting.keys():
            discard(self.cards.pop(card_id))
        for number, suggestion in enumerate(self._review.pending(draft.id) if draft and waiting else (), 1):
            if draft and suggestion.id in waiting:
                if suggestion.id not in self.cards:
                    card = self.cards[suggestion.id] = SuggestionCard(suggestion)
                    card.accepted.connect(self._review.accept)
                    card.rejected.connect(self._review.reject)
                    card.dismissed.connect(lambda shown: self._review.dismiss(shown.id))
                    card.focused.connect(lambda shown: self._workspace.highlight([shown.item_id]))
                    self._card_list.addWidget(card)
                self.cards[suggestion.id].show_suggestion(suggestion, number, draft.resume)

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


def _has_news(run: Run) -> bool:
    """A small change that is done speaks through its card."""
    is_small = all(TOOLS[call.tool].is_spelled_out for call in run.plan)
    return not (is_small and run.status == "done" and not run.notices)
