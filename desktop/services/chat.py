"""Typed requests and questions about one draft. A message starts tools or gets an answer; it never decides a card."""

from collections.abc import Sequence

from desktop.agent.conversation.answers import Results, answer
from desktop.agent.conversation.routing import guess_tool, read_request
from desktop.agent.tools import describe
from desktop.domain.run import ChatMessage, ToolCall
from desktop.memory.database import Database
from desktop.memory.runs import ChatRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import series, tr
from desktop.runtime.tasks import CancelToken
from desktop.services.changes import Changed, Notifier
from desktop.services.review import ReviewService
from desktop.services.runs import RunService
from desktop.services.tailoring import TailoringService

MAX_MESSAGE_CHARACTERS = 1000
_SHOWN_MESSAGES = 40


class ChatService:
    def __init__(
        self,
        database: Database,
        notifier: Notifier,
        tailoring: TailoringService,
        runs: RunService,
        review: ReviewService,
    ) -> None:
        self._messages = ChatRepository(database)
        self._notifier = notifier
        self._tailoring = tailoring
        self._runs = runs
        self._review = review

    def history(self, draft_id: str) -> list[ChatMessage]:
        return self._messages.latest(draft_id, _SHOWN_MESSAGES)

    def send(self, draft_id: str, text: str, selected_id: str | None, cancel: CancelToken) -> ChatMessage:
        check_message(text)
        self._add(draft_id, ChatMessage(role="user", text=text.strip()))
        try:
            reply = self._reply(draft_id, text, selected_id, cancel)
        except UserError as error:
            reply = ChatMessage(role="agent", text=str(error))
        return self._add(draft_id, reply)

    def carry_out(self, draft_id: str, plan: Sequence[ToolCall]) -> ChatMessage:
        """Start what the agent asked about, now that the user has said so."""
        return self._add(draft_id, self._start(draft_id, plan))

    def _reply(self, draft_id: str, text: str, selected_id: str | None, cancel: CancelToken) -> ChatMessage:
        reading, subject = read_request(text, selected_id), self._tailoring.subject(draft_id)
        if reading.topic:
            results = Results(self._review.pending(draft_id), self._tailoring.report(subject))
            return ChatMessage(role="agent", text=answer(reading.topic, text, results))
        if reading.plan and not reading.unread:
            return self._start(draft_id, reading.plan)
        if reading.plan:
            asked = tr("I have no tool for “{part}”. Shall I do the rest?", part=series(reading.unread))
            return ChatMessage(role="agent", text=asked, proposal=reading.plan)
        writer = self._tailoring.scratch_writer(subject.resume, cancel)
        if reading.unread and (guess := guess_tool(text, selected_id, writer)):
            asked = tr("I am not sure what you mean. Is it this: {tool}?", tool=describe(guess))
            return ChatMessage(role="agent", text=asked, proposal=(guess,))
        asked = tr("What shall I do? I can tailor, review, proofread, reword, fit to pages, translate or export.")
        return ChatMessage(role="agent", text=asked)

    def _start(self, draft_id: str, plan: Sequence[ToolCall]) -> ChatMessage:
        run = self._runs.start(draft_id, plan)
        return ChatMessage(role="agent", text=series(map(describe, plan)), run_id=run.id)

    def _add(self, draft_id: str, message: ChatMessage) -> ChatMessage:
        self._messages.add(draft_id, message)
        self._notifier.publish(Changed("runs", draft_id))
        return message


def check_message(text: str) -> None:
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise UserError(
            tr(
                "A message has at most {limit} characters. A posting goes in the Posting tab.",
                limit=MAX_MESSAGE_CHARACTERS,
            )
        )
