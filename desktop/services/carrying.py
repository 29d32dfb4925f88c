"""Carrying a base resume's fixes to the drafts that were tailored from it. Versions are never touched."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from desktop.domain.diff import edits_between
from desktop.domain.draft import Draft, Why
from desktop.domain.edit import OutdatedError
from desktop.domain.merge import Fix, Merge
from desktop.domain.resume import Resume
from desktop.memory.database import Database
from desktop.memory.drafts import DraftRepository
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken
from desktop.services.drafts import DraftService

Undo = Callable[[], None]


class Fixes(Protocol):
    fixes: list[Fix]

    def result(self, taken: Iterable[Fix] | None = None) -> Resume: ...


class Offer(NamedTuple):
    """What `draft` lacks of `base`, the resume that was changed."""

    draft: Draft
    base: Draft
    merge: Fixes


class Carrying(Protocol):
    """One way for changes to travel between resumes: to tailored copies, back to the base, or to a twin."""

    def offers(self, draft_id: str) -> Iterator[Offer]:
        """Those that concern the open resume. This is quick."""

    def completed(self, offer: Offer, cancel: CancelToken) -> Offer:
        """With what takes time to work out, for when the user asks to see it."""
        return offer

    def carry(self, offer: Offer, taken: Sequence[Fix] | None = None) -> Undo:
        """The fixes that are not taken are not offered again."""


class Carrier(Carrying):
    def __init__(self, database: Database, drafts: DraftService) -> None:
        self._database = database
        self._repository = DraftRepository(database)
        self._drafts = drafts

    def offers(self, draft_id: str) -> Iterator[Offer]:
        """The fixes that a tailored draft lacks of its base or, given a base, that each of its copies lacks."""
        opened = self._drafts.get(draft_id)
        if opened.kind == "tailored" and opened.source_id:
            base, draft_ids = self._drafts.get(opened.source_id), [opened.id]
        else:
            base, draft_ids = opened, self._repository.behind(opened)
        for draft in map(self._drafts.get, draft_ids):
            if draft.source_resume and (merge := Merge(draft.source_resume, draft.resume, base.resume)).fixes:
                yield Offer(draft, base, merge)

    def carry(self, offer: Offer, taken: Sequence[Fix] | None = None) -> Undo:
        draft = offer.draft

        def settle(is_done: bool) -> None:
            self._drafts.update(draft.id, source_resume=offer.base.resume if is_done else draft.source_resume)

        return carry_over(self._database, self._drafts, offer, taken, settle)


def carry_over(
    database: Database, drafts: DraftService, offer: Offer, taken: Sequence[Fix] | None, settle: Callable[[bool], None]
) -> Undo:
    """Apply the fixes as one step. `settle` records that the offer was answered or, given False, that it is open."""
    draft, base, merge = offer
    edits, label = edits_between(draft.resume, merge.result(taken)), tr("Carry fixes from “{name}”", name=base.name)
    with database.transaction():
        if drafts.get(draft.id).resume != draft.resume:
            raise OutdatedError(tr("“{name}” has changed meanwhile. Look at the changes again.", name=draft.name))
        carried = drafts.apply(draft.id, edits, label, Why(reason=tr("Carried over from “{name}”", name=base.name)))
        settle(True)

    def undo() -> None:
        with database.transaction():
            take_back(drafts, draft, carried)
            settle(False)

    return undo


def take_back(drafts: DraftService, before: Draft, after: Draft) -> None:
    """Undo the step from `before` to `after`. Raises if the draft has been edited since."""
    current = drafts.get(after.id).resume
    if current == before.resume:
        return
    if current != after.resume:
        raise OutdatedError(tr("“{name}” has been edited since. Open it and undo there.", name=after.name))
    drafts.undo(after.id)
