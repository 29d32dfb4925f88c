"""Setting the agent to work: it gets a snapshot, recall and a model, and its results are stored."""

import sqlite3
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from desktop.agent.desk import Desk
from desktop.agent.preview import try_template
from desktop.agent.stage import head_start
from desktop.agent.tools import agenda_of, check_plan, describe
from desktop.agent.writer import Writer
from desktop.domain.draft import Draft
from desktop.domain.match import MatchReport
from desktop.domain.posting import Posting
from desktop.domain.recall import Recall
from desktop.domain.resume import Bullet, Entry, Resume, Section
from desktop.domain.run import Outcome, Run, ToolCall
from desktop.domain.settings import Settings
from desktop.domain.settings.writing import Task
from desktop.domain.suggestion import Suggestion
from desktop.llm.provider import LanguageModel
from desktop.memory.cards import CardRepository
from desktop.memory.database import Database
from desktop.memory.runs import ReplyRepository, RunRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import series, tr
from desktop.runtime.tasks import CancelToken, Progress
from desktop.services.applications import ApplicationService
from desktop.services.changes import Changed, Notifier
from desktop.services.drafts import DraftService
from desktop.services.exports import ExportService
from desktop.services.matching import MatchService
from desktop.services.memories import MemoryService
from desktop.services.models import ModelService
from desktop.services.plan_actions import PlanActions
from desktop.services.postings import PostingService
from desktop.services.run_journal import ScratchJournal, StoredJournal
from desktop.services.settings import SettingsService
from desktop.services.versions import VersionService
from desktop.text.language import language_of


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
        versions: VersionService,
        applications: ApplicationService,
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
        self._versions = versions
        self._applications = applications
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

    def begin(self, run_id: str, subject: Subject, cancel: CancelToken, progress: Progress) -> bool:
        """Do the stages that need neither a model nor the graph. True if those were all."""
        run = self._runs.get(run_id)
        desk, agenda = self._desk(run, subject, cancel, progress), agenda_of(run.plan)
        for warning in desk.recall.strategy.warnings:
            desk.journal.notify(warning)
        position = head_start(desk, agenda, run.position)
        self._runs.update(run.id, position=position)
        return position == len(agenda)

    def finish(self, run_id: str, subject: Subject, cancel: CancelToken, progress: Progress) -> bool:
        """Run the graph, from its checkpoint if it has one. False if it paused for review."""
        from desktop.agent.graph import run_graph

        run = self._runs.get(run_id)
        checkpoints = self._checkpoints(run_id)
        desk = self._desk(run, subject, cancel, progress)
        try:
            checkpoints.parent.mkdir(exist_ok=True)
            return run_graph(desk, agenda_of(run.plan), run.position, checkpoints)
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

    def rate(self, run_id: str, good: bool) -> None:
        self._memories.rate_run(run_id, good)

    def scratch_writer(self, resume: Resume, cancel: CancelToken) -> Writer:
        """For a call that is no part of a run."""
        scratch = ScratchJournal()
        return Writer(self._models.for_task, self._settings.current, scratch, scratch, cancel, private=_private(resume))

    def preview(
        self,
        bullets: Sequence[str],
        settings: Settings,
        cancel: CancelToken,
        progress: Progress,
        *,
        template: str = "rewrite",
    ) -> list[Suggestion]:
        """What these settings would make of some bullets. It is guarded as usual, and stores nothing."""
        entry = Entry(title=tr("Your role"), bullets=tuple(Bullet(text=text) for text in bullets))
        resume = Resume(language=language_of(" ".join(bullets)), sections=(Section(kind="work", entries=(entry,)),))
        scratch = ScratchJournal()
        writer = Writer(self._models.for_task, lambda _task: settings, scratch, scratch, cancel)
        recall = Recall(taste=self._memories.recall(None, None).taste)
        desk = Desk(
            resume, None, self._postings.lexicon(), recall, settings, self._matching.match, writer, scratch, cancel
        )
        try_template(desk, template, progress)
        return list(scratch.suggestions.values())

    def clear_away(self, run: Run) -> None:
        """An ended run needs no checkpoint, and one with no draft has nobody to decide its cards."""
        if run.draft_id is None:
            self._cards.clear_run(run.id)
        path = self._checkpoints(run.id)
        for file in path.parent.glob(f"{path.name}*"):
            file.unlink(missing_ok=True)

    def _desk(self, run: Run, subject: Subject, cancel: CancelToken, progress: Progress) -> Desk:
        resume, posting, draft = subject
        journal = StoredJournal(self._database, self._notifier, run, resume.contact, progress)

        def model_for(task: Task) -> LanguageModel | None:
            if notice := self._models.privacy_notice(task, choice=run.model_choice):
                journal.notify(notice)
            return self._models.for_task(task, choice=run.model_choice)

        return Desk(
            resume=resume,
            posting=posting,
            lexicon=self._postings.lexicon(),
            recall=self._memories.recall(draft, posting),
            settings=self._settings.current("rewrite", posting=posting),
            match=self._matching.match,
            writer=Writer(
                model_for,
                partial(self._settings.current, posting=posting),
                ReplyRepository(self._database),
                journal,
                cancel,
                spent=run.usage.total,
                seed=run.seed,
                private=_private(resume),
            ),
            journal=journal,
            granted=PlanActions(
                self._drafts,
                self._versions,
                self._exports,
                self._applications,
                journal,
                run.draft_id or "",
                posting,
                self._database.folder / "exports",
            ),
            cancel=cancel,
        )

    def _checkpoints(self, run_id: str) -> Path:
        return self._database.folder / "checkpoints" / f"{run_id}.db"

    def _forget(self, text: str) -> None:
        self._runs.purge(text)
        self._notifier.publish(Changed("runs"))


def _private(resume: Resume) -> tuple[str, ...]:
    contact = resume.contact
    return tuple(filter(None, (contact.name, contact.email, contact.phone, contact.location, *contact.links)))
