"""Setting the agent to work: it gets a snapshot, recall and a model, and its results are stored."""

import sqlite3
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from desktop.agent.context import TailoringContext
from desktop.agent.runner import Runner
from desktop.agent.tasks.manner import unwrapped
from desktop.agent.tasks.translate import needs_translating, translation_order
from desktop.agent.tools import check_plan, describe
from desktop.agent.writer import Writer
from desktop.analysis.guard.check import check_translation
from desktop.domain.base import now
from desktop.domain.draft import Draft
from desktop.domain.match import MatchReport
from desktop.domain.posting import Posting
from desktop.domain.recall import Recall
from desktop.domain.resume import Bullet, Entry, Resume, Section
from desktop.domain.run import Outcome, Run, ToolCall
from desktop.domain.settings import Settings
from desktop.domain.suggestion import Suggestion
from desktop.llm.gateway import Gateway
from desktop.memory.cards import CardRepository
from desktop.memory.database import Database
from desktop.memory.runs import ReplyRepository, RunRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import series, tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.services.changes import Changed, Notifier
from desktop.services.drafts import DraftService
from desktop.services.exports import ExportService
from desktop.services.matching import MatchService
from desktop.services.memories import MemoryService
from desktop.services.models import ModelService
from desktop.services.outlook import Outlook, outlook_for
from desktop.services.plan_actions import PlanActions
from desktop.services.postings import PostingService
from desktop.services.run_journal import ScratchJournal, StoredJournal
from desktop.services.settings import SettingsService
from desktop.text.emphasis import plain
from desktop.text.language import language_of

if TYPE_CHECKING:
    from desktop.agent.graph import Stop


class Subject(NamedTuple):
    """What a run works on."""

    resume: Resume
    posting: Posting | None
    draft: Draft | None = None


