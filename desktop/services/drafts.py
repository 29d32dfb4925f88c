"""Editing resumes. Every change is stored at once and can be undone."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Literal, NamedTuple

from desktop.domain.base import new_id, now
from desktop.domain.diff import diff, edits_between
from desktop.domain.draft import Draft, DraftInfo, DraftKind, Step, Why
from desktop.domain.edit import Edit, apply_edits
from desktop.domain.posting import Posting
from desktop.domain.resume import Resume
from desktop.memory.database import Database
from desktop.memory.drafts import DraftRepository
from desktop.runtime.i18n import tr
from desktop.services.changes import Changed, Notifier

UNDO_LIMIT = 200
_TYPING_PAUSE = timedelta(seconds=3)
_BY_HAND = Why()


class _Done(NamedTuple):
    step: Step
    before: Resume
    after: Resume


@dataclass
class _History:
    done: deque[_Done] = field(default_factory=lambda: deque(maxlen=UNDO_LIMIT))
    undone: deque[_Done] = field(default_factory=deque)

    def record(self, done: _Done, continues: bool) -> None:
        self.done.append(done._replace(before=self.done.pop().before) if continues else done)
        self.undone.clear()


class DraftService:
    def __init__(self, database: Database, notifier: Notifier) -> None:
        self._database = database
        self._drafts = DraftRepository(database)
        self._notifier = notifier
        self._histories: defaultdict[str, _History] = defaultdict(_History)

    def get(self, draft_id: str) -> Draft:
        return self._drafts.get(draft_id)

    def all(self, *, trashed: bool = False) -> list[DraftInfo]:
        return self._drafts.all(trashed=trashed)

    def create(
        self,
        resume: Resume,
        name: str,
        *,
        kind: DraftKind = "base",
        source: Draft | None = None,
        posting_id: str | None = None,
        version_id: str | None = None,
    ) -> Draft:
        draft = Draft(
            id=new_id(),
            name=name.strip() or tr("Untitled resume"),
            kind=kind,
            resume=resume,
            source_id=source.id if source else None,
            source_resume=source.resume if source else None,
            posting_id=posting_id,
            version_id=version_id,
            updated_at=now(),
        )
        self._drafts.put(draft)
        self._notifier.publish(Changed("drafts", draft.id))
        return draft

    def for_posting(self, source_id: str, posting: Posting) -> Draft:
        """The copy of a resume that is tailored to this posting, made if there is none yet."""
        with self._database.transaction():
            source = self.get(source_id)
            if source.kind == "tailored" and source.source_id:
                source = self.get(source.source_id)
            for info in self.all():
                if (info.source_id, info.posting_id) == (source.id, posting.id):
                    return self.get(info.id)
            name = posting.label or tr("Untitled posting")
            return self.create(source.resume, name, kind="tailored", source=source, posting_id=posting.id)

    def update(self, draft_id: str, **fields: object) -> Draft:
        """Change what is known about a draft, such as its name. Its text changes only through `apply`."""
        with self._database.transaction():
            draft = self.get(draft_id).replace(**fields)
            self._drafts.put(draft)
        self._notifier.publish(Changed("drafts", draft_id))
        return draft

    def set_trashed(self, draft_id: str, trashed: bool) -> None:
        self._drafts.set_trashed(draft_id, now() if trashed else None)
        self._notifier.publish(Changed("drafts", draft_id))

    def delete_for_good(self, draft_id: str) -> None:
        """Delete a draft that is in the trash, with its versions. Its copies, and what was sent, stay."""
        with self._database.transaction():
            self._drafts.delete(draft_id)
        self._histories.pop(draft_id, None)
        self._database.scrub()
        for topic in ("drafts", "versions", "applications", "runs"):
            self._notifier.publish(Changed(topic))

    def apply(
        self,
        draft_id: str,
        edits: Sequence[Edit],
        label: str,
        why: Why = _BY_HAND,
        *,
        origin: object = None,
        typing: bool = False,
    ) -> Draft:
        """With `typing`, a burst of changes to one item is one step."""
        with self._database.transaction():
            draft = self.get(draft_id)
            resume = apply_edits(draft.resume, edits)
            if resume == draft.resume:
                return draft
            touched = [edit.item_id for edit in edits] + [change.item_id for change in diff(draft.resume, resume)]
            step = Step(label=label, why=why, item_ids=tuple(dict.fromkeys(touched)), typed=typing)
            history = self._histories[draft_id]
            continues = typing and bool(history.done) and _continues(history.done[-1].step, step, draft)
            step = step.replace(changes=tuple(diff(history.done[-1].before if continues else draft.resume, resume)))
            stored = self._store(draft, resume, (*(draft.steps[:-1] if continues else draft.steps), step))
            self._database.on_commit(lambda: history.record(_Done(step, draft.resume, resume), continues))
        self._notifier.publish(Changed("draft", draft_id, origin, step))
        return stored

    def undo(self, draft_id: str) -> Draft:
        return self._travel(draft_id, "undone")

    def redo(self, draft_id: str) -> Draft:
        return self._travel(draft_id, "redone")

    def undo_label(self, draft_id: str) -> str | None:
        done = self._histories[draft_id].done
        return done[-1].step.label if done else None

    def redo_label(self, draft_id: str) -> str | None:
        undone = self._histories[draft_id].undone
        return undone[-1].step.label if undone else None

    def _travel(self, draft_id: str, how: Literal["undone", "redone"]) -> Draft:
        with self._database.transaction():
            draft, history = self.get(draft_id), self._histories[draft_id]
            leaving, entering = (history.done, history.undone) if how == "undone" else (history.undone, history.done)
            if not leaving:
                return draft
            step, before, after = leaving[-1]
            # As edits, not as a snapshot, so that what another process stored meanwhile stays.
            edits = edits_between(after, before) if how == "undone" else edits_between(before, after)
            steps = (*draft.steps, step) if how == "redone" else _without(draft.steps, step)
            stored = self._store(draft, apply_edits(draft.resume, edits), steps)
            self._database.on_commit(lambda: entering.append(leaving.pop()))
        self._notifier.publish(Changed("draft", draft_id, step=step, how=how))
        return stored

    def _store(self, draft: Draft, resume: Resume, steps: tuple[Step, ...]) -> Draft:
        draft = draft.replace(resume=resume, steps=steps, updated_at=now())
        self._drafts.put(draft)
        return draft


def _continues(last: Step, step: Step, draft: Draft) -> bool:
    same_act = (last.label, last.why, last.item_ids) == (step.label, step.why, step.item_ids)
    return same_act and step.at - last.at < _TYPING_PAUSE and draft.steps[-1:] == (last,)


def _without(steps: tuple[Step, ...], undone: Step) -> tuple[Step, ...]:
    """The steps after an undo. Undoing a step that a saved version already holds is recorded as a new step."""
    if undone in steps:
        return tuple(step for step in steps if step != undone)
    return (*steps, Step(label=tr("Undo: {label}", label=undone.label), item_ids=undone.item_ids))
