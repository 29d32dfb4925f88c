"""Typed requests and questions about a resume. A message starts tools or gets an answer; it never decides a card."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from desktop.agent.chat.scene import Scene
from desktop.agent.chat.turn import Turn, carry_out, take_turn
from desktop.agent.tools import TOOLS
from desktop.domain.run import ChatMessage, ToolCall
from desktop.domain.suggestion import Suggestion
from desktop.llm.errors import ModelUnavailable
from desktop.memory.database import Database
from desktop.memory.runs import ChatRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.services.changes import Changed, Notifier
from desktop.services.models import ModelService
from desktop.services.postings import PostingService
from desktop.services.review import ReviewService
from desktop.services.runs import RunService
from desktop.services.tailoring import Subject, TailoringService

MAX_MESSAGE_CHARACTERS = 1000
_SHOWN_MESSAGES = 40


class ChatService:
    def __init__(
        self,
        database: Database,
        notifier: Notifier,
        models: ModelService,
        postings: PostingService,
        tailoring: TailoringService,
        runs: RunService,
        review: ReviewService,
    ) -> None:
        self._messages = ChatRepository(database)
        self._notifier = notifier
        self._models = models
        self._postings = postings
        self._tailoring = tailoring
        self._runs = runs
        self._review = review

    def history(self, draft_id: str) -> list[ChatMessage]:
        return self._messages.latest(draft_id, _SHOWN_MESSAGES)

    def send(self, draft_id: str, text: str, selected_id: str | None, cancel: CancelToken) -> ChatMessage:
        check_message(text)
        last = next((message for message in reversed(self.history(draft_id)) if message.role == "agent"), None)
        self._add(draft_id, ChatMessage(role="user", text=text.strip()))
        subject = self._tailoring.subject(draft_id)
        scene = replace(
            self._scene(subject),
            cards=self._review.pending(draft_id),
            selected_id=selected_id,
            last_id=last.item_id if last else None,
        )
        return self._start(draft_id, self._turn(text, subject, scene, last, cancel))

    def carry_out(self, draft_id: str, plan: Sequence[ToolCall]) -> ChatMessage:
        """Start what the agent asked about, now that the user has said so."""
        return self._start(draft_id, carry_out(plan, self._scene(self._tailoring.subject(draft_id))))

    def ask(
        self, subject: Subject, text: str, model: str | None, progress: Progress
    ) -> tuple[str, tuple[Suggestion, ...]]:
        """One turn about a file: the reply and its cards. No message, draft or version is stored."""
        check_message(text)
        reply, plan = self._turn(text, subject, self._scene(subject), None, CancelToken(), model)
        if any(TOOLS[call.tool].act for call in plan):
            return tr("“ask” only suggests changes. Save, export or translate in the window."), ()
        if not plan:
            return reply.text, ()
        outcome = self._runs.run_now(subject, model, progress, plan)
        lines = (reply.text, *outcome.run.notices, *(question.text for question in outcome.questions))
        return "\n".join(lines), outcome.suggestions

    def _scene(self, subject: Subject) -> Scene:
        return Scene(subject.resume, subject.posting, self._postings.lexicon(), self._models.reading())

    def _turn(
        self,
        text: str,
        subject: Subject,
        scene: Scene,
        last: ChatMessage | None,
        cancel: CancelToken,
        model: str | None = None,
    ) -> Turn:
        writer = self._tailoring.scratch_writer(subject.resume, cancel, model)
        match = partial(self._tailoring.report, subject)
        try:
            return take_turn(text, scene, last, writer, match)
        except ModelUnavailable:
            return take_turn(text, replace(scene, reading=None), last, writer, match)

    def _start(self, draft_id: str, turn: Turn) -> ChatMessage:
        try:
            reply = turn.reply.replace(run_id=self._runs.start(draft_id, turn.plan).id) if turn.plan else turn.reply
        except UserError as error:
            reply = ChatMessage(role="agent", text=str(error))
        return self._add(draft_id, reply)

    def _add(self, draft_id: str, message: ChatMessage) -> ChatMessage:
        self._messages.add(draft_id, message)
        self._notifier.publish(Changed("runs", draft_id))
        return message


def check_message(text: str) -> None:
    if not text.strip():
        raise UserError(tr("The request is empty. Say what you want done."))
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise UserError(
            tr(
                "A message has at most {limit} characters. A posting goes in the Posting tab.",
                limit=MAX_MESSAGE_CHARACTERS,
            )
        )