class TailoringService:
    def __init__(
        self,
        database: Database,
        notifier: Notifier,
        settings: SettingsService,
        models: ModelService,
        drafts: DraftService,
        postings: PostingService,
        matching: MatchService,
        memories: MemoryService,
        exports: ExportService,
        actions: Callable[[StoredJournal, str, Posting | None], PlanActions],
    ) -> None:
        self._database = database
        self._notifier = notifier
        self._settings = settings
        self._models = models
        self._drafts = drafts
        self._postings = postings
        self._matching = matching
        self._memories = memories
        self._exports = exports
        self._actions = actions
        self._runs = RunRepository(database)
        self._cards = CardRepository(database)
        memories.on_forget(self._forget)

    def subject(self, draft_id: str) -> Subject:
        draft = self._drafts.get(draft_id)
        return Subject(draft.resume, self._postings.get(draft.posting_id) if draft.posting_id else None, draft)

    def prepare(self, subject: Subject, plan: Sequence[ToolCall]) -> Run:
        """A checked run that is not yet stored."""
        check_plan(plan, subject.resume, has_posting=subject.posting is not None)
        name = subject.draft.name if subject.draft else subject.posting.label if subject.posting else ""
        return Run(
            draft_id=subject.draft.id if subject.draft else None,
            label=" · ".join(filter(None, (series(map(describe, plan)), name))),
            plan=tuple(plan),
        )

    def advance(
        self, run_id: str, subject: Subject, cancel: CancelToken, progress: Progress, *, has_model_turn: bool = True
    ) -> "Stop":
        """Run the graph, from its checkpoint if it has one, until it ends or has to wait."""
        from desktop.agent.graph import run_graph

        run, checkpoints = self._runs.get(run_id), self._checkpoints(run_id)
        runner = self._runner(run, subject, cancel, progress)
        try:
            checkpoints.parent.mkdir(exist_ok=True)
            return run_graph(runner, run.position, checkpoints, has_model_turn=has_model_turn)
        except (OSError, sqlite3.Error) as error:
            raise UserError(
                tr(
                    "Cannot store the run's progress: {cause}. Check that the disk has space, then run again.",
                    cause=error,
                )
            ) from error

    def outcome(self, run_id: str) -> Outcome:
        return Outcome(
            run=self._runs.get(run_id),
            suggestions=tuple(card.suggestion for card in self._cards.of_run(run_id)),
            questions=tuple(self._cards.questions_of_run(run_id)),
        )

    def report(self, subject: Subject) -> MatchReport | None:
        return self._matching.match(subject.resume, subject.posting) if subject.posting else None

    def outlook(self, draft_id: str, suggestions: Sequence[Suggestion]) -> Outlook:
        subject = self.subject(draft_id)
        return outlook_for(subject.resume, self.report(subject) or MatchReport(score=None), suggestions)

    def rate(self, run_id: str, good: bool) -> None:
        self._memories.rate_run(run_id, good)

    def scratch_writer(self, resume: Resume, cancel: CancelToken, model: str | None = None) -> Writer:
        """For a call that is no part of a run."""
        scratch = ScratchJournal()
        return Writer(self._models.gateway(resume.contact, model), self._settings.current, scratch, scratch, cancel)

    def translated(self, text: str, resume: Resume, cancel: CancelToken) -> str | None:
        """A line in the resume's language, or None if no model gives a translation that the guard passes."""
        text, lexicon = plain(text), self._postings.lexicon()
        if not needs_translating(text, resume.language, lexicon):
            return text
        reply = self.scratch_writer(resume, cancel).write(translation_order(text, resume.language))
        line = unwrapped(reply.text) if reply else ""
        return (
            line if line and check_translation(text, line, lexicon, reading=self._models.reading()).faithful else None
        )

    def preview(
        self,
        bullets: Sequence[str],
        settings: Settings,
        cancel: CancelToken,
        progress: Progress,
        *,
        template: str = "rewrite",
    ) -> list[Suggestion]:
        """What these settings would make of some bullets. It is guarded as usual, and stores nothing.

        `template` is a prompt's name, with or without its language: "rewrite" or "rewrite-en".
        """
        from desktop.agent.graph import run_graph

        entry = Entry(title=tr("Your role"), bullets=tuple(Bullet(text=text) for text in bullets))
        resume = Resume(language=language_of(" ".join(bullets)), sections=(Section(kind="work", entries=(entry,)),))
        plans = {
            "rewrite": [ToolCall(tool="review")],
            "shorten": [ToolCall(tool="shorten", item_id=bullet.id) for bullet in entry.bullets],
            "summary": [ToolCall(tool="summary")],
        }
        if (plan := plans.get(template.partition("-")[0])) is None:
            raise UserError(tr("This template needs more than a bullet. Save it, then use its tool."))
        progress(tr("Writing"), 0, 0)
        scratch, gateway = ScratchJournal(), self._models.gateway(resume.contact)
        recall = Recall(taste=self._memories.recall(None, None).taste)
        context_for = partial(self._context, Subject(resume, None), recall, settings, gateway)
        writer = Writer(gateway, lambda _task: settings, scratch, scratch, cancel)
        run_graph(Runner(plan, context_for, writer, scratch, cancel), 0, None)
        return list(scratch.suggestions.values())

    def clear_away(self, run: Run) -> None:
        """An ended run needs no checkpoint, and one with no draft has nobody to decide its cards."""
        if run.draft_id is None:
            self._cards.clear_run(run.id)
        path = self._checkpoints(run.id)
        for file in path.parent.glob(f"{path.name}*"):
            file.unlink(missing_ok=True)

    def _runner(self, run: Run, subject: Subject, cancel: CancelToken, progress: Progress) -> Runner:
        resume, posting, draft = subject
        journal = StoredJournal(self._database, self._notifier, run, resume.contact, progress)
        gateway = self._models.gateway(resume.contact, run.model_choice, journal.notify)
        settings_for = partial(self._settings.current, posting=posting)
        replies = ReplyRepository(self._database)
        writer = Writer(gateway, settings_for, replies, journal, cancel, spent=run.usage.total, seed=run.seed)
        recall = self._memories.recall(draft or _unsaved(resume), posting)
        context_for = partial(self._context, subject, recall, settings_for("rewrite"), gateway)
        actions = self._actions(journal, run.draft_id or "", posting)
        return Runner(run.plan, context_for, writer, journal, cancel, actions)

    def _context(
        self, subject: Subject, recall: Recall, settings: Settings, gateway: Gateway, call: ToolCall
    ) -> TailoringContext:
        return TailoringContext(
            call=call,
            resume=subject.resume,
            posting=subject.posting,
            lexicon=self._postings.lexicon(),
            recall=recall,
            settings=settings,
            match=self._matching.match,
            match_edited=self._matching.match_edited,
            count_pages=self._exports.count_pages,
            reading=self._models.reading(),
            languages_written=lambda task: model.languages if (model := gateway.model(task)) else frozenset(),
        )

    def _checkpoints(self, run_id: str) -> Path:
        return self._database.folder / "checkpoints" / f"{run_id}.db"

    def _forget(self, text: str) -> None:
        self._runs.purge(text)
        self._notifier.publish(Changed("runs"))


def _unsaved(resume: Resume) -> Draft:
    """A file that is tailored on the command line draws on its owner's memories like any draft."""
    return Draft(id="", name="", resume=resume, updated_at=now())
