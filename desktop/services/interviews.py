"""Practising for an interview, and keeping what it showed."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from desktop.agent.dossier import Dossier
from desktop.agent.interview import follow_ups
from desktop.agent.interview.debrief import Finding, findings_in
from desktop.agent.interview.feedback import feedback_on
from desktop.agent.interview.questions import by_level, carried_over, questions_for
from desktop.agent.interview.sheet import prep_sheet
from desktop.domain.application import Application
from desktop.domain.base import new_id
from desktop.domain.interview import InterviewQuestion, Level, PastAnswer, Practice, Remark
from desktop.domain.memory import KeptNote, Memory
from desktop.domain.posting import Posting
from desktop.domain.resume import Resume
from desktop.memory.database import Database
from desktop.memory.interviews import InterviewRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress, no_progress
from desktop.services.memories import MemoryService
from desktop.services.postings import PostingService
from desktop.services.preparing import Preparer, write_document
from desktop.services.run_journal import ScratchJournal

_BULLETS_FOR_THE_MODEL = 5


class Briefing(NamedTuple):
    dossier: Dossier
    questions: list[InterviewQuestion]  # by rule


class Asked(NamedTuple):
    questions: list[InterviewQuestion]
    notices: list[str]


class InterviewService:
    def __init__(
        self, database: Database, preparer: Preparer, postings: PostingService, memories: MemoryService
    ) -> None:
        self._database = database
        self._repository = InterviewRepository(database)
        self._postings = postings
        self._memories = memories
        self._preparer = preparer

    def brief(self, application: Application) -> Briefing:
        """The dossier and the rule-based questions. It runs a match, so keep it off the main thread."""
        dossier = self._preparer.dossier(application)
        return Briefing(dossier, questions_for(dossier))

    def dossier_of(self, resume: Resume, posting: Posting) -> Dossier:
        return self._preparer.dossier_of(resume, posting, posting.company, posting.title)

    def has_model(self) -> bool:
        return self._preparer.has_model("interview")

    def questions(
        self, dossier: Dossier, choice: str | None, cancel: CancelToken, progress: Progress = no_progress
    ) -> Asked:
        """The rules' questions and the model's. Nothing is stored."""
        more = self._from_model(dossier, set(), choice, cancel, progress)
        return Asked(by_level([*questions_for(dossier), *more.questions]), more.notices)

    def practices(
        self, application_id: str, ruled: Sequence[InterviewQuestion], earlier: Sequence[PastAnswer] = ()
    ) -> list[Practice]:
        """By level. An answered question stays even if a later resume would no longer raise it.

        One that has no answer here starts with the newest from an earlier application.
        """
        stored = {p.question.id: p for p in self._repository.practices(application_id) if p.question.origin != "form"}
        for question in ruled:
            stored[question.id] = (stored.get(question.id) or carried_over(question, earlier)).replace(
                question=question
            )
        order = dict.fromkeys([*(question.id for question in ruled), *stored])
        return [stored[question.id] for question in by_level([stored[key].question for key in order])]

    def save(self, application_id: str, practice: Practice) -> None:
        self._repository.put(application_id, practice)

    def add_own(self, application_id: str, text: str, level: Level) -> Practice:
        if not text.strip():
            raise UserError(tr("Type the question first."))
        question = InterviewQuestion(id=new_id(), text=" ".join(text.split()), level=level, origin="own")
        self.save(application_id, practice := Practice(question=question))
        return practice

    def remove(self, application_id: str, question_id: str) -> None:
        self._repository.remove(application_id, question_id)

    def ask_more(self, application_id: str, dossier: Dossier, cancel: CancelToken, progress: Progress) -> Asked:
        """The model's questions on the next few bullets that it has not asked about. They are stored."""
        earlier = (practice.question for practice in self._repository.practices(application_id))
        done = {evidence.text for question in earlier if question.model for evidence in question.evidence}
        more = self._from_model(dossier, done, None, cancel, progress)
        with self._database.transaction():
            for question in more.questions:
                self.save(application_id, Practice(question=question))
        return more

    def feedback(self, practice: Practice, dossier: Dossier) -> list[Remark]:
        return feedback_on(practice.answer, practice.question, dossier)

    def probe(self, practice: Practice, dossier: Dossier, cancel: CancelToken) -> str:
        """What an interviewer might ask on hearing this answer."""
        if not practice.answer.text:
            raise UserError(tr("Write your answer first."))
        journal = ScratchJournal()
        writer = self._preparer.writer(dossier.resume, journal, cancel)
        told = " ".join((practice.answer.action.strip() or practice.answer.text).split())
        if asked := follow_ups.about_passage(told, dossier.lexicon, writer):
            return asked[0]
        raise UserError(" ".join(journal.notices) or tr("The model had no usable follow-up. Add more of what you did."))

    def export_sheet(self, dossier: Dossier, practices: Sequence[Practice], path: Path) -> None:
        write_document(prep_sheet(dossier, practices), dossier.resume, path)

    def notes(self, application_id: str) -> str:
        return self._repository.debrief(application_id).text

    def save_notes(self, application_id: str, text: str) -> None:
        self._repository.put_debrief(application_id, self._repository.debrief(application_id).replace(text=text))

    def findings(self, application: Application, text: str) -> list[Finding]:
        """What the notes seem to say, less what is already remembered of this application."""
        posting, lexicon = self._preparer.posting(application), self._postings.lexicon()
        asked = [term for requirement in posting.requirements for term in requirement.terms] if posting else []
        kept = [m.content.note for m in self.remembered(application.id) if isinstance(m.content, KeptNote)]
        return [
            finding
            for finding in findings_in(text, lexicon, asked)
            if not any(note.text == finding.text and finding.term in ("", note.term) for note in kept)
        ]

    def remember(self, application: Application, finding: Finding) -> None:
        """Store a strength or gap, for use in tailoring to any posting that asks for its term."""
        if finding.kind is None:
            raise UserError(tr("Choose whether “{term}” was a strength or a gap.", term=finding.term))
        with self._database.transaction():
            memory = self._memories.note_interview(application.posting_id, finding.term, finding.kind, finding.text)
            debrief = self._repository.debrief(application.id)
            self._repository.put_debrief(application.id, debrief.replace(memory_ids=(*debrief.memory_ids, memory.id)))

    def remembered(self, application_id: str) -> list[Memory]:
        ids = self._repository.debrief(application_id).memory_ids
        return [memory for memory in self._memories.interview_notes() if memory.id in ids]

    def forget(self, memory: Memory) -> None:
        self._memories.forget([memory])

    def _from_model(
        self, dossier: Dossier, done: set[str], choice: str | None, cancel: CancelToken, progress: Progress
    ) -> Asked:
        journal = ScratchJournal()
        writer = self._preparer.writer(dossier.resume, journal, cancel, choice)
        waiting = [story for story in dossier.stories if story.printed and story.text not in done]
        questions: list[InterviewQuestion] = []
        # Twice as many are tried as are wanted, since the check refuses some.
        for story in waiting[: 2 * _BULLETS_FOR_THE_MODEL] if writer.model("interview") else ():
            if len(questions) < _BULLETS_FOR_THE_MODEL:
                progress(tr("Thinking of questions"), len(questions), _BULLETS_FOR_THE_MODEL)
                questions += filter(None, [follow_ups.about_story(story, dossier, writer)])
        return Asked(questions, journal.notices)
